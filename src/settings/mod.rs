//! The choices that are remembered from one run to the next.

mod line;

pub(crate) use line::{BadSetting, Expected, bare, key_and_value};
use strum::{EnumString, IntoStaticStr};

use crate::{
    engine::Level,
    learning::{Milestone, Progress},
    people::ProfileChange,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Lang {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "fr")]
    French,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::English, Self::French];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum ThemeName {
    #[default]
    #[strum(to_string = "default", serialize = "dark")]
    Default,
    Light,
    #[strum(to_string = "high-contrast", serialize = "contrast")]
    Contrast,
    #[strum(to_string = "mono", serialize = "monochrome")]
    Mono,
}

impl ThemeName {
    pub const ALL: [Self; 4] = [Self::Default, Self::Light, Self::Contrast, Self::Mono];
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub lang: Lang,
    pub theme: ThemeName,
    pub mark_threats: bool,
    pub turn_board: bool,
    pub trace_wins: bool,
    /// For touch screens: one tap previews, and a second places.
    pub tap_twice: bool,
    /// The level to offer someone who has never played the computer.
    pub level: Level,
    pub progress: Progress,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: Lang::default(),
            theme: ThemeName::default(),
            mark_threats: false,
            turn_board: false,
            trace_wins: true,
            tap_twice: false,
            level: Level::Easy,
            progress: Progress::default(),
        }
    }
}

/// One choice. Only the choices that a player changes are stored, never the whole of `Settings`,
/// which also holds the effect of flags such as `--theme` that are meant for one run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Setting {
    Lang(Lang),
    Theme(ThemeName),
    MarkThreats(bool),
    TurnBoard(bool),
    TraceWins(bool),
    TapTwice(bool),
    Progress(Milestone),
    Profile(ProfileChange),
    /// It is read, but no screen writes it.
    Level(Level),
}

impl Settings {
    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Lang(lang) => self.lang = lang,
            Setting::Theme(theme) => self.theme = theme,
            Setting::MarkThreats(on) => self.mark_threats = on,
            Setting::TurnBoard(on) => self.turn_board = on,
            Setting::TraceWins(on) => self.trace_wins = on,
            Setting::TapTwice(on) => self.tap_twice = on,
            Setting::Level(level) => self.level = level,
            Setting::Progress(milestone) => self.progress.reach(milestone),
            Setting::Profile(_) => {}
        }
    }
}

#[cfg(test)]
mod tests;
