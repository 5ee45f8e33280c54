//! Where the matches of one run go, and the records of those that could not be saved.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use crate::{
    record::Record,
    settings::Setting,
    store::{SaveError, Store},
    system::System,
    typeset::Charset,
};

/// Tells apart the matches of one run, and sorts them in the order in which they were opened.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Serial(usize);

impl Serial {
    pub fn unique() -> Self {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        Self(NEXT.fetch_add(1, Relaxed))
    }
}

/// The record of a match that is not on disk.
#[derive(Clone)]
struct Unsaved {
    text: String,
    reason: Arc<SaveError>,
}

/// The store, and a list of the matches that it would not take, to print on exit. Clones share the
/// list, so that another thread can print it if the game's own is stuck when a signal comes.
#[derive(Clone)]
pub(crate) struct Saves {
    pub store: Store,
    pub(super) system: System,
    unsaved: Arc<Mutex<BTreeMap<Serial, Unsaved>>>,
    have_settings_failed: Arc<AtomicBool>,
}

impl Saves {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            system: System::THIS,
            unsaved: Arc::default(),
            have_settings_failed: Arc::default(),
        }
    }

    /// Stores settings. Only the first failure of a run is given, since it needs saying only once.
    pub fn remember(&self, settings: &[Setting]) -> Option<SaveError> {
        let error = self.store.remember(settings).err()?;
        if self.have_settings_failed.swap(true, Relaxed) {
            return None;
        }
        Some(error)
    }

    /// Prints the records that are not on disk, to standard error if `out` will not take them, and
    /// returns why the last of them could not be saved.
    pub fn print_unsaved(&self, mut out: impl Write) -> Option<Arc<SaveError>> {
        // A write may block, so the lock is not held during it. A record stays on the list until
        // it is written, so that another thread can still print it.
        let to_print = self.unsaved().clone();
        let mut last_reason = None;
        for (id, unsaved) in to_print {
            // The names stay whole, whatever the terminal can draw.
            let text = Charset::Unicode.show(&unsaved.text);
            let written = out.write_all(text.as_bytes()).and_then(|()| out.flush());
            if written.is_err() {
                _ = io::stderr().write_all(text.as_bytes());
            }
            self.forget_unsaved(id);
            last_reason = Some(unsaved.reason);
        }
        last_reason
    }

    /// What to do if a signal finds the game stuck: print the records that are not on disk.
    pub fn last_resort(&self) -> impl Fn() + Clone + Send + use<> {
        let saves = self.clone();
        move || _ = saves.print_unsaved(io::stderr())
    }

    pub(super) fn keep_unsaved(&self, id: Serial, record: &Record, reason: Arc<SaveError>) {
        let text = record.to_string();
        self.unsaved().insert(id, Unsaved { text, reason });
    }

    pub(super) fn forget_unsaved(&self, id: Serial) {
        self.unsaved().remove(&id);
    }

    fn unsaved(&self) -> MutexGuard<'_, BTreeMap<Serial, Unsaved>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
