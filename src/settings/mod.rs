//! The choices that are remembered from one run to the next.

mod line;

use std::ops::{Index, IndexMut};

pub(crate) use line::BadSetting;

use crate::{
    engine::Level,
    learning::{Milestone, Progress},
    series::{BestOf, Mode, Name, Seat, Seating, Terms, TimeLimit},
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
    /// These two are what the set-up form last had. Nothing else uses them.
    clock: Option<TimeLimit>,
    best_of: Option<BestOf>,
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
            clock: None,
            best_of: None,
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

impl SeatNames {
    /// The first seat with this person's name.
    fn seat_of(&self, name: &Name) -> Option<Seat> {
        let has_name = |&seat: &Seat| self[seat].as_ref().is_some_and(|other| other.is(name));
        Seat::ALL.into_iter().find(has_name)
    }

    /// Whoever had the seat takes the one that the newcomer leaves, if there is one.
    fn seat(&mut self, seat: Seat, name: Option<Name>) {
        if let Some(old_seat) = name.as_ref().and_then(|name| self.seat_of(name)) {
            self[old_seat] = self[seat].take();
        }
        self[seat] = name;
    }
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
    Clock(Option<TimeLimit>),
    BestOf(Option<BestOf>),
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
            Setting::Clock(clock) => self.clock = clock,
            Setting::BestOf(best_of) => self.best_of = best_of,
            Setting::Progress(milestone) => self.progress.reach(milestone),
        }
    }

    /// The terms of a match between people, each with the name last used in their seat. No one gets two seats.
    pub fn terms(&self, mode: Mode) -> Terms {
        let mut seating = Seating::default();
        seating.mode = mode;
        for seat in Seat::ALL {
            let name = self.names[seat].clone();
            seating[seat].name = name.filter(|name| self.names.seat_of(name) == Some(seat));
        }
        Terms {
            seating,
            ..Terms::default()
        }
    }

    /// What the set-up form opens with.
    pub fn terms_to_set_up(&self) -> Terms {
        Terms {
            clock: self.clock,
            best_of: self.best_of,
            ..self.terms(Mode::Singles)
        }
    }

    /// Has the set-up form open with this match's clock and length, and returns the settings that changed.
    pub fn adopt_clock_and_length(&mut self, terms: &Terms) -> Vec<Setting> {
        let mut changed = Vec::new();
        if self.clock != terms.clock {
            self.clock = terms.clock;
            changed.push(Setting::Clock(terms.clock));
        }
        if self.best_of != terms.best_of {
            self.best_of = terms.best_of;
            changed.push(Setting::BestOf(terms.best_of));
        }
        changed
    }

    /// Makes the names of this match's people the ones that the next match offers, and returns the
    /// settings that changed.
    pub fn adopt_names(&mut self, terms: &Terms) -> Vec<Setting> {
        // An evening's seats hold only the guests who happen to play first, so their names are no
        // guide to the next match.
        if terms.evening.is_some() {
            return Vec::new();
        }
        let before = self.names.clone();
        for seat in terms.seating.seats() {
            let player = &terms.seating[seat];
            if player.computer.is_none() {
                self.names.seat(seat, player.name.clone());
            }
        }
        Seat::ALL
            .into_iter()
            .filter(|&seat| self.names[seat] != before[seat])
            .map(|seat| Setting::Name(seat, self.names[seat].clone()))
            .collect()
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
