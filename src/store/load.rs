//! Reading records, within the size limit.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::{FileError, LoadError};
use crate::record::{Record, SIZE_LIMIT};

/// Reads one byte more than a record may hold, which is enough to have it refused.
pub(crate) fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    // Enough for nearly every save, so that it is read in one call.
    const USUAL_SIZE: usize = 8 * 1024;
    let mut bytes = Vec::with_capacity(USUAL_SIZE);
    source.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_limited(File::open(path)?)
}

pub(crate) fn load(path: &Path) -> Result<Record, LoadError> {
    load_with_bytes(path).map(|(record, _)| record)
}

/// A file's record, and the bytes that it was read from.
pub(super) fn load_with_bytes(path: &Path) -> Result<(Record, Vec<u8>), LoadError> {
    let bytes = read_file(path).map_err(|error| FileError::new(path, error))?;
    let record = Record::parse(&bytes).map_err(|error| LoadError::Record(path.into(), error))?;
    if encoding_rs::UTF_8.decode(&bytes).0.trim_ascii().is_empty() {
        return Err(LoadError::Empty(path.into()));
    }
    Ok((record, bytes))
}
