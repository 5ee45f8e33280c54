//! Matches and evenings, with no front end.

mod attendance;
mod matches;
mod people;
mod rounds;
mod standings;

use super::*;
use crate::{
    record::Record,
    rules::{Cell, Colour},
};

const MODES: [Mode; 2] = [Mode::Singles, Mode::Doubles];
const RING: &str = "d6 b2 f6 j2 e5 b10 e7";
const SECOND: Duration = Duration::from_secs(1);

fn series(text: &str) -> Series {
    Record::parse(text.as_bytes())
        .unwrap_or_else(|error| panic!("{error} in\n{text}"))
        .series
}

fn text_of(series: &Series) -> String {
    Record::new(series.clone()).to_string()
}

fn named(name: &str) -> Player {
    Player::person(Name::new(name))
}

/// `A`, `B`, `C` and so on.
fn person(index: usize) -> Player {
    named(&char::from(b'A' + index as u8).to_string())
}

fn evening_with(players: Vec<Player>, mode: Mode, rotation: Rotation) -> Series {
    let evening = Evening::new(rotation, players).unwrap();
    let mut terms = Terms {
        evening: Some(evening.into()),
        ..Terms::default()
    };
    terms.seating.mode = mode;
    Series::new(terms, Seat::Red)
}

fn evening(people: usize, mode: Mode, rotation: Rotation) -> Series {
    evening_with((0..people).map(person).collect(), mode, rotation)
}

/// The names in seat order, with `*` for a computer.
fn table(game: &Game) -> String {
    game.terms()
        .seating
        .seats()
        .map(|seat| game.name(seat).unwrap_or("*"))
        .collect()
}

/// Ends the game with a win for this colour, or a draw.
fn finish(series: &mut Series, winner: Option<Colour>) {
    let draw = include_str!("../../../tests/data/named.tsv")
        .trim()
        .rsplit('\t')
        .next()
        .unwrap();
    let starter = series.game().first().colour();
    let moves = match winner {
        Some(winner) => usize::from(winner == starter),
        None => usize::MAX,
    };
    for name in draw.split(' ').take(moves) {
        let mut cell: Cell = name.parse().unwrap();
        // White's game is Red's, mirrored in the diagonal.
        if starter == Colour::White {
            cell = Cell::new(cell.row(), cell.column()).unwrap();
        }
        series.play(cell.try_into().unwrap()).unwrap();
    }
    _ = series.resign();
    assert_eq!(series.game().ending().unwrap().winner(), winner);
}
