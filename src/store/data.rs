//! The data folder, and the small files of lines in it.

use std::{env, fs, io, path::PathBuf};

use super::{FileError, SaveError, folder::Folder, read_file};
use crate::settings::Setting;

const SETTINGS: &str = "settings.txt";

#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// `None` when the system names no home folder.
    pub root: Option<PathBuf>,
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

    pub(super) fn lines(&self, file: &str) -> Vec<String> {
        let bytes = self.root.as_ref().and_then(|root| read_file(&root.join(file)).ok());
        String::from_utf8_lossy(&bytes.unwrap_or_default()).lines().map(String::from).collect()
    }

    pub(super) fn edit_lines(
        &self,
        file: &str,
        edit: impl FnOnce(&mut Vec<String>),
    ) -> Result<(), SaveError> {
        let root = self.root.as_ref().ok_or(SaveError::NoHome)?;
        let path = root.join(file);
        let write = || -> io::Result<()> {
            fs::create_dir_all(root)?;
            let folder = Folder::lock(root)?;
            folder.sweep();
            let mut lines = self.lines(file);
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
