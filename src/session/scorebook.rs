//! Results over every save: the standings of all time, and two rivals' history.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    series::{HeadToHead, Page, Rivals, Scoresheet, Standings},
    store::{Entry, Store, without_repeats},
};

/// The standings that the screen shows, which leave out guests with no names.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AllTimeStandings {
    pages: [(Page, Standings); 3],
    /// The saves that could not be read.
    pub skipped: Vec<PathBuf>,
}

impl AllTimeStandings {
    pub(super) fn read(store: &Store, stop: &dyn Fn() -> bool) -> Self {
        let entries = store.entries(stop);
        let matches = without_repeats(&entries, None);
        let pages = Page::ALL.map(|page| {
            let mut scoresheet = Scoresheet::for_page(page);
            for &(series, games_counted) in &matches {
                scoresheet.add(series, games_counted);
            }
            (page, scoresheet.standings())
        });
        let skipped = damaged(&entries);
        Self { pages, skipped }
    }

    /// `None` if no one is on that page.
    pub fn of(&self, wanted: Page) -> Option<&Standings> {
        let (_, standings) = self.pages.iter().find(|(page, _)| *page == wanted)?;
        if standings.rows.is_empty() {
            return None;
        }
        Some(standings)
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
        let entries = store.entries(stop);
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
