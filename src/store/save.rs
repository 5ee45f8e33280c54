//! The file in which one match is saved.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::{
    FileError, LoadError, SaveError, Store,
    folder::{self, Folder},
    load,
    paths::resolve,
    read_file,
};
use crate::record::{self, Record, SIZE_LIMIT};

#[derive(Debug, Default)]
pub(crate) struct SaveFile {
    /// `None` for a match in the data folder that has needed no file yet.
    path: Option<PathBuf>,
    /// What the file held when this copy of the program last read or wrote it.
    known: Option<Vec<u8>>,
    /// Whether this is a spare copy, written even while the folder is locked.
    is_spare: bool,
    swept: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Saved {
    InPlace,
    /// Someone else had changed the file, so the match goes on in a new one.
    Beside,
}

impl SaveFile {
    /// A new file of the player's choosing, in a folder that exists.
    pub fn create(path: &Path) -> Result<Self, FileError> {
        let file = resolve(path);
        let folder = file.parent().unwrap_or(&file);
        match fs::metadata(folder) {
            _ if is_occupied(path) => Err(FileError::new(path, ErrorKind::AlreadyExists)),
            Ok(it) if it.is_dir() => Ok(Self {
                path: Some(file),
                ..Self::default()
            }),
            Ok(_) => Err(FileError::new(path, ErrorKind::NotADirectory)),
            Err(error) => Err(FileError::new(path, error)),
        }
    }

    /// A file's record, and the means to save back to it.
    pub fn open(path: &Path) -> Result<(Record, Self), LoadError> {
        let (record, bytes) = load(path)?;
        Ok((
            record,
            Self {
                path: Some(resolve(path)),
                known: Some(bytes),
                ..Self::default()
            },
        ))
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
        self.known.as_ref().and(self.path.as_deref())
    }

    pub fn save(&mut self, store: &Store, record: &Record) -> Result<Saved, SaveError> {
        let matches = store.matches().map(|it| resolve(&it));
        let in_data_folder = self
            .path
            .as_ref()
            .is_none_or(|it| it.parent() == matches.as_deref());
        if in_data_folder && !record.series.is_worth_saving() && !record.is_annotated() {
            self.discard();
            return Ok(Saved::InPlace);
        }
        let wanted = match &self.path {
            Some(path) => path.clone(),
            None => matches.ok_or(SaveError::NoHome)?.join(file_name(record)),
        };
        let is_new = self.path.is_none();
        self.write(&wanted, in_data_folder, record)
            .map_err(|it| FileError::new(&wanted, it))?;
        Ok(if is_new || self.path == Some(wanted) {
            Saved::InPlace
        } else {
            Saved::Beside
        })
    }

    /// Saves a record in which only the clocks have changed. They are not worth a second file, so
    /// this gives way to anyone who has played on.
    pub fn save_clocks(&mut self, record: &Record) -> io::Result<()> {
        let Some(path) = self.path().map(Path::to_path_buf) else {
            return Ok(());
        };
        let folder = self.folder_of(&path)?;
        if is_occupied(&path) && self.is_ours(&path)? {
            self.replace(&folder, path, record)?;
        }
        Ok(())
    }

    /// Removes the file, unless it holds someone else's work.
    pub fn discard(&mut self) {
        if let Some(path) = self.path()
            && let Ok(_lock) = self.folder_of(path)
            && self.is_ours(path).unwrap_or(false)
        {
            _ = fs::remove_file(path);
        }
        (self.path, self.known) = (None, None);
    }

    /// Writes at `wanted`, or beside it if it holds someone else's work.
    fn write(&mut self, wanted: &Path, make_folder: bool, record: &Record) -> io::Result<()> {
        if let Some(parent) = wanted.parent().filter(|_| make_folder) {
            folder::create(parent)?;
        }
        let folder = self.folder_of(wanted)?;
        if !std::mem::replace(&mut self.swept, true) {
            folder.sweep();
        }
        let mut path = wanted.to_path_buf();
        if !self.is_ours(wanted)? {
            let stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
            let mut names =
                (2_u32..).map(|copy| wanted.with_file_name(format!("{stem}-{copy}.cgn")));
            path = names
                .find(|name| !is_occupied(name))
                .ok_or(ErrorKind::AlreadyExists)?;
        }
        self.replace(&folder, path, record)
    }

    fn replace(&mut self, folder: &Folder, path: PathBuf, record: &Record) -> io::Result<()> {
        let text = record.to_string().into_bytes();
        if text.len() > SIZE_LIMIT {
            return Err(ErrorKind::FileTooLarge.into());
        }
        folder.replace(&path, &text)?;
        (self.path, self.known) = (Some(path), Some(text));
        Ok(())
    }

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
        match (fs::symlink_metadata(path), &self.known) {
            (Err(_), _) => Ok(true),
            // Reading a pipe or a device again could wait for ever.
            (Ok(found), _) if !found.is_file() => Err(ErrorKind::InvalidInput.into()),
            (Ok(_), Some(known)) => Ok(record::same_but_for_clocks(&read_file(path)?, known)),
            (Ok(_), None) => Ok(false),
        }
    }
}

/// The time, which sorts the files, and the letters and digits of each name, which any system takes.
fn file_name(record: &Record) -> String {
    const LONGEST_NAME: usize = 12;
    let (game, mut file) = (
        record.series.game(),
        chrono::Local::now()
            .format("%Y-%m-%d_%H%M%S_%3f")
            .to_string(),
    );
    if record.series.evening().is_some() {
        file += "_evening";
    }
    for name in game
        .terms()
        .seating
        .seats()
        .filter_map(|seat| game.name(seat))
    {
        let safe: String = name
            .chars()
            .filter(|c| c.is_alphanumeric())
            .take(LONGEST_NAME)
            .collect();
        if !safe.is_empty() {
            file = format!("{file}_{safe}");
        }
    }
    file + ".cgn"
}

fn is_occupied(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}
