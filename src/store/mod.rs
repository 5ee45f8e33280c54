//! The data folder: saved matches, the list of unfinished ones, and settings.

mod archive;
mod folder;
mod load;
mod save;

use std::{env, fs, io, path::PathBuf};

pub(crate) use archive::{Entry, Page};
use folder::Folder;
pub(crate) use load::{LoadError, LoadProblem, load, read_file, read_limited};
pub(crate) use save::{SaveError, SaveFile, Saved};

use crate::settings::Setting;

const SETTINGS: &str = "settings.txt";

#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// `None` when the system names no home folder.
    root: Option<PathBuf>,
}

impl Store {
    /// The platform's data folder. Nothing is created until something is saved.
    pub fn locate() -> Self {
        let var = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
        let base = var("XDG_DATA_HOME").or_else(|| match env::consts::OS {
            "windows" => var("APPDATA"),
            "macos" => Some(var("HOME")?.join("Library/Application Support")),
            _ => Some(var("HOME")?.join(".local/share")),
        });
        Self { root: base.map(|base| base.join("connections")) }
    }

    /// The stored settings. Lines that mean nothing to this version are passed over.
    pub fn settings(&self) -> Vec<Setting> {
        let lines = self.lines(SETTINGS);
        let entries = lines.iter().filter_map(|line| line.split_once('='));
        entries.filter_map(|(key, value)| Setting::from_entry(key.trim(), value.trim())).collect()
    }

    /// Stores these settings, and keeps every other line.
    pub fn remember(&self, settings: &[Setting]) -> Result<(), SaveError> {
        if settings.is_empty() {
            return Ok(());
        }
        self.edit_lines(SETTINGS, |lines| {
            for (key, value) in settings.iter().map(Setting::entry) {
                lines.retain(|line| line.split('=').next().map(str::trim) != Some(&key));
                lines.push(format!("{key} = {value}"));
            }
        })
    }

    fn lines(&self, file: &str) -> Vec<String> {
        let bytes = self.root.as_ref().and_then(|root| read_file(&root.join(file)).ok());
        String::from_utf8_lossy(&bytes.unwrap_or_default()).lines().map(String::from).collect()
    }

    fn edit_lines(&self, file: &str, edit: impl FnOnce(&mut Vec<String>)) -> Result<(), SaveError> {
        let root = self.root.as_ref().ok_or(SaveError::NoHome)?;
        fs::create_dir_all(root)?;
        let folder = Folder::lock(root)?;
        let mut lines = self.lines(file);
        edit(&mut lines);
        let text: String = lines.into_iter().map(|line| line + "\n").collect();
        Ok(folder.replace(&root.join(file), text.as_bytes())?)
    }

    fn matches(&self) -> Option<PathBuf> {
        Some(self.root.as_ref()?.join("matches"))
    }
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Io(error.kind())
    }
}

#[cfg(test)]
mod tests;
