//! Trying again what fails only for a moment.

use std::{
    io::{self, ErrorKind},
    thread,
    time::Duration,
};

/// The whole wait, `TRIES` times `PAUSE`, outlasts another copy's save, but does not freeze the game.
const TRIES: u32 = 100;
const PAUSE: Duration = Duration::from_millis(2);

/// Windows' number for a file that another program has open.
pub(super) const SHARING_VIOLATION: i32 = 32;

pub(super) fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 1..TRIES {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(PAUSE),
            result => return result,
        }
    }
    attempt()
}

/// Windows refuses a file while a virus scanner or an indexer has it open, and while it is being deleted.
fn may_pass(error: &io::Error) -> bool {
    let is_refused = error.kind() == ErrorKind::PermissionDenied
        || error.raw_os_error() == Some(SHARING_VIOLATION);
    error.kind() == ErrorKind::ResourceBusy || (cfg!(windows) && is_refused)
}
