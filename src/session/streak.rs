//! When to offer a stronger computer.

use crate::{
    engine::Level,
    series::{Game, Series},
    store::{MatchId, Store},
};

const WINS_IN_A_ROW: usize = 3;

/// A finished game between a person and the computer.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Duel {
    level: Level,
    person_won: bool,
}

/// The last duels of each recent save, newest first. A run of wins may have begun in them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RecentDuels(Vec<SavedDuel>);

#[derive(Clone, Debug, PartialEq)]
struct SavedDuel {
    id: MatchId,
    duel: Duel,
}

impl RecentDuels {
    pub(super) fn read(store: &Store) -> Self {
        let mut duels = Vec::new();
        for entry in store.glance().recent() {
            let Some(series) = entry.series() else {
                continue;
            };
            for duel in latest_duels_in(series) {
                let id = entry.stamp.id.clone();
                duels.push(SavedDuel { id, duel });
            }
        }
        Self(duels)
    }

    /// The level to offer, if a person has just beaten the same level `WINS_IN_A_ROW` times running.
    pub(super) fn level_earned(&self, series: &Series, id: &MatchId) -> Option<Level> {
        let next = level_above_the_beaten(series)?;
        let last = duel(series.game())?;
        let mut duels = latest_duels_in(series);
        for saved in &self.0 {
            // This match's games are already counted.
            if saved.id != *id {
                duels.push(saved.duel);
            }
        }
        let wins = duels.iter().take_while(|&&duel| duel == last).count();
        if wins < WINS_IN_A_ROW {
            return None;
        }
        Some(next)
    }
}

/// If a person has just beaten the computer, outside an evening, its next level.
pub(super) fn level_above_the_beaten(series: &Series) -> Option<Level> {
    if series.evening().is_some() {
        return None;
    }
    let last = duel(series.game())?;
    if !last.person_won {
        return None;
    }
    Level::ALL.into_iter().find(|&level| level > last.level)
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
    let computer = seating.lone_computer()?;
    Some(Duel {
        level: seating[computer].computer?,
        person_won: winner == Some(!computer.colour()),
    })
}
