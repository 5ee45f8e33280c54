//! Keeping bad news in view after a double click, whose window closes with the program.

use std::{
    ffi::OsString,
    io::{self, Write},
    panic,
};

use super::definition;
use crate::{
    settings::Lang,
    system::own_window::{self, Launch},
};

/// A shortcut may give options, and a file may be dropped on the program. But a script that opens a
/// window of its own names a command.
pub(super) fn is_one(launch: Launch, words: &[OsString], lang: Lang) -> bool {
    if !launch.window_is_blank || launch.has_prompt || launch.is_redirected {
        return false;
    }
    let program = definition::command(lang);
    let is_a_command = |word| program.find_subcommand(word).is_some();
    !words.iter().any(is_a_command)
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
