//! Every table is remembered, and from the saves alone.

use std::{fs, path::Path};

use super::rig::*;
use crate::{series::Seat, settings::Lang};

const ZOE_AND_DAD: &str = "[Red 'Zoe'] [White 'Dad'] [RedSafetyNet 'on'] [RedClockMinutes '9'] \
    [WhiteClockMinutes '4'] [BestOf '3'] f6 resign [First 'White'] e5";
const PARENTS: &str = "[Red 'Mum'] [White 'Dad'] [ClockMinutes '2'] [BestOf '1'] f6 resign";

fn family() -> Rig {
    Rig::with_saves(&[ZOE_AND_DAD, PARENTS])
}

#[test]
fn the_arrows_step_through_the_tables_and_a_half_played_match_can_go_on() {
    for (width, height) in [(40, 15), (80, 24)] {
        let mut rig = family();
        rig.resize(width, height).keys("↓").shows("‹ Mum, Dad ›");
        rig.lacks("Unfinished").keys("←").shows("‹ guests ›");
        rig.keys("→→")
            .shows("Zoe v Dad")
            .shows("Zoe starts. Safety net for Zoe.");
        rig.shows("Zoe 9 min, Dad 4 min. Best of 3.")
            .shows("Unfinished at 1–0");
        assert_eq!(rig.shows("c continue").keys("c").moves(), "e5");
    }
}

#[test]
fn each_person_has_their_own_match_against_the_computer() {
    let mut rig = Rig::with_saves(&[
        "[Red 'Zoe'] [RedSafetyNet 'on'] [WhiteComputer 'medium'] [BestOf '1'] f6 resign",
        "[White 'Dad'] [RedComputer 'master'] [BestOf '1'] f6 resign",
        "[WhiteComputer 'hard'] [BestOf '1'] f6 resign",
        "[Red 'Mum'] [White 'Dad'] [BestOf '1'] f6 resign",
    ]);
    rig.keys("↓↓")
        .shows("Computer (master) v Dad")
        .lacks("Safety net");
    rig.keys("p")
        .shows("Zoe v Computer (medium)")
        .shows("Safety net for Zoe");
    rig.keys("p")
        .shows("Mum v Computer (easy)")
        .lacks("Best of");
    rig.keys("p")
        .shows("Red v Computer (hard)")
        .lacks("Best of");
    rig.keys("pp→⏎").think().place("b2").start_again();
    rig.keys("↓↓↓")
        .shows("Zoe v Computer (hard)")
        .shows("Best of 1");
    rig.keys("p").shows("Computer (master) v Dad");
}

#[test]
fn names_typed_in_the_other_order_bring_each_persons_net_and_clock() {
    let expected = "[Red 'Dad'] [White 'Zoe'] [WhiteSafetyNet 'on'] [WhiteClockMinutes '9'] \
        [RedClockMinutes '4'] [BestOf '3'] [First 'White']";
    for saves in [&[ZOE_AND_DAD][..], &[ZOE_AND_DAD, PARENTS]] {
        let mut rig = Rig::with_saves(saves);
        rig.click("Set up a match").keys("Dad⏎Zoe⏎⇲⏎");
        assert_eq!(rig.series(), &record(expected).series);
    }
}

#[test]
fn a_newcomer_gets_no_ones_net_or_clock() {
    let mut rig = Rig::with_saves(&[ZOE_AND_DAD]);
    rig.click("Set up a match").keys("Zoey⏎⇲⏎");
    let newcomer = &rig.series().terms().seating[Seat::Red];
    assert_eq!(newcomer.chosen_options(), []);
}

#[test]
fn a_net_given_to_an_empty_seat_goes_to_the_first_person_named_there() {
    let mut rig = Rig::home();
    rig.click("Set up a match")
        .keys("→Kim⏎")
        .shows("‹ safety net ›");
    rig.keys("↑Lou⏎").lacks("‹ safety net ›");
    rig.keys("Kim⏎⇲⏎");
    assert!(rig.series().terms().seating[Seat::White].has_net);
}

#[test]
fn terms_just_changed_by_hand_outrank_those_of_a_known_table() {
    let mut rig = family();
    rig.click("Set up a match")
        .click("Length")
        .keys("7⏎6⇱↓Zoe⏎⇲⏎");
    let expected = "[Red 'Zoe'] [White 'Dad'] [RedSafetyNet 'on'] [BestOf '7'] [ClockMinutes '6']";
    assert_eq!(rig.series(), &record(expected).series);
}

