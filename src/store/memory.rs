//! What to offer next, worked out from the saves.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Entry, FileError, SaveError, Store, Tables, archive::read_entries};
use crate::series::Series;

/// The paths of the matches last played outside the data folder, which no search could find.
const ELSEWHERE: &str = "elsewhere.txt";
/// In a large folder, the names of the few saves that the memory was last made of.
const INDEX: &str = "index.txt";
/// A folder of up to so many saves is quick to read whole, and has no index.
const FEW_SAVES: usize = 128;
const MOST_RECENT: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Memory {
    /// The matches last played, latest first, each in its latest copy.
    pub recent: Vec<Arc<Entry>>,
    pub tables: Tables,
    /// If so, it lacks any save that another program has put in the folder since.
    pub is_from_index: bool,
}

impl Memory {
    /// The match last played, if it has games to come, or else a recent one that was left
    /// unfinished. If the last is damaged it is given too, so that its error is shown.
    pub fn to_continue(&self) -> Option<&Arc<Entry>> {
        let last = self.recent.first()?;
        if !last.series().is_some_and(Series::is_over) {
            return Some(last);
        }
        self.recent.iter().find(|entry| is_unfinished(entry))
    }

    /// Takes the saves from the latest to the earliest.
    fn add(&mut self, entry: &Arc<Entry>) {
        let was_played = match entry.series() {
            Some(series) => series.is_worth_saving(),
            None => entry.stamp.played.is_some(),
        };
        if was_played && self.recent.len() < MOST_RECENT {
            self.recent.push(Arc::clone(entry));
        }
        if let Some(series) = entry.series() {
            self.tables.add(series, Some(entry));
        }
    }
}

fn is_unfinished(entry: &Entry) -> bool {
    entry
        .series()
        .is_some_and(|series| series.is_worth_saving() && series.is_unfinished())
}

impl Store {
    /// The memory, in a time that does not grow with the number of saves.
    pub fn recall_quickly(&self) -> Memory {
        self.recall_from_index()
            .unwrap_or_else(|| self.recall(&|| false))
    }

    /// `None` unless the folder is large, and every save that its index names is there.
    pub fn recall_from_index(&self) -> Option<Memory> {
        self.upgrade();
        let is_large = self.paths().nth(FEW_SAVES).is_some();
        let indexed = self.listed_in(INDEX);
        if !is_large || indexed.is_empty() || !indexed.iter().all(|path| path.is_file()) {
            return None;
        }
        Some(Memory {
            is_from_index: true,
            ..self.memory_of(indexed, &|| false)
        })
    }

    /// The memory, from every save.
    pub fn recall(&self, stop: &dyn Fn() -> bool) -> Memory {
        self.upgrade();
        let paths: Vec<PathBuf> = self.paths().collect();
        let is_large = paths.len() > FEW_SAVES;
        let memory = self.memory_of(paths, stop);
        if is_large && !stop() {
            let sources = memory.recent.iter().chain(memory.tables.saves());
            let mut names: Vec<_> = sources
                .filter_map(|save| self.name_of(&save.path))
                .collect();
            names.sort();
            names.dedup();
            // Without an index the next start is slower, and no different.
            _ = self.edit_lines(INDEX, |lines| *lines = names);
        }
        memory
    }

    fn memory_of(&self, paths: Vec<PathBuf>, stop: &dyn Fn() -> bool) -> Memory {
        let mut memory = Memory::default();
        let entries = self.latest_copies(paths, stop);
        for entry in &entries {
            memory.add(entry);
        }
        if entries.is_empty() {
            memory.tables = self.tables_in_settings();
        }
        memory
    }

    /// Each match of these files and of those elsewhere, once.
    fn latest_copies(&self, mut paths: Vec<PathBuf>, stop: &dyn Fn() -> bool) -> Vec<Arc<Entry>> {
        let elsewhere = self.listed_in(ELSEWHERE).into_iter();
        paths.extend(elsewhere.filter(|path| path.is_file()));
        let mut entries = read_entries(paths, stop);
        let mut seen = HashSet::new();
        entries.retain(|entry| seen.insert(entry.stamp.id.clone()));
        entries
    }

    /// What Continue would open, or else an unfinished match of any age.
    pub fn to_resume(&self) -> Option<Arc<Entry>> {
        if let Some(entry) = self.recall(&|| false).to_continue() {
            return Some(Arc::clone(entry));
        }
        let entries = self.latest_copies(self.paths().collect(), &|| false);
        entries.into_iter().find(|entry| is_unfinished(entry))
    }

    /// Makes sure that the next start will read this file.
    pub fn note_played(&self, path: &Path) -> Result<(), SaveError> {
        match self.name_of(path) {
            Some(_) if self.lines(INDEX).is_empty() => Ok(()),
            Some(name) => self.edit_lines(INDEX, |lines| put_first(lines, name)),
            None => self.edit_lines(ELSEWHERE, |lines| {
                put_first(lines, path.to_string_lossy().into());
                lines.truncate(MOST_RECENT);
            }),
        }
    }

    pub fn delete(&self, path: &Path) -> Result<(), FileError> {
        fs::remove_file(path).map_err(|error| FileError::new(path, error))?;
        if self.listed_in(INDEX).iter().any(|listed| listed == path) {
            // An index that names a missing file is made afresh, so this only saves time.
            let name = self.name_of(path);
            _ = self.edit_lines(INDEX, |lines| {
                lines.retain(|line| Some(line) != name.as_ref());
            });
        }
        Ok(())
    }

    /// Each line of these lists is a name in the folder of saves, or a whole path.
    fn listed_in(&self, list: &str) -> Vec<PathBuf> {
        let folder = self.matches_folder().unwrap_or_default();
        let lines = self.lines(list);
        lines.iter().map(|line| folder.join(line)).collect()
    }

    /// `None` for a file that a listing of the saves would not find.
    fn name_of(&self, path: &Path) -> Option<String> {
        if path.parent()? != self.matches_folder()? || path.extension()? != "cgn" {
            return None;
        }
        Some(path.file_name()?.to_string_lossy().into())
    }
}

fn put_first(lines: &mut Vec<String>, line: String) {
    lines.retain(|other| *other != line);
    lines.insert(0, line);
}
