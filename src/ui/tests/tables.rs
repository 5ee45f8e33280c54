//! Every table is remembered, and from the saves alone.

use std::{collections::BTreeSet, fs, path::Path};

use super::rig::*;
use crate::{learning::Lesson, series::Seat, settings::Lang};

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
        rig.lacks("unfinished").keys("←").shows("‹ guests ›");
        rig.keys("→→")
            .shows("Zoe 1–0 Dad, unfinished")
            .shows("Zoe to move. Safety net for Zoe.");
        rig.shows("Zoe 9 min, Dad 4 min. Best of 3.");
        assert_eq!(rig.shows("Enter continue").keys("⏎").moves(), "e5");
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
        .shows("Zoe 0–0 Computer (hard)")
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
    rig.click("Set up a match").keys("Kim⏎⇲⏎");
    let newcomer = &rig.series().terms().seating[Seat::Red];
    assert_eq!(newcomer.chosen_options(), []);
}

#[test]
fn a_net_that_was_just_asked_for_stays_with_a_corrected_name_and_with_its_person() {
    let mut rig = Rig::home();
    rig.click("Set up a match").keys("→Kmi⏎↑Kim⏎Lou⏎⇲⏎");
    let nets = |rig: &Rig| Vec::from_iter(rig.series().terms().players().map(|one| one.has_net));
    assert_eq!(nets(&rig), [true, false]);
    rig.keys("⎋").click("Correct a name").keys("Kimberly⏎⇲⏎");
    assert_eq!(nets(&rig), [true, false]);
    let settings = fs::read_to_string(rig.root().join("settings.txt")).unwrap();
    assert!(
        settings
            .lines()
            .filter(|line| line.contains("net"))
            .eq(["safety-net = Kimberly"])
    );

    rig.start_again()
        .click("Set up a match")
        .keys("Max→↓↑Lou⏎Max⏎⇲⏎");
    assert_eq!(nets(&rig), [false, true]);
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
fn doubles_show_four_whole_names_or_guests() {
    let mut rig = Rig::with_saves(&[
        "[Red 'Mamy'] [White 'Papa'] [Red2 'Lily'] [White2 'Théo'] f6",
        "[Red 'Mamy'] [White 'Lily'] [Red2 \"\"] f6",
    ]);
    rig.app.settings.lang = Lang::French;
    rig.shows("‹ Mamy&Lily / Papa&Théo ›");
    rig.keys("↓↓→").shows("‹ invités ›");
}

#[test]
fn past_matches_begin_with_the_last_played_and_mark_the_unfinished() {
    let mut rig = family();
    rig.keys("↓→⏎").place("d4").start_again();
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
            .shows("Dad starts. Safety net for Zoe and Max.");
        rig.keys("↓")
            .shows("Zoe 0–1 Computer (medium)")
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
    rig.add_old_saves(200).start_again().lacks("Mum");
    let screen = rig.keys("↓→").think().text();
    rig.start_again().shows("‹ Mum, Dad ›");
    assert_eq!(rig.keys("↓→").think().text(), screen);

    let waiting = rig.start_again().click("Past matches").hurried("↓").text();
    assert!(waiting.contains("2/16"), "{waiting}");
    rig.think().shows("2/202").keys("⎋");

    rig.click("Set up a match").keys("Kim⏎Lou⏎⇲⏎").start_again();
    rig.shows("‹ Kim, Lou ›");
}

#[test]
fn enter_at_once_opens_the_same_match_with_a_stale_index_as_with_none() {
    for has_index in [true, false] {
        let mut rig = family();
        rig.add_old_saves(200).start_again().think();
        let synced = "[Red 'Sam'] [White 'Tom'] [LastPlayed \"2027-01-01T00:00:00Z\"] b2";
        fs::write(rig.root().join("matches/synced.cgn"), synced).unwrap();
        if !has_index {
            fs::remove_file(rig.root().join("index.txt")).unwrap();
        }
        rig.start_again().lacks("Sam").keys("⏎:d4⏎");
        assert_eq!(rig.think().moves(), "b2 d4");
    }
}

#[test]
fn a_folder_of_the_release_with_tables_offers_what_it_did_with_its_nets() {
    let fixture =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-3/folder-of-tables");
    let mut rig = Rig::home();
    rig.use_a_copy_of(&fixture)
        .shows("Lily 1–0 Dad")
        .shows("Game 2, 3 moves");
    assert_eq!(rig.saved().len(), 7);
    let with_nets = |rig: &Rig| {
        let people = rig.store.recall(&|| false).people;
        let with_nets = people.names().filter(|name| people.has_net(name));
        BTreeSet::from_iter(with_nets.map(|name| name.as_str().to_owned()))
    };
    // Gran had a net in doubles, and played without it since.
    assert!(with_nets(&rig).iter().eq(["Lily", "Émile"]));
    rig.keys("s").think().click(". Lily").keys("→");
    fs::write(
        rig.root().join("matches/new.cgn"),
        "[Red 'Kim'] [RedSafetyNet 'on'] f6",
    )
    .unwrap();
    assert!(with_nets(rig.start_again()).iter().eq(["Kim", "Émile"]));
    assert_eq!(
        rig.app.settings.progress.next_lesson(),
        Some(Lesson::ALL[1])
    );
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
