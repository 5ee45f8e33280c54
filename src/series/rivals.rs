//! Two people, or two teams, and how they have done against each other.

use std::collections::HashSet;

use super::{Game, HeadToHead, Identity, Series};
use crate::rules::{ByColour, Colour};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rivals(ByColour<HashSet<Identity>>);

impl Rivals {
    pub fn of(game: &Game) -> Self {
        let seating = &game.terms().seating;
        Self(ByColour::from_fn(|colour| {
            let team = seating.team(colour);
            team.map(|seat| seating[seat].identity()).collect()
        }))
    }

    /// Adds Red's results in a match, less its first games if those have been counted.
    pub fn add(&self, results: &mut HeadToHead, series: &Series, games_counted: usize) {
        for game in series.games().skip(games_counted) {
            if let Some(ending) = game.ending()
                && let Some(colour) = self.reds_colour_in(game)
            {
                results.games.add(ending.winner(), colour);
            }
        }
        if let Some(decision) = series.decision_of_several_games()
            && let Some(colour) = self.reds_colour_in(series.game())
        {
            results.matches.add(decision.winner(), colour);
        }
    }

    /// The colour that those who are Red here had in another game, if that was between the same rivals.
    fn reds_colour_in(&self, game: &Game) -> Option<Colour> {
        let (Self(here), Self(there)) = (self, Self::of(game));
        Colour::ALL.into_iter().find(|&colour| {
            there[colour] == here[Colour::Red] && there[!colour] == here[Colour::White]
        })
    }
}
