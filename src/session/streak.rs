//! When to offer a stronger computer.

use std::path::Path;

use crate::{
    engine::Level,
    rules::Colour,
    series::{Game, Mode, Series},
    store::Store,
};

const WINS_IN_A_ROW: usize = 3;
/// The saved matches to look through, so that a large folder costs no more than a small one.
const RECENT_MATCHES: usize = 10;

/// A finished game between a person and the computer.
#[derive(Clone, Copy, PartialEq)]
struct Duel {
    level: Level,
    person_won: bool,
}

/// The level above the one that this match's last game beat, if the games before it did so too, in
/// this match and then in recent ones. `own` is this match's file. Other files are read only after
/// such a win.
pub(super) fn next_level(series: &Series, own: Option<&Path>, store: &Store) -> Option<Level> {
    if series.evening().is_some() {
        return None;
    }
    let last = duel(series.game())?;
    if !last.person_won {
        return None;
    }
    let next = Level::ALL.into_iter().find(|&level| level > last.level)?;
    let others = store
        .entries()
        .take(RECENT_MATCHES)
        .filter(|entry| Some(&*entry.path) != own);
    let earlier = others.flat_map(|entry| entry.series().map(latest_duels).unwrap_or_default());
    let duels = latest_duels(series).into_iter().chain(earlier);
    let wins = duels
        .take(WINS_IN_A_ROW)
        .take_while(|&duel| duel == last)
        .count();
    if wins < WINS_IN_A_ROW {
        return None;
    }
    Some(next)
}

/// From the newest.
fn latest_duels(series: &Series) -> Vec<Duel> {
    series
        .games()
        .rev()
        .filter_map(duel)
        .take(WINS_IN_A_ROW)
        .collect()
}

fn duel(game: &Game) -> Option<Duel> {
    let winner = game.ending()?.winner();
    let seating = &game.terms().seating;
    if seating.mode != Mode::Singles {
        return None;
    }
    let computer = |colour| seating.team(colour).find_map(|seat| seating[seat].computer);
    let person = Colour::ALL
        .into_iter()
        .find(|&colour| computer(colour).is_none())?;
    Some(Duel {
        level: computer(!person)?,
        person_won: winner == Some(person),
    })
}
