//! The command line, read once into the game's own types.

use std::{
    ffi::OsString,
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

use clap::ArgMatches;
use clap_complete::Shell;

use super::{definition, usage::UsageError};
use crate::{
    engine::Level,
    series::{Mode, Name, Seat, Series, Terms},
    settings::{Settings, ThemeName},
};

pub(super) struct Arguments {
    pub task: Task,
    pub flags: Flags,
}

#[derive(Default)]
pub(super) struct Flags {
    pub theme: Option<ThemeName>,
    pub plain: bool,
    pub no_mouse: bool,
    /// As asked for, or else one that differs from run to run.
    pub seed: u64,
}

pub(super) enum Task {
    Start,
    Play {
        series: Series,
        save: Option<PathBuf>,
    },
    Resume(Option<PathBuf>),
    Replay(PathBuf),
    Check(PathBuf),
    Hint(PathBuf, Level),
    Rules,
    Completions(Shell),
    Manual,
    /// Help, or the version.
    Print(String),
}

impl Arguments {
    pub fn parse(words: Vec<OsString>, settings: &Settings) -> Result<Self, UsageError> {
        let lang = settings.lang;
        let matches = match definition::command(lang).try_get_matches_from(words) {
            Ok(matches) => matches,
            Err(error) if error.use_stderr() => return Err(UsageError::from_clap(&error, lang)),
            Err(help) => {
                return Ok(Self { task: Task::Print(help.to_string()), flags: Flags::default() });
            }
        };
        let (name, args) = matches.subcommand().unwrap_or(("", &matches));
        let file = || value(args, "file").unwrap_or_default();
        let task = match name {
            "play" => Task::Play { series: series(args, settings)?, save: value(args, "save") },
            "resume" => Task::Resume(value(args, "file")),
            "replay" => Task::Replay(file()),
            "check" => Task::Check(file()),
            "hint" => Task::Hint(file(), value(args, "level").unwrap_or(Level::Master)),
            "rules" => Task::Rules,
            "completions" => Task::Completions(value(args, "shell").unwrap_or(Shell::Bash)),
            "man" => Task::Manual,
            "help" => Task::Print(help(value(args, "command"), settings)?),
            _ => Task::Start,
        };
        let flags = Flags {
            theme: value(args, "theme"),
            plain: args.get_flag("plain"),
            no_mouse: args.get_flag("no-mouse"),
            seed: value(args, "seed").unwrap_or_else(|| RandomState::new().hash_one(())),
        };
        Ok(Self { task, flags })
    }
}

/// An option's value, if the command has that option and it was given.
fn value<T: Clone + Send + Sync + 'static>(args: &ArgMatches, id: &str) -> Option<T> {
    args.try_get_one::<T>(id).ok().flatten().cloned()
}

fn help(name: Option<String>, settings: &Settings) -> Result<String, UsageError> {
    let mut root = definition::command(settings.lang);
    root.build();
    let command = match name {
        Some(name) => {
            root.find_subcommand_mut(&name).ok_or(UsageError(settings.lang.cli_unknown(&name)))?
        }
        None => &mut root,
    };
    Ok(command.render_help().to_string())
}

/// The match that the options of `play` describe.
fn series(args: &ArgMatches, settings: &Settings) -> Result<Series, UsageError> {
    let lang = settings.lang;
    let names: Option<Vec<Option<Name>>> = value(args, "names");
    let implied =
        if names.as_ref().is_some_and(|it| it.len() > 2) { Mode::Doubles } else { Mode::Singles };
    let mode = value(args, "players").unwrap_or(implied);
    let seated = |seat: Seat| match mode.seats().contains(&seat) {
        true => Ok(seat),
        false => Err(UsageError(lang.cli_needs_doubles(&seat.keyword().to_lowercase()))),
    };
    let mut seating = settings.terms(mode).seating;
    for &(seat, level) in args.get_many::<(Seat, Level)>("computer").into_iter().flatten() {
        let player = &mut seating[seated(seat)?];
        (player.name, player.computer) = (None, Some(level));
    }
    if let Some(names) = names {
        // Computers in the last seats need no names.
        let unnamed = mode.seats().get(names.len()..);
        if unnamed.is_none_or(|seats| seats.iter().any(|&seat| seating[seat].computer.is_none())) {
            return Err(UsageError(lang.cli_names_mismatch(names.len(), mode.seats().len())));
        }
        Seat::ALL.into_iter().zip(names).for_each(|(seat, name)| seating[seat].name = name);
    }
    let terms = Terms { seating, best_of: value(args, "best-of"), clock: value(args, "clock") };
    Ok(Series::new(terms, seated(value(args, "first").unwrap_or_default())?))
}
