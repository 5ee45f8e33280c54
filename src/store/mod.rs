//! What is on disk: saved matches, what they say to offer next, and settings.

mod archive;
mod copies;
mod data;
mod draft;
mod error;
mod folder;
mod index;
mod load;
mod lock;
mod memory;
mod order;
mod paths;
mod profiles;
mod retry;
mod save;
mod stamp;
mod sweep;
mod tables;
mod upgrade;

pub(crate) use archive::Entry;
pub(crate) use copies::without_repeats;
pub(crate) use data::Store;
pub(crate) use error::{FileError, LoadError, SaveError};
pub(crate) use load::{load, read_file, read_limited};
pub(crate) use memory::Memory;
pub(crate) use save::{IfChanged, SaveFile, Saved};
pub(crate) use stamp::{MatchId, Stamp};
pub(crate) use tables::{NextMatch, Tables};

#[cfg(test)]
mod tests;
