//! Signals, turned into calls on an ordinary thread. Windows has only Ctrl-C and Ctrl-Break.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::{
    io,
    sync::{OnceLock, mpsc},
    thread,
    time::Duration,
};

#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

/// How long the game has to end by itself after a signal.
const GRACE: Duration = Duration::from_millis(600);
/// How long a last write may take, to a terminal that may have stopped reading.
const LAST_WRITE: Duration = Duration::from_millis(150);

/// The system's number for the signal that is ending the program.
static CAUGHT: OnceLock<i32> = OnceLock::new();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    End,
    Suspend,
    Continue,
    Resize,
}

/// Hands over the wanted signals, in place of their usual effect. `handle` must not block.
///
/// If the game does not end soon after `End`, it is stuck in a write. Then `restore_terminal` runs,
/// `last_resort` rescues what it can, and the signal takes its course. Either of the two may block.
pub(crate) fn watch(
    wanted: &[Signal],
    last_resort: impl Fn() + Clone + Send + 'static,
    restore_terminal: fn(),
    handle: impl Fn(Signal) + Send + 'static,
) -> io::Result<()> {
    platform::listen(wanted, move |signal, number| {
        if signal != Signal::End {
            handle(signal);
            return;
        }
        _ = CAUGHT.set(number);
        handle(signal);
        thread::sleep(GRACE);
        // The program is still running, so the game's own thread is stuck.
        run_briefly(restore_terminal);
        run_briefly(last_resort.clone());
        raise_again();
    })
}

pub(crate) fn is_ending() -> bool {
    CAUGHT.get().is_some()
}

/// Ends the program by the signal that it caught, if any, so that a script that ran it stops too.
pub(crate) fn raise_again() {
    if let Some(&number) = CAUGHT.get() {
        platform::end_by(number);
    }
}

/// Does work that may block for ever, and waits only a little for it.
fn run_briefly(work: impl FnOnce() + Send + 'static) {
    let (sender, receiver) = mpsc::channel();
    _ = thread::Builder::new().spawn(move || {
        work();
        _ = sender.send(());
    });
    _ = receiver.recv_timeout(LAST_WRITE);
}
