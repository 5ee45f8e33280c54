//! Evenings, standings and the safety net.

use super::rig::*;
use crate::{
    rules::Colour,
    series::{Seat, TimeLimit},
};

const NET: &str = "[Red \"Ana\"] [White \"Bo\"] [WhiteSafetyNet \"on\"] d6 b2 f6 j2 e5";

fn evening_of(names: &str) -> Rig {
    let mut rig = Rig::home();
    rig.click("An evening").keys(&names.replace(' ', "⏎")).keys("⏎⏎⏎⏎⏎⏎");
    rig
}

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
fn an_evening_continues_between_its_games_and_its_people_are_known_next_time() {
    let mut rig = evening_of("Ana Bo Cy");
    rig.keys("⏎")
        .place(RING)
        .keys("⎋")
        .click("Start screen")
        .shows("Evening of 3 · Ana leads")
        .keys("⏎")
        .shows("Game 2");
    rig.keys("⎋⎋")
        .click("Start screen")
        .click("An evening")
        .click("[ ] Cy")
        .click("Start the evening (1)")
        .shows("at least 3");
    rig.click("[ ] Ana")
        .keys("→5+2")
        .click("[ ] Computer")
        .click("Start the evening (3)")
        .shows("Ana (safety net)");
    assert_eq!(rig.series().terms().clock_of(Colour::Red), TimeLimit::parse("5+2"));
}

#[test]
fn the_net_asks_for_a_second_look_and_shows_the_danger() {
    let mut rig = Rig::playing(NET);
    rig.shows("Bo to move (net)")
        .hurried(":h8⏎⏎")
        .shows("second look")
        .keys("d")
        .shows("After h8: Red e7 wins.");
    assert!(rig.places("e7").iter().any(|&at| rig.frame().0[at].symbol() == "2"));
    assert!(rig.keys("⏎").moves().ends_with("e5") && rig.keys("⏎").moves().ends_with("h8"));
    assert!(Rig::playing(NET).place("h8 e7").moves().ends_with("e5 e7"));
    assert!(Rig::playing(NET).keys("u").place("h8").moves().ends_with("h8"), "Red has no net");
}

#[test]
fn set_up_offers_the_net_and_a_clock_for_each_side() {
    let mut rig = Rig::home();
    rig.click("Set up")
        .lacks("White's clock")
        .keys("Zoé→⏎")
        .shows("safety net")
        .keys("↓⏎⏎⏎5⏎3+2⏎⏎")
        .shows("(net)");
    let expected = "[Red \"Zoé\"] [RedSafetyNet on] [ClockMinutes 5] [WhiteClockMinutes 3+2]";
    assert_eq!(rig.series(), &record(expected).series);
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

#[test]
fn undo_at_the_safety_net_withdraws_only_the_held_move() {
    let mut rig = Rig::playing("[WhiteSafetyNet on] d6 b2 f6 j2 e5");
    assert_eq!(rig.place("h8").keys("u").shows("h8 was not played").moves(), "d6 b2 f6 j2 e5");
    assert_eq!(rig.keys("u").moves(), "d6 b2 f6 j2");
}
