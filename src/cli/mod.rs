//! The command line.

mod arguments;
mod batch;
mod definition;
mod display;
mod environment;
mod manual;
mod play;
mod terms;
mod usage;

use std::{
    env,
    ffi::OsString,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use anyhow::Result;
use arguments::{Arguments, Task};
use environment::Environment;
use usage::UsageError;

use crate::{
    store::{LoadError, SaveError},
    system::signals,
    text::Paths,
    ui::Opening,
};

/// Runs the `connections` program with this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let words: Vec<OsString> = env::args_os().collect();
    let mut environment = Environment::detect(&words);
    let result = dispatch(words, &mut environment);
    let unsaved = print_unsaved(&environment);
    let status = result.map_or_else(|error| report(&error, &environment), |()| 0);
    signals::raise_again();
    ExitCode::from(status.max(unsaved))
}

fn dispatch(words: Vec<OsString>, environment: &mut Environment) -> Result<()> {
    let Arguments { task, flags } = Arguments::parse(words, &environment.settings)?;
    environment.apply(flags);
    for bad in &environment.bad_settings {
        environment.warn(&environment.settings.lang.bad_setting(bad));
    }
    let (lang, narrator) = (environment.settings.lang, environment.narrator());
    match task {
        Task::Start => play::start(environment),
        Task::Play { series, save } => play::new_match(series, save, environment),
        Task::Resume(path) => play::resume(path, environment),
        Task::Replay(path) => play::replay(&path, environment),
        Task::Check(path) => batch::check(&path),
        Task::Hint(path, level) => batch::hint(&path, level, environment.flags.seed),
        Task::Review(path) => batch::review(&path),
        Task::Learn => play::learn(environment),
        Task::Puzzle(subject) => play::open(Opening::Practice(subject), environment),
        Task::PrintPuzzle(subject) => batch::puzzle(&subject),
        Task::Standings(paths) => batch::standings(&paths, environment),
        Task::Rules => Ok(narrator.rules(narrator.charset)?),
        Task::Completions(shell) => Ok(io::stdout().write_all(&manual::completions(shell, lang))?),
        Task::Manual => Ok(io::stdout().write_all(manual::page(lang)?.as_bytes())?),
        Task::Print(text) => Ok(narrator.say(text.trim_end())?),
    }
}

/// Prints what is not on disk, and returns the exit status: a write that failed is an error, and
/// having nowhere to write is not.
fn print_unsaved(environment: &Environment) -> u8 {
    let Some(error) = environment.saves.print_unsaved(io::stdout()) else {
        return 0;
    };
    let lang = environment.settings.lang;
    environment.warn(&format!(
        "{} {}",
        lang.not_saved(&error, Paths::Whole),
        lang.record_above()
    ));
    u8::from(!matches!(*error, SaveError::NoHome))
}

/// Says what went wrong, in the player's language, and returns the exit status.
fn report(error: &anyhow::Error, environment: &Environment) -> u8 {
    let lang = environment.settings.lang;
    let (message, status) = match error.downcast_ref::<io::Error>() {
        // Whoever was reading has had enough, as `head` does.
        Some(io) if io.kind() == ErrorKind::BrokenPipe => return 0,
        Some(io) => (format!("connections: {}", lang.io(io)), 1),
        None if error.is::<UsageError>() => (lang.cli_error(&error.to_string()), 2),
        None => match error.downcast_ref::<LoadError>() {
            Some(error) => (lang.load_error(error, Paths::Whole), 1),
            None => (error.to_string(), 1),
        },
    };
    environment.warn(&message);
    status
}

#[cfg(test)]
mod tests;
