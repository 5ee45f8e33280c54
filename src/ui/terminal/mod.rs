//! The real terminal: its modes, its output and its input.

#[cfg(any(not(unix), test))]
mod console;
#[cfg(unix)]
mod decoder;
mod inbox;
mod job_control;
mod output;
#[cfg(unix)]
mod tty;

pub(super) use inbox::{Inbox, Postbox};
pub(super) use job_control::stop;
pub(super) use output::{Terminal, size};
