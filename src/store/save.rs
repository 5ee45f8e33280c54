//! Where one match is saved.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
};

use super::{Store, folder::Folder, read_file};
use crate::record::{Record, SIZE_LIMIT};

#[derive(Debug, Default)]
pub(crate) struct SaveFile {
    /// `None` for a match in the data folder that has needed no file yet.
    path: Option<PathBuf>,
    /// What the file held when this copy of the program last read or wrote it.
    known: Option<Vec<u8>>,
    /// Whether the list of unfinished matches is known to have this one, or known not to.
    listed: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Saved {
    InPlace,
    /// Someone else had changed the file, so the match goes on in this new one.
    Beside(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveError {
    NoHome,
    Io(ErrorKind),
}

impl SaveFile {
    /// A file of the player's choosing, or `None` if something is there already.
    pub fn create(path: &Path) -> Option<Self> {
        (!is_occupied(path)).then(|| Self { path: Some(resolve(path)), ..Self::default() })
    }

    pub(super) fn existing(path: &Path, contents: Vec<u8>) -> Self {
        Self { path: Some(resolve(path)), known: Some(contents), listed: None }
    }

    pub fn save(&mut self, store: &Store, record: &Record) -> Result<Saved, SaveError> {
        let matches = store.matches();
        let in_data_folder = self.path.as_ref().is_none_or(|path| {
            matches.as_ref().is_some_and(|matches| path.parent() == Some(&resolve(matches)))
        });
        if in_data_folder && !record.series.has_moves() && !record.is_annotated() {
            self.discard();
            return Ok(Saved::InPlace);
        }
        let wanted = match &self.path {
            Some(path) => path.clone(),
            None => {
                let matches = matches.ok_or(SaveError::NoHome)?;
                fs::create_dir_all(&matches)?;
                let started = chrono::Local::now().format("%Y-%m-%d_%H%M%S_%3f");
                resolve(&matches).join(format!("{started}.cgn"))
            }
        };
        let text = record.to_string().into_bytes();
        if text.len() > SIZE_LIMIT {
            return Err(SaveError::Io(ErrorKind::FileTooLarge));
        }
        let path = self.write(&wanted, &text)?;
        let moved = self.path.is_some() && path != wanted;
        let unfinished = record.series.is_unfinished();
        if moved || self.listed != Some(unfinished) {
            // The list is only a short cut to the save, which is safe whatever becomes of it.
            self.listed = store.list_as(&path, unfinished).ok().map(|()| unfinished);
        }
        (self.path, self.known) = (Some(path.clone()), Some(text));
        Ok(if moved { Saved::Beside(path) } else { Saved::InPlace })
    }

    /// Writes at `wanted`, or beside it if it holds someone else's work, and says where.
    fn write(&self, wanted: &Path, text: &[u8]) -> io::Result<PathBuf> {
        let folder = Folder::lock(wanted.parent().ok_or(ErrorKind::InvalidInput)?)?;
        let mut path = wanted.to_path_buf();
        if !self.is_ours(wanted)? {
            let stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
            let mut names =
                (2_u32..).map(|copy| wanted.with_file_name(format!("{stem}-{copy}.cgn")));
            path = names.find(|name| !is_occupied(name)).ok_or(ErrorKind::AlreadyExists)?;
        }
        folder.replace(&path, text)?;
        Ok(path)
    }

    fn is_ours(&self, path: &Path) -> io::Result<bool> {
        match fs::symlink_metadata(path) {
            Err(_) => Ok(true),
            Ok(found) if found.is_file() => Ok(Some(read_file(path)?) == self.known),
            // Reading a pipe or a device again could wait for ever.
            Ok(_) => Err(ErrorKind::InvalidInput.into()),
        }
    }

    /// Removes the file of a match whose moves have all been taken back.
    fn discard(&mut self) {
        if let Some(path) = &self.path
            && let Some(Ok(_lock)) = path.parent().map(Folder::lock)
            && self.is_ours(path).unwrap_or(false)
        {
            _ = fs::remove_file(path);
        }
        *self = Self::default();
    }
}

fn is_occupied(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

/// The absolute path, through any link, so that saving replaces the file and not the link.
fn resolve(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| path::absolute(path)).unwrap_or_else(|_| path.into())
}
