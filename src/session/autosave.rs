//! Saving a match after every change, and holding on to whatever could not be saved.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    mem,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use crate::{
    record::Record,
    store::{SaveError, SaveFile, Saved, Store},
    typeset::Charset,
};

/// The text of each match that is not on disk, and why, by the match's number in this run.
type Unsaved = BTreeMap<usize, (String, Arc<SaveError>)>;

/// Where the matches of one run go: to the store, or failing that, onto a list to print on exit.
/// Any thread can print it, since the game's own may be stuck when a signal comes.
#[derive(Clone)]
pub(crate) struct Saves {
    pub store: Store,
    unsaved: Arc<Mutex<Unsaved>>,
}

impl Saves {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            unsaved: Arc::default(),
        }
    }

    /// Prints the records that are not on disk, to standard error if `out` will not take them, and
    /// returns the reason for the last.
    pub fn print_unsaved(&self, mut out: impl Write) -> Option<Arc<SaveError>> {
        let (unsaved, mut reason) = (self.unsaved().clone(), None);
        for (number, (text, error)) in unsaved {
            // The names stay whole, whatever the terminal can draw.
            let text = Charset::Unicode.show(&text);
            if out
                .write_all(text.as_bytes())
                .and_then(|()| out.flush())
                .is_err()
            {
                _ = io::stderr().write_all(text.as_bytes());
            }
            self.unsaved().remove(&number);
            reason = Some(error);
        }
        reason
    }

    /// What to do if a signal finds the game stuck: print the records that are not on disk.
    pub fn last_resort(&self) -> impl Fn() + Clone + Send + use<> {
        let saves = self.clone();
        move || _ = saves.print_unsaved(io::stderr())
    }

    fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What players must be told about their save.
#[derive(Clone, Debug)]
pub(crate) enum SaveNotice {
    /// Someone else changed the file, so the match goes on in this one.
    Moved(PathBuf),
    /// The match's own file cannot be written, so it is kept in this one.
    Copied(PathBuf, Arc<SaveError>),
    Failed(Arc<SaveError>),
}

/// What has changed since the last save, from the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pending {
    #[default]
    Nothing,
    Clocks,
    /// The game ended with no one playing, as it does in a copy of the program left open.
    Timeout,
    Play,
}

pub(super) struct Autosave {
    pub saves: Saves,
    number: usize,
    file: SaveFile,
    spare: SaveFile,
    pending: Pending,
    /// Set for as long as the match's own file is out of date.
    pub trouble: Option<SaveNotice>,
}

impl Autosave {
    pub fn new(saves: Saves, file: SaveFile) -> Self {
        static MATCHES: AtomicUsize = AtomicUsize::new(0);
        let (number, spare) = (MATCHES.fetch_add(1, Relaxed), SaveFile::spare());
        Self {
            saves,
            number,
            file,
            spare,
            pending: Pending::Nothing,
            trouble: None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self.trouble {
            Some(SaveNotice::Failed(_)) => None,
            _ => self.spare.path().or(self.file.path()),
        }
    }

    pub fn note(&mut self, change: Pending) {
        self.pending = self.pending.max(change);
    }

    /// Saves any change but the clocks', and returns what is new to tell.
    pub fn save(&mut self, record: &Record) -> Option<SaveNotice> {
        if self.pending <= Pending::Clocks {
            return None;
        }
        let (store, before) = (&self.saves.store, self.trouble.take());
        let saved = self.file.save(store, record);
        let moved = matches!(saved, Ok(Saved::Beside));
        match saved.map_err(Arc::new) {
            Ok(_) => self.spare.discard(),
            Err(error) => {
                let copy = self.spare.save(store, record).ok().and(self.spare.path());
                self.trouble = Some(match copy {
                    Some(path) => SaveNotice::Copied(path.into(), error),
                    None => SaveNotice::Failed(error),
                });
            }
        }
        match &self.trouble {
            Some(SaveNotice::Failed(error)) if record.series.is_worth_saving() => self
                .saves
                .unsaved()
                .insert(self.number, (record.to_string(), Arc::clone(error))),
            _ => self.saves.unsaved().remove(&self.number),
        };
        let played = mem::take(&mut self.pending) == Pending::Play;
        if let Some(path) = self.path().filter(|_| played) {
            self.saves.store.note_played(path);
        }
        match (before, &self.trouble) {
            (_, None) => self
                .path()
                .filter(|_| moved)
                .map(|path| SaveNotice::Moved(path.into())),
            (Some(old), Some(new)) if mem::discriminant(&old) == mem::discriminant(new) => None,
            (_, new) => new.clone(),
        }
    }

    /// Saves everything, with one more try at a save that failed.
    pub fn save_all(&mut self, record: &Record) {
        if let Some(SaveNotice::Failed(_)) = self.trouble {
            self.note(Pending::Play);
        }
        if self.pending == Pending::Clocks {
            let file = if self.trouble.is_some() {
                &mut self.spare
            } else {
                &mut self.file
            };
            // At worst, the mover gets back the time since the last move.
            _ = file.save_clocks(record);
            self.pending = Pending::Nothing;
        }
        self.save(record);
    }
}
