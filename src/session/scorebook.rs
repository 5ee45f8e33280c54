//! Results over every save: the standings of all time, and two rivals' history.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    people::KnownPeople,
    series::{HeadToHead, LevelResults, Mode, Name, NameKey, Page, Rivals, Scoresheet, Standings},
    store::{Entry, Memory, Store, without_repeats},
};

/// The standings that the screen shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AllTimeStandings {
    singles: Standings,
    doubles: Standings,
    pub levels: LevelResults,
    pub people: KnownPeople,
    /// The saves that could not be read.
    pub skipped: Vec<PathBuf>,
}

impl AllTimeStandings {
    pub(super) fn add_up(memory: Memory) -> Self {
        let mut singles = Scoresheet::for_the_screen(Mode::Singles);
        let mut doubles = Scoresheet::for_the_screen(Mode::Doubles);
        let mut levels = LevelResults::default();
        for (series, games_counted) in without_repeats(&memory.saves, None) {
            singles.add(series, games_counted);
            doubles.add(series, games_counted);
            levels.add(series, games_counted);
        }
        let mut standings = Self {
            singles: singles.standings(),
            doubles: doubles.standings(),
            levels,
            skipped: damaged(&memory.saves),
            people: memory.people,
        };
        standings.list_the_unranked();
        standings
    }

    /// Those who have finished no game go at the foot, so that everyone has a page.
    fn list_the_unranked(&mut self) {
        let ranked = Page::ALL.into_iter().flat_map(|page| self.names_on(page));
        let ranked: HashSet<NameKey> = ranked.map(Name::key).collect();
        for name in self.people.names() {
            if !ranked.contains(&name.key()) {
                self.singles.add_unranked(name);
                self.doubles.add_unranked(name);
            }
        }
    }

    pub fn has_games_on(&self, page: Page) -> bool {
        match page {
            Page::People(mode) => self.of(mode).rows.iter().any(|row| row.place.is_some()),
            Page::Computer => self.levels.rows().next().is_some(),
        }
    }

    pub fn of(&self, mode: Mode) -> &Standings {
        match mode {
            Mode::Singles => &self.singles,
            Mode::Doubles => &self.doubles,
        }
    }

    /// The name on each row of a page.
    pub fn names_on(&self, page: Page) -> Vec<&Name> {
        match page {
            Page::People(mode) => self
                .of(mode)
                .rows
                .iter()
                .flat_map(|row| &row.player.name)
                .collect(),
            Page::Computer => self.levels.rows().map(|row| &row.name).collect(),
        }
    }
}

/// Red's results against White, outside the match in play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    pub results: HeadToHead,
    /// Whether the match in play is in the folder of saves, where later matches will count it.
    pub counts_this_match: bool,
    pub skipped: Vec<PathBuf>,
}

impl History {
    pub(super) fn read(
        store: &Store,
        rivals: &Rivals,
        own_file: Option<&Path>,
        stop: &dyn Fn() -> bool,
    ) -> Self {
        let entries = store.recall(stop).saves;
        let mut results = HeadToHead::default();
        for (series, games_counted) in without_repeats(&entries, own_file) {
            rivals.add(&mut results, series, games_counted);
        }
        Self {
            results,
            counts_this_match: entries.iter().any(|entry| Some(&*entry.path) == own_file),
            skipped: damaged(&entries),
        }
    }
}

fn damaged(entries: &[Arc<Entry>]) -> Vec<PathBuf> {
    let damaged = entries.iter().filter(|entry| entry.contents.is_err());
    damaged.map(|entry| entry.path.clone()).collect()
}
