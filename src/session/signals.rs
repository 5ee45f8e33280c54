//! Signals, turned into calls on an ordinary thread. Other systems than Unix have none.

use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) enum Signal {
    Quit,
    Suspend,
    Continue,
}

/// Hands over these signals, in place of their usual effect.
#[cfg(unix)]
pub(crate) fn watch(wanted: &[Signal], handle: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    let meaning = |number| match number {
        SIGTSTP => Some(Signal::Suspend),
        SIGCONT => Some(Signal::Continue),
        // Caught and ignored, a limit on file size fails the save in place of killing the game.
        SIGXFSZ => None,
        _ => Some(Signal::Quit),
    };
    let numbers = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ].into_iter();
    let numbers = numbers.filter(|&number| meaning(number).is_none_or(|it| wanted.contains(&it)));
    let mut signals = signal_hook::iterator::Signals::new(numbers)?;
    std::thread::Builder::new()
        .spawn(move || signals.forever().filter_map(meaning).for_each(handle))?;
    Ok(())
}

#[cfg(not(unix))]
pub(crate) fn watch(_: &[Signal], _: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    Ok(())
}
