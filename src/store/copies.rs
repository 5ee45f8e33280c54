//! Counting each game once, though its match may be in several files, or twice in one.

use std::{collections::HashMap, path::Path, sync::Arc};

use super::{Entry, MatchId};
use crate::series::{Game, Series};

/// Each copy of a match is compared with at most so many others, or a long file could take hours.
const MOST_COPIES: usize = 200;

/// Each match that has begun and has something new, and how many of its first games are counted from another
/// copy. The games of the file `left_out` are taken as counted already.
pub(crate) fn without_repeats<'a>(
    entries: &'a [Arc<Entry>],
    left_out: Option<&Path>,
) -> Vec<(&'a Series, usize)> {
    let is_wanted = |entry: &Entry| Some(&*entry.path) != left_out;
    let mut copies: HashMap<&MatchId, Vec<&Series>> = HashMap::new();
    let mut parts = Vec::new();
    for entry in entries {
        for (id, series) in entry.parts() {
            copies.entry(id).or_default().push(series);
            parts.push((parts.len(), entry, id, series));
        }
    }
    parts.sort_by_cached_key(|&(_, entry, id, series)| {
        let was_left = copies[id]
            .iter()
            .take(MOST_COPIES)
            .any(|other| goes_on_from(series, other));
        (is_wanted(entry), was_left, entry.rank, entry.age())
    });
    let mut counted: HashMap<&MatchId, Vec<&Series>> = HashMap::new();
    let mut news = vec![None; parts.len()];
    for (index, entry, id, series) in parts {
        let versions = counted.entry(id).or_default();
        let shared = versions
            .iter()
            .take(MOST_COPIES)
            .map(|later| shared_games(series, later));
        let shared = shared.max().unwrap_or(0);
        if shared == series.number() {
            continue;
        }
        versions.push(series);
        if is_wanted(entry) {
            news[index] = Some((series, shared));
        }
    }
    let news = news.into_iter().flatten();
    news.filter(|(series, _)| series.has_begun()).collect()
}

/// Whether the other has moves beyond this one's loss on time. It is then the later, whatever the dates say.
fn goes_on_from(series: &Series, other: &Series) -> bool {
    let has_more_moves = other.nth(series.number() - 1).moves().len() > series.game().moves().len();
    series.game().is_lost_on_time()
        && has_more_moves
        && shared_games(series, other) == series.number()
}

fn shared_games(series: &Series, later: &Series) -> usize {
    let pairs = series.games().zip(later.games());
    pairs
        .take_while(|(game, later)| is_same_game(game, later))
        .count()
}

/// Names do not matter, since one file's may have been corrected.
fn is_same_game(game: &Game, later: &Game) -> bool {
    if game.is_lost_on_time() {
        // A clock that ran out while people played on in another copy was in a forgotten window.
        return later.moves().starts_with(game.moves());
    }
    game.ending().is_none() || (game.moves() == later.moves() && game.ending() == later.ending())
}
