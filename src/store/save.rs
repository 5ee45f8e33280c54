//! The file in which one match is saved.

use std::{
    fs,
    io::{self, ErrorKind},
    mem,
    path::{Path, PathBuf},
};

use super::{
    FileError, LoadError, SaveError, Stamp, Store,
    folder::{self, Folder},
    load::load_with_bytes,
    paths::resolve,
    read_file,
    stamp::{OWN_TAGS, TIME_IN_A_NAME, just_after},
    sweep::sweep,
};
use crate::record::{Record, SIZE_LIMIT};

#[derive(Debug, Default)]
pub(crate) struct SaveFile {
    /// `None` for a match in the data folder that has needed no file yet.
    path: Option<PathBuf>,
    /// What the file held when this copy of the program last read or wrote it.
    last_seen: Option<Vec<u8>>,
    /// Whether this is a spare copy, written even while the folder is locked.
    is_spare: bool,
    has_written: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Saved {
    InPlace,
    /// Someone else had changed the file, so the match goes on in a new one.
    Beside,
    /// Someone else had changed the file, and nothing here was worth a new one.
    NotAtAll,
}

/// What to do if someone else has played on in the file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum IfChanged {
    SaveBeside,
    GiveWay,
}

impl SaveFile {
    /// A new file of the player's choosing, in a folder that exists.
    pub fn create(path: &Path) -> Result<Self, FileError> {
        if is_occupied(path) {
            return Err(FileError::new(path, ErrorKind::AlreadyExists));
        }
        let file = resolve(path);
        let folder = file.parent().unwrap_or(&file);
        let metadata = fs::metadata(folder).map_err(|error| FileError::new(path, error))?;
        if !metadata.is_dir() {
            return Err(FileError::new(path, ErrorKind::NotADirectory));
        }
        Ok(Self {
            path: Some(file),
            ..Self::default()
        })
    }

    /// A file's record, which match it is, and the means to save back to it.
    pub fn open(path: &Path) -> Result<(Record, Stamp, Self), LoadError> {
        let (record, bytes) = load_with_bytes(path)?;
        let path = resolve(path);
        let stamp = Stamp::read(Some(&record), &path);
        let file = Self {
            path: Some(path),
            last_seen: Some(bytes),
            ..Self::default()
        };
        Ok((record, stamp, file))
    }

    /// A file in the data folder, for a match whose own file cannot be written.
    pub fn spare() -> Self {
        Self {
            is_spare: true,
            ..Self::default()
        }
    }

    /// Where the match is, once it is on disk.
    pub fn path(&self) -> Option<&Path> {
        let is_on_disk = self.last_seen.is_some();
        if is_on_disk {
            self.path.as_deref()
        } else {
            None
        }
    }

    pub fn save(
        &mut self,
        store: &Store,
        record: &Record,
        if_changed: IfChanged,
    ) -> Result<Saved, SaveError> {
        let matches_folder = store.matches_folder();
        let is_in_data_folder = match &self.path {
            Some(path) => path.parent() == matches_folder.as_deref(),
            None => true,
        };
        // Empty matches would clutter the data folder. A file that the player chose is always kept.
        if is_in_data_folder && says_nothing(record) {
            self.discard();
            return Ok(Saved::InPlace);
        }
        let wanted = match &self.path {
            Some(path) => path.clone(),
            None => matches_folder
                .ok_or(SaveError::NoHome)?
                .join(file_name(record)),
        };
        let name_the_file = |error| FileError::new(&wanted, error);
        if is_in_data_folder && let Some(parent) = wanted.parent() {
            folder::create(parent).map_err(name_the_file)?;
        }
        let saved = self.write(&wanted, record, if_changed);
        let saved = saved.map_err(name_the_file)?;
        self.has_written = true;
        Ok(saved)
    }

    /// Saves a record in which only the clocks have changed, unless the file has changed at all.
    pub fn save_clocks(&mut self, record: &Record) -> io::Result<()> {
        let Some(path) = self.path().map(Path::to_path_buf) else {
            return Ok(());
        };
        let folder = self.folder_of(&path)?;
        if path.is_file() && Some(read_file(&path)?) == self.last_seen {
            self.replace(&folder, &path, &path, record)?;
        }
        Ok(())
    }

    /// Clears its folder of abandoned drafts, if it has been written in. A large folder is slow to list,
    /// so this is for when play stops.
    pub fn sweep(&mut self) {
        if mem::take(&mut self.has_written)
            && let Some(folder) = self.path().and_then(Path::parent)
        {
            sweep(folder);
        }
    }

