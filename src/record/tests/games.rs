//! Where one game ends and the next begins.

use super::read;
use crate::{
    record::{GAME_LIMIT, Record},
    series::{Game, Seat},
};

#[test]
fn tags_divide_games_and_carry_over() {
    let series =
        read("[Red \"Ana\"] [White2 \"Di\"] f6 [BestOf \"9\"] e5 [BestOf \"7\"] resign 1. d4");
    let starters: Vec<Seat> = series.games().map(Game::first).collect();
    assert_eq!(starters, [Seat::Red, Seat::White, Seat::Red2, Seat::White2]);
    assert!(
        series
            .games()
            .all(|game| game.name(Seat::Red) == Some("Ana"))
    );
}

#[test]
fn a_second_format_tag_starts_afresh() {
    let doubles = include_str!("../../../tests/data/format-1/doubles.cgn");
    let singles = include_str!("../../../tests/data/format-1/resignation.cgn");
    let joined = Record::parse([doubles, singles].concat().as_bytes()).unwrap();
    assert_eq!(joined.series.game(), read(singles).game());
    assert_eq!(read(joined.to_string()), joined.series);
}

#[test]
fn a_match_has_a_limit_on_its_games_and_a_scan_has_none() {
    let game = "[First Red]";
    let text = game.repeat(GAME_LIMIT + 1);
    let mut count = 0;
    assert!(
        Record::parse(text.as_bytes())
            .unwrap_err()
            .to_string()
            .contains("at most 120000")
    );
    assert_eq!(read(&text[game.len()..]).number(), GAME_LIMIT);
    Record::scan(text.as_bytes(), |_| count += 1).unwrap();
    assert_eq!(count, GAME_LIMIT + 1);
}
