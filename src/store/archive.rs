//! The saved matches.

use std::{
    cmp::Reverse,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use super::{
    FileError, LoadError, MatchId, Stamp, Store, load, order::Rank, paths::resolve, stamp::Time,
};
use crate::{
    people::{Attendees, KnownPeople},
    record::Record,
    series::Series,
};

/// A saved match, as it was when it was read.
#[derive(Debug)]
pub(crate) struct Entry {
    pub path: PathBuf,
    pub stamp: Stamp,
    pub contents: Result<Series, LoadError>,
    /// The matches of a file that was made by joining saves. Any other file has none.
    joined: Vec<(MatchId, Series)>,
    /// Who is in its matches, under the names in the file, if that has been looked up.
    pub(super) attendees: Vec<Attendees>,
    /// Whether it is outside the folder of saves.
    pub(super) is_elsewhere: bool,
    /// Where it comes in the order of play here, if that has been looked up.
    pub(super) rank: Rank,
}

impl Entry {
    /// For a file that the player has named, in whatever way.
    pub fn named(path: &Path, record: Result<Record, LoadError>) -> Self {
        Self::new(resolve(path), record)
    }

    pub(super) fn new(path: PathBuf, record: Result<Record, LoadError>) -> Self {
        let stamp = Stamp::read(record.as_ref().ok(), &path);
        Self {
            joined: record
                .as_ref()
                .map_or(Vec::new(), |record| stamp.parts_of(record)),
            contents: record.map(|record| record.series),
            stamp,
            path,
            attendees: Vec::new(),
            is_elsewhere: false,
            rank: Rank::default(),
        }
    }

    pub fn series(&self) -> Option<&Series> {
        self.contents.as_ref().ok()
    }

    pub fn is_unfinished(&self) -> bool {
        self.series().is_some_and(Series::is_unfinished)
    }

    /// Each match that the file holds.
    pub(super) fn parts(&self) -> impl Iterator<Item = (&MatchId, &Series)> {
        let whole = self.series().filter(|_| self.joined.is_empty());
        let joined = self.joined.iter().map(|(id, series)| (id, series));
        joined.chain(whole.map(|series| (&self.stamp.id, series)))
    }

    pub(super) fn respell(&mut self, people: &KnownPeople) {
        let joined = self.joined.iter_mut().map(|(_, series)| series);
        for series in joined.chain(&mut self.contents) {
            people.respell(series);
        }
    }

    /// Whether this copy of a match has that one's moves, and more. A file that joins saves is no copy.
    pub(super) fn goes_further_than(&self, other: &Self) -> bool {
        let both = self.series().zip(other.series());
        self.joined.is_empty() && both.is_some_and(|(own, other)| own.goes_further_than(other))
    }

    /// A key by which the latest date comes first. Of two copies with one date, the fuller does,
    /// unless it is fuller by being joined to another.
    pub(super) fn age(&self) -> Reverse<(Option<Time>, bool, usize, OsString)> {
        let games = self.series().into_iter().flat_map(Series::games);
        let moves = games.map(|game| game.moves().len()).sum();
        let name = self.path.clone().into();
        Reverse((self.stamp.played, self.joined.is_empty(), moves, name))
    }
}

/// Errors cannot be compared, so a damaged save is equal to another of the same file.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path && self.series() == other.series()
    }
}

pub(super) fn read_entries(
    paths: impl IntoIterator<Item = PathBuf>,
    stop: &dyn Fn() -> bool,
) -> Vec<Entry> {
    let paths = paths.into_iter().take_while(|_| !stop());
    paths
        .map(|path| Entry::new(path.clone(), load(&path)))
        .collect()
}

impl Store {
    /// The saves' files, in no order. A pipe is passed over, since reading it could wait for ever.
    pub(super) fn paths(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let listing = self.matches_folder().map(fs::read_dir);
        let files = listing.into_iter().flatten().flatten().flatten();
        files
            .filter(|file| {
                file.file_type()
                    .is_ok_and(|kind| kind.is_file() || kind.is_symlink())
            })
            // A Mac writes such a file beside each that it copies to a stick.
            .filter(|file| !file.file_name().as_encoded_bytes().starts_with(b"._"))
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|ending| ending == "cgn"))
    }

    pub fn delete(&self, entry: &Entry) -> Result<(), FileError> {
        fs::remove_file(&entry.path).map_err(|error| FileError::new(&entry.path, error))?;
        // A line that names no file does no harm.
        _ = self.note_deleted(&entry.stamp.id, &entry.path);
        Ok(())
    }
}
