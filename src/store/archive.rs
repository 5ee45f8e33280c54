//! The saved matches, and their order.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{LoadError, Stamp, Store, load, paths::resolve, stamp::Time};
use crate::{record::Record, series::Series};

/// A saved match, as it was when it was read.
#[derive(Debug)]
pub(crate) struct Entry {
    pub path: PathBuf,
    pub stamp: Stamp,
    pub contents: Result<Series, LoadError>,
}

impl Entry {
    /// For a file that the player has named, in whatever way.
    pub fn named(path: &Path, record: Result<Record, LoadError>) -> Self {
        Self::new(resolve(path), record)
    }

    fn new(path: PathBuf, record: Result<Record, LoadError>) -> Self {
        Self {
            stamp: Stamp::read(record.as_ref().ok(), &path),
            contents: record.map(|record| record.series),
            path,
        }
    }

    pub fn series(&self) -> Option<&Series> {
        self.contents.as_ref().ok()
    }

    /// A key by which the last played comes first. Of two copies with one time, the fuller does.
    pub(super) fn age(&self) -> Reverse<(Option<Time>, usize)> {
        let games = self.series().into_iter().flat_map(Series::games);
        let moves = games.map(|game| game.moves().len()).sum();
        Reverse((self.stamp.played, moves))
    }
}

/// Errors cannot be compared, so a damaged save is equal to another of the same file.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path && self.series() == other.series()
    }
}

/// Reads these files, and puts the last played first.
pub(super) fn read_entries(
    paths: impl IntoIterator<Item = PathBuf>,
    stop: &dyn Fn() -> bool,
) -> Vec<Arc<Entry>> {
    let mut entries = Vec::new();
    for path in paths.into_iter().take_while(|_| !stop()) {
        let record = load(&path);
        entries.push(Arc::new(Entry::new(path, record)));
    }
    entries.sort_by_cached_key(|entry| {
        let name = entry.path.clone().into_os_string();
        (entry.age(), Reverse(name))
    });
    entries
}

impl Store {
    /// Every save in the data folder, the last played first.
    pub fn entries(&self, stop: &dyn Fn() -> bool) -> Vec<Arc<Entry>> {
        read_entries(self.paths(), stop)
    }

    /// Their files, in no order. A pipe is passed over, since reading it could wait for ever.
    pub(super) fn paths(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let listing = self.matches_folder().map(fs::read_dir);
        let files = listing.into_iter().flatten().flatten().flatten();
        files
            .filter(|file| {
                file.file_type()
                    .is_ok_and(|kind| kind.is_file() || kind.is_symlink())
            })
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|ending| ending == "cgn"))
    }
}
