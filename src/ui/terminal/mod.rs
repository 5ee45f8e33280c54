//! The real terminal: its modes, its output and its input.

mod changes;
mod colours;
#[cfg(any(not(unix), test))]
mod console;
#[cfg(unix)]
mod decoder;
mod inbox;
mod output;
#[cfg(unix)]
mod tty;

pub(super) use inbox::{Inbox, Postbox};
pub(super) use output::{Terminal, size};

#[cfg(test)]
mod tests;
