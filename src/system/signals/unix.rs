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
    // Caught and ignored, a limit on file size fails the save in place of killing the game.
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

/// As under `nohup`. Only Linux tells that to safe code; elsewhere the sign is a redirected output.
fn hang_ups_are_ignored() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.map_or_else(|| !io::stdout().is_terminal(), |mask| mask & 1 != 0)
}
