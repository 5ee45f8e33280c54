//! Saving a match after every change, in a spare file if its own cannot be written.

use std::{
    borrow::Cow,
    mem,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use super::{
    saves::{Saves, Serial},
    sitting::Sitting,
};
use crate::{
    record::Record,
    series::Series,
    store::{IfChanged, SaveError, SaveFile, Saved, Stamp},
};

/// Less than the second between a clock's ticks, so that each tick saves it.
const MOST_TIME_AT_RISK: Duration = Duration::from_millis(800);

/// What players must be told about their save.
#[derive(Clone, Debug)]
pub(crate) enum SaveNotice {
    /// Someone else changed the file, so the match goes on in this one.
    Moved(PathBuf),
    /// Someone else changed the file, and no one has played here since. This window must leave the match.
    Overtaken,
    /// The match's own file cannot be written, so it is kept in this one.
    Copied(PathBuf, Arc<SaveError>),
    /// No file can be written, so the record will be printed on exit.
    Failed(Arc<SaveError>),
    /// The match is saved, but the list that leads Continue to it is not.
    Unlisted(Arc<SaveError>),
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
    /// Anything else but a move, such as a corrected name or a clock that ran out. That is saved at
    /// once, but does not make this the match last played.
    Edit,
    /// A move, or a form that was finished.
    Play,
}

pub(super) struct Autosave {
    pub saves: Saves,
    serial: Serial,
    pub stamp: Stamp,
    file: SaveFile,
    /// Holds the match while `file` cannot be written.
    spare: SaveFile,
    pending: Pending,
    /// The time that the clocks have run since they were saved.
    unsaved_time: Duration,
    /// Set for as long as the match's own file is out of date.
    pub trouble: Option<SaveNotice>,
    /// Whether the players have been told that the order of matches cannot be written.
    is_unlisted: bool,
}

impl Autosave {
    pub fn new(saves: Saves, stamp: Stamp, file: SaveFile) -> Self {
        Self {
            saves,
            serial: Serial::unique(),
            stamp,
            file,
            spare: SaveFile::spare(),
            pending: Pending::Nothing,
            unsaved_time: Duration::ZERO,
            trouble: None,
            is_unlisted: false,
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
    pub fn save(&mut self, record: &mut Record, sitting: &Sitting) -> Option<SaveNotice> {
        let clocks_are_due =
            self.saves.system.may_end_without_warning() && self.unsaved_time >= MOST_TIME_AT_RISK;
        if self.pending == Pending::Clocks && clocks_are_due {
            self.save_clocks(record, sitting);
        }
        match self.pending {
            Pending::Nothing | Pending::Clocks => return None,
            // A match gets its first file by being played.
            Pending::Edit if self.path().is_none() && !self.has_failed() => return None,
            Pending::Edit if record.series.game().is_lost_on_time() && self.has_a_later_copy() => {
                self.pending = Pending::Nothing;
                return Some(SaveNotice::Overtaken);
            }
            Pending::Edit => self.stamp.note_edit(),
            Pending::Play => self.stamp.note_play(),
        }
        self.stamp.put_on(record);
        let written = as_saved(record, sitting);
        // Only moves that no file holds are worth a second file.
        let if_changed = if self.pending == Pending::Play || self.trouble.is_some() {
            IfChanged::SaveBeside
        } else {
            IfChanged::GiveWay
        };
        let mut notice = match self.file.save(&self.saves.store, &written, if_changed) {
            Ok(saved) => self.after_success(saved),
            Err(error) => self.fall_back(&written, error),
        };
        self.update_unsaved_list(&written);
        if !matches!(notice, Some(SaveNotice::Overtaken))
            && let Err(error) = self.list_the_file(&record.series)
            && !mem::replace(&mut self.is_unlisted, true)
        {
            notice.get_or_insert(SaveNotice::Unlisted(error.into()));
        }
        self.pending = Pending::Nothing;
        self.unsaved_time = Duration::ZERO;
        notice
    }

    /// Whether the match has gone on in another file.
    fn has_a_later_copy(&self) -> bool {
        let memory = self.saves.store.glance();
        let latest = memory
            .recent()
            .find(|entry| entry.stamp.id == self.stamp.id);
        latest.is_some_and(|entry| {
            Some(&*entry.path) != self.path() && entry.stamp.played != self.stamp.played
        })
    }

    /// Play makes this the latest match, and has a visitor who was no longer offered be offered again.
    fn list_the_file(&self, series: &Series) -> Result<(), SaveError> {
        let store = &self.saves.store;
        let Some(path) = self.path() else {
            return Ok(());
        };
        if self.pending != Pending::Play {
            return store.note_edited(&self.stamp.id, path);
        }
        store.note_if_elsewhere(path)?;
        store.note_played(&self.stamp.id, path)?;
        let seated = series.terms().seating.players();
        store.note_players(seated.filter_map(|player| player.persons_name()))
    }

    /// Ends any trouble. There is something to tell only if someone else had changed the file.
    fn after_success(&mut self, saved: Saved) -> Option<SaveNotice> {
        self.spare.discard();
        self.trouble = None;
        match saved {
            Saved::InPlace => None,
            Saved::Beside => Some(SaveNotice::Moved(self.path()?.into())),
            Saved::NotAtAll => Some(SaveNotice::Overtaken),
        }
    }

    /// Tries the spare file. Players are told when a kind of trouble starts, not at every move.
    fn fall_back(&mut self, record: &Record, error: SaveError) -> Option<SaveNotice> {
        let error = Arc::new(error);
        let copied = self
            .spare
            .save(&self.saves.store, record, IfChanged::SaveBeside);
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
            self.saves
                .keep_unsaved(self.serial, record, Arc::clone(error));
        } else {
            self.saves.forget_unsaved(self.serial);
        }
    }

    /// Saves everything, with one more try at a save that failed, and a new file for one that has gone.
    pub fn save_all(&mut self, record: &mut Record, sitting: &Sitting) {
        if self.has_failed() || self.path().is_some_and(|path| !path.exists()) {
            self.note(Pending::Edit);
        }
        if self.pending == Pending::Clocks {
            self.save_clocks(record, sitting);
        } else {
            self.save(record, sitting);
        }
        self.file.sweep();
    }

    fn save_clocks(&mut self, record: &mut Record, sitting: &Sitting) {
        self.stamp.put_on(record);
        let record = &as_saved(record, sitting);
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

fn as_saved<'a>(record: &'a Record, sitting: &Sitting) -> Cow<'a, Record> {
    let mut saved = Cow::Borrowed(record);
    if !sitting.changes_nothing() {
        saved.to_mut().series = sitting.as_saved(&record.series);
    }
    saved
}
