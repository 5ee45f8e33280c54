//! How people have done at each of the computer's levels.

use std::collections::BTreeMap;

use super::{Game, Name, Seat, Series, Tally};
use crate::engine::Level;

/// The computer's part in a person's game. Of several computers, the strongest opponent counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ComputerRole {
    Opponent(Level),
    Partner(Level),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelResult {
    pub name: Name,
    pub role: ComputerRole,
    pub games: Tally,
}

/// In the order of the names, and then of the levels.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LevelResults(BTreeMap<(String, ComputerRole), LevelResult>);

impl LevelResults {
    /// Adds a match, less its first games if those have been counted from another file.
    pub fn add(&mut self, series: &Series, games_counted: usize) {
        for game in series.games().skip(games_counted) {
            for seat in game.terms().seating.seats() {
                self.add_seat(game, seat);
            }
        }
    }

    fn add_seat(&mut self, game: &Game, seat: Seat) {
        let seating = &game.terms().seating;
        let strongest = |colour| {
            seating
                .team(colour)
                .filter_map(|seat| seating[seat].computer)
                .max()
        };
        let opponent = strongest(!seat.colour()).map(ComputerRole::Opponent);
        let partner = strongest(seat.colour()).map(ComputerRole::Partner);
        if let Some(name) = seating[seat].persons_name()
            && let Some(role) = opponent.or(partner)
            && let Some(ending) = game.ending()
        {
            let key = (name.as_str().to_lowercase(), role);
            let result = self.0.entry(key).or_insert(LevelResult {
                name: name.clone(),
                role,
                games: Tally::default(),
            });
            result.games.add(ending.winner(), seat.colour());
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &LevelResult> {
        self.0.values()
    }
}
