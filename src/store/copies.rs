//! Counting each game once, though its match may be in several files.

use std::collections::HashMap;

use super::{Entry, MatchId};
use crate::series::{Game, Series};

/// The matches that have been counted so far, in each of their versions.
#[derive(Default)]
pub(crate) struct Counted<'a>(HashMap<&'a MatchId, Vec<&'a Series>>);

impl<'a> Counted<'a> {
    /// A save's match, and how many of its first games were in the saves before it. `None` if it is
    /// damaged, or has nothing new.
    pub fn add(&mut self, entry: &'a Entry) -> Option<(&'a Series, usize)> {
        let series = entry.series()?;
        let versions = self.0.entry(&entry.stamp.id).or_default();
        let shared = versions.iter().map(|other| shared_games(series, other));
        let counted = shared.max().unwrap_or(0);
        if counted == series.number() {
            return None;
        }
        versions.push(series);
        Some((series, counted))
    }
}

fn shared_games(series: &Series, counted: &Series) -> usize {
    let pairs = series.games().zip(counted.games());
    pairs
        .take_while(|(game, counted)| is_counted_as(game, counted))
        .count()
}

/// Names do not matter, since one file's may have been corrected.
fn is_counted_as(game: &Game, counted: &Game) -> bool {
    game.moves() == counted.moves() && game.ending() == counted.ending()
}
