//! The clock rows of a form: the common clock, and a switch that unfolds a clock for each player.

use super::contents::{Complaint, Row, Typing};
use crate::{
    board::Arrow,
    series::{Mode, TimeLimit},
    settings::Lang,
    ui::widgets::{ClockField, TextField},
};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum ClockRow {
    Common,
    Unequal,
    /// The clock of the player with this number.
    Own(usize),
}

/// Players are numbered from 0, in the order in which they are added.
pub(super) struct Clocks {
    common: ClockField,
    are_unequal: bool,
    own: Vec<ClockField>,
}

impl Clocks {
    pub fn new(common: Option<TimeLimit>) -> Self {
        Self {
            common: ClockField::new(common),
            are_unequal: false,
            own: Vec::new(),
        }
    }

    pub fn add_own_clock(&mut self, clock: Option<TimeLimit>) {
        self.are_unequal |= clock.is_some();
        self.own.push(ClockField::new(clock));
    }

    pub fn set_common(&mut self, clock: Option<TimeLimit>) {
        self.common = ClockField::new(clock);
    }

    pub fn set_own(&mut self, player: usize, clock: Option<TimeLimit>) {
        self.own[player] = ClockField::new(clock);
        self.are_unequal =
            clock.is_some() || (0..self.own.len()).any(|other| self.own(other).is_some());
    }

    pub fn swap_players(&mut self, one: usize, other: usize) {
        self.own.swap(one, other);
    }

    pub fn common(&self) -> Option<TimeLimit> {
        self.common.limit()
    }

    pub fn own(&self, player: usize) -> Option<TimeLimit> {
        if self.are_unequal {
            self.own[player].limit()
        } else {
            None
        }
    }

    /// The switch, and the rows that it unfolds for these players.
    pub fn unequal_rows(&self, players: impl Iterator<Item = usize>) -> Vec<ClockRow> {
        let mut rows = vec![ClockRow::Unequal];
        if self.are_unequal {
            rows.extend(players.map(ClockRow::Own));
        }
        rows
    }

    pub fn row(
        &self,
        id: ClockRow,
        mode: Mode,
        lang: Lang,
        name_of: impl Fn(usize) -> String,
    ) -> Row<'_> {
        match id {
            ClockRow::Common => Row {
                typing: Typing::Time,
                about: lang.about_clock(),
                ..Row::choice(lang.clock(), self.common.show(lang, lang.no_clock()))
            },
            ClockRow::Unequal => Row {
                about: lang.about_unequal_clocks(),
                ..Row::choice(lang.unequal_clocks(), lang.switch(self.are_unequal))
            },
            ClockRow::Own(player) => {
                let if_none = if self.common().is_some() {
                    lang.same_clock()
                } else {
                    lang.no_clock()
                };
                let about = match mode {
                    Mode::Singles => lang.about_own_clock(),
                    Mode::Doubles => lang.about_partners_clocks(),
                };
                let label = format!("  {}", name_of(player));
                let value = self.own[player].show(lang, if_none);
                Row {
                    typing: Typing::Time,
                    about,
                    ..Row::choice(label, value)
                }
            }
        }
    }

    pub fn field(&mut self, id: ClockRow) -> Option<&mut TextField> {
        Some(&mut self.clock(id)?.field)
    }

    pub fn commit(&mut self, id: ClockRow, lang: Lang) -> Result<(), Complaint> {
        match self.clock(id) {
            Some(clock) => clock.commit(lang),
            None => Ok(()),
        }
    }

    pub fn adjust(&mut self, id: ClockRow, arrow: Arrow) {
        match self.clock(id) {
            Some(clock) => clock.adjust(arrow),
            None => self.are_unequal = !self.are_unequal,
        }
    }

    fn clock(&mut self, id: ClockRow) -> Option<&mut ClockField> {
        match id {
            ClockRow::Common => Some(&mut self.common),
            ClockRow::Unequal => None,
            ClockRow::Own(player) => Some(&mut self.own[player]),
        }
    }
}
