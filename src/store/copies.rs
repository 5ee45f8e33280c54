//! Counting each game once, though its match may be in several files.

use std::{collections::HashMap, path::Path, sync::Arc};

use super::{Entry, MatchId};
use crate::series::{Game, Series};

/// The match of each save that has something new, and how many of its first games are counted
/// from another copy. The games of the file `left_out` are taken as counted already.
pub(crate) fn without_repeats<'a>(
    entries: &'a [Arc<Entry>],
    left_out: Option<&Path>,
) -> Vec<(&'a Series, usize)> {
    let is_wanted = |entry: &Entry| Some(&*entry.path) != left_out;
    let mut latest_first = Vec::from_iter(entries.iter().enumerate());
    latest_first.sort_by_cached_key(|(_, entry)| (is_wanted(entry), entry.age()));
    let mut counted: HashMap<&MatchId, Vec<&Series>> = HashMap::new();
    let mut news = vec![None; entries.len()];
    for (index, entry) in latest_first {
        let Some(series) = entry.series() else {
            continue;
        };
        let versions = counted.entry(&entry.stamp.id).or_default();
        let shared = versions.iter().map(|later| shared_games(series, later));
        let shared = shared.max().unwrap_or(0);
        if shared == series.number() {
            continue;
        }
        versions.push(series);
        if is_wanted(entry) {
            news[index] = Some((series, shared));
        }
    }
    news.into_iter().flatten().collect()
}

fn shared_games(series: &Series, later: &Series) -> usize {
    let pairs = series.games().zip(later.games());
    pairs
        .take_while(|(game, later)| is_same_game(game, later))
        .count()
}

/// Names do not matter, since one file's may have been corrected.
fn is_same_game(game: &Game, later: &Game) -> bool {
    // A clock that ran out while people played on in another copy was in a forgotten window.
    let was_left = game.ending().is_none() || game.is_lost_on_time();
    was_left || (game.moves() == later.moves() && game.ending() == later.ending())
}
