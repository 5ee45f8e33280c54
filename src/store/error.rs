//! What can go wrong on disk. Each error keeps its path and its cause.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::record::ReadError;

#[derive(Debug, thiserror::Error)]
#[error("{}: {source}", path.display())]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub source: io::Error,
}

impl FileError {
    pub fn new(path: &Path, source: impl Into<io::Error>) -> Self {
        Self {
            path: path.into(),
            source: source.into(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{path}: {1}", path = .0.display())]
    Record(PathBuf, #[source] ReadError),
    /// No one sets out to resume or replay nothing, so the file has most likely been cut short.
    #[error("{}: the file is empty", .0.display())]
    Empty(PathBuf),
}

impl LoadError {
    pub fn path(&self) -> &Path {
        match self {
            Self::File(FileError { path, .. }) | Self::Record(path, _) | Self::Empty(path) => path,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("no home folder")]
    NoHome,
    #[error(transparent)]
    File(#[from] FileError),
}