#[test]
fn a_known_name_is_completed_only_when_asked() {
    for (keys, name) in [("z⇥", "Zoe"), ("Zo→", "Zoe"), ("Zo", "Zo")] {
        let mut rig = family();
        rig.click("Set up a match")
            .keys(&keys[..1])
            .shows("Zoe? Tab completes");
        rig.keys(&keys[1..]).keys("⏎⇲⏎");
        assert_eq!(rig.series().game().name(Seat::Red), Some(name));
    }
}

#[test]
fn doubles_show_four_whole_names_or_guests() {
    let mut rig = Rig::with_saves(&[
        "[Red 'Mamy'] [White 'Papa'] [Red2 'Lily'] [White2 'Théo'] f6",
        "[Red 'Mamy'] [White 'Lily'] [Red2 \"\"] f6",
    ]);
    rig.app.settings.lang = Lang::French;
    rig.shows("Jouer en double ‹ Mamy, Papa, Lily, Théo ›");
    rig.keys("↓↓→").shows("‹ invités ›");
}

#[test]
fn past_matches_begin_with_the_last_played_and_mark_the_unfinished() {
    let mut rig = family();
    rig.keys("↓→c").place("d4").start_again();
    let [_, screen] = rig.click("Past matches").think().unwrapped();
    assert!(screen.contains("Zoe 1–0 Dad unfinished"), "{screen}");
    assert_eq!(screen.matches("Dad unfinished").count(), 1);
    assert!(rig.find("Zoe 1–0 Dad").y < rig.find("Mum 1–0 Dad").y);
}

#[test]
fn a_folder_of_the_release_with_last_terms_offers_what_it_did() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-3/folder");
    let mut rig = Rig::home();
    rig.use_a_copy_of(&fixture);
    for _ in 0..2 {
        rig.shows("Zoe 1–0 Dad").shows("Game 2, 2 moves");
        rig.keys("↓")
            .shows("Max v Gran")
            .shows("Max starts. Safety net for Max.");
        rig.shows("Max 9 min, Gran 4 min. Best of 3.");
        rig.keys("↓")
            .shows("Mum & Zoe v Dad & Max")
            .shows("Dad starts. Safety net for Zoe.");
        rig.keys("↓")
            .shows("Zoe v Computer (medium)")
            .shows("Best of 5");
        let files = files_in(&rig.root());
        let others = files.keys().filter(|file| !file.starts_with("matches"));
        assert!(others.eq([Path::new("settings.txt")]));
        assert_eq!(rig.saved().len(), 6);
        rig.use_a_copy_of(&rig.root());
    }
}

#[test]
fn a_large_folder_offers_the_same_with_its_index_and_without() {
    let mut rig = family();
    let matches = rig.root().join("matches");
    for number in 0..200 {
        let name = format!("2025-01-01_120000_{number:03}.cgn");
        fs::write(
            matches.join(name),
            format!("[Red 'Old{}'] f6 resign", number % 5),
        )
        .unwrap();
    }
    let screen = rig.start_again().keys("↓→").text();
    assert_eq!(rig.app.job(), None);
    assert_eq!(rig.start_again().keys("↓→").text(), screen);
    assert!(rig.app.job().is_some());
    assert_eq!(rig.think().text(), screen);

    let waiting = rig.click("Past matches").hurried("↓").text();
    assert!(waiting.contains("2/16"), "{waiting}");
    rig.think().shows("2/20").keys("⎋");

    rig.click("Set up a match").keys("Kim⏎Lou⏎⇲⏎").start_again();
    rig.shows("‹ Kim, Lou ›");
    let synced = "[Red 'Sam'] [White 'Tom'] [LastPlayed \"2999-01-01T00:00:00Z\"] f6";
    fs::write(matches.join("synced.cgn"), synced).unwrap();
    rig.start_again().think().shows("‹ Sam, Tom ›");
    fs::rename(matches.join("synced.cgn"), matches.join("renamed.cgn")).unwrap();
    rig.start_again().shows("‹ Sam, Tom ›");
}

#[test]
fn settings_that_cannot_be_written_are_said_so_once() {
    let mut rig = Rig::home();
    fs::create_dir(rig.root().join("settings.txt")).unwrap();
    rig.click("Settings")
        .click("Mark threats")
        .shows("Not saved: settings.txt");
    rig.keys("⏎").lacks("Not saved");
}
