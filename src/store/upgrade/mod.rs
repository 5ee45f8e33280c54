//! Bringing the data folder of an earlier release up to date.
//!
//! The plan only reads. Its steps each write or delete one file, and none deletes what a later one
//! needs. So if they stop anywhere, the next plan comes to the same end.

mod terms;

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use super::{
    Entry, FileError, IfChanged, LoadError, Memory, SaveError, SaveFile, Stamp, Store,
    archive::read_entries,
    data::{SETTINGS, is_missing},
    load::load,
    order::{Order, Played},
};
use crate::{people::Profiles, record::Record, series::Series};

/// The whole paths of the matches last played, latest first.
const OLD_ORDER: &str = "unfinished.txt";
/// An empty game for each kind of match, on the terms to offer next.
const LAST_TERMS: &str = "last-terms.cgn";

pub(crate) struct Upgrade {
    pub(super) steps: Vec<FileChange>,
    /// As it will be afterwards.
    pub memory: Memory,
}

pub(super) enum FileChange {
    Save(Box<Record>),
    NoteIfElsewhere(PathBuf),
    /// The matches that the upgrade has made, and then those of an earlier release's order.
    WriteOrder {
        latest: Order,
        earlier: Order,
    },
    /// Takes the order of play, and the terms of the next match, out of the settings.
    TrimSettings,
    Delete(PathBuf),
}

impl Store {
    pub fn upgrade(&self) -> Result<(), SaveError> {
        let steps = self.plan_upgrade()?.map(|upgrade| upgrade.steps);
        for step in steps.iter().flatten() {
            self.make_change(step)?;
        }
        Ok(())
    }

    pub(super) fn make_change(&self, step: &FileChange) -> Result<(), SaveError> {
        match step {
            FileChange::Save(record) => {
                SaveFile::default().save(self, record, IfChanged::GiveWay)?;
            }
            FileChange::NoteIfElsewhere(path) => self.note_if_elsewhere(path)?,
            FileChange::WriteOrder { latest, earlier } => {
                self.change_order(|order| *order = between(latest, order, earlier))?;
            }
            FileChange::TrimSettings => self.edit_lines(SETTINGS, |lines| {
                lines.retain(|line| !terms::is_old(line));
                Order::default().write(lines);
            })?,
            FileChange::Delete(path) => {
                fs::remove_file(path).map_err(|error| FileError::new(path, error))?;
            }
        }
        Ok(())
    }

    /// `None` if there is nothing to do. Nothing is planned from a file that could not be read.
    pub fn plan_upgrade(&self) -> Result<Option<Upgrade>, FileError> {
        let Some(root) = &self.root else {
            return Ok(None);
        };
        let lines = self.lines(SETTINGS)?;
        let mut earlier = Order::read(&lines);
        let last_terms = match load(&root.join(LAST_TERMS)) {
            Err(LoadError::File(error)) if !is_missing(&error.source) => return Err(error),
            loaded => loaded.ok(),
        };
        let mut old_files = Vec::from_iter(last_terms.as_ref().map(|_| root.join(LAST_TERMS)));
        old_files.extend(Some(root.join(OLD_ORDER)).filter(|path| path.is_file()));
        let has_old_terms = last_terms.is_some() || lines.iter().any(|line| terms::is_old(line));
        if !has_old_terms && old_files.is_empty() && earlier.files().next().is_none() {
            return Ok(None);
        }

        let old_order = self.lines(OLD_ORDER)?;
        let listed = Vec::from_iter(old_order.iter().filter_map(|line| self.find(line)));
        for entry in read_entries(listed.clone(), &|| false) {
            earlier.push(Played::new(&entry.stamp.id, &entry.path));
        }
        let saves = self.paths().chain(self.elsewhere());
        let paths: HashSet<PathBuf> = saves.chain(listed.clone()).collect();
        let read = || read_entries(paths.clone(), &|| false);
        let order = between(&Order::default(), &self.order(), &earlier);
        let mut kept = Vec::new();
        if has_old_terms {
            let before = Memory::new(read(), &order, Profiles::default());
            kept = terms::to_keep(last_terms, &lines, &before);
        }
        let mut entries = read();
        let mut steps = Vec::from_iter(listed.into_iter().rev().map(FileChange::NoteIfElsewhere));
        let mut latest = Order::default();
        for series in kept {
            // An upgrade that was stopped may have saved it already.
            let saved = entries
                .iter()
                .position(|entry| entry.series() == Some(&series));
            let place = saved.unwrap_or(entries.len());
            if saved.is_none() {
                let record = record_of(series);
                entries.push(Entry::new(PathBuf::new(), Ok(record.clone())));
                steps.push(FileChange::Save(record.into()));
            }
            latest.put_first(Played::new(&entries[place].stamp.id, &entries[place].path));
        }

        let memory = Memory::new(
            entries,
            &between(&latest, &order, &earlier),
            self.profiles(),
        );
        steps.extend([
            FileChange::WriteOrder { latest, earlier },
            FileChange::TrimSettings,
        ]);
        steps.extend(old_files.into_iter().map(FileChange::Delete));
        Ok(Some(Upgrade { steps, memory }))
    }

    /// The list may have been written where this folder was before it was moved or copied.
    fn find(&self, listed: &str) -> Option<PathBuf> {
        let path = Path::new(listed);
        let here = self.matches_folder()?.join(path.file_name()?);
        let was_here = path.parent()?.ends_with("connections/matches");
        let found = if was_here || !path.exists() {
            here
        } else {
            path.into()
        };
        found.is_file().then_some(found)
    }
}

fn between(latest: &Order, order: &Order, earlier: &Order) -> Order {
    let mut whole = latest.clone();
    whole.extend(order);
    whole.extend(earlier);
    whole
}

fn record_of(series: Series) -> Record {
    let mut record = Record::new(series);
    let mut stamp = Stamp::begin(&mut record);
    stamp.note_play();
    stamp.put_on(&mut record);
    record
}
