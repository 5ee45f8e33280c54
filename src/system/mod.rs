//! What a running game needs from the operating system, other than files and the terminal.

pub(crate) mod job_control;
#[cfg(unix)]
pub(crate) mod readable;
pub(crate) mod signals;
mod stopwatch;

pub(crate) use stopwatch::Stopwatch;
