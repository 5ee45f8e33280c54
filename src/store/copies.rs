//! Counting each game once, though its match may be in several files.
//!
//! A match that two copies of the program play on in, or whose file cannot be written, goes on in a
//! new file. That holds the earlier games too, and has the old file's name with a number after it.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use chrono::NaiveDateTime;

use super::LoadError;
use crate::{record::Record, series::Series};

/// What the files of one match have in common: the name of the first, without its ending.
/// `None` for a name that the program did not choose, which says nothing of what the file holds.
pub(super) fn origin(path: &Path) -> Option<&str> {
    let stem = path.file_stem()?.to_str()?;
    let (_, rest) = NaiveDateTime::parse_and_remainder(stem, "%Y-%m-%d_%H%M%S_%3f").ok()?;
    // The players' names have no hyphens in them.
    let numbers = rest.find('-').map_or(0, |hyphen| rest.len() - hyphen);
    Some(&stem[..stem.len() - numbers])
}

/// Whether two saves are of one match.
pub(crate) fn are_one_match(one: &Path, other: &Path) -> bool {
    match origin(one) {
        Some(name) => origin(other) == Some(name),
        None => one == other,
    }
}

/// Hands over each file's match, with the number of its first games that an earlier file of the same
/// match had. Returns the errors of the files that cannot be read.
pub(crate) fn read_matches(
    paths: &[PathBuf],
    read: impl Fn(&Path) -> Result<Record, LoadError>,
    stop: &dyn Fn() -> bool,
    mut visit: impl FnMut(&Path, &Series, usize),
) -> Vec<LoadError> {
    let mut copies = matches_with_copies(paths);
    let mut damaged = Vec::new();
    for path in paths.iter().take_while(|_| !stop()) {
        let series = match read(path) {
            Ok(record) => record.series,
            Err(error) => {
                damaged.push(error);
                continue;
            }
        };
        let mut games_counted = 0;
        if let Some(earlier) = origin(path).and_then(|origin| copies.get_mut(origin)) {
            let shared = earlier.iter().map(|other| shared_games(&series, other));
            games_counted = shared.max().unwrap_or(0);
            earlier.push(series.clone());
        }
        visit(path, &series, games_counted);
    }
    damaged
}

/// An empty list for each match that has several files. No other needs to be kept once it is read.
fn matches_with_copies(paths: &[PathBuf]) -> HashMap<&str, Vec<Series>> {
    let mut seen = HashSet::new();
    let origins = paths.iter().filter_map(|path| origin(path));
    let repeated = origins.filter(|&origin| !seen.insert(origin));
    repeated.map(|origin| (origin, Vec::new())).collect()
}

/// How many games both begin with. Names do not count, since one file's may have been corrected.
fn shared_games(one: &Series, other: &Series) -> usize {
    one.games()
        .zip(other.games())
        .take_while(|(one, other)| one.moves() == other.moves() && one.ending() == other.ending())
        .count()
}
