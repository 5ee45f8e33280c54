//! The data folder, and the small files of lines in it.

use std::{
    env, io,
    path::{Path, PathBuf},
};

use super::{
    FileError, SaveError,
    folder::{self, Folder},
    paths, read_file,
    sweep::sweep,
};
use crate::{
    record::SIZE_LIMIT,
    settings::{BadSetting, Setting},
};

pub(super) const SETTINGS: &str = "settings.txt";
/// It is among the saves, so that a backup of those has it.
pub(super) const ORDER: &str = "matches/order.txt";

#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// `None` when the system names no home folder.
    pub root: Option<PathBuf>,
}

impl Store {
    /// The platform's data folder. Nothing is created until something is saved.
    pub fn locate() -> Self {
        let root = platform_data_folder().map(|base| base.join("connections"));
        Self { root }
    }

    /// The stored settings, and the lines whose values cannot be read.
    pub fn read_settings(&self) -> (Vec<Setting>, Vec<BadSetting>) {
        let mut settings = Vec::new();
        let mut bad = Vec::new();
        let (lines, is_garbled) = self.read(SETTINGS).unwrap_or_default();
        for line in lines {
            match Setting::from_line(&line, is_garbled) {
                Ok(Some(setting)) => settings.push(setting),
                Ok(None) => {}
                Err(line) => bad.push(line),
            }
        }
        (settings, bad)
    }

    /// Stores these settings, and keeps every other line.
    pub fn remember(&self, settings: &[Setting]) -> Result<(), SaveError> {
        self.edit_lines(SETTINGS, |lines| {
            for setting in settings {
                setting.put_in(lines);
            }
        })
    }

    /// Play goes on without what a file would have said, so players must be told if one cannot be read.
    pub fn check_readable(&self) -> Result<(), FileError> {
        self.read(SETTINGS)?;
        self.read(ORDER)?;
        Ok(())
    }

    /// The lines of a file in the data folder.
    pub(super) fn lines(&self, file: &str) -> Result<Vec<String>, FileError> {
        Ok(self.read(file)?.0)
    }

    fn read(&self, file: &str) -> Result<(Vec<String>, bool), FileError> {
        let Some(root) = &self.root else {
            return Ok(Default::default());
        };
        let path = root.join(file);
        read_lines(&path).map_err(|error| FileError::new(&path, error))
    }

    /// An edit that changes nothing takes no lock, and makes no folder. A file that cannot be read is
    /// left as it is.
    pub(super) fn edit_lines(
        &self,
        file: &str,
        edit: impl Fn(&mut Vec<String>),
    ) -> Result<(), SaveError> {
        let before = self.lines(file)?;
        let mut after = before.clone();
        edit(&mut after);
        if after == before {
            return Ok(());
        }
        let root = self.root.as_ref().ok_or(SaveError::NoHome)?;
        let path = paths::resolve(&root.join(file));
        edit_under_lock(root, &path, file, edit).map_err(|error| FileError::new(&path, error))?;
        Ok(())
    }

    pub(super) fn matches_folder(&self) -> Option<PathBuf> {
        Some(paths::resolve(&self.root.as_ref()?.join("matches")))
    }
}

/// Where this system's programs keep their data.
fn platform_data_folder() -> Option<PathBuf> {
    if let Some(chosen) = absolute_path_in("XDG_DATA_HOME") {
        return Some(chosen);
    }
    match env::consts::OS {
        "windows" => absolute_path_in("APPDATA"),
        "macos" => Some(absolute_path_in("HOME")?.join("Library/Application Support")),
        _ => Some(absolute_path_in("HOME")?.join(".local/share")),
    }
}

fn absolute_path_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable)
        .map(PathBuf::from)
        .filter(|path| path.is_absolute())
}

/// Holds the lock from the read to the write, so that another copy's edit is not lost between them.
fn edit_under_lock(
    root: &Path,
    path: &Path,
    file: &str,
    edit: impl FnOnce(&mut Vec<String>),
) -> io::Result<()> {
    folder::create(root)?;
    // If the file was reached through a link, its folder is not `root`.
    let parent = path.parent().unwrap_or(root);
    let _lock;
    let folder = if file == ORDER {
        // It must be written even while the saves are locked, and they are too many to sweep now.
        folder::create(parent)?;
        _lock = Folder::lock(root)?;
        Folder::unlocked(parent)
    } else {
        sweep(parent);
        Folder::lock(parent)?
    };
    let (mut lines, is_garbled) = read_lines(path)?;
    // Writing back what could not be read would destroy it.
    if is_garbled && file == SETTINGS {
        return Err(io::ErrorKind::InvalidData.into());
    }
    edit(&mut lines);
    let text: String = lines.into_iter().map(|line| line + "\n").collect();
    folder.replace(path, path, text.as_bytes())
}

pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

/// The lines of a file, and whether some of it is not Unicode. A missing file has none.
fn read_lines(path: &Path) -> io::Result<(Vec<String>, bool)> {
    let bytes = match read_file(path) {
        Ok(bytes) => bytes,
        Err(error) if is_missing(&error) => Vec::new(),
        Err(error) => return Err(error),
    };
    if bytes.len() > SIZE_LIMIT {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    // `lines` does not split at a carriage return alone.
    let lines = text.lines().flat_map(|line| line.split('\r'));
    Ok((
        lines.map(String::from).collect(),
        is_malformed || text.contains('\0'),
    ))
}
