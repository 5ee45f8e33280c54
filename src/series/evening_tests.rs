use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::*;
use crate::{record::Record, rules::Cell};

const MODES: [Mode; 2] = [Mode::Singles, Mode::Doubles];

fn person(index: usize) -> Player {
    Player::person(Name::new(&char::from(b'A' + index as u8).to_string()))
}

fn evening(people: usize, mode: Mode, rotation: Rotation) -> Series {
    let mut terms = Terms {
        evening: Some(Evening::new(rotation, (0..people).map(person).collect()).unwrap().into()),
        ..Terms::default()
    };
    terms.seating.mode = mode;
    Series::new(terms, Seat::Red)
}

/// The names in seat order, with `*` for a computer.
fn table(game: &Game) -> String {
    game.terms().seating.seats().map(|seat| game.name(seat).unwrap_or("*")).collect()
}

/// Ends the game with a win for this colour, or a draw.
fn finish(series: &mut Series, winner: Option<Colour>) {
    let draw = include_str!("../../tests/data/named.tsv").trim().rsplit('\t').next().unwrap();
    let starter = series.game().first().colour();
    for name in draw.split(' ').take(winner.map_or(usize::MAX, |it| usize::from(it == starter))) {
        let cell: Cell = name.parse().unwrap();
        // White's game is Red's, mirrored in the diagonal.
        let cell = if starter == Colour::Red {
            cell
        } else {
            Cell::new(cell.row(), cell.column()).unwrap()
        };
        series.play(cell.try_into().unwrap()).unwrap();
    }
    _ = series.resign();
    assert_eq!(series.game().ending().unwrap().winner(), winner);
}

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

#[test]
fn rounds_are_fair_at_every_size() {
    for (mode, people) in MODES.into_iter().flat_map(|mode| (3..=12).map(move |it| (mode, it))) {
        let (mut series, seats) = (evening(people, mode, Rotation::Round), mode.seats().len());
        assert_eq!(table(series.game())[..seats.min(people)], "ABCD"[..seats.min(people)]);
        let size = people.max(seats);
        let pairs = size * (size - 1) / 2;
        for round in 1..=2 + usize::from(people < 8) {
            while series.number() * seats / 2 < round * pairs {
                finish(&mut series, Some(Colour::Red));
                series.next_game();
            }
            let games: Vec<(Vec<u8>, Seat)> =
                series.games().map(|it| (table(it).into(), it.first())).collect();
            let everyone: HashSet<u8> = games.iter().flat_map(|it| it.0.clone()).collect();
            let count = |has: fn(Seat, Seat) -> bool| {
                let games = &games;
                everyone.iter().map(move |who| {
                    games
                        .iter()
                        .filter(|(names, first)| {
                            Seat::ALL
                                .iter()
                                .zip(names)
                                .any(|(&seat, it)| it == who && has(seat, *first))
                        })
                        .count()
                })
            };
            let case = format!("{people} in {mode:?}, round {round}");
            assert_eq!(everyone.len(), size, "{case}");
            assert!(
                spread(count(|_, _| true)) <= 1 && spread(count(|seat, first| seat == first)) <= 1,
                "{case}"
            );
            let mut colours = count(|seat, _| seat.colour() == Colour::Red)
                .zip(count(|seat, _| seat.colour() == Colour::White));
            assert!(
                colours.all(|(red, white)| red.abs_diff(white)
                    <= if mode == Mode::Singles {
                        1
                    } else if size == 4 {
                        3
                    } else {
                        2
                    }),
                "{case}"
            );

            let mut met = HashMap::new();
            for (names, at) in games.iter().flat_map(|it| (0..seats / 2).map(move |at| (&it.0, at)))
            {
                let (a, b) = (names[at], names[at + seats / 2]);
                *met.entry((a.min(b), a.max(b))).or_insert(0) += 1;
            }
            assert!(
                met.len() == pairs
                    && met.values().filter(|&&it| it != round).count() <= pairs * round % 2,
                "{case}"
            );
            for who in &everyone {
                let turns: Vec<_> =
                    (0..games.len()).filter(|&at| games[at].0.contains(who)).collect();
                let gaps = turns.windows(2).map(|it| it[1] - it[0]);
                assert!(turns.len() < 2 || spread(gaps) <= 2, "{case}: {turns:?}");
            }
        }
    }
}

