//! The options and arguments that the commands take.

use std::path::PathBuf;

use clap::{
    Arg, ArgAction, ValueHint,
    builder::{PathBufValueParser, TypedValueParser},
    value_parser,
};
use clap_complete::Shell;

use super::{ids::ArgId, values::ValueReader};
use crate::{
    engine::Level,
    learning::PuzzleSize,
    series::{BestOf, Name, Rotation, Seat, TimeLimit},
    settings::{Lang, ThemeName},
    text::spelling,
};

pub(super) const SHELLS: [&str; 5] = ["bash", "elvish", "fish", "powershell", "zsh"];

/// A value of `--computer` for `play`.
#[derive(Clone)]
pub(super) struct ComputerSeat {
    pub seat: Seat,
    pub level: Level,
}

impl ComputerSeat {
    fn parse(text: &str) -> Option<Self> {
        let (seat, level) = text.split_once('=')?;
        Some(Self {
            seat: spelling::seat(seat)?,
            level: spelling::level(level)?,
        })
    }
}

/// A value of `--computer` for `evening`.
#[derive(Clone)]
pub(super) struct ComputerGuest {
    pub who: Name,
    pub level: Level,
}

impl ComputerGuest {
    fn parse(text: &str) -> Option<Self> {
        let (who, level) = text.rsplit_once('=')?;
        Some(Self {
            who: Name::new(who)?,
            level: spelling::level(level)?,
        })
    }
}

/// A value of `--clock`.
#[derive(Clone)]
pub(super) enum ClockOption {
    Common(TimeLimit),
    Own(Name, TimeLimit),
}

impl ClockOption {
    fn parse(text: &str) -> Option<Self> {
        match text.rsplit_once('=') {
            Some((who, limit)) => Some(Self::Own(Name::new(who)?, TimeLimit::parse(limit)?)),
            None => Some(Self::Common(TimeLimit::parse(text)?)),
        }
    }
}

/// The options that every command takes.
pub(super) fn global(lang: Lang) -> [Arg; 6] {
    let langs = ValueReader::new(lang.cli_expects_lang(), spelling::lang)
        .offering(Lang::ALL.map(<&str>::from));
    let themes = ValueReader::new(lang.cli_theme(), spelling::theme)
        .offering(ThemeName::ALL.map(<&str>::from));
    let options = [
        option(ArgId::Lang, "en|fr", lang.cli_lang(), langs),
        option(ArgId::Theme, lang.cli_name(), lang.cli_theme(), themes),
        flag(ArgId::Ascii, lang.cli_ascii()),
        flag(ArgId::Plain, lang.cli_plain()),
        flag(ArgId::NoMouse, lang.cli_no_mouse()),
        flag(ArgId::Help, lang.cli_help())
            .short('h')
            .action(ArgAction::Help),
    ];
    options.map(|arg| arg.global(true).help_heading(lang.cli_everywhere()))
}

pub(super) fn for_match(lang: Lang) -> [Arg; 4] {
    let names = ValueReader::new(lang.cli_expects_names(), parse_seat_names);
    let seats = ValueReader::new(lang.cli_expects_seat(), spelling::seat)
        .offering(Seat::ALL.map(Seat::keyword));
    let games = ValueReader::new(lang.expects_games(), BestOf::parse);
    let computer = ValueReader::new(lang.cli_expects_computer(), ComputerSeat::parse);
    let seat_and_level = format!("{}={}", lang.cli_seat(), lang.cli_level());
    [
        option(ArgId::Names, "A,B[,C,D]", lang.cli_names(), names),
        option(ArgId::First, lang.cli_seat(), lang.cli_first(), seats),
        option(ArgId::BestOf, "N", lang.cli_best_of(), games),
        option(
            ArgId::Computer,
            &seat_and_level,
            lang.cli_computer(),
            computer,
        )
        .action(ArgAction::Append),
    ]
}

fn parse_seat_names(text: &str) -> Option<Vec<Option<Name>>> {
    let names = Name::list(text);
    if names.len() > Seat::ALL.len() {
        return None;
    }
    Some(names)
}

