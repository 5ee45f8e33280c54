//! A setting as a line of the settings file: `key = value`.

use super::{Lang, Setting, ThemeName};
use crate::{
    engine::Level,
    learning::Milestone,
    series::{BestOf, Name, Seat, TimeLimit},
};

const LANGUAGE: &str = "language";
const THEME: &str = "theme";
const COMPUTER: &str = "computer";
const MARK_THREATS: &str = "mark-threats";
const TURN_BOARD: &str = "turn-board";
const TRACE_WINS: &str = "trace-wins";
const TAP_TWICE: &str = "tap-twice";
const CLOCK: &str = "set-up-clock";
const BEST_OF: &str = "set-up-best-of";

const NONE: &str = "none";
const ON: &str = "on";
const OFF: &str = "off";

/// A line that cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BadSetting {
    pub line: String,
    pub expected: Expected,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expected {
    Unicode,
    KeyAndValue,
    /// Values that the line's key can have.
    OneOf(Vec<&'static str>),
}

impl Setting {
    /// The key and the value, as the settings file has them.
    pub fn entry(&self) -> (String, String) {
        let (key, value) = match self {
            Self::Lang(lang) => (LANGUAGE, lang.into()),
            Self::Theme(theme) => (THEME, theme.into()),
            Self::MarkThreats(on) => (MARK_THREATS, switch_keyword(*on)),
            Self::TurnBoard(on) => (TURN_BOARD, switch_keyword(*on)),
            Self::TraceWins(on) => (TRACE_WINS, switch_keyword(*on)),
            Self::TapTwice(on) => (TAP_TWICE, switch_keyword(*on)),
            Self::Level(level) => (COMPUTER, level.keyword()),
            Self::Name(seat, name) => (seat.keyword(), name.as_ref().map_or("", Name::as_str)),
            Self::Clock(clock) => return (CLOCK.into(), or_none(*clock)),
            Self::BestOf(best_of) => return (BEST_OF.into(), or_none(*best_of)),
            Self::Progress(milestone) => return milestone.entry(),
        };
        (key.to_lowercase(), value.into())
    }

    /// Gives `None` for a comment, and for a key that may belong to a later version.
    pub fn from_line(line: &str) -> Result<Option<Self>, BadSetting> {
        let bad = |expected| BadSetting {
            line: line.trim().into(),
            expected,
        };
        if bare(line).is_empty() {
            return Ok(None);
        }
        if line.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            return Err(bad(Expected::Unicode));
        }
        let (key, value) = line
            .split_once('=')
            .ok_or_else(|| bad(Expected::KeyAndValue))?;
        let key = key.trim().to_lowercase();
        // A name is taken whole, since quotes and `#` may be part of it.
        if let Some(seat) = Seat::from_keyword(&key) {
            return Ok(Some(Self::Name(seat, Name::new(value))));
        }
        if let Some(setting) = Self::from_entry(&key, bare(value)) {
            return Ok(Some(setting));
        }
        let choices = choices_for(&key);
        let is_unknown_key = choices.is_empty();
        if is_unknown_key {
            return Ok(None);
        }
        Err(bad(Expected::OneOf(choices)))
    }

    fn from_entry(key: &str, value: &str) -> Option<Self> {
        match key {
            LANGUAGE => value.parse().ok().map(Self::Lang),
            THEME => value.parse().ok().map(Self::Theme),
            COMPUTER => Level::from_keyword(value).map(Self::Level),
            MARK_THREATS => parse_switch(value).map(Self::MarkThreats),
            TURN_BOARD => parse_switch(value).map(Self::TurnBoard),
            TRACE_WINS => parse_switch(value).map(Self::TraceWins),
            TAP_TWICE => parse_switch(value).map(Self::TapTwice),
            CLOCK if value.eq_ignore_ascii_case(NONE) => Some(Self::Clock(None)),
            CLOCK => Some(Self::Clock(Some(TimeLimit::parse(value)?))),
            BEST_OF if value.eq_ignore_ascii_case(NONE) => Some(Self::BestOf(None)),
            BEST_OF => Some(Self::BestOf(Some(BestOf::parse(value)?))),
            _ => Milestone::from_entry(key, value).map(Self::Progress),
        }
    }
}

/// Values that a key can have. An unknown key has none.
fn choices_for(key: &str) -> Vec<&'static str> {
    match key {
        LANGUAGE => Lang::ALL.map(<&str>::from).into(),
        THEME => ThemeName::ALL.map(<&str>::from).into(),
        COMPUTER => Level::ALL.map(Level::keyword).into(),
        MARK_THREATS | TURN_BOARD | TRACE_WINS | TAP_TWICE => vec![ON, OFF],
        CLOCK => vec![NONE, "5", "3+2"],
        BEST_OF => vec![NONE, "3", "5"],
        _ => progress_choices(key),
    }
}

/// A value without its comment, and without quotes round it.
fn bare(value: &str) -> &str {
    let before_comment = value.split(['#', ';']).next().unwrap_or(value);
    before_comment.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’«»".contains(c))
}

fn or_none(value: Option<impl ToString>) -> String {
    value.map_or(NONE.into(), |value| value.to_string())
}

fn switch_keyword(is_on: bool) -> &'static str {
    if is_on { ON } else { OFF }
}

fn parse_switch(value: &str) -> Option<bool> {
    match value.to_lowercase().as_str() {
        ON | "yes" | "true" | "oui" => Some(true),
        OFF | "no" | "false" | "non" => Some(false),
        _ => None,
    }
}

/// Examples of what a key of the learner's progress takes. An unknown key takes none.
fn progress_choices(key: &str) -> Vec<&'static str> {
    let mut examples = vec!["0", "1", "2", "done", NONE];
    examples.retain(|example| Milestone::from_entry(key, example).is_some());
    examples
}
