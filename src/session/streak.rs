//! When to offer a stronger computer.

use std::path::Path;

use crate::{
    engine::Level,
    rules::Colour,
    series::{Game, Mode, Series},
    store::Store,
};

const WINS_IN_A_ROW: usize = 3;
/// The saved matches to look through, so that a large folder costs no more than a small one.
const RECENT_MATCHES: usize = 10;

/// The level above the one that this match's last game beat, if the games before it did so too, in
/// this match and then in recent ones. `own` is this match's file.
pub(super) fn next_level(series: &Series, own: Option<&Path>, store: &Store) -> Option<Level> {
    let (level, true) = result(series.game()).filter(|_| series.evening().is_none())? else {
        return None;
    };
    let results = |series: &Series| {
        series.games().rev().filter_map(result).take(WINS_IN_A_ROW).collect::<Vec<_>>()
    };
    let others = store.entries().take(RECENT_MATCHES).filter(|it| Some(&*it.path) != own);
    let earlier = others.flat_map(|entry| entry.series().map(results).unwrap_or_default());
    let wins = results(series)
        .into_iter()
        .chain(earlier)
        .take(WINS_IN_A_ROW)
        .take_while(|&it| it == (level, true));
    (wins.count() == WINS_IN_A_ROW).then(|| Level::ALL.into_iter().find(|&it| it > level))?
}

/// Of a finished game between a person and the computer: its level, and whether the person won.
fn result(game: &Game) -> Option<(Level, bool)> {
    let (seating, winner) = (&game.terms().seating, game.ending()?.winner());
    let computer = |colour| seating.team(colour).find_map(|seat| seating[seat].computer);
    let person = Colour::ALL
        .into_iter()
        .find(|&it| seating.mode == Mode::Singles && computer(it).is_none())?;
    Some((computer(!person)?, winner == Some(person)))
}
