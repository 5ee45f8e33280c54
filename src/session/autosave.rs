//! Saving after every change, and holding on to whatever could not be saved.

use std::path::Path;

use crate::{
    record::Record,
    store::{self, LoadError, SaveError, SaveFile, Saved, Store},
};

pub(crate) struct Autosave {
    pub store: Store,
    file: SaveFile,
    /// The current match, if its last save failed.
    failed: Option<(Record, SaveError)>,
    /// Matches that were left in that state.
    abandoned: Vec<(Record, SaveError)>,
    /// The day to stamp on the current match, if it began in this run.
    date: Option<String>,
}

impl Autosave {
    pub fn new(store: Store) -> Self {
        Self { store, file: SaveFile::default(), failed: None, abandoned: Vec::new(), date: None }
    }

    /// Turns to a new match, to be saved in this file.
    pub fn begin(&mut self, file: SaveFile) {
        self.switch(file, Some(chrono::Local::now().format("%Y-%m-%d").to_string()));
    }

    /// Turns to a saved match, and returns it.
    pub fn open(&mut self, path: &Path) -> Result<Record, LoadError> {
        let (record, file) = store::load(path)?;
        self.switch(file, None);
        Ok(record)
    }

    fn switch(&mut self, file: SaveFile, date: Option<String>) {
        self.abandoned.extend(self.failed.take());
        (self.file, self.date) = (file, date);
    }

    pub fn save(&mut self, mut record: Record) -> Result<Saved, SaveError> {
        if let Some(date) = &self.date {
            record.set_date(date);
        }
        let saved = self.file.save(&self.store, &record);
        self.failed = saved.as_ref().err().map(|&error| (record, error));
        saved
    }

    pub fn is_failing(&self) -> bool {
        self.failed.is_some()
    }

    /// The matches that are not on disk, after one more try for the current one.
    pub fn unsaved(mut self) -> Vec<(Record, SaveError)> {
        self.failed.take_if(|(record, _)| self.file.save(&self.store, record).is_ok());
        self.abandoned.extend(self.failed);
        self.abandoned
    }
}
