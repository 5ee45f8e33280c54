//! What a running game needs from the operating system, other than files and the terminal.

pub(crate) mod console;
pub(crate) mod job_control;
pub(crate) mod own_window;
#[cfg(unix)]
pub(crate) mod readable;
pub(crate) mod signals;
mod stopwatch;

use std::time::Duration;

pub(crate) use stopwatch::Stopwatch;

/// Longer than a held key waits before it repeats, which under X11 is 660 ms.
pub(crate) const FIRST_REPEAT: Duration = Duration::from_millis(750);

/// The kinds of system that the game treats differently. As a value, each one's ways can be tested on any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum System {
    Unix,
    Windows,
}

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else {
        Self::Unix
    };

    /// When its window is closed, Windows ends a program as soon as its handler returns, and no
    /// handler that needs no `unsafe` can wait for a save.
    pub fn may_end_without_warning(self) -> bool {
        self == Self::Windows
    }
}
