//! The commands and options. They are built at run time, so that help comes in either language.

use std::{ffi::OsStr, path::PathBuf};

use clap::{
    Arg, ArgAction, Command, ValueHint,
    builder::{PossibleValue, TypedValueParser},
    value_parser,
};
use clap_complete::Shell;

use crate::{
    engine::Level,
    learning::PuzzleSize,
    series::{BestOf, Mode, Name, Rotation, Seat, TimeLimit},
    settings::{Lang, ThemeName},
};

pub(super) const SHELLS: [&str; 5] = ["bash", "elvish", "fish", "powershell", "zsh"];

pub(super) fn command(lang: Lang) -> Command {
    let file = |help: &'static str| {
        let file = Arg::new("file")
            .value_name(lang.cli_file())
            .help(help)
            .help_heading(lang.cli_arguments());
        file.value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath)
            .required(true)
    };
    let seed = option(
        "seed",
        "N",
        lang.cli_seed(),
        Words::new(lang.expects_number(), |it| it.parse::<u64>().ok()),
    );
    let levels = Words::new(lang.expects_level(), Level::from_keyword)
        .offering(Level::ALL.map(Level::keyword));
    let shells = Words::new(lang.cli_shell(), |it| it.parse::<Shell>().ok()).offering(SHELLS);
    let shell = Arg::new("shell")
        .value_name("SHELL")
        .help(lang.cli_shell())
        .value_parser(shells)
        .hide_possible_values(true)
        .required(true);
    let sub = |name, about: &'static str| page(Command::new(name).about(about), lang);
    page(Command::new("connections"), lang)
        .about(lang.cli_about())
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(lang.cli_examples())
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(lang.cli_commands())
        .subcommand_value_name(lang.cli_command())
        .arg(
            Arg::new("version")
                .short('V')
                .long("version")
                .help(lang.cli_version())
                .action(ArgAction::Version),
        )
        .args(everywhere(lang).map(|arg| arg.global(true).help_heading(lang.cli_everywhere())))
        .subcommands([
            sub("play", lang.cli_play())
                .args(match_options(lang))
                .args(table_options(lang))
                .arg(&seed)
                .after_help(lang.cli_examples()),
            sub("evening", lang.cli_evening())
                .args(evening_options(lang))
                .args(table_options(lang))
                .arg(&seed),
            sub("resume", lang.cli_resume())
                .arg(file(lang.cli_record()).required(false))
                .arg(&seed),
            sub("replay", lang.cli_replay()).arg(file(lang.cli_record())),
            sub("check", lang.cli_check()).arg(file(lang.cli_record_or_input())),
            sub("hint", lang.cli_hint())
                .arg(file(lang.cli_record_or_input()))
                .arg(option(
                    "level",
                    lang.cli_level(),
                    lang.cli_hint_level(),
                    levels,
                ))
                .arg(&seed),
            sub("review", lang.cli_review()).arg(file(lang.cli_record_or_input())),
            sub("learn", lang.cli_learn()),
            sub("puzzle", lang.cli_puzzle())
                .args(puzzle_options(lang))
                .arg(seed.clone().help(lang.cli_puzzle_seed())),
            sub("standings", lang.cli_standings())
                .arg(file(lang.cli_records()).required(false).num_args(0..)),
            sub("rules", lang.cli_rules()),
            sub("completions", lang.cli_completions())
                .arg(shell.help_heading(lang.cli_arguments())),
            sub("man", lang.cli_man()),
            sub("help", lang.cli_help()).arg(Arg::new("command").value_name(lang.cli_command())),
        ])
}

fn page(command: Command, lang: Lang) -> Command {
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
        lang.cli_usage()
    );
    command.help_template(template).disable_help_flag(true)
}

fn everywhere(lang: Lang) -> [Arg; 6] {
    let langs = Words::new(lang.cli_expects_lang(), Lang::from_keyword)
        .offering(Lang::ALL.map(Lang::keyword));
    let themes = Words::new(lang.cli_theme(), ThemeName::from_keyword)
        .offering(ThemeName::ALL.map(ThemeName::keyword));
    [
        option("lang", "en|fr", lang.cli_lang(), langs),
        option("theme", lang.cli_name(), lang.cli_theme(), themes),
        flag("ascii", lang.cli_ascii()),
        flag("plain", lang.cli_plain()),
        flag("no-mouse", lang.cli_no_mouse()),
        flag("help", lang.cli_help())
            .short('h')
            .action(ArgAction::Help),
    ]
}

