//! The file of last terms: an empty game for each kind of match, written as any record is.
//!
//! Earlier versions kept the names, a clock and a length in the settings. The file's first line is a
//! comment that repeats those, so that they count once, and again only if someone changes them.

use super::Store;
use crate::{
    record::Record,
    series::{Game, LastTerms, Mode, Seat, Seating, Series, Terms},
    settings::Setting,
};

const LAST_TERMS: &str = "last-terms.cgn";
/// How many of the latest saves stand in for that file, where there is none.
const SAVES_TO_READ: usize = 3;

impl Store {
    pub fn last_terms(&self) -> LastTerms {
        self.last_terms_in(&self.lines(LAST_TERMS), &self.old_settings())
    }

    /// Offers this match's terms for the next, and its computer's level as the usual one.
    pub fn note_terms(&self, series: &Series) {
        self.edit_last_terms(|last| last.note(series));
        let seating = &series.terms().seating;
        if series.evening().is_none()
            && let Some(level) = seating
                .lone_computer()
                .and_then(|seat| seating[seat].computer)
        {
            _ = self.remember(&[Setting::Level(level)]);
        }
    }

    /// A failure is ignored. The match's own save will meet it too, and tell the players.
    pub fn edit_last_terms(&self, edit: impl FnOnce(&mut LastTerms)) {
        _ = self.edit_lines(LAST_TERMS, |lines| {
            let old_settings = self.old_settings();
            let mut last = self.last_terms_in(lines, &old_settings);
            edit(&mut last);
            *lines = vec![comment(&old_settings)];
            for game in last.games() {
                let text = Record::new(alone(game)).to_string();
                lines.extend(text.lines().map(String::from));
            }
        });
    }

    fn old_settings(&self) -> Vec<Setting> {
        let (mut settings, _bad) = self.read_settings();
        settings.retain(|setting| {
            matches!(
                setting,
                Setting::Name(..) | Setting::Clock(_) | Setting::BestOf(_)
            )
        });
        settings
    }

    fn last_terms_in(&self, lines: &[String], old_settings: &[Setting]) -> LastTerms {
        if let Some(mut last) = parse(lines) {
            if lines.first() != Some(&comment(old_settings)) {
                note_old_settings(&mut last, old_settings);
            }
            return last;
        }
        let mut last = LastTerms::default();
        note_old_settings(&mut last, old_settings);
        let recent: Vec<_> = self.recent().take(SAVES_TO_READ).collect();
        for series in recent.iter().rev().filter_map(|entry| entry.series()) {
            last.note(series);
        }
        last
    }
}

fn comment(old_settings: &[Setting]) -> String {
    let mut line = String::from("# The terms to offer next.");
    for (key, value) in old_settings.iter().map(Setting::entry) {
        line += &format!(" {key}={value}");
    }
    line
}

fn note_old_settings(last: &mut LastTerms, old_settings: &[Setting]) {
    let mut terms = Terms::from(Seating::of(Mode::Doubles));
    for setting in old_settings {
        match setting {
            Setting::Name(seat, name) => terms.seating[*seat].name = name.clone(),
            Setting::Clock(clock) => terms.clock = *clock,
            Setting::BestOf(best_of) => terms.best_of = *best_of,
            _ => {}
        }
    }
    // No one gets two seats.
    for seat in Seat::ALL {
        if terms.seating.seat_of(&terms.seating[seat]) != Some(seat) {
            terms.seating[seat].name = None;
        }
    }
    let partners = [Seat::Red2, Seat::White2];
    if partners
        .iter()
        .any(|&seat| terms.seating[seat].name.is_some())
    {
        last.note(&Series::new(terms.seating.clone().into(), Seat::Red));
    }
    terms.seating.mode = Mode::Singles;
    last.note(&Series::new(terms, Seat::Red));
}

/// `None` for a file that is missing or damaged.
fn parse(lines: &[String]) -> Option<LastTerms> {
    if lines.is_empty() {
        return None;
    }
    let record: Record = lines.join("\n").parse().ok()?;
    let mut last = LastTerms::default();
    for game in record.games() {
        last.note(&alone(game));
    }
    Some(last)
}

fn alone(game: &Game) -> Series {
    Series::from_games(Vec::new(), game.clone())
}
