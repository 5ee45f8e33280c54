//! The command line, read once into the game's own types.

use std::{
    ffi::OsString,
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

use clap::ArgMatches;
use clap_complete::Shell;

use super::{
    definition,
    terms::{self, value, values},
    usage::UsageError,
};
use crate::{
    engine::Level,
    learning::{Day, PuzzleId, PuzzleSize, Subject},
    series::Series,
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
    Review(PathBuf),
    Learn,
    Puzzle(Subject),
    PrintPuzzle(Subject),
    Standings(Vec<PathBuf>),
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
                return Ok(Self {
                    task: Task::Print(help.to_string()),
                    flags: Flags::default(),
                });
            }
        };
        let (name, args) = matches.subcommand().unwrap_or(("", &matches));
        let file = || value(args, "file").unwrap_or_default();
        let seed = value(args, "seed").unwrap_or_else(|| RandomState::new().hash_one(()));
        let task = match name {
            "play" => Task::Play {
                series: terms::of_match(args, settings)?,
                save: value(args, "save"),
            },
            "evening" => Task::Play {
                series: terms::of_evening(args, lang)?,
                save: value(args, "save"),
            },
            "standings" => Task::Standings(values(args, "file")),
            "resume" => Task::Resume(value(args, "file")),
            "replay" => Task::Replay(file()),
            "check" => Task::Check(file()),
            "hint" => Task::Hint(file(), value(args, "level").unwrap_or(Level::Master)),
            "review" => Task::Review(file()),
            "learn" => Task::Learn,
            "puzzle" if args.get_flag("print") => Task::PrintPuzzle(puzzle(args, settings, seed)),
            "puzzle" => Task::Puzzle(puzzle(args, settings, seed)),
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
            seed,
        };
        Ok(Self { task, flags })
    }
}

fn puzzle(args: &ArgMatches, settings: &Settings, chance: u64) -> Subject {
    match (value(args, "pieces"), value(args, "seed")) {
        _ if args.get_flag("daily") => Subject::Daily(Day::today()),
        (size, Some(seed)) => Subject::Puzzle(PuzzleId {
            size: size.unwrap_or(PuzzleSize::USUAL),
            seed,
        }),
        (Some(size), None) => Subject::Puzzle(PuzzleId::any(size, chance)),
        (None, None) => Subject::ladder(&settings.progress, chance),
    }
}

fn help(name: Option<String>, settings: &Settings) -> Result<String, UsageError> {
    let mut root = definition::command(settings.lang);
    root.build();
    let command = match name {
        Some(name) => root
            .find_subcommand_mut(&name)
            .ok_or(UsageError(settings.lang.cli_unknown(&name)))?,
        None => &mut root,
    };
    Ok(command.render_help().to_string())
}
