//! When to offer a stronger computer.

use std::path::Path;

use crate::{
    engine::Level,
    rules::Colour,
    series::{Game, Mode, Series},
    store::Store,
};

const WINS_IN_A_ROW: usize = 3;
/// How many saved matches to look through, so that a large folder means no more files to read.
const RECENT_MATCHES: usize = 10;

/// A finished game between a person and the computer.
#[derive(Clone, Copy, PartialEq)]
struct Duel {
    level: Level,
    person_won: bool,
}

/// The level to offer, if a person has just beaten the same level `WINS_IN_A_ROW` times running.
/// The run may have begun in earlier matches, whose files are read only after a win in this one.
pub(super) fn next_level(series: &Series, own_file: Option<&Path>, store: &Store) -> Option<Level> {
    if series.evening().is_some() {
        return None;
    }
    let last = duel(series.game())?;
    if !last.person_won {
        return None;
    }
    let next = Level::ALL.into_iter().find(|&level| level > last.level)?;
    let duels = latest_duels(series, own_file, store);
    let wins = duels.iter().take_while(|&&duel| duel == last).count();
    if wins < WINS_IN_A_ROW {
        return None;
    }
    Some(next)
}

/// Enough duels to judge a run by, newest first: this match's, then those of recent saves.
fn latest_duels(series: &Series, own_file: Option<&Path>, store: &Store) -> Vec<Duel> {
    let mut duels = latest_duels_in(series);
    if duels.len() >= WINS_IN_A_ROW {
        return duels;
    }
    for entry in store.entries().take(RECENT_MATCHES) {
        // This match's games are already counted.
        if own_file == Some(entry.path.as_path()) {
            continue;
        }
        if let Some(earlier) = entry.series() {
            duels.extend(latest_duels_in(earlier));
        }
        if duels.len() >= WINS_IN_A_ROW {
            break;
        }
    }
    duels
}

/// The last few duels of one match, newest first.
fn latest_duels_in(series: &Series) -> Vec<Duel> {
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
    let computer_of = |colour| seating.team(colour).find_map(|seat| seating[seat].computer);
    let (person, level) = match (computer_of(Colour::Red), computer_of(Colour::White)) {
        (None, Some(level)) => (Colour::Red, level),
        (Some(level), None) => (Colour::White, level),
        (None, None) | (Some(_), Some(_)) => return None,
    };
    Some(Duel {
        level,
        person_won: winner == Some(person),
    })
}