fn match_options(lang: Lang) -> [Arg; 4] {
    let names = Words::new(lang.cli_expects_names(), |names| {
        Some(Name::list(names)).filter(|it| it.len() <= Seat::ALL.len())
    });
    let seats = Words::new(lang.expects_seat(), Seat::from_keyword);
    let computer = Words::new(lang.cli_expects_computer(), |text| {
        let (seat, level) = text.split_once('=')?;
        Seat::from_keyword(seat).zip(Level::from_keyword(level))
    });
    let seat_and_level = format!("{}={}", lang.cli_seat(), lang.cli_level());
    [
        option("names", "A,B[,C,D]", lang.cli_names(), names),
        option(
            "first",
            lang.cli_seat(),
            lang.cli_first(),
            seats.offering(Seat::ALL.map(Seat::keyword)),
        ),
        option(
            "best-of",
            "N",
            lang.cli_best_of(),
            Words::new(lang.expects_games(), BestOf::parse),
        ),
        option("computer", &seat_and_level, lang.cli_computer(), computer)
            .action(ArgAction::Append),
    ]
}

fn evening_options(lang: Lang) -> [Arg; 3] {
    let rotations = Words::new(lang.cli_expects_rotation(), Rotation::from_keyword)
        .offering(Rotation::ALL.map(Rotation::keyword));
    let computer = Words::new(lang.cli_expects_computer(), |text| {
        let (who, level) = text.rsplit_once('=')?;
        Name::new(who).zip(Level::from_keyword(level))
    });
    let who_and_level = format!("{}={}", lang.cli_who(), lang.cli_level());
    [
        option(
            "names",
            "A,B,C,...",
            lang.cli_guests(),
            Words::new("", |it| Some(Name::list(it))),
        )
        .required(true),
        option("rotation", "round|stay", lang.cli_rotation(), rotations),
        option(
            "computer",
            &who_and_level,
            lang.cli_guest_computer(),
            computer,
        )
        .action(ArgAction::Append),
    ]
}

/// The options of both `play` and `evening`.
fn table_options(lang: Lang) -> [Arg; 4] {
    let modes = Words::new(lang.cli_expects_players(), |count| {
        [Mode::Singles, Mode::Doubles]
            .into_iter()
            .find(|mode| count.parse() == Ok(mode.seats().len()))
    });
    let clock = Words::new(lang.expects_minutes(), |text| match text.rsplit_once('=') {
        Some((who, limit)) => Some((Some(Name::new(who)?), TimeLimit::parse(limit)?)),
        None => Some((None, TimeLimit::parse(text)?)),
    });
    let clock_form = format!("[{}=]MINUTES[+{}]", lang.cli_who(), lang.cli_seconds());
    [
        option(
            "players",
            "2|4",
            lang.cli_players(),
            modes.offering(["2", "4"]),
        ),
        option("clock", &clock_form, lang.cli_clock(), clock).action(ArgAction::Append),
        option(
            "safety-net",
            lang.cli_who(),
            lang.cli_net(),
            Words::new(lang.expects_seat(), Name::new),
        )
        .action(ArgAction::Append),
        option(
            "save",
            lang.cli_file(),
            lang.cli_save(),
            clap::builder::PathBufValueParser::new(),
        )
        .value_hint(ValueHint::FilePath),
    ]
}

fn puzzle_options(lang: Lang) -> [Arg; 3] {
    let sizes =
        Words::new(lang.cli_expects_pieces(), PuzzleSize::parse).offering(["2", "3", "4", "5"]);
    [
        option("pieces", "N", lang.cli_pieces(), sizes),
        flag("daily", lang.cli_daily()),
        flag("print", lang.cli_print()),
    ]
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .help(help)
        .action(ArgAction::SetTrue)
}

fn option(
    name: &'static str,
    value: &str,
    help: &'static str,
    parser: impl TypedValueParser<Value: Send + Sync + Clone>,
) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value.to_owned())
        .help(help)
        .value_parser(parser)
        .hide_possible_values(true)
        .allow_negative_numbers(true)
}

/// Reads a value with the game's own parser, says what was expected, and offers completions.
#[derive(Clone)]
struct Words<T> {
    expected: &'static str,
    parse: fn(&str) -> Option<T>,
    offered: Vec<&'static str>,
}

impl<T> Words<T> {
    fn new(expected: &'static str, parse: fn(&str) -> Option<T>) -> Self {
        Self {
            expected,
            parse,
            offered: Vec::new(),
        }
    }

    fn offering(self, words: impl Into<Vec<&'static str>>) -> Self {
        Self {
            offered: words.into(),
            ..self
        }
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Words<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let Self {
            expected, parse, ..
        } = *self;
        let parser = move |text: &str| parse(text.trim()).ok_or(expected);
        parser.parse_ref(command, arg, value.to_string_lossy().as_ref().as_ref())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let words = self
            .offered
            .iter()
            .map(|word| PossibleValue::new(word.to_lowercase()));
        (!self.offered.is_empty()).then(|| Box::new(words) as _)
    }
}