pub(super) fn for_evening(lang: Lang) -> [Arg; 3] {
    // Any list is read here. `Evening::new` says what is wrong with a bad one.
    let names = ValueReader::new("", |text| Some(Name::list(text)));
    let rotations = ValueReader::new(lang.cli_expects_rotation(), spelling::rotation)
        .offering(Rotation::ALL.map(<&str>::from));
    let computer = ValueReader::new(lang.cli_expects_guest_computer(), ComputerGuest::parse);
    let who_and_level = format!("{}={}", lang.cli_who(), lang.cli_level());
    let computer_help = lang.cli_guest_computer();
    [
        option(ArgId::Names, "A,B,C,...", lang.cli_guests(), names).required(true),
        option(
            ArgId::Rotation,
            "round|stay",
            lang.cli_rotation(),
            rotations,
        ),
        option(ArgId::Computer, &who_and_level, computer_help, computer).action(ArgAction::Append),
    ]
}

pub(super) fn for_match_and_evening(lang: Lang) -> [Arg; 4] {
    let clock = ValueReader::new(lang.expects_minutes(), ClockOption::parse);
    let clock_form = format!("[{}=]MINUTES[+{}]", lang.cli_who(), lang.cli_seconds());
    let who = ValueReader::new(lang.cli_expects_seat(), Name::new);
    let path = PathBufValueParser::new();
    [
        players(lang),
        option(ArgId::Clock, &clock_form, lang.cli_clock(), clock).action(ArgAction::Append),
        option(ArgId::SafetyNet, lang.cli_who(), lang.cli_net(), who).action(ArgAction::Append),
        option(ArgId::Save, lang.cli_file(), lang.cli_save(), path).value_hint(ValueHint::FilePath),
    ]
}

pub(super) fn players(lang: Lang) -> Arg {
    let modes = ValueReader::new(lang.cli_expects_players(), spelling::mode).offering(["2", "4"]);
    option(ArgId::Players, "2|4", lang.cli_players(), modes)
}

pub(super) fn for_puzzle(lang: Lang) -> [Arg; 3] {
    let sizes = ValueReader::new(lang.cli_expects_pieces(), PuzzleSize::parse)
        .offering(["2", "3", "4", "5"]);
    [
        option(ArgId::Pieces, "N", lang.cli_pieces(), sizes),
        flag(ArgId::Daily, lang.cli_daily()),
        flag(ArgId::Print, lang.cli_print()),
    ]
}

pub(super) fn version(lang: Lang) -> Arg {
    flag(ArgId::Version, lang.cli_version())
        .short('V')
        .action(ArgAction::Version)
}

pub(super) fn seed(lang: Lang) -> Arg {
    let number = ValueReader::new(lang.expects_number(), |text| text.parse::<u64>().ok());
    option(ArgId::Seed, "N", lang.cli_seed(), number)
}

pub(super) fn standings_of(lang: Lang) -> Arg {
    let name = ValueReader::new(lang.cli_expects_name(), Name::new);
    option(ArgId::Of, lang.cli_name(), lang.cli_standings_of(), name)
}

pub(super) fn hint_level(lang: Lang) -> Arg {
    let levels = ValueReader::new(lang.cli_expects_level(), spelling::level)
        .offering(Level::ALL.map(Level::keyword));
    option(
        ArgId::Level,
        lang.cli_level(),
        lang.cli_hint_level(),
        levels,
    )
}

pub(super) fn file(lang: Lang, help: &'static str) -> Arg {
    Arg::new(ArgId::File.name())
        .value_name(lang.cli_file())
        .help(help)
        .help_heading(lang.cli_arguments())
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
        .required(true)
}

pub(super) fn shell(lang: Lang) -> Arg {
    let shells =
        ValueReader::new(lang.cli_shell(), |name| name.parse::<Shell>().ok()).offering(SHELLS);
    Arg::new(ArgId::Shell.name())
        .value_name("SHELL")
        .help(lang.cli_shell())
        .help_heading(lang.cli_arguments())
        .value_parser(shells)
        .hide_possible_values(true)
        .required(true)
}

/// The command that `help` is asked about.
pub(super) fn help_topic(lang: Lang) -> Arg {
    Arg::new(ArgId::Command.name()).value_name(lang.cli_command())
}

fn flag(id: ArgId, help: &'static str) -> Arg {
    Arg::new(id.name())
        .long(id.name())
        .help(help)
        .action(ArgAction::SetTrue)
}

fn option(
    id: ArgId,
    value_name: &str,
    help: &'static str,
    parser: impl TypedValueParser<Value: Send + Sync + Clone>,
) -> Arg {
    Arg::new(id.name())
        .long(id.name())
        .value_name(value_name.to_owned())
        .help(help)
        .value_parser(parser)
        .hide_possible_values(true)
        // So that `-1` is refused as a bad value, not as an unknown flag.
        .allow_negative_numbers(true)
}
