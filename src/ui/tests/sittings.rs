//! People who come back find the table as they left it, and their history unchanged.

use std::fs;

use super::rig::*;
use crate::{
    engine::Level,
    series::{Mode, Rotation, Seat},
};

const FAMILY: &str =
    "[Red 'Zoe'] [White 'Dad'] [RedSafetyNet 'on'] [RedClockMinutes '9'] [WhiteClockMinutes '4']";
const EVENING: &str =
    "[Red 'Ana'] [White 'Bo'] [EveningRotation 'round'] [EveningPlayers \"Ana, Bo, Cy\"]";

/// The start screen, after Dad has resigned a game that Zoe began.
fn second_sitting() -> Rig {
    let mut rig = Rig::playing(FAMILY);
    rig.place("f6").keys("⎋").click("Resign").keys("y");
    rig.start_again();
    rig
}

#[test]
fn the_start_screen_says_the_last_terms_and_sets_them_up() {
    for (width, height) in [(40, 15), (80, 24)] {
        let rig = &mut second_sitting();
        rig.resize(width, height).keys("↓").shows("Zoe v Dad");
        rig.shows("Dad starts. Safety net for Zoe.")
            .shows("Zoe 9 min, Dad 4 min.")
            .keys("⏎");
        assert_eq!(rig.series().terms(), record(FAMILY).series.terms());
        assert_eq!(rig.series().game().first(), Seat::White);
    }
}

#[test]
fn a_game_that_was_not_begun_does_not_pass_the_start_on() {
    let rig = &mut second_sitting();
    rig.keys("↓⏎").start_again().keys("↓").shows("Dad starts");
    rig.keys("⏎")
        .place("f6")
        .start_again()
        .keys("↓n")
        .shows("Zoe to move");
}

#[test]
fn other_kinds_of_match_leave_the_terms_of_singles_alone() {
    let rig = &mut second_sitting();
    for keys in ["↓↓⏎", "↓↓↓⏎", "↓→⏎"].repeat(7) {
        rig.keys(keys).think().place("e5").start_again();
    }
    rig.keys("↓⏎");
    assert_eq!(rig.series().terms(), record(FAMILY).series.terms());
    assert_eq!(rig.series().game().first(), Seat::White);
}

#[test]
fn a_child_keeps_her_net_against_the_computer() {
    let rig = &mut second_sitting();
    rig.shows("Play the computer (Zoe)")
        .keys("↓↓↓→")
        .shows("Safety net for Zoe")
        .keys("⏎");
    let seating = &rig.series().terms().seating;
    assert!(seating[Seat::Red].has_net);
    assert_eq!(seating[Seat::White].computer, Some(Level::Medium));
    assert!(!rig.series().game().is_timed());
    rig.place("f6")
        .start_again()
        .keys("↓↓↓n")
        .shows("Computer is thinking");
}

#[test]
fn the_child_is_seated_against_the_computer_whatever_her_colour() {
    let mut rig = Rig::with_saves(&["[Red 'Dad'] [White 'Zoe'] [WhiteSafetyNet 'on'] f6 resign"]);
    rig.shows("Zoe starts the next game.")
        .keys("↓↓↓")
        .shows("Zoe v Computer")
        .shows("Safety net for Zoe");
}

#[test]
fn the_computer_is_offered_as_it_was_last_played() {
    let mut rig = Rig::playing("[RedComputer 'hard'] [White 'Zoe'] [First 'White'] [BestOf '3']");
    rig.place("f6").keys("⎋").click("Start screen").keys("↓↓↓");
    rig.shows("‹ hard ›")
        .shows("Computer (hard) 0–0 Zoe")
        .shows("Best of 3");
}

#[test]
fn guests_get_a_plain_game() {
    let rig = &mut second_sitting();
    rig.keys("↓→").shows("no net and no clock").keys("⏎");
    assert!(!rig.series().terms().is_personal());
}

#[test]
fn the_form_opens_with_the_last_terms_even_after_guests() {
    let rig = &mut second_sitting();
    rig.keys("↓→⏎").place("f6").start_again();
    rig.click("Set up a match")
        .shows("‹ safety net ›")
        .shows("‹ Dad ›")
        .keys("⇲⏎");
    assert_eq!(rig.series().terms(), record(FAMILY).series.terms());
    rig.place("f6")
        .keys("⎋")
        .click("New match")
        .keys("y")
        .shows("‹ Zoe ›");
}

#[test]
fn the_evenings_form_opens_with_the_last_evening_and_its_next_starter() {
    let mut rig = Rig::home();
    rig.click("An evening").keys("Ana,Bo,Cy,Di⏎→");
    rig.click("singles (2)")
        .click("all partner all")
        .click("Clock")
        .keys("7⏎⇲⏎⏎");
    rig.place("f6").start_again().keys("↓↓↓↓n⇲⏎");
    let series = rig.series();
    let evening = series.evening().unwrap();
    assert_eq!(series.terms().seating.mode, Mode::Doubles);
    assert_eq!(evening.rotation, Rotation::Stay);
    assert_eq!(series.terms().clock.unwrap().to_string(), "7");
    assert_eq!(series.game().name(series.game().first()), Some("Bo"));
    let nets: Vec<bool> = evening
        .guests
        .iter()
        .map(|guest| guest.player.has_net)
        .collect();
    assert_eq!(nets, [false, false, true, false]);
}

