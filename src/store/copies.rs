//! Counting each game once, though its match may be in several files.
//!
//! A match that two copies of the program play on in, or whose file cannot be written, goes on in a
//! new file. That holds the earlier games too, and has the old file's name with a number after it.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use chrono::NaiveDateTime;

use crate::series::{Game, Series};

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

/// The files that have been counted so far, of those matches that have several.
pub(crate) struct Copies(HashMap<String, Vec<Series>>);

impl Copies {
    pub fn among(paths: &[PathBuf]) -> Self {
        let mut seen = HashSet::new();
        let origins = paths.iter().filter_map(|path| origin(path));
        let repeated = origins.filter(|&origin| !seen.insert(origin));
        Self(repeated.map(|name| (name.into(), Vec::new())).collect())
    }

    /// The games of this file, less those that an earlier file of the same match had.
    pub fn new_games<'a>(
        &mut self,
        path: &Path,
        series: &'a Series,
    ) -> impl Iterator<Item = &'a Game> + use<'a> {
        let mut counted = 0;
        if let Some(earlier) = origin(path).and_then(|origin| self.0.get_mut(origin)) {
            let shared = earlier.iter().map(|other| shared_games(series, other));
            counted = shared.max().unwrap_or(0);
            earlier.push(series.clone());
        }
        series.games().skip(counted)
    }
}

/// How many games both begin with. Names do not count, since one file's may have been corrected.
fn shared_games(one: &Series, other: &Series) -> usize {
    one.games()
        .zip(other.games())
        .take_while(|(one, other)| one.moves() == other.moves() && one.ending() == other.ending())
        .count()
}
