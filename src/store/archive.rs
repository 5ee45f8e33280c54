//! Finding past matches, without reading more of them than are shown.

use std::{
    cell::OnceCell,
    collections::{HashMap, HashSet},
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use chrono::{DateTime, Local, NaiveDateTime};

use super::{
    FileError, LoadError, Store, load,
    paths::{familiar, resolve},
};
use crate::{
    record::Record,
    series::{Person, Player, Series},
};

/// The paths of the matches last played, latest first, so that the start screen need not list the
/// folder.
const RECENT: &str = "unfinished.txt";
const RECENT_LIMIT: usize = 16;

/// A saved match, which is read when it is first looked at.
#[derive(Debug)]
pub(crate) struct Entry {
    pub path: PathBuf,
    record: OnceCell<Result<Record, LoadError>>,
}

impl Entry {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            record: OnceCell::new(),
        }
    }

    pub fn record(&self) -> Result<&Record, &LoadError> {
        self.record.get_or_init(|| load(&self.path)).as_ref()
    }

    pub fn series(&self) -> Option<&Series> {
        self.record().ok().map(|record| &record.series)
    }

    /// When the match began, if its file is named for that, or else when it was last saved.
    pub fn time(&self) -> Option<NaiveDateTime> {
        let name = self.path.file_name()?.to_string_lossy();
        if let Ok((began, _rest)) = NaiveDateTime::parse_and_remainder(&name, "%Y-%m-%d_%H%M%S") {
            return Some(began);
        }
        let modified = fs::metadata(&self.path).ok()?.modified().ok()?;
        Some(DateTime::<Local>::from(modified).naive_local())
    }

    pub fn delete(&self) -> Result<(), FileError> {
        fs::remove_file(&self.path).map_err(|error| FileError::new(&self.path, error))
    }
}

impl Store {
    /// The matches last played that are still there, latest first.
    pub(super) fn recent(&self) -> impl Iterator<Item = Entry> + use<> {
        let lines = self.lines(RECENT).into_iter();
        let paths = lines.map(|line| familiar(line.into()));
        paths.filter(|path| path.is_file()).map(Entry::new)
    }

    /// The match to offer from the list of recent ones: the last played, if it has games to come,
    /// or else the latest that was left unfinished. A damaged save is offered too, so that its
    /// error is shown.
    pub fn to_continue(&self) -> Option<Entry> {
        for (index, entry) in self.recent().enumerate() {
            let Some(series) = entry.series() else {
                return Some(entry);
            };
            let is_last_played = index == 0;
            if series.is_unfinished() || (is_last_played && !series.is_over()) {
                return Some(entry);
            }
        }
        None
    }

    /// As `to_continue`, but searches the whole folder if the list has nothing to offer.
    pub fn to_resume(&self) -> Option<Entry> {
        let is_unfinished = |entry: &Entry| entry.series().is_some_and(Series::is_unfinished);
        self.to_continue()
            .or_else(|| self.entries().find(is_unfinished))
    }

    /// Puts a save first on the list of recent ones. A failure is ignored, since the list is only a
    /// short cut and the save itself is safe.
    pub fn note_played(&self, path: &Path) {
        let path = path.to_string_lossy();
        if self
            .lines(RECENT)
            .first()
            .is_some_and(|first| *first == path)
        {
            return;
        }
        _ = self.edit_lines(RECENT, |lines| put_first(lines, &path));
    }

    /// The people in the latest matches, the most recent first. Whether someone has a safety net
    /// comes from their latest evening, since a match may have been begun without one. For someone
    /// who has been to no evening, it comes from their latest match.
    pub fn known_people(&self) -> Vec<Player> {
        const MATCHES_TO_READ: usize = 50;
        let mut people: Vec<Player> = Vec::new();
        let mut indices = HashMap::new();
        let mut seen_at_an_evening = HashSet::new();
        for entry in self.entries().take(MATCHES_TO_READ) {
            let Some(series) = entry.series() else {
                continue;
            };
            for Person { identity, player } in series.people() {
                if !player.is_named_person() {
                    continue;
                }
                let index = *indices.entry(identity).or_insert(people.len());
                let is_new = index == people.len();
                if is_new {
                    people.push(player.without_clock());
                }
                if series.evening().is_some() && !seen_at_an_evening.contains(&identity) {
                    seen_at_an_evening.insert(identity);
                    people[index].has_net = player.has_net;
                }
            }
        }
        people
    }

    /// Every save in the data folder, newest first.
    pub fn entries(&self) -> impl Iterator<Item = Entry> + use<> {
        self.paths().into_iter().map(Entry::new)
    }

    /// Their files.
    pub fn paths(&self) -> Vec<PathBuf> {
        let mut paths = self.paths_of_saves();
        // Each file's name starts with the time at which its match began.
        paths.sort_unstable();
        paths.into_iter().rev().map(PathBuf::from).collect()
    }

    /// These are strings because they sort faster than paths, which compare part by part.
    fn paths_of_saves(&self) -> Vec<OsString> {
        let Some(folder) = self.matches_folder() else {
            return Vec::new();
        };
        let Ok(files) = fs::read_dir(resolve(&folder)) else {
            return Vec::new();
        };
        files
            .filter_map(Result::ok)
            .map(|file| file.path().into_os_string())
            .filter(|path| path.as_encoded_bytes().ends_with(b".cgn"))
            .collect()
    }
}

fn put_first(recent: &mut Vec<String>, path: &str) {
    // Earlier versions listed paths in another form on Windows.
    for line in recent.iter_mut() {
        *line = familiar(PathBuf::from(&line)).to_string_lossy().into();
    }
    recent.retain(|line| line != path);
    recent.insert(0, path.into());
    recent.truncate(RECENT_LIMIT);
}
