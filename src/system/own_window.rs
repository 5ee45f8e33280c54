//! The window that Windows opens for a double click. It closes with the program, and takes with it
//! whatever was printed last.

use std::{
    io,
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
