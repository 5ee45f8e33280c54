//! The terms that earlier releases kept outside their saves. Each becomes a match that has not begun.

use crate::{
    record::Record,
    series::{BestOf, Game, Mode, Name, Seat, Seating, Series, Terms, TimeLimit},
    settings::{bare, key_and_value},
    store::Memory,
};

/// With the seats' names, these were the keys of the settings for the next match.
const CLOCK: &str = "set-up-clock";
const BEST_OF: &str = "set-up-best-of";

/// Whether a line of the settings has such a key.
pub(super) fn is_old(line: &str) -> bool {
    let (key, _) = key_and_value(line).unwrap_or_default();
    key == CLOCK || key == BEST_OF || Seat::from_keyword(&key).is_some()
}

/// Those that were agreed and never played. The latest is last.
pub(super) fn to_keep(
    last_terms: Option<Record>,
    settings: &[String],
    memory: &Memory,
) -> Vec<Series> {
    let games = last_terms.iter().flat_map(Record::games);
    let agreed = Vec::from_iter(games.filter_map(|game| unplayed(game, memory)));
    let in_settings = in_settings(settings);
    // Any other save is later than the terms in the settings.
    let mut saved = memory.saves.iter().map(|entry| entry.series());
    if agreed.is_empty()
        && saved.all(|series| series.is_some_and(|series| in_settings.contains(series)))
    {
        return in_settings;
    }
    agreed
}

fn unplayed(game: &Game, memory: &Memory) -> Option<Series> {
    let series = Series::from_games(Vec::new(), game.clone());
    let seating = &game.terms().seating;
    let has_empty_seats = game.is_doubles() && seating.has_guest();
    if series.evening().is_some() || !seating.has_named_person() || has_empty_seats {
        return None;
    }
    let table = memory.tables.of(game.terms());
    match table.and_then(|next| next.last()?.series()) {
        Some(last) if last.has_begun() && last.sequel() == series => None,
        _ => Some(series),
    }
}

fn in_settings(settings: &[String]) -> Vec<Series> {
    let mut singles = Terms::default();
    let mut doubles = Seating::of(Mode::Doubles);
    for (key, value) in settings.iter().filter_map(|line| key_and_value(line)) {
        match Seat::from_keyword(&key) {
            Some(seat) => doubles[seat].name = Name::new(value),
            None if key == CLOCK => singles.clock = TimeLimit::parse(bare(value)),
            None if key == BEST_OF => singles.best_of = BestOf::parse(bare(value)),
            None => {}
        }
    }
    // No one gets two seats.
    for seat in Seat::ALL {
        if doubles.seat_of(&doubles[seat]) != Some(seat) {
            doubles[seat].name = None;
        }
    }
    for seat in singles.seating.seats() {
        singles.seating[seat] = doubles[seat].clone();
    }
    let mut all = Vec::new();
    if doubles[Seat::Red2].name.is_some() || doubles[Seat::White2].name.is_some() {
        all.push(Series::new(doubles.into(), Seat::Red));
    }
    if singles.is_personal() {
        all.push(Series::new(singles, Seat::Red));
    }
    all
}
