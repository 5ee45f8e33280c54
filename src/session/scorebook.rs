//! Results over every save: the standings of all time, and two rivals' history.

use std::path::{Path, PathBuf};

use crate::{
    rules::{ByColour, Colour},
    series::{HeadToHead, Identity, Mode, Scoresheet, Series, Standings},
    store::{self, Store},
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
        let add = |_: &Path, series: &Series, games_counted| {
            singles.add(series, games_counted);
            doubles.add(series, games_counted);
        };
        let errors = store::read_matches(&store.paths(), store::load, stop, add);
        Self {
            singles: singles.standings(),
            doubles: doubles.standings(),
            skipped: errors.iter().map(|error| error.path().into()).collect(),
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
        let mut paths = store.paths();
        let own_place = paths
            .iter()
            .position(|path| Some(path.as_path()) == own_file);
        // It comes first, so that its games are taken as counted in any other file that has them.
        if let Some(place) = own_place {
            paths.swap(0, place);
        }
        let mut scoresheet = Scoresheet::new(Some(Mode::Singles));
        store::read_matches(&paths, store::load, stop, |path, series, games_counted| {
            if Some(path) != own_file {
                scoresheet.add(series, games_counted);
            }
        });
        let results = scoresheet.between(rivals[Colour::Red], rivals[Colour::White]);
        Self {
            results: results.unwrap_or_default(),
            counts_this_match: own_place.is_some(),
        }
    }
}
