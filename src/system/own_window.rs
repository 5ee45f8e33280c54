//! The window that Windows opens for a double click. It closes with the program, and takes with it
//! whatever was printed last.

use std::{
    io::{self, IsTerminal},
    sync::{
        OnceLock,
        mpsc::{self, Sender},
    },
    thread,
    time::Instant,
};

use super::FIRST_REPEAT;

/// Set once the program is waiting for Enter.
static WAITING: OnceLock<Sender<()>> = OnceLock::new();

/// What tells a double click from a shell, a script or a pipe, as the program starts.
#[derive(Clone, Copy)]
pub(crate) struct Launch {
    /// Windows says how many programs share a console only to `unsafe` code. But a shell has
    /// always written something in its window.
    pub window_is_blank: bool,
    /// cmd.exe sets `PROMPT` for all that it starts, even in a new window.
    pub has_prompt: bool,
    pub is_redirected: bool,
}

impl Launch {
    pub fn this() -> Self {
        let has_terminal =
            io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal();
        Self {
            window_is_blank: window_is_blank(),
            has_prompt: std::env::var_os("PROMPT").is_some(),
            is_redirected: !has_terminal,
        }
    }
}

#[cfg(windows)]
fn window_is_blank() -> bool {
    use crossterm_winapi::{Coord, ScreenBuffer};

    let window = ScreenBuffer::current().and_then(|window| window.info());
    window.is_ok_and(|window| window.cursor_pos() == Coord::new(0, 0))
}

/// Other systems keep the window open, or open none.
#[cfg(not(windows))]
fn window_is_blank() -> bool {
    false
}

pub(crate) fn wait_for_enter() {
    let (sender, presses) = mpsc::channel();
    _ = WAITING.set(sender);
    let start = Instant::now();
    let reader = thread::Builder::new().spawn(|| {
        loop {
            _ = io::stdin().read_line(&mut String::new());
            pass_on_enter();
        }
    });
    if reader.is_ok() {
        // An Enter that comes sooner is a repeat of the one that ended the program.
        while presses.recv().is_ok() && start.elapsed() < FIRST_REPEAT {}
    }
}

/// For any thread that reads an Enter. Nothing can stop a front end's reader while it waits on the
/// console, so it may get the key that was meant for `wait_for_enter`.
pub(crate) fn pass_on_enter() {
    if let Some(waiting) = WAITING.get() {
        _ = waiting.send(());
    }
}
