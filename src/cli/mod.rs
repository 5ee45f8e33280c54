//! The command line.

mod arguments;
mod batch;
mod definition;
mod display;
mod double_click;
mod environment;
mod ids;
mod manual;
mod options;
mod play;
mod terms;
mod usage;
mod values;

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
    session::Opening,
    store::{LoadError, SaveError},
    system::signals,
    text::Paths,
};

// The exit statuses. Of two, the greater is the one to report.
const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;
const BAD_USAGE: u8 = 2;

/// A failure whose message has been printed.
#[derive(Debug, thiserror::Error)]
#[error("see above")]
struct AlreadyReported;

/// Runs the `connections` program with this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    run_with(env::args_os().collect())
}

pub(crate) fn run_with(words: Vec<OsString>) -> ExitCode {
    let mut environment = Environment::detect(&words);
    let lang = environment.settings.lang;
    let is_double_click =
        double_click::window_may_close() && double_click::may_be_one(&words, lang);
    if is_double_click {
        double_click::wait_after_a_panic(lang);
    }
    let are_dropped_files = double_click::are_all_files(&words);
    let result = dispatch(words, &mut environment);
    let unsaved = environment.saves.print_unsaved(io::stdout());
    let mut status = SUCCESS;
    if let Some(error) = &unsaved {
        status = report_unsaved(error, &environment);
    }
    if let Err(error) = result {
        status = status.max(report(&error, &environment));
    }
    signals::raise_again();
    // Any other bad command line was typed, in a window that stays open.
    let has_bad_news =
        unsaved.is_some() || status == FAILURE || (status == BAD_USAGE && are_dropped_files);
    if is_double_click && has_bad_news {
        double_click::wait_for_enter(lang);
    }
    ExitCode::from(status)
}

fn dispatch(words: Vec<OsString>, environment: &mut Environment) -> Result<()> {
    let Arguments { task, flags } =
        Arguments::parse(words, &environment.settings, &environment.saves.store)?;
    environment.apply(flags);
    let lang = environment.settings.lang;
    let narrator = environment.narrator();
    for bad in environment.saves.store.read_settings().1 {
        environment.warn_at_start(lang.bad_setting(&bad));
    }
    if task.uses_the_data_folder() {
        let store = &environment.saves.store;
        if let Err(error) = store.check_readable() {
            environment.warn_at_start(lang.not_read(&lang.file_error(&error, Paths::FileName)));
        } else if let Err(error) = store.upgrade() {
            environment.warn_at_start(lang.not_upgraded(&error));
        }
    }
    match task {
        Task::Start => play::start(environment),
        Task::Play { new, save } => play::new_match(*new, save, environment),
        Task::Resume(Some(path)) => play::resume_a_file(&path, environment),
        Task::Resume(None) => play::resume_the_last(environment),
        Task::Replay(path) => play::replay(&path, environment),
        Task::Check(path) => batch::check(&path, environment),
        Task::Hint(path, level) => batch::hint(&path, level, environment.flags.seed),
        Task::Review(path) => batch::review(&path, environment),
        Task::Learn => play::learn(environment),
        Task::Puzzle(subject) => play::open(Opening::Practice(subject), environment),
        Task::PrintPuzzle(subject) => batch::puzzle(&subject),
        Task::Standings { paths, of, mode } => {
            batch::standings(&paths, of.as_ref(), mode, environment)
        }
        Task::Rules if environment.flags.plain => Ok(narrator.rules(None)?),
        Task::Rules => Ok(narrator.rules(Some(narrator.charset))?),
        Task::Completions(shell) => Ok(io::stdout().write_all(&manual::completions(shell, lang))?),
        Task::Manual => Ok(io::stdout().write_all(manual::page(lang)?.as_bytes())?),
        Task::Print(text) => Ok(narrator.say(lang.with_spaced_headings(&text).trim_end())?),
    }
}

/// Says why a record was printed, and returns the exit status: a write that failed is an error, and
/// having nowhere to write is not.
fn report_unsaved(error: &SaveError, environment: &Environment) -> u8 {
    let lang = environment.settings.lang;
    let not_saved = lang.not_saved(error, Paths::Whole);
    environment.warn(&format!("{not_saved} {}", lang.record_above()));
    match error {
        SaveError::NoHome => SUCCESS,
        SaveError::File(_) => FAILURE,
    }
}

/// Says what went wrong, in the player's language, and returns the exit status.
fn report(error: &anyhow::Error, environment: &Environment) -> u8 {
    let lang = environment.settings.lang;
    if let Some(error) = error.downcast_ref::<io::Error>() {
        // The reader closed the pipe because it has had enough, as `head` does.
        if error.kind() == ErrorKind::BrokenPipe {
            return SUCCESS;
        }
        environment.warn(&format!("connections: {}", lang.io(error)));
        return FAILURE;
    }
    if error.is::<AlreadyReported>() {
        return FAILURE;
    }
    if error.is::<UsageError>() {
        environment.warn(&lang.cli_error(&error.to_string()));
        return BAD_USAGE;
    }
    match error.downcast_ref::<LoadError>() {
        Some(error) => environment.warn_of(error),
        None => environment.warn(&error.to_string()),
    }
    FAILURE
}

#[cfg(test)]
mod tests;
