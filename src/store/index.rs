//! The two lists of files: those worth reading first in a large folder, and those outside it.

use std::path::{Path, PathBuf};

use super::{SaveError, Store, order::Order};

/// The names of the few saves that the start screen was last made of.
const INDEX: &str = "index.txt";
/// The paths of the matches last played outside the data folder, which no search could find.
const ELSEWHERE: &str = "elsewhere.txt";
/// A folder of up to so many saves is quick to read whole, and has no index.
pub(super) const FEW_SAVES: usize = 128;
/// So many of the latest matches count as recent.
pub(super) const MOST_RECENT: usize = 16;

impl Store {
    /// The saves in the index, and those that may have been played in since it was written.
    pub(super) fn indexed(&self, order: &Order) -> Vec<PathBuf> {
        let folder = self.matches_folder().unwrap_or_default();
        let mut names = self.lines(INDEX).unwrap_or_default();
        names.extend(order.files().take(MOST_RECENT).map(String::from));
        names.sort();
        names.dedup();
        let paths = names.iter().map(|name| folder.join(name));
        paths.filter(|path| path.is_file()).collect()
    }

    pub(super) fn write_index<'a>(&self, saves: impl Iterator<Item = &'a Path>) {
        let mut names = Vec::from_iter(saves.filter_map(|path| self.name_of(path)));
        names.sort();
        names.dedup();
        // Without an index the start screen fills later, and no differently.
        _ = self.edit_lines(INDEX, |lines| *lines = names.clone());
    }

    pub(super) fn elsewhere(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let paths = self
            .lines(ELSEWHERE)
            .into_iter()
            .flatten()
            .map(PathBuf::from);
        paths.filter(|path| path.is_file())
    }

    pub fn note_if_elsewhere(&self, path: &Path) -> Result<(), SaveError> {
        if self.name_of(path).is_some() {
            return Ok(());
        }
        let line = path.to_string_lossy();
        self.edit_lines(ELSEWHERE, |lines| {
            lines.retain(|other| *other != line);
            lines.insert(0, line.to_string());
            lines.truncate(MOST_RECENT);
        })
    }

    /// `None` for a file that a listing of the saves would not find.
    fn name_of(&self, path: &Path) -> Option<String> {
        if path.parent()? != self.matches_folder()? || path.extension()? != "cgn" {
            return None;
        }
        Some(path.file_name()?.to_string_lossy().into())
    }
}
