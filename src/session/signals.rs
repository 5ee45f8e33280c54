//! Signals, turned into calls on an ordinary thread. Other systems than Unix have none.
#![cfg_attr(not(unix), allow(dead_code, unused_variables))]

use std::{
    io::{self, IsTerminal},
    sync::{OnceLock, mpsc},
    thread,
    time::Duration,
};

use super::Saves;

/// How long the game has to end by itself after a signal.
const GRACE: Duration = Duration::from_millis(600);
/// How long a last write may take, to a terminal that may have stopped reading.
const LAST_WRITE: Duration = Duration::from_millis(150);

/// The signal that is ending the program.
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
/// If the game does not end soon after `End`, it is stuck in a write. Then `restore` runs, unsaved
/// records are printed, and the signal takes its course.
pub(crate) fn watch(
    wanted: &[Signal],
    saves: Saves,
    restore: fn(),
    handle: impl Fn(Signal) + Send + 'static,
) -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::consts::*;

        let meaning = |number| match number {
            SIGTSTP => Some(Signal::Suspend),
            SIGCONT => Some(Signal::Continue),
            SIGWINCH => Some(Signal::Resize),
            // Caught and ignored, a limit on file size fails the save in place of killing the game.
            SIGXFSZ => None,
            _ => Some(Signal::End),
        };
        let numbers = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ];
        let numbers =
            numbers.into_iter().filter(|&it| meaning(it).is_none_or(|it| wanted.contains(&it)));
        let numbers = numbers.filter(|&it| it != SIGHUP || !hang_ups_are_ignored());
        let mut signals = signal_hook::iterator::Signals::new(numbers)?;
        thread::Builder::new().spawn(move || {
            for (number, signal) in signals.forever().filter_map(|it| Some((it, meaning(it)?))) {
                if signal == Signal::End {
                    _ = CAUGHT.set(number);
                    handle(signal);
                    break;
                }
                handle(signal);
            }
            thread::sleep(GRACE);
            briefly(restore);
            briefly(move || _ = saves.print_unsaved(io::stderr()));
            raise_again();
        })?;
    }
    Ok(())
}

/// As under `nohup`. Only Linux tells that to safe code; elsewhere the sign is a redirected output.
fn hang_ups_are_ignored() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.map_or_else(|| !io::stdout().is_terminal(), |mask| mask & 1 != 0)
}

pub(crate) fn is_ending() -> bool {
    CAUGHT.get().is_some()
}

/// Ends the program by the signal that it caught, if any, so that a script that ran it stops too.
pub(crate) fn raise_again() {
    #[cfg(unix)]
    if let Some(&number) = CAUGHT.get() {
        _ = signal_hook::low_level::emulate_default_handler(number);
    }
}

/// Does work that may block for ever, and waits only a little for it.
fn briefly(work: impl FnOnce() + Send + 'static) {
    let (done, finished) = mpsc::channel();
    _ = thread::Builder::new().spawn(move || {
        work();
        _ = done.send(());
    });
    _ = finished.recv_timeout(LAST_WRITE);
}
