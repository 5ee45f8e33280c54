//! The data folder, and the small files of lines in it.

use std::{
    env, io,
    path::{Path, PathBuf},
};

use super::{
    FileError, SaveError,
    folder::{self, Folder},
    paths, read_file,
};
use crate::{
    record,
    settings::{BadSetting, Setting},
};

const SETTINGS: &str = "settings.txt";

#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// `None` when the system names no home folder.
    pub root: Option<PathBuf>,
}

impl Store {
    /// The platform's data folder. Nothing is created until something is saved.
    pub fn locate() -> Self {
        let var = |name| {
            env::var_os(name)
                .map(PathBuf::from)
                .filter(|path| path.is_absolute())
        };
        let base = var("XDG_DATA_HOME").or_else(|| match env::consts::OS {
            "windows" => var("APPDATA"),
            "macos" => Some(var("HOME")?.join("Library/Application Support")),
            _ => Some(var("HOME")?.join(".local/share")),
        });
        Self {
            root: base.map(|base| paths::familiar(base.join("connections"))),
        }
    }

    /// The stored settings, and the lines whose values cannot be read.
    pub fn read_settings(&self) -> (Vec<Setting>, Vec<BadSetting>) {
        let mut settings = Vec::new();
        let mut bad = Vec::new();
        for line in self.lines(SETTINGS) {
            match Setting::from_line(&line) {
                Ok(setting) => settings.extend(setting),
                Err(line) => bad.push(line),
            }
        }
        (settings, bad)
    }

    #[cfg(test)]
    pub fn settings(&self) -> Vec<Setting> {
        self.read_settings().0
    }

    /// Stores these settings, and keeps every other line.
    pub fn remember(&self, settings: &[Setting]) -> Result<(), SaveError> {
        if settings.is_empty() {
            return Ok(());
        }
        self.edit_lines(SETTINGS, |lines| {
            for (key, value) in settings.iter().map(Setting::entry) {
                lines.retain(|line| {
                    !line
                        .split('=')
                        .next()
                        .unwrap_or_default()
                        .trim()
                        .eq_ignore_ascii_case(&key)
                });
                lines.push(format!("{key} = {value}"));
            }
        })
    }

    pub(super) fn lines(&self, file: &str) -> Vec<String> {
        self.root
            .as_ref()
            .and_then(|root| read_lines(&root.join(file)).ok())
            .unwrap_or_default()
    }

    pub(super) fn edit_lines(
        &self,
        file: &str,
        edit: impl FnOnce(&mut Vec<String>),
    ) -> Result<(), SaveError> {
        let root = self.root.as_ref().ok_or(SaveError::NoHome)?;
        let path = paths::resolve(&root.join(file));
        let write = || -> io::Result<()> {
            folder::create(root)?;
            let folder = Folder::lock(path.parent().unwrap_or(root))?;
            folder.sweep();
            let mut lines = read_lines(&path)?;
            edit(&mut lines);
            let text: String = lines.into_iter().map(|line| line + "\n").collect();
            folder.replace(&path, text.as_bytes())
        };
        Ok(write().map_err(|error| FileError::new(&path, error))?)
    }

    pub(super) fn matches(&self) -> Option<PathBuf> {
        Some(self.root.as_ref()?.join("matches"))
    }
}

/// The lines of a file in any of a record's encodings. A missing file has none.
fn read_lines(path: &Path) -> io::Result<Vec<String>> {
    let bytes = match read_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        result => result?,
    };
    let text = record::decode(&bytes).or(Err(io::ErrorKind::FileTooLarge))?;
    Ok(text
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(String::from)
        .collect())
}
