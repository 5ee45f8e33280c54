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
    Entry, FileError, IfChanged, Memory, SaveError, SaveFile, Stamp, Store,
    archive::read_entries,
    data::SETTINGS,
    load::load,
    order::{Order, Played},
};
use crate::{people::Profiles, record::Record, series::Series, settings::Setting};

/// The whole paths of the matches last played, latest first.
const OLD_ORDER: &str = "unfinished.txt";
/// An empty game for each kind of match, on the terms to offer next.
const LAST_TERMS: &str = "last-terms.cgn";

pub(crate) struct Upgrade {
    pub(super) steps: Vec<Step>,
    /// As it will be afterwards.
    pub memory: Memory,
}

pub(super) enum Step {
    Save(Box<Record>),
    NoteIfElsewhere(PathBuf),
    WriteSettings(Order),
    Delete(PathBuf),
}

impl Store {
    pub fn upgrade(&self) -> Result<(), SaveError> {
        let steps = self.plan_upgrade().map(|upgrade| upgrade.steps);
        for step in steps.iter().flatten() {
            self.take_step(step)?;
        }
        Ok(())
    }

    pub(super) fn take_step(&self, step: &Step) -> Result<(), SaveError> {
        match step {
            Step::Save(record) => _ = SaveFile::default().save(self, record, IfChanged::GiveWay)?,
            Step::NoteIfElsewhere(path) => self.note_if_elsewhere(path)?,
            Step::WriteSettings(order) => self.edit_lines(SETTINGS, |lines| {
                lines.retain(|line| !Setting::is_of_old_terms(line));
                order.write(lines);
            })?,
            Step::Delete(path) => {
                fs::remove_file(path).map_err(|error| FileError::new(path, error))?;
            }
        }
        Ok(())
    }

    /// `None` if there is nothing to do.
    pub fn plan_upgrade(&self) -> Option<Upgrade> {
        let root = self.root.as_ref()?;
        let lines = self.lines(SETTINGS);
        let mut order = Order::read(&lines);
        let last_terms = load(&root.join(LAST_TERMS)).ok();
        let mut old_files = Vec::from_iter(last_terms.as_ref().map(|_| root.join(LAST_TERMS)));
        old_files.extend(Some(root.join(OLD_ORDER)).filter(|path| path.is_file()));
        let has_old_terms = lines.iter().any(|line| Setting::is_of_old_terms(line));
        if !has_old_terms && old_files.is_empty() {
            return None;
        }

        let old_order = self.lines(OLD_ORDER);
        let listed = Vec::from_iter(old_order.iter().filter_map(|line| self.find(line)));
        for entry in read_entries(listed.clone(), &|| false) {
            order.push(Played::new(&entry.stamp.id, &entry.path));
        }
        let paths: HashSet<PathBuf> = self
            .paths()
            .chain(self.elsewhere())
            .chain(listed.clone())
            .collect();
        let read = || read_entries(paths.clone(), &|| false);
        let before = Memory::new(read(), &order, Profiles::default());
        let kept = terms::to_keep(last_terms, self.read_settings().0, &before);
        drop(before);
        let mut entries = read();
        let mut steps = Vec::from_iter(listed.into_iter().rev().map(Step::NoteIfElsewhere));
        for series in kept {
            // An upgrade that was stopped may have saved it already.
            let saved = entries
                .iter()
                .position(|entry| entry.series() == Some(&series));
            let place = saved.unwrap_or(entries.len());
            if saved.is_none() {
                let record = record_of(series);
                entries.push(Entry::new(PathBuf::new(), Ok(record.clone())));
                steps.push(Step::Save(record.into()));
            }
            order.put_first(Played::new(&entries[place].stamp.id, &entries[place].path));
        }

        let memory = Memory::new(entries, &order, self.profiles());
        steps.push(Step::WriteSettings(order));
        steps.extend(old_files.into_iter().map(Step::Delete));
        Some(Upgrade { steps, memory })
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

fn record_of(series: Series) -> Record {
    let mut record = Record::new(series);
    let mut stamp = Stamp::begin(&mut record);
    stamp.note_play();
    stamp.put_on(&mut record);
    record
}
