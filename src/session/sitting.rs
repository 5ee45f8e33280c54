//! What holds from when a match is opened until it is left, and is no part of its save.

use std::collections::HashMap;

use crate::{
    people::{NetChoice, Nets},
    series::{Name, NameKey, Series},
};

#[derive(Default)]
pub(super) struct Sitting {
    /// How many games had ended when the match was opened, less one that has been taken back since.
    pub earlier_games: usize,
    pub has_a_move: bool,
    pub nets: Nets,
    /// What each page said before its net was chosen, in case the name was a mistake.
    pub nets_before: HashMap<NameKey, Option<bool>>,
    /// The saved name of each person who is shown under another. The file keeps its own names, so that
    /// a correction can be undone.
    pub saved_names: HashMap<NameKey, Name>,
}

impl Sitting {
    pub fn changes_nothing(&self) -> bool {
        let is_off = |(_, choice): &(Name, NetChoice)| *choice == NetChoice::OffThisTime;
        self.saved_names.is_empty() && !self.nets.all().any(is_off)
    }

    /// The match with the nets that are off only this time.
    pub fn with_own_nets(&self, series: &Series) -> Series {
        let mut series = series.clone();
        let from = self.earlier_games.min(series.number() - 1);
        series.change_players(from, |_, player| {
            player.has_net |= self.nets.of(player) == NetChoice::OffThisTime;
        });
        series
    }

    /// The match as its file has it.
    pub fn as_saved(&self, series: &Series) -> Series {
        if self.changes_nothing() {
            return series.clone();
        }
        let mut saved = self.with_own_nets(series);
        saved.replace_names(|name| self.saved_names.get(&name.key()).cloned());
        saved
    }
}
