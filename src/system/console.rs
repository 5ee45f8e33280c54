//! Whether a window that passes for a terminal can show the board. On Windows, two kinds cannot.

/// What a look at the window finds.
#[derive(Clone, Copy)]
pub(crate) struct Console {
    pub is_the_input: bool,
    pub obeys_escape_sequences: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unfit {
    /// A Git Bash with no pseudo-console has pipes, and its keys never reach the console.
    NoKeys,
    /// The legacy console would draw every colour black.
    Legacy,
}

impl Console {
    pub fn unfit(self) -> Option<Unfit> {
        if !self.is_the_input {
            Some(Unfit::NoKeys)
        } else if !self.obeys_escape_sequences {
            Some(Unfit::Legacy)
        } else {
            None
        }
    }
}

/// The output mode in which the console obeys escape sequences.
#[cfg(windows)]
pub(crate) const ESCAPE_SEQUENCES: u32 = 0x04;

#[cfg(windows)]
pub(crate) fn probe() -> Console {
    use std::io;

    use crossterm_winapi::{ConsoleMode, Handle};

    fn try_escape_sequences() -> io::Result<()> {
        let output = ConsoleMode::from(Handle::current_out_handle()?);
        let found = output.mode()?;
        output.set_mode(found | ESCAPE_SEQUENCES)?;
        output.set_mode(found)
    }

    let input_mode = Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode());
    Console {
        is_the_input: input_mode.is_ok(),
        obeys_escape_sequences: try_escape_sequences().is_ok(),
    }
}

#[cfg(not(windows))]
pub(crate) fn probe() -> Console {
    Console {
        is_the_input: true,
        obeys_escape_sequences: true,
    }
}
