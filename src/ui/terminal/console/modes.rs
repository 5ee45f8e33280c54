//! Leaving the console's modes as they were found.
//!
//! Crossterm does not. It leaves raw mode by setting three bits, whatever they were before, and it
//! ends mouse capture by going back to the mode in which that began, which was raw.

use std::{io, sync::OnceLock};

use crossterm_winapi::{ConsoleMode, Handle};

use super::input_mode;
use crate::system::console::ESCAPE_SEQUENCES;

static FOUND: OnceLock<Modes> = OnceLock::new();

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
pub(in crate::ui::terminal) fn take_over(wants_mouse: bool) -> io::Result<()> {
    let current = Modes::current()?;
    FOUND.get_or_init(|| current);
    // Crossterm asks for these only once, and `give_back` may have undone that since.
    Modes {
        input: input_mode(current.input, wants_mouse),
        output: current.output | ESCAPE_SEQUENCES,
    }
    .set()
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