    /// Removes the file, unless it holds someone else's work.
    pub fn discard(&mut self) {
        if let Some(path) = self.path()
            && let Ok(_lock) = self.folder_of(path)
            && self.is_ours(path).unwrap_or(false)
        {
            _ = fs::remove_file(path);
        }
        self.path = None;
        self.last_seen = None;
    }

    /// Writes at `wanted`, or beside it if it holds someone else's work.
    fn write(
        &mut self,
        wanted: &Path,
        record: &Record,
        if_changed: IfChanged,
    ) -> io::Result<Saved> {
        let folder = self.folder_of(wanted)?;
        if self.is_ours(wanted)? {
            self.replace(&folder, wanted, wanted, record)?;
            return Ok(Saved::InPlace);
        }
        let beside = free_path_beside(wanted)?;
        if self.path.is_none() {
            // Two new matches of one instant want the same name.
            self.replace(&folder, &beside, &beside, record)?;
            return Ok(Saved::InPlace);
        }
        if if_changed == IfChanged::GiveWay {
            return Ok(Saved::NotAtAll);
        }
        self.replace(&folder, &beside, wanted, record)?;
        Ok(Saved::Beside)
    }

    fn replace(
        &mut self,
        folder: &Folder,
        path: &Path,
        original: &Path,
        record: &Record,
    ) -> io::Result<()> {
        let text = record.to_string().into_bytes();
        if text.len() > SIZE_LIMIT {
            return Err(ErrorKind::FileTooLarge.into());
        }
        folder.replace(path, original, &text)?;
        self.path = Some(path.into());
        self.last_seen = Some(text);
        Ok(())
    }

    /// The right to write beside this file. Except for a spare, that takes the folder's lock.
    fn folder_of(&self, file: &Path) -> io::Result<Folder> {
        let folder = file.parent().ok_or(ErrorKind::InvalidInput)?;
        if self.is_spare {
            Ok(Folder::unlocked(folder))
        } else {
            Folder::lock(folder)
        }
    }

    /// Whether writing here would lose nothing that someone else has played or written.
    fn is_ours(&self, path: &Path) -> io::Result<bool> {
        let Ok(metadata) = fs::symlink_metadata(path) else {
            // Nothing is there to lose.
            return Ok(true);
        };
        // Reading a pipe or a device again could wait for ever.
        if !metadata.is_file() {
            return Err(ErrorKind::InvalidInput.into());
        }
        let Some(last_seen) = &self.last_seen else {
            return Ok(false);
        };
        Ok(has_only_waited(&read_file(path)?, last_seen, path))
    }
}

fn says_nothing(record: &Record) -> bool {
    let series = &record.series;
    !series.is_worth_saving()
        && !series.terms().is_personal()
        && !record.has_notes_besides(&OWN_TAGS)
}

/// Whether a file is as it was, apart from what changes when another window has it open and nobody
/// plays there: the clocks run, and may run out.
fn has_only_waited(now: &[u8], before: &[u8], path: &Path) -> bool {
    if now == before {
        return true;
    }
    let (Ok(now), Ok(before)) = (Record::parse(now), Record::parse(before)) else {
        return false;
    };
    let played = |record| Stamp::read(Some(record), path).played;
    played(&now) <= played(&before).map(just_after) && without_clocks(now) == without_clocks(before)
}

fn without_clocks(mut record: Record) -> String {
    record.series.reset_clocks();
    for name in OWN_TAGS {
        record.set_tag(name, "");
    }
    record.to_string()
}

/// A new save's name: the time, by which the files sort, and then the players.
fn file_name(record: &Record) -> String {
    let time = chrono::Local::now().format(TIME_IN_A_NAME);
    let mut parts = vec![time.to_string()];
    if record.series.evening().is_some() {
        parts.push("evening".into());
    }
    let game = record.series.game();
    for seat in game.terms().seating.seats() {
        if let Some(name) = game.name(seat) {
            parts.push(safe_in_a_file_name(name));
        }
    }
    parts.retain(|part| !part.is_empty());
    parts.join("_") + ".cgn"
}

/// The first few letters and digits of a name, which any file system takes.
fn safe_in_a_file_name(name: &str) -> String {
    const LONGEST_NAME: usize = 12;
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .take(LONGEST_NAME)
        .collect()
}

/// For `game.cgn`, the first of `game-2.cgn`, `game-3.cgn` and so on that is not taken.
fn free_path_beside(taken: &Path) -> io::Result<PathBuf> {
    let stem = taken.file_stem().unwrap_or_default().to_string_lossy();
    for copy in 2..=u32::MAX {
        let path = taken.with_file_name(format!("{stem}-{copy}.cgn"));
        if !is_occupied(&path) {
            return Ok(path);
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

fn is_occupied(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}
