//! The command line.

mod batch;
mod definition;
mod environment;
mod manual;
mod play;
mod usage;

use std::{
    env,
    ffi::OsString,
    hash::{BuildHasher, RandomState},
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::ArgMatches;
use environment::Environment;
use usage::UsageError;

use crate::{settings::Lang, store::LoadError, ui};

/// Runs the `connections` program with this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let words: Vec<OsString> = env::args_os().collect();
    let mut environment = Environment::detect(&words);
    let Err(error) = dispatch(words, &mut environment) else { return ExitCode::SUCCESS };
    let lang = environment.settings.lang;
    let (message, status) =
        match (error.downcast_ref::<UsageError>(), error.downcast_ref::<io::Error>()) {
            (Some(usage), _) => (lang.cli_error(&usage.to_string()), 2),
            // Whoever was reading has had enough, as `head` does.
            (_, Some(io)) if io.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            (_, Some(io)) => (format!("connections: {}", lang.io(io.kind())), 1),
            _ => (error.to_string(), 1),
        };
    environment.warn(&message);
    ExitCode::from(status)
}

fn dispatch(words: Vec<OsString>, environment: &mut Environment) -> Result<()> {
    let lang = environment.settings.lang;
    let matches = match definition::command(lang).try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(UsageError::from_clap(&error, lang).into()),
        Err(help) => return environment.print(&help.to_string()),
    };
    environment.apply(&matches);
    match matches.subcommand() {
        Some(("play", args)) => play::new_match(args, environment),
        Some(("resume", args)) => play::resume(args, environment),
        Some(("replay", args)) => play::replay(args, environment),
        Some(("check", args)) => batch::check(args, lang),
        Some(("hint", args)) => batch::hint(args, lang),
        Some(("rules", _)) => environment.print(&ui::rules(environment.display.charset, lang)),
        Some(("completions", args)) => {
            Ok(io::stdout().write_all(&manual::completions(args, lang))?)
        }
        Some(("man", _)) => Ok(io::stdout().write_all(manual::page(lang)?.as_bytes())?),
        Some(("help", args)) => environment.print(&manual::help(args, lang)?),
        _ => play::start(environment),
    }
}

/// A typed option's value.
fn value<T: Clone + Send + Sync + 'static>(args: &ArgMatches, id: &str) -> Option<T> {
    args.get_one::<T>(id).cloned()
}

/// The seed that was asked for, or one that differs from run to run.
fn seed(asked: Option<u64>) -> u64 {
    asked.unwrap_or_else(|| RandomState::new().hash_one(()))
}

fn load_failure(lang: Lang, error: &LoadError) -> anyhow::Error {
    anyhow::Error::msg(lang.load_error(error))
}
