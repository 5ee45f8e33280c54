//! Leaving the console's modes as they were found.
//!
//! Crossterm does not. It leaves raw mode by setting three bits, whatever they were before, and it
//! ends mouse capture by going back to the mode in which that began, which was raw.

use std::{io, sync::OnceLock};

use crossterm_winapi::{ConsoleMode, Handle};

static FOUND: OnceLock<Modes> = OnceLock::new();

/// The output mode in which the console obeys escape sequences.
const ESCAPE_SEQUENCES: u32 = 0x04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Modes {
    pub input: u32,
    pub output: u32,
}

impl Modes {
    pub fn current() -> io::Result<Self> {
        Ok(Self {
            input: input()?.mode()?,
            output: output()?.mode()?,
        })
    }

    pub fn set(self) -> io::Result<()> {
        input()?.set_mode(self.input)?;
        output()?.set_mode(self.output)
    }
}

/// Comes before any other change to the modes.
pub(in crate::ui::terminal) fn take_over() -> io::Result<()> {
    let current = Modes::current()?;
    FOUND.get_or_init(|| current);
    // Crossterm asks for these only once, and `give_back` may have undone that since. An older
    // console refuses, and crossterm then does without them.
    _ = output()?.set_mode(current.output | ESCAPE_SEQUENCES);
    Ok(())
}

/// Comes after the last escape sequence has been written.
pub(in crate::ui::terminal) fn give_back() {
    if let Some(found) = FOUND.get() {
        _ = found.set();
    }
}

fn input() -> io::Result<ConsoleMode> {
    Handle::current_in_handle().map(ConsoleMode::from)
}

fn output() -> io::Result<ConsoleMode> {
    Handle::current_out_handle().map(ConsoleMode::from)
}
