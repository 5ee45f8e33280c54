//! Keeping bad news in view after a double click, whose window closes with the program.

use std::{
    ffi::OsString,
    io::{self, IsTerminal, Write},
    panic,
    path::Path,
};

use super::definition;
use crate::{settings::Lang, system::own_window};

/// Nothing proves a double click, a shortcut or a dropped file. But none of them names a command,
/// and with no command the program is for a person at the keyboard. If that person is in a shell,
/// being wrong costs them one Enter.
pub(super) fn may_be_one(words: &[OsString], lang: Lang) -> bool {
    let program = definition::command(lang);
    !words
        .iter()
        .any(|word| program.find_subcommand(word).is_some())
}

/// Files that are dropped on the program come as its arguments, however many they are.
pub(super) fn are_all_files(words: &[OsString]) -> bool {
    words.iter().skip(1).all(|word| Path::new(word).exists())
}

/// Other systems keep the window open, or open none.
pub(super) fn window_may_close() -> bool {
    cfg!(windows)
        && io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && io::stderr().is_terminal()
}

pub(super) fn wait_after_a_panic(lang: Lang) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        // The game's own thread may still be running, and must not draw over the report.
        let _screen = io::stdout().lock();
        wait_for_enter(lang);
    }));
}

pub(super) fn wait_for_enter(lang: Lang) {
    _ = writeln!(io::stderr(), "\n{}", lang.enter_to_close());
    own_window::wait_for_enter();
}