#[test]
fn winners_stay_on_and_a_challenger_starts() {
    let (red, white) = (Some(Colour::Red), Some(Colour::White));
    for (people, mode, results, expected) in [
        (4, Mode::Singles, [red, white, None, None], "AB AC DC DB AB"),
        (6, Mode::Doubles, [red, white, None, red], "ABCD AECF BEDF BADC BEDF"),
        (5, Mode::Doubles, [red, red, red, red], "ABCD AECB ADCE ABCD AECB"),
    ] {
        let mut series = evening(people, mode, Rotation::Stay);
        for winner in results {
            finish(&mut series, winner);
            series.next_game();
            let last = series.nth(series.number() - 2);
            assert!(winner.is_none_or(|it| series.game().first().colour() != it));
            assert_ne!(series.game().name(series.game().first()), last.name(series.game().first()));
        }
        assert_eq!(series.games().map(table).collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn people_come_and_go_and_the_record_alone_says_who_is_next() {
    let mut rng = Rng::with_seed(1);
    for (mode, rotation) in MODES.into_iter().flat_map(|mode| Rotation::ALL.map(|it| (mode, it))) {
        let mut series = evening(5, mode, rotation);
        for _ in 0..60 {
            if rng.bool() {
                finish(&mut series, [None, Some(Colour::Red), Some(Colour::White)][rng.usize(..3)]);
            }
            _ = series.attend([Attendance::Join, Attendance::Leave, Attendance::SitOut]
                [rng.usize(..3)](person(rng.usize(..7))));
            let (guests, (now, _)) =
                (series.evening().unwrap().guests.clone(), series.line_up().unwrap());
            let read =
                Record::parse(Record::new(series.clone()).to_string().as_bytes()).unwrap().series;
            assert_eq!((&read, &read.line_up().unwrap().0), (&series, &now));
            series.next_game();
            let names = table(series.game());
            assert!(
                series.game() == &now
                    && names.chars().collect::<HashSet<_>>().len() == mode.seats().len(),
                "{names}"
            );
            let is_ready =
                |name| guests.iter().any(|it| !it.sits_out && it.player.name == Name::new(name));
            assert!(names.matches(char::is_alphabetic).all(is_ready), "{names}");
        }
    }
}

#[test]
fn a_newcomer_meets_everyone_before_any_pairing_repeats() {
    let mut series = evening(4, Mode::Singles, Rotation::Round);
    for game in 1..10 {
        finish(&mut series, Some(Colour::Red));
        if game == 2 {
            series.attend(Attendance::Join(person(4))).unwrap();
        }
        series.next_game();
    }
    let pairs: HashSet<u32> =
        series.games().map(|it| table(it).bytes().map(|name| 1 << (name - b'A')).sum()).collect();
    assert_eq!(pairs.len(), 10);
}

#[test]
fn standings_follow_undo_and_rank_by_wins_then_losses() {
    let mut series = evening(3, Mode::Singles, Rotation::Stay);
    let ranked = |series: &Series| {
        let line = |it: &&Standing| {
            format!(
                "{}{}{}{}",
                it.player.name.as_ref().unwrap().as_str(),
                it.total.won,
                it.total.drawn,
                it.total.lost
            )
        };
        series.standings().ranked().iter().map(line).collect::<Vec<_>>().join(" ")
    };
    for winner in [Some(Colour::White), None, Some(Colour::White)] {
        series.next_game();
        finish(&mut series, winner);
    }
    assert_eq!(ranked(&series), "B110 A101 C011");
    series.undo();
    assert_eq!(ranked(&series), "B110 C010 A001");
}
