//! A setting as a line of the settings file: `key = value`.

use super::{Lang, Setting, ThemeName};
use crate::{
    engine::Level,
    learning::Milestone,
    series::{Name, Seat},
};

const ON: &str = "on";
const OFF: &str = "off";

/// A line whose key is known, and whose value is not.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BadSetting {
    pub line: String,
    /// Values that the key can have.
    pub choices: Vec<&'static str>,
}

impl Setting {
    /// The key and the value, as the settings file has them.
    pub fn entry(&self) -> (String, String) {
        let switch = |is_on: bool| if is_on { ON } else { OFF };
        let (key, value) = match self {
            Self::Lang(lang) => ("language", lang.keyword()),
            Self::Theme(theme) => ("theme", theme.keyword()),
            Self::MarkThreats(on) => ("mark-threats", switch(*on)),
            Self::TurnBoard(on) => ("turn-board", switch(*on)),
            Self::TraceWins(on) => ("trace-wins", switch(*on)),
            Self::TapTwice(on) => ("tap-twice", switch(*on)),
            Self::Level(level) => ("computer", level.keyword()),
            Self::Name(seat, name) => (seat.keyword(), name.as_ref().map_or("", Name::as_str)),
            Self::Progress(milestone) => return milestone.entry(),
        };
        (key.to_lowercase(), value.into())
    }

    /// Gives `None` for a comment, and for a key that may belong to a later version.
    pub fn from_line(line: &str) -> Result<Option<Self>, BadSetting> {
        let Some((key, value)) = line.split_once('=') else {
            return Ok(None);
        };
        let key = key.trim().to_lowercase();
        // A name is taken whole, since quotes and `#` may be part of it.
        if let Some(seat) = Seat::from_keyword(&key) {
            return Ok(Some(Self::Name(seat, Name::new(value))));
        }
        let value = bare(value);
        let (setting, choices) = match key.as_str() {
            "language" => (
                Lang::from_keyword(value).map(Self::Lang),
                Lang::ALL.map(Lang::keyword).into(),
            ),
            "theme" => (
                ThemeName::from_keyword(value).map(Self::Theme),
                ThemeName::ALL.map(ThemeName::keyword).into(),
            ),
            "computer" => (
                Level::from_keyword(value).map(Self::Level),
                Level::ALL.map(Level::keyword).into(),
            ),
            "mark-threats" => (switch(value).map(Self::MarkThreats), vec![ON, OFF]),
            "turn-board" => (switch(value).map(Self::TurnBoard), vec![ON, OFF]),
            "trace-wins" => (switch(value).map(Self::TraceWins), vec![ON, OFF]),
            "tap-twice" => (switch(value).map(Self::TapTwice), vec![ON, OFF]),
            _ => (
                Milestone::from_entry(&key, value).map(Self::Progress),
                progress_choices(&key),
            ),
        };
        if setting.is_none() && !choices.is_empty() {
            return Err(BadSetting {
                line: line.trim().into(),
                choices,
            });
        }
        Ok(setting)
    }
}

/// A value without its comment, and without quotes round it.
fn bare(value: &str) -> &str {
    let before_comment = value.split(['#', ';']).next().unwrap_or(value);
    before_comment.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’«»".contains(c))
}

fn switch(value: &str) -> Option<bool> {
    match value.to_lowercase().as_str() {
        ON | "yes" | "true" | "oui" => Some(true),
        OFF | "no" | "false" | "non" => Some(false),
        _ => None,
    }
}

/// Examples of what a key of the learner's progress takes. An unknown key takes none.
fn progress_choices(key: &str) -> Vec<&'static str> {
    let mut examples = vec!["0", "1", "2", "done"];
    examples.retain(|example| Milestone::from_entry(key, example).is_some());
    examples
}
