//! The command line, read once into the game's own types.

use std::{
    ffi::OsString,
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

use clap::{
    ArgMatches,
    error::{ContextKind, ErrorKind},
};
use clap_complete::Shell;

use super::{
    definition,
    ids::ArgId,
    terms::{self, NewMatch},
    usage::UsageError,
    values::{is_given, is_set, value, values},
};
use crate::{
    engine::Level,
    learning::{Day, PuzzleId, PuzzleSize, Subject},
    series::{Mode, Name},
    settings::{Settings, ThemeName},
    store::Store,
};

pub(super) struct Arguments {
    pub task: Task,
    pub flags: Flags,
}

impl Arguments {
    pub fn parse(
        words: Vec<OsString>,
        settings: &Settings,
        store: &Store,
    ) -> Result<Self, UsageError> {
        let lang = settings.lang;
        let matches = match definition::command(lang).try_get_matches_from(&words) {
            Ok(matches) => matches,
            Err(error) if error.use_stderr() => {
                let words = as_a_replay(words, &error)
                    .ok_or_else(|| UsageError::from_clap(&error, lang))?;
                return Self::parse(words, settings, store);
            }
            // clap hands over the text of `--help` and `--version` as an error.
            Err(help) => {
                return Ok(Self {
                    task: Task::Print(help.to_string()),
                    flags: Flags::default(),
                });
            }
        };
        // With no subcommand, the global options are on the program itself.
        let (name, args) = matches.subcommand().unwrap_or(("", &matches));
        let mut seed = RandomState::new().hash_one(());
        if is_given(args, ArgId::Seed) {
            seed = value(args, ArgId::Seed).unwrap_or(seed);
        }
        let task = Task::parse(name, args, settings, store, seed)?;
        let flags = Flags {
            theme: value(args, ArgId::Theme),
            plain: is_set(args, ArgId::Plain),
            no_mouse: is_set(args, ArgId::NoMouse),
            seed,
        };
        Ok(Self { task, flags })
    }
}

/// Puts `replay` before a file that stands in place of a command, as it does when it is dropped on
/// the program. A word with a dot or a slash is no mistyped command, even if there is no such file.
fn as_a_replay(mut words: Vec<OsString>, error: &clap::Error) -> Option<Vec<OsString>> {
    let unknown = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let place = 1 + words[1..]
        .iter()
        .position(|word| word.to_string_lossy() == unknown)?;
    let is_a_file = unknown.contains(['.', '/', '\\']) || Path::new(&words[place]).is_file();
    if error.kind() != ErrorKind::InvalidSubcommand || !is_a_file {
        return None;
    }
    // After `--`, no word is a command.
    let end_of_options = words[..place].iter().position(|word| word == "--");
    words.insert(end_of_options.unwrap_or(place), "replay".into());
    Some(words)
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
        new: Box<NewMatch>,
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
    Standings {
        paths: Vec<PathBuf>,
        of: Option<Name>,
        mode: Option<Mode>,
    },
    Rules,
    Completions(Shell),
    Manual,
    /// Help, or the version.
    Print(String),
}

impl Task {
    /// Whether it may offer a match, or write in the data folder.
    pub fn uses_the_data_folder(&self) -> bool {
        matches!(
            self,
            Self::Start | Self::Play { .. } | Self::Resume(_) | Self::Learn | Self::Puzzle(_)
        )
    }

    fn parse(
        name: &str,
        args: &ArgMatches,
        settings: &Settings,
        store: &Store,
        seed: u64,
    ) -> Result<Self, UsageError> {
        // clap has already refused a command that lacks its file.
        let file = || value(args, ArgId::File).unwrap_or_default();
        let task = match name {
            "play" => Self::Play {
                new: terms::of_match(args, store, settings.lang)?.into(),
                save: value(args, ArgId::Save),
            },
            "evening" => Self::Play {
                new: terms::of_evening(args, store, settings.lang)?.into(),
                save: value(args, ArgId::Save),
            },
            "standings" => Self::Standings {
                paths: values(args, ArgId::File),
                of: value(args, ArgId::Of),
                mode: value(args, ArgId::Players),
            },
            "resume" => Self::Resume(value(args, ArgId::File)),
            "replay" => Self::Replay(file()),
            "check" => Self::Check(file()),
            "hint" => Self::Hint(file(), value(args, ArgId::Level).unwrap_or(Level::Master)),
            "review" => Self::Review(file()),
            "learn" => Self::Learn,
            "puzzle" if is_set(args, ArgId::Print) => {
                Self::PrintPuzzle(puzzle(args, settings, seed))
            }
            "puzzle" => Self::Puzzle(puzzle(args, settings, seed)),
            "rules" => Self::Rules,
            "completions" => Self::Completions(value(args, ArgId::Shell).unwrap_or(Shell::Bash)),
            "man" => Self::Manual,
            "help" => Self::Print(help(value(args, ArgId::Command), settings)?),
            _ => Self::Start,
        };
        Ok(task)
    }
}

/// The puzzle that the options ask for. `chance` picks one if they leave that open.
fn puzzle(args: &ArgMatches, settings: &Settings, chance: u64) -> Subject {
    if is_set(args, ArgId::Daily) {
        return Subject::Daily(Day::today());
    }
    let size = value(args, ArgId::Pieces);
    if let Some(seed) = value(args, ArgId::Seed) {
        let size = size.unwrap_or(PuzzleSize::USUAL);
        return Subject::Puzzle(PuzzleId { size, seed });
    }
    match size {
        Some(size) => Subject::Puzzle(PuzzleId::any(size, chance)),
        // Each printed puzzle is a new one.
        None if is_set(args, ArgId::Print) => {
            Subject::Puzzle(PuzzleId::any(settings.progress.skill.size(), chance))
        }
        None => Subject::ladder(&settings.progress, chance),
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
