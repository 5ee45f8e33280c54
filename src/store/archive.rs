//! Finding past matches, without reading more of them than are shown.

use std::{
    cell::OnceCell,
    collections::{HashMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use chrono::{DateTime, Local, NaiveDateTime};

use super::{FileError, LoadError, Store, load, paths::familiar};
use crate::{
    record::Record,
    series::{Person, Player, Scoresheet, Series},
};

/// The paths of the matches last played, latest first, so that the start screen need not list the
/// folder.
const RECENT: &str = "unfinished.txt";
const MOST_RECENT: usize = 16;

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
        self.record
            .get_or_init(|| load(&self.path).map(|(record, _)| record))
            .as_ref()
    }

    pub fn series(&self) -> Option<&Series> {
        self.record().ok().map(|record| &record.series)
    }

    /// When the match began, if its file is named for that, or else when it was last saved.
    pub fn time(&self) -> Option<NaiveDateTime> {
        let name = self.path.file_name()?.to_string_lossy();
        let began =
            NaiveDateTime::parse_and_remainder(&name, "%Y-%m-%d_%H%M%S").map(|(time, _)| time);
        let saved = || {
            Some(
                DateTime::<Local>::from(fs::metadata(&self.path).ok()?.modified().ok()?)
                    .naive_local(),
            )
        };
        began.ok().or_else(saved)
    }

    pub fn delete(&self) -> Result<(), FileError> {
        fs::remove_file(&self.path).map_err(|error| FileError::new(&self.path, error))
    }
}

impl Store {
    /// The match last played, unless its length has decided it; or else a recent one that was left
    /// unfinished. It may have been damaged since.
    pub fn to_continue(&self) -> Option<Entry> {
        let paths = self
            .lines(RECENT)
            .into_iter()
            .map(|line| familiar(line.into()));
        let paths = paths.filter(|path| path.is_file());
        paths
            .map(Entry::new)
            .enumerate()
            .find_map(|(index, entry)| {
                let goes_on = |it: &Series| it.is_unfinished() || (index == 0 && !it.is_over());
                entry.series().is_none_or(goes_on).then_some(entry)
            })
    }

    /// The same, but willing to search the whole folder.
    pub fn to_resume(&self) -> Option<Entry> {
        let is_unfinished = |entry: &Entry| entry.series().is_some_and(Series::is_unfinished);
        self.to_continue()
            .or_else(|| self.entries().find(is_unfinished))
    }

    /// The list is only a short cut to the save, which is safe whatever becomes of it.
    pub fn note_played(&self, path: &Path) {
        let path = path.to_string_lossy();
        if self
            .lines(RECENT)
            .first()
            .is_none_or(|first| *first != path)
        {
            _ = self.edit_lines(RECENT, |lines| {
                // Earlier versions listed paths in another form on Windows.
                for line in lines.iter_mut() {
                    *line = familiar(PathBuf::from(&line)).to_string_lossy().into();
                }
                lines.retain(|line| *line != path);
                lines.insert(0, path.into());
                lines.truncate(MOST_RECENT);
            });
        }
    }

    /// The people in the latest matches, the most recent first. Each has the net that they had at
    /// their latest evening, since a quick match gives none, or else in their latest match.
    pub fn known_people(&self) -> Vec<Player> {
        const MATCHES: usize = 50;
        let mut people: Vec<Player> = Vec::new();
        let mut places = HashMap::new();
        let mut seen_at_an_evening = HashSet::new();
        for entry in self.entries().take(MATCHES) {
            let Some(series) = entry.series() else {
                continue;
            };
            for Person { identity, player } in series.people() {
                if player.name.is_none() || player.computer.is_some() {
                    continue;
                }
                let place = *places.entry(identity).or_insert(people.len());
                if place == people.len() {
                    people.push(Player {
                        clock: None,
                        ..player.clone()
                    });
                }
                if series.evening().is_some() && seen_at_an_evening.insert(identity) {
                    people[place].has_net = player.has_net;
                }
            }
        }
        people
    }

    /// The results of all time, and the saves that could not be counted.
    pub fn scoresheet(&self) -> (Scoresheet, Vec<LoadError>) {
        let mut scoresheet = Scoresheet::default();
        let mut damaged = Vec::new();
        for entry in self.entries() {
            match load(&entry.path) {
                Ok((record, _)) => {
                    for game in record.games() {
                        scoresheet.add(game);
                    }
                }
                Err(error) => damaged.push(error),
            }
        }
        (scoresheet, damaged)
    }

    /// Newest first, since each is named for the time at which it began.
    pub fn entries(&self) -> impl Iterator<Item = Entry> + use<> {
        let files = self
            .matches()
            .into_iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let mut paths: Vec<_> = files.map(|it| it.path().into_os_string()).collect();
        paths.retain(|it| it.as_encoded_bytes().ends_with(b".cgn"));
        paths.sort_unstable();
        paths.into_iter().rev().map(|path| Entry::new(path.into()))
    }
}
