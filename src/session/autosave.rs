//! Saving a match after every change, in a spare file if its own cannot be written.

use std::{
    mem,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use super::saves::{MatchId, Saves};
use crate::{
    record::Record,
    series::Series,
    store::{SaveError, SaveFile, Saved},
};

/// Less than the second between a clock's ticks, so that each tick saves it.
const MOST_TIME_AT_RISK: Duration = Duration::from_millis(800);

/// What players must be told about their save.
#[derive(Clone, Debug)]
pub(crate) enum SaveNotice {
    /// Someone else changed the file, so the match goes on in this one.
    Moved(PathBuf),
    /// The match's own file cannot be written, so it is kept in this one.
    Copied(PathBuf, Arc<SaveError>),
    /// No file can be written, so the record will be printed on exit.
    Failed(Arc<SaveError>),
}

impl SaveNotice {
    fn is_same_kind_as(&self, other: &Self) -> bool {
        mem::discriminant(self) == mem::discriminant(other)
    }
}

/// What has changed since the last save. A later variant outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pending {
    Nothing,
    /// Only the time on the clocks, which is saved when play stops.
    Clocks,
    /// A clock ran out, or the file has gone. That is saved at once, but does not make this the match
    /// last played, since it also happens in a copy of the program that someone left open.
    Unattended,
    Play,
}

pub(super) struct Autosave {
    pub saves: Saves,
    id: MatchId,
    file: SaveFile,
    /// Holds the match while `file` cannot be written.
    spare: SaveFile,
    pending: Pending,
    /// The time that the clocks have run since they were saved.
    unsaved_time: Duration,
    /// Set for as long as the match's own file is out of date.
    pub trouble: Option<SaveNotice>,
    /// Whether the match's terms are to be offered for the next, though nothing has been played.
    pub is_new: bool,
    /// What was last offered, so that only a game's first move writes that again.
    offered: Option<Series>,
}

impl Autosave {
    pub fn new(saves: Saves, file: SaveFile) -> Self {
        Self {
            saves,
            id: MatchId::unique(),
            file,
            spare: SaveFile::spare(),
            pending: Pending::Nothing,
            unsaved_time: Duration::ZERO,
            trouble: None,
            is_new: false,
            offered: None,
        }
    }

    /// The file that holds the latest save, if one does.
    pub fn path(&self) -> Option<&Path> {
        if self.has_failed() {
            return None;
        }
        self.spare.path().or(self.file.path())
    }

    pub fn note(&mut self, change: Pending) {
        self.pending = self.pending.max(change);
    }

    pub fn note_time(&mut self, time: Duration) {
        self.note(Pending::Clocks);
        self.unsaved_time += time;
    }

    /// Saves any play, and returns what is new to tell the players. Clocks alone wait until play
    /// stops, unless this system may give no warning of that.
    pub fn save(&mut self, record: &Record) -> Option<SaveNotice> {
        if mem::take(&mut self.is_new) || self.pending == Pending::Play {
            self.offer_terms(&record.series);
        }
        let clocks_are_due =
            self.saves.system.may_end_without_warning() && self.unsaved_time >= MOST_TIME_AT_RISK;
        if self.pending == Pending::Clocks && clocks_are_due {
            self.save_clocks(record);
        }
        if self.pending <= Pending::Clocks {
            return None;
        }
        let notice = match self.file.save(&self.saves.store, record) {
            Ok(saved) => self.after_success(saved),
            Err(error) => self.fall_back(record, error),
        };
        self.update_unsaved_list(record);
        if self.pending == Pending::Play
            && let Some(path) = self.path()
        {
            self.saves.store.note_played(path);
        }
        self.pending = Pending::Nothing;
        self.unsaved_time = Duration::ZERO;
        notice
    }

    fn offer_terms(&mut self, series: &Series) {
        let sequel = series.sequel();
        if self.offered.as_ref() != Some(&sequel) {
            self.saves.store.note_terms(&sequel);
            self.offered = Some(sequel);
        }
    }

    /// Ends any trouble. There is something to tell only if the match has moved to another file.
    fn after_success(&mut self, saved: Saved) -> Option<SaveNotice> {
        self.spare.discard();
        self.trouble = None;
        match saved {
            Saved::InPlace => None,
            Saved::Beside => Some(SaveNotice::Moved(self.path()?.into())),
        }
    }

    /// Tries the spare file. Players are told when a kind of trouble starts, not at every move.
    fn fall_back(&mut self, record: &Record, error: SaveError) -> Option<SaveNotice> {
        let error = Arc::new(error);
        self.spare.stand_in_for(&self.file, &self.saves.store);
        let copied = self.spare.save(&self.saves.store, record);
        let trouble = match (copied, self.spare.path()) {
            (Ok(_), Some(path)) => SaveNotice::Copied(path.into(), error),
            _ => SaveNotice::Failed(error),
        };
        let earlier = self.trouble.replace(trouble.clone());
        if earlier.is_some_and(|earlier| earlier.is_same_kind_as(&trouble)) {
            return None;
        }
        Some(trouble)
    }

    /// Keeps the record to print on exit, for as long as no file holds it.
    fn update_unsaved_list(&self, record: &Record) {
        if let Some(SaveNotice::Failed(error)) = &self.trouble
            && record.series.is_worth_saving()
        {
            self.saves.keep_unsaved(self.id, record, Arc::clone(error));
        } else {
            self.saves.forget_unsaved(self.id);
        }
    }

    /// Saves everything, with one more try at a save that failed, and a new file for one that has gone.
    pub fn save_all(&mut self, record: &Record) {
        if self.has_failed() {
            self.note(Pending::Play);
        }
        if self.path().is_some_and(|path| !path.exists()) {
            self.note(Pending::Unattended);
        }
        if self.pending == Pending::Clocks {
            self.save_clocks(record);
        } else {
            self.save(record);
        }
    }

    fn save_clocks(&mut self, record: &Record) {
        let file = if self.trouble.is_some() {
            &mut self.spare
        } else {
            &mut self.file
        };
        // If this fails, the mover merely gets back the time since the last move.
        _ = file.save_clocks(record);
        self.pending = Pending::Nothing;
        self.unsaved_time = Duration::ZERO;
    }

    fn has_failed(&self) -> bool {
        matches!(self.trouble, Some(SaveNotice::Failed(_)))
    }
}
