//! A setting as a line of the settings file: `key = value`.

use super::{Lang, Setting, ThemeName};
use crate::{engine::Level, learning::Milestone, people::ProfileChange};

const LANGUAGE: &str = "language";
const THEME: &str = "theme";
const COMPUTER: &str = "computer";
const MARK_THREATS: &str = "mark-threats";
const TURN_BOARD: &str = "turn-board";
const TRACE_WINS: &str = "trace-wins";
const TAP_TWICE: &str = "tap-twice";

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
    /// The key and the value, as the settings file has them. `None` for what needs no line.
    pub fn entry(&self) -> Option<(String, String)> {
        let (key, value) = match self {
            Self::Lang(lang) => (LANGUAGE, lang.into()),
            Self::Theme(theme) => (THEME, theme.into()),
            Self::MarkThreats(on) => (MARK_THREATS, switch_keyword(*on)),
            Self::TurnBoard(on) => (TURN_BOARD, switch_keyword(*on)),
            Self::TraceWins(on) => (TRACE_WINS, switch_keyword(*on)),
            Self::TapTwice(on) => (TAP_TWICE, switch_keyword(*on)),
            Self::Progress(milestone) => return Some(milestone.entry()),
            Self::Profile(change) => return change.entry().map(|(key, value)| (key.into(), value)),
            Self::Level(_) => return None,
        };
        Some((key.into(), value.into()))
    }

    /// Puts its line among those of a settings file, in place of any that it overrules.
    pub fn put_in(&self, lines: &mut Vec<String>) {
        let place = lines.iter().position(|line| self.overrules(line));
        lines.retain(|line| !self.overrules(line));
        if let Some((key, value)) = self.entry() {
            lines.insert(place.unwrap_or(lines.len()), format!("{key} = {value}"));
        }
    }

    fn overrules(&self, line: &str) -> bool {
        let (key, value) = key_and_value(line).unwrap_or((line.trim().to_lowercase(), ""));
        match self {
            Self::Profile(change) => {
                ProfileChange::from_entry(&key, value).is_some_and(|old| change.replaces(&old))
            }
            _ => self.entry().is_some_and(|(own_key, _)| own_key == key),
        }
    }

    /// Gives `None` for a comment, and for a key that may belong to a later version. `is_garbled` says
    /// that some of the line's file is not Unicode.
    pub fn from_line(line: &str, is_garbled: bool) -> Result<Option<Self>, BadSetting> {
        let bad = |expected| BadSetting {
            line: line.trim().into(),
            expected,
        };
        if bare(line).is_empty() {
            return Ok(None);
        }
        if is_garbled && line.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            return Err(bad(Expected::Unicode));
        }
        let (key, value) = key_and_value(line).ok_or_else(|| bad(Expected::KeyAndValue))?;
        // A name is taken whole, since quotes and `#` may be part of it.
        if let Some(change) = ProfileChange::from_entry(&key, value) {
            return Ok(Some(Self::Profile(change)));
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
        _ => other_choices(key),
    }
}

pub(crate) fn key_and_value(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once('=')?;
    Some((key.trim().to_lowercase(), value))
}

/// A value without its comment, and without quotes round it.
pub(crate) fn bare(value: &str) -> &str {
    let before_comment = value.split(['#', ';']).next().unwrap_or(value);
    before_comment.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’«»".contains(c))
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

/// Examples of what a key for a person, or for the learner's progress, takes. An unknown key takes none.
fn other_choices(key: &str) -> Vec<&'static str> {
    let mut for_a_person = ["Ana", "Anna = Ana"].into_iter();
    if let Some(example) =
        for_a_person.find(|example| ProfileChange::from_entry(key, example).is_some())
    {
        return vec![example];
    }
    let mut examples = vec!["0", "1", "2", "done", NONE];
    examples.retain(|example| Milestone::from_entry(key, example).is_some());
    examples
}
