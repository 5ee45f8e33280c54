//! Evenings and standings.

use super::{forms::evening_of, rig::*};
use crate::series::Seat;

#[test]
fn an_evening_goes_from_names_to_its_winner() {
    let mut rig = evening_of("Ana Bo Cy Di Ed");
    rig.shows("Game 1")
        .shows("Ana starts")
        .shows("Next: Cy v Di")
        .keys("⏎")
        .place(RING)
        .wait(SECOND);
    rig.keys("⏎")
        .shows("Game 2")
        .shows("1     0     0")
        .keys("⎋u⎋")
        .click("Standings")
        .lacks("1     0     0");
    rig.keys("⏎r")
        .wait(SECOND)
        .keys("⏎")
        .click("Cy  ")
        .keys("s")
        .shows("Cy (sits out)")
        .click("Bo  ")
        .keys("x");
    rig.shows("Bo (has left)").keys("aFay⏎⏎⏎").shows("Fay").keys("⏎");
    let playing = [Seat::Red, Seat::White].map(|it| rig.series().game().name(it).unwrap());
    assert!(!["Ana", "Bo", "Cy"].iter().any(|it| playing.contains(it)), "{playing:?}");
    rig.keys("⎋")
        .click("Standings")
        .keys("ey")
        .shows("Ana wins the evening")
        .keys("⏎")
        .lacks("Continue");
}

#[test]
fn partners_change_after_a_doubles_match() {
    let mut rig = Rig::playing(&format!("{DOUBLES} [BestOf 1] {RING}"));
    rig.keys("⏎").click("Change partners").shows("↓ Ana").shows("↑ Di").shows("Game 1 of 1");
}

#[test]
fn past_matches_have_standings_with_results_against_each_level() {
    let against = |level, moves| format!("[Red \"Ana\"] [WhiteComputer \"{level}\"] {moves}");
    let mut rig = Rig::with_saves(&[
        "f6 f6",
        &against("easy", RING),
        &against("hard", "resign"),
        &against("easy", RING),
    ]);
    rig.click("Past matches")
        .keys("s")
        .shows("2     0     1")
        .shows("Ana v easy")
        .shows("Ana v hard")
        .shows("Skipped 2026-12-24_2000");
}