#[test]
fn a_corrected_name_is_corrected_in_every_offer() {
    let rig = &mut second_sitting();
    rig.keys("⏎⎋")
        .click("Correct a name")
        .keys("Zoé⏎⏎⏎")
        .click("Move the earlier");
    rig.start_again()
        .shows("‹ Zoé, Dad ›")
        .shows("computer (Zoé)");
}

#[test]
fn what_an_earlier_version_left_is_offered() {
    let mut rig = Rig::home();
    let root = rig.store.root.clone().unwrap();
    let settings =
        "red = Ana\nwhite = Bo\nred2 = Cy\nwhite2 = Di\nset-up-clock = 3+2\nset-up-best-of = 5\n";
    fs::write(root.join("settings.txt"), settings).unwrap();
    fs::write(root.join("last-terms.cgn"), "[damaged").unwrap();
    rig.start_again()
        .shows("‹ Ana, Bo ›")
        .shows("‹ Ana & Cy v Bo & Di ›");
    rig.click("Set up a match")
        .shows("best of 5")
        .shows("3 min + 2 s");
    rig.keys("⎋")
        .click("Play doubles")
        .start_again()
        .shows("3 min + 2 s");

    assert_eq!(fs::read(root.join("last-terms.cgn")).unwrap(), b"[damaged");
    rig.click("Past matches").keys("⏎↓↓⏎y⏎↓↓⏎y");
    rig.start_again().lacks("Ana");

    let mut rig = Rig::with_saves(&[&format!("{FAMILY} f6 resign")]);
    rig.keys("↓").shows("Dad starts. Safety net for Zoe.");
}

#[test]
fn taking_back_an_earlier_sittings_result_asks_first_and_names_it() {
    let mut rig = Rig::with_saves(&[&format!("{SINGLES} [BestOf '1'] {RING}")]);
    rig.click("Past matches")
        .think()
        .keys("⏎")
        .shows("› Replay");
    let [panel, _] = rig.click("Resume").keys("u").unwrapped();
    assert!(
        panel.contains("Ana wins by enclosure. Ana wins the match."),
        "{panel}"
    );
    assert_eq!(rig.keys("⏎").moves(), RING);
    assert_eq!(rig.keys("uy").moves(), RING[..RING.len() - 3]);
    // A result of this sitting goes with no question.
    assert_eq!(rig.place("e7").keys("u").moves(), RING[..RING.len() - 3]);

    let mut rig = Rig::playing(&format!("{SINGLES} [ClockMinutes '1'] f6 timeout"));
    rig.keys("u").shows("A loss on time");
}

#[test]
fn only_a_game_under_way_can_be_restarted() {
    Rig::playing("f6").keys("⎋").shows("Restart");
    for finished in [RING, "f6 resign", "[ClockMinutes '1'] f6 timeout"] {
        Rig::playing(finished)
            .keys("⎋")
            .shows("New match")
            .lacks("Restart");
    }
}

#[test]
fn an_ended_evening_opens_on_its_last_screen_and_can_go_on() {
    let mut rig = Rig::playing(&format!("{EVENING} {RING}"));
    rig.keys("ey")
        .start_again()
        .click("Past matches")
        .think()
        .keys("⏎⏎");
    rig.shows("Ana wins the evening").shows("Game 1: Ana");
    assert!(rig.saved()[0].is_over());
    rig.keys("p⏎").place("f6");
    assert_eq!(rig.saved()[0].number(), 2);
    assert!(!rig.saved()[0].is_over());
}

#[test]
fn equal_records_in_different_places_are_explained() {
    let games = [
        ("Ana", "Bo"),
        ("Ana", "Cy"),
        ("Ana", "Di"),
        ("Bo", "Cy"),
        ("Cy", "Ed"),
        ("Di", "Bo"),
    ];
    let mut text =
        String::from("[EveningRotation \"stay, over\"] [EveningPlayers \"Ana, Bo, Cy, Di, Ed\"]");
    for (winner, loser) in games {
        text += &format!("[Red '{winner}'] [White '{loser}'] [First 'Red'] f6 resign\n");
    }
    for (width, height) in [(40, 15), (80, 24)] {
        let mut rig = Rig::playing(&text);
        rig.resize(width, height)
            .shows("3. Bo")
            .shows("4. Cy")
            .shows("Equal records are ranked");
    }
}

#[test]
fn a_save_is_described_alike_wherever_it_shows() {
    for (tags, progress) in [
        (format!("[BestOf '3'] {RING}"), "unfinished"),
        ("f6 e5".into(), "Game 1, 2 moves"),
        (RING.into(), "After game 1\n"),
    ] {
        let mut rig = Rig::with_saves(&[&tags]);
        rig.lacks(" finished")
            .shows(progress)
            .click("Past matches")
            .think()
            .shows(progress);
    }
}

#[test]
fn looking_back_keeps_the_clock_the_warning_and_the_mover_in_sight() {
    for (width, height) in [(40, 15), (80, 24)] {
        let mut rig = Rig::playing(&format!("{SINGLES} [ClockMinutes '1'] f6 e5 d4"));
        rig.resize(width, height).keys("v").wait(15 * SECOND);
        rig.shows("0:45").lacks("Ana to move");
        rig.wait(40 * SECOND).shows("HURRY, Bo! 0:05");
    }
}

#[test]
fn the_net_is_explained_only_on_the_rows_that_give_it() {
    let mut rig = Rig::home();
    rig.click("Set up a match").shows("A safety net warns");
    rig.click("Clock").lacks("A safety net warns").keys("⎋");
    rig.click("An evening").shows("A safety net warns");
    rig.click("Clock").lacks("A safety net warns");
}
