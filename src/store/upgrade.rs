//! What data folders of earlier releases kept beside their saves.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    IfChanged, SaveFile, Stamp, Store, Tables,
    load::load,
    stamp::{Time, just_after},
};
use crate::{
    record::Record,
    series::{Mode, Seat, Seating, Series, Terms},
    settings::Setting,
};

/// The whole paths of the matches last played, latest first.
const ORDER: &str = "unfinished.txt";
/// An empty game for each kind of match, on the terms to offer next.
const LAST_TERMS: &str = "last-terms.cgn";

impl Store {
    /// Moves into the saves whatever only those two files say. Each file is removed first, so that
    /// this happens once. If a save then cannot be written, the games in it are as safe as before.
    pub fn upgrade(&self) {
        let Some(root) = &self.root else { return };
        let order = self.lines(ORDER);
        if fs::remove_file(root.join(ORDER)).is_ok() {
            self.keep_order(&order);
        }
        if let Ok(last_terms) = load(&root.join(LAST_TERMS))
            && fs::remove_file(root.join(LAST_TERMS)).is_ok()
        {
            for game in last_terms.games() {
                self.keep_terms(Series::from_games(Vec::new(), game.clone()));
            }
        }
    }

    /// Only a match that was resumed after a later one began needs a time of its own.
    fn keep_order(&self, listed: &[String]) {
        let mut latest: Option<Time> = None;
        for path in listed.iter().rev().filter_map(|line| self.find(line)) {
            let Ok((mut record, mut stamp, mut file)) = SaveFile::open(&path) else {
                continue;
            };
            if stamp.played < latest {
                stamp.played = latest.map(just_after);
                stamp.put_on(&mut record);
                _ = file.save(self, &record, IfChanged::GiveWay);
            }
            latest = stamp.played;
            _ = self.note_played(&path);
        }
    }

    /// The list may have been written where this folder was before it was moved or copied.
    fn find(&self, listed: &str) -> Option<PathBuf> {
        let path = Path::new(listed);
        let here = self.matches_folder()?.join(path.file_name()?);
        if here.is_file() || path.parent()?.ends_with("connections/matches") {
            return Some(here);
        }
        Some(path.into())
    }

    /// Terms that were agreed and never played become a match that has not begun.
    fn keep_terms(&self, series: Series) {
        let seating = &series.terms().seating;
        let has_empty_seats = seating.mode == Mode::Doubles && seating.has_guest();
        if series.evening().is_some() || !seating.has_named_person() || has_empty_seats {
            return;
        }
        let tables = self.recall(&|| false).tables;
        let next = tables.of(series.terms());
        if next.is_some_and(|next| next.series == series) {
            return;
        }
        let mut record = Record::new(series);
        let mut stamp = Stamp::begin(&mut record);
        stamp.played = tables.saves().find_map(|latest| latest.stamp.played);
        stamp.note_play();
        stamp.put_on(&mut record);
        _ = SaveFile::default().save(self, &record, IfChanged::GiveWay);
    }

    /// The names, the clock and the length in the settings, to offer until a match has been saved.
    pub(super) fn tables_in_settings(&self) -> Tables {
        let mut terms = Terms::from(Seating::of(Mode::Doubles));
        for setting in self.read_settings().0 {
            match setting {
                Setting::Name(seat, name) => terms.seating[seat].name = name,
                Setting::Clock(clock) => terms.clock = clock,
                Setting::BestOf(best_of) => terms.best_of = best_of,
                _ => {}
            }
        }
        // No one gets two seats.
        for seat in Seat::ALL {
            if terms.seating.seat_of(&terms.seating[seat]) != Some(seat) {
                terms.seating[seat].name = None;
            }
        }
        let doubles = Series::new(terms.seating.clone().into(), Seat::Red);
        terms.seating.mode = Mode::Singles;
        let mut tables = Tables::default();
        tables.add(&Series::new(terms, Seat::Red), None);
        tables.add(&doubles, None);
        tables
    }
}
