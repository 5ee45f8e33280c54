//! The signals of Unix.

use std::{
    io::{self, IsTerminal},
    thread,
};

use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    iterator::Signals,
    low_level::emulate_default_handler,
};

use super::Signal;

/// Calls `handle` on another thread with each wanted signal and its number.
pub(super) fn listen(
    wanted: &[Signal],
    handle: impl Fn(Signal, i32) + Send + 'static,
) -> io::Result<()> {
    // SIGXFSZ comes when a write passes the limit on file size, and would kill the game. It is
    // caught and ignored, so that the save merely fails.
    let mut numbers = vec![SIGXFSZ];
    for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH] {
        if number == SIGHUP && hang_ups_are_ignored() {
            continue;
        }
        if meaning(number).is_some_and(|signal| wanted.contains(&signal)) {
            numbers.push(number);
        }
    }
    let mut signals = Signals::new(numbers)?;
    thread::Builder::new().spawn(move || {
        for number in signals.forever() {
            if let Some(signal) = meaning(number) {
                handle(signal, number);
            }
        }
    })?;
    Ok(())
}

pub(super) fn end_by(number: i32) {
    _ = emulate_default_handler(number);
}

fn meaning(number: i32) -> Option<Signal> {
    match number {
        SIGHUP | SIGINT | SIGQUIT | SIGTERM => Some(Signal::End),
        SIGTSTP => Some(Signal::Suspend),
        SIGCONT => Some(Signal::Continue),
        SIGWINCH => Some(Signal::Resize),
        _ => None,
    }
}

/// Whether the program was started with SIGHUP ignored, as it is under `nohup`.
fn hang_ups_are_ignored() -> bool {
    const SIGHUP_BIT: u64 = 1 << (SIGHUP - 1);
    match ignored_signals() {
        Some(mask) => mask & SIGHUP_BIT != 0,
        // This is a guess: `nohup` also redirects the output.
        None => !io::stdout().is_terminal(),
    }
}

/// A bit for each signal that the process ignores. Only Linux tells this to safe code.
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}
