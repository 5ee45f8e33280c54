//! The choices that are remembered from one run to the next.

mod line;

use std::ops::{Index, IndexMut};

pub(crate) use line::BadSetting;

use crate::{
    engine::Level,
    learning::{Milestone, Progress},
    series::{Mode, Name, Seat, Seating, Terms},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lang {
    #[default]
    English,
    French,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }

    pub fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|lang| lang.keyword().eq_ignore_ascii_case(word))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ThemeName {
    #[default]
    Default,
    Light,
    Contrast,
    Mono,
}

impl ThemeName {
    pub const ALL: [Self; 4] = [Self::Default, Self::Light, Self::Contrast, Self::Mono];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Light => "light",
            Self::Contrast => "high-contrast",
            Self::Mono => "mono",
        }
    }

    pub fn from_keyword(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "dark" => Some(Self::Default),
            "contrast" => Some(Self::Contrast),
            "monochrome" => Some(Self::Mono),
            word => Self::ALL.into_iter().find(|theme| theme.keyword() == word),
        }
    }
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
    /// The computer that the start screen offers.
    pub level: Level,
    pub progress: Progress,
    /// The name last used in each seat.
    names: SeatNames,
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
            names: SeatNames::default(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct SeatNames {
    red: Option<Name>,
    white: Option<Name>,
    red2: Option<Name>,
    white2: Option<Name>,
}

impl Index<Seat> for SeatNames {
    type Output = Option<Name>;

    fn index(&self, seat: Seat) -> &Option<Name> {
        match seat {
            Seat::Red => &self.red,
            Seat::White => &self.white,
            Seat::Red2 => &self.red2,
            Seat::White2 => &self.white2,
        }
    }
}

impl IndexMut<Seat> for SeatNames {
    fn index_mut(&mut self, seat: Seat) -> &mut Option<Name> {
        match seat {
            Seat::Red => &mut self.red,
            Seat::White => &mut self.white,
            Seat::Red2 => &mut self.red2,
            Seat::White2 => &mut self.white2,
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
    Level(Level),
    Name(Seat, Option<Name>),
    Progress(Milestone),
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
            Setting::Name(seat, name) => self.names[seat] = name,
            Setting::Progress(milestone) => self.progress.reach(milestone),
        }
    }

    /// The terms of a match between people, each with the name last used in their seat.
    pub fn terms(&self, mode: Mode) -> Terms {
        let mut seating = Seating::default();
        seating.mode = mode;
        for seat in Seat::ALL {
            seating[seat].name.clone_from(&self.names[seat]);
        }
        Terms {
            seating,
            ..Terms::default()
        }
    }

    /// Makes the names of this match's people the ones that the next match offers, and returns the
    /// settings that changed.
    pub fn adopt_names(&mut self, terms: &Terms) -> Vec<Setting> {
        // An evening's seats hold only the guests who happen to play first, so their names are no
        // guide to the next match.
        if terms.evening.is_some() {
            return Vec::new();
        }
        let mut changed = Vec::new();
        for seat in terms.seating.seats() {
            let player = &terms.seating[seat];
            let remembered = &mut self.names[seat];
            if player.computer.is_none() && player.name != *remembered {
                remembered.clone_from(&player.name);
                changed.push(Setting::Name(seat, player.name.clone()));
            }
        }
        changed
    }

    /// Corrects a name wherever it is remembered, and returns the settings that changed.
    pub fn correct_name(&mut self, old: &Name, new: &Name) -> Vec<Setting> {
        let mut changed = Vec::new();
        for seat in Seat::ALL {
            let remembered = &mut self.names[seat];
            if remembered
                .as_ref()
                .is_some_and(|name| name.matches(old.as_str()))
            {
                *remembered = Some(new.clone());
                changed.push(Setting::Name(seat, Some(new.clone())));
            }
        }
        changed
    }
}

#[cfg(test)]
mod tests;
