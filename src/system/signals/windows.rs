//! Ctrl-C and Ctrl-Break in a Windows console.

use std::{io, process};

use super::Signal;

/// The exit status of a program that Ctrl-C has ended.
const STATUS_CONTROL_C_EXIT: i32 = 0xc000_013a_u32.cast_signed();

/// Calls `handle` on another thread at each Ctrl-C or Ctrl-Break, with the status to end by.
pub(super) fn listen(
    wanted: &[Signal],
    handle: impl Fn(Signal, i32) + Send + 'static,
) -> io::Result<()> {
    if !wanted.contains(&Signal::End) {
        return Ok(());
    }
    ctrlc::set_handler(move || handle(Signal::End, STATUS_CONTROL_C_EXIT)).map_err(io::Error::other)
}

pub(super) fn end_by(status: i32) {
    process::exit(status);
}
