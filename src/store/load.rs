//! Reading records, within the size limit.

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use super::SaveFile;
use crate::record::{ReadError, Record, SIZE_LIMIT};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LoadError {
    pub path: PathBuf,
    pub problem: LoadProblem,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LoadProblem {
    Io(ErrorKind),
    Record(ReadError),
    /// No one sets out to resume or replay nothing, so the file has most likely been cut short.
    Empty,
}

impl LoadError {
    pub fn io(path: &Path, error: &io::Error) -> Self {
        Self { path: path.into(), problem: LoadProblem::Io(error.kind()) }
    }

    pub fn record(path: &Path, error: ReadError) -> Self {
        Self { path: path.into(), problem: LoadProblem::Record(error) }
    }
}

/// Reads one byte more than a record may hold, which is enough to have it refused.
pub(crate) fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    // Room that is never written to costs nothing, and growing would copy.
    let mut bytes = Vec::with_capacity(SIZE_LIMIT + 1);
    source.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_limited(File::open(path)?)
}

/// A file's record, and the means to save back to it.
pub(crate) fn load(path: &Path) -> Result<(Record, SaveFile), LoadError> {
    let bytes = read_file(path).map_err(|error| LoadError::io(path, &error))?;
    let record = Record::parse(&bytes).map_err(|error| LoadError::record(path, error))?;
    if bytes.trim_ascii().is_empty() {
        return Err(LoadError { path: path.into(), problem: LoadProblem::Empty });
    }
    Ok((record, SaveFile::existing(path, bytes)))
}
