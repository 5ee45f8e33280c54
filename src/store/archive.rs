//! Finding past matches, without reading more of them than are shown.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use super::{LoadError, SaveError, Store, load};
use crate::record::Record;

/// The paths of recent unfinished matches, so that the start screen need not list the folder.
const UNFINISHED: &str = "unfinished.txt";
const MOST_UNFINISHED: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub path: PathBuf,
    pub record: Result<Record, LoadError>,
}

/// A part of the list of past matches, newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Page {
    pub index: usize,
    pub pages: usize,
    pub entries: Vec<Entry>,
}

impl Entry {
    fn read(path: PathBuf) -> Self {
        Self { record: load(&path).map(|(record, _)| record), path }
    }

    fn is_unfinished(&self) -> bool {
        self.record.as_ref().is_ok_and(|record| record.series.is_unfinished())
    }
}

impl Store {
    const PAGE: usize = 10;

    /// The match that was last left unfinished, even if it has been damaged since.
    pub fn latest_unfinished(&self) -> Option<Entry> {
        let changed = |path: PathBuf| Some((fs::metadata(&path).ok()?.modified().ok()?, path));
        let paths = self.lines(UNFINISHED).into_iter().map(PathBuf::from);
        let mut recent: Vec<_> = paths.filter_map(changed).collect();
        recent.sort_by_key(|&(time, _)| Reverse(time));
        let mut entries = recent.into_iter().map(|(_, path)| Entry::read(path));
        entries.find(|entry| entry.record.is_err() || entry.is_unfinished())
    }

    /// The same, but willing to search the whole folder.
    pub fn any_unfinished(&self) -> Option<Entry> {
        let search = || self.paths().into_iter().map(Entry::read).find(Entry::is_unfinished);
        self.latest_unfinished().or_else(search)
    }

    /// The page with this index, or the last one.
    pub fn page(&self, index: usize) -> Page {
        let paths = self.paths();
        let pages = paths.len().div_ceil(Self::PAGE);
        let index = index.min(pages.saturating_sub(1));
        let shown = paths.into_iter().skip(index * Self::PAGE).take(Self::PAGE);
        Page { index, pages, entries: shown.map(Entry::read).collect() }
    }

    pub fn delete(&self, path: &Path) -> Result<(), LoadError> {
        fs::remove_file(path).map_err(|error| LoadError::io(path, &error))
    }

    pub(super) fn list_as(&self, path: &Path, unfinished: bool) -> Result<(), SaveError> {
        let path = path.to_string_lossy();
        self.edit_lines(UNFINISHED, |lines| {
            lines.retain(|line| *line != path);
            if unfinished {
                lines.insert(0, path.into());
                lines.truncate(MOST_UNFINISHED);
            }
        })
    }

    /// Newest first, since each is named for the time at which it began.
    fn paths(&self) -> Vec<PathBuf> {
        let Some(folder) = self.matches() else { return Vec::new() };
        let files = fs::read_dir(&folder).into_iter().flatten().flatten().map(|it| it.file_name());
        let mut names: Vec<_> =
            files.filter(|it| it.as_encoded_bytes().ends_with(b".cgn")).collect();
        names.sort_unstable();
        names.into_iter().rev().map(|name| folder.join(name)).collect()
    }
}
