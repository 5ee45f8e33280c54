//! Results over every save: the standings of all time, and two rivals' history.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    rules::{ByColour, Colour},
    series::{HeadToHead, Identity, Mode, Scoresheet, Standings},
    store::{Counted, Entry, Store},
};

/// The standings that the screen shows, which leave out guests with no names.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AllTimeStandings {
    singles: Standings,
    doubles: Standings,
    /// The saves that could not be read.
    pub skipped: Vec<PathBuf>,
}

impl AllTimeStandings {
    pub(super) fn read(store: &Store, stop: &dyn Fn() -> bool) -> Self {
        let mut singles = Scoresheet::without_guests(Mode::Singles);
        let mut doubles = Scoresheet::without_guests(Mode::Doubles);
        let entries = store.entries(stop);
        let mut counted = Counted::default();
        for (series, games_counted) in entries.iter().filter_map(|entry| counted.add(entry)) {
            singles.add(series, games_counted);
            doubles.add(series, games_counted);
        }
        Self {
            singles: singles.standings(),
            doubles: doubles.standings(),
            skipped: damaged(&entries),
        }
    }

    pub fn of(&self, mode: Mode) -> &Standings {
        match mode {
            Mode::Singles => &self.singles,
            Mode::Doubles => &self.doubles,
        }
    }
}

/// Red's results in singles against White, outside the match in play. Damaged saves are passed over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct History {
    pub results: HeadToHead,
    /// Whether the match in play is in the folder of saves, where later matches will count it.
    pub counts_this_match: bool,
}

impl History {
    pub(super) fn read(
        store: &Store,
        rivals: ByColour<Identity>,
        own_file: Option<&Path>,
        stop: &dyn Fn() -> bool,
    ) -> Self {
        let entries = store.entries(stop);
        let own = entries.iter().find(|entry| Some(&*entry.path) == own_file);
        let mut counted = Counted::default();
        // It comes first, so that its games are taken as counted in any other file that has them.
        if let Some(own) = own {
            counted.add(own);
        }
        let mut scoresheet = Scoresheet::new(Some(Mode::Singles));
        for (series, games_counted) in entries.iter().filter_map(|entry| counted.add(entry)) {
            scoresheet.add(series, games_counted);
        }
        let results = scoresheet.between(rivals[Colour::Red], rivals[Colour::White]);
        Self {
            results: results.unwrap_or_default(),
            counts_this_match: own.is_some(),
        }
    }
}

fn damaged(entries: &[Arc<Entry>]) -> Vec<PathBuf> {
    let damaged = entries.iter().filter(|entry| entry.contents.is_err());
    damaged.map(|entry| entry.path.clone()).collect()
}
