//! Waiting for input on Unix.
//!
//! This uses `select`, because on macOS `poll` answers POLLNVAL at once for `/dev/tty`. Every Unix
//! takes the same path, so that the tests on Linux cover it.

use std::{
    io,
    os::fd::{AsRawFd, BorrowedFd},
    time::Duration,
};

use nix::sys::{
    select::{FD_SETSIZE, FdSet, select},
    time::{TimeVal, TimeValLike},
};

/// A system may refuse a timeout of more than 31 days.
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// Says which files can be read without blocking, which includes one that has ended or hung up.
/// Every answer is `false` if `patience` runs out or a signal comes first. With no `patience`
/// given, the wait has no limit.
pub(crate) fn wait<const N: usize>(
    files: [BorrowedFd; N],
    patience: Option<Duration>,
) -> io::Result<[bool; N]> {
    let mut watched = FdSet::new();
    for file in files {
        // `insert` panics on a descriptor that is too large for the set.
        if file.as_raw_fd() as usize >= FD_SETSIZE {
            return Err(nix::Error::EMFILE.into());
        }
        watched.insert(file);
    }
    let mut timeout = patience.map(timeout);
    match select(None, &mut watched, None, None, &mut timeout) {
        Ok(_) => Ok(files.map(|file| watched.contains(file))),
        Err(nix::Error::EINTR) => Ok([false; N]),
        Err(error) => Err(error.into()),
    }
}

/// Rounds up, since a wait that ended early would be followed by a spin.
fn timeout(patience: Duration) -> TimeVal {
    let microseconds = patience.min(LONGEST_WAIT).as_nanos().div_ceil(1000);
    TimeVal::microseconds(microseconds as i64)
}
