//! The terms that earlier releases kept outside their saves. Each becomes a match that has not begun.

use crate::{
    record::Record,
    series::{Game, Mode, Seat, Seating, Series, Terms},
    settings::Setting,
    store::Memory,
};

/// Those that were agreed and never played. The latest is last.
pub(super) fn to_keep(
    last_terms: Option<Record>,
    settings: Vec<Setting>,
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

fn in_settings(settings: Vec<Setting>) -> Vec<Series> {
    let mut singles = Terms::default();
    let mut doubles = Seating::of(Mode::Doubles);
    for setting in settings {
        match setting {
            Setting::Name(seat, name) => doubles[seat].name = name,
            Setting::Clock(clock) => singles.clock = clock,
            Setting::BestOf(best_of) => singles.best_of = best_of,
            _ => {}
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
