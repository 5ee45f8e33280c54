//! What is on disk: saved matches, the list of recent ones, and settings.

mod archive;
mod copies;
mod data;
mod draft;
mod error;
mod folder;
mod last_terms;
mod load;
mod lock;
mod paths;
mod retry;
mod save;
mod sweep;

pub(crate) use archive::Entry;
pub(crate) use copies::{are_one_match, read_matches};
pub(crate) use data::Store;
pub(crate) use error::{FileError, LoadError, SaveError};
pub(crate) use load::{load, read_file, read_limited};
pub(crate) use save::{SaveFile, Saved};

#[cfg(test)]
mod tests;
