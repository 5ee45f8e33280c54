//! Who is seated, and who is ahead.

use super::rig::*;
use crate::series::Seat;

const MAX_WON: &str = "[Red 'Max'] [White 'Zoe'] f6 resign";
const ZOE_WON: &str = "[Red 'zoe'] [White 'max'] f6 resign";
const DOUBLES_WON: &str = "[Red 'Max'] [White 'Zoe'] [Red2 'Cy'] [White2 'Di'] f6 resign";

fn after_a_match_of_max_and_zoe() -> Rig {
    let mut rig = Rig::home();
    rig.click("Set up a match").keys("Max⏎Zoe⏎⇲⏎").place(RING);
    rig.start_again();
    rig
}

#[test]
fn the_start_screen_says_whom_it_will_seat_and_offers_guests() {
    let rig = &mut after_a_match_of_max_and_zoe();
    rig.shows("‹ Max, Zoe ›").lacks("+2");
    rig.keys("↓").shows("Max v Zoe");
    rig.keys("→")
        .shows("‹ guests ›")
        .lacks("Max, Zoe")
        .keys("⏎");
    assert_eq!(rig.series().game().name(Seat::Red), None);

    rig.place("f6").start_again().keys("↓⏎");
    assert_eq!(rig.series().game().name(Seat::Red), Some("Max"));

    rig.start_again().keys("↓↓↓").shows("Max v Computer (easy)");
    rig.keys("pp").shows("Red v Computer (easy)").keys("⏎");
    assert_eq!(rig.series().game().name(Seat::Red), None);
}

#[test]
fn one_of_two_namesakes_can_be_corrected() {
    let mut rig = Rig::playing("[Red 'Ana'] [White 'Ana'] f6 resign");
    rig.keys("⎋")
        .click("Correct a name")
        .shows("this match only");
    rig.keys("↓Bo⏎⏎").click("Move the earlier");
    let saved = &rig.saved()[0];
    let names = [Seat::Red, Seat::White].map(|seat| saved.game().name(seat));
    assert_eq!(names, [Some("Ana"), Some("Bo")]);
}

#[test]
fn the_form_remembers_its_clock_and_length_and_guests_have_neither() {
    let mut rig = Rig::home();
    rig.click("Set up a match").click("Length").keys("5⏎3+2⏎⇲⏎");
    rig.start_again().click("Set up a match");
    rig.shows("best of 5").shows("3 min + 2 s").keys("⎋");
    rig.click("Play singles");
    assert_eq!(rig.series().terms().clock, None);
    assert_eq!(rig.series().terms().best_of, None);
}

#[test]
fn the_standings_give_the_chosen_persons_score_against_each_opponent() {
    let mut rig = Rig::with_saves(&[ZOE_WON, MAX_WON, DOUBLES_WON]);
    let [_, screen] = rig.keys("s").think().unwrapped();
    let expected = "Max against won drawn lost Zoe 1 0 1";
    assert!(screen.contains(expected), "{screen}");
    rig.lacks("Di")
        .keys("↓")
        .shows("Zoe against")
        .lacks("Max against");
    let [_, screen] = rig.keys("→").shows("‹ doubles ›").unwrapped();
    assert!(
        screen.contains("Zoe against won drawn lost Max 0 0 1 Cy 0 0 1"),
        "{screen}"
    );
}

#[test]
fn guests_are_not_in_the_standings_on_screen() {
    let saves = [
        "f6 resign",
        "[WhiteComputer 'easy'] [First 'White'] f6 resign",
        "[Red 'Max'] f6 resign",
    ];
    let mut rig = Rig::with_saves(&saves);
    rig.keys("s").think().shows("1. Max");
    rig.lacks("Red").lacks("White").lacks("Computer");
}

#[test]
fn rivals_count_their_singles_and_their_matches_of_several_games() {
    let match_won = format!("[BestOf '3'] {MAX_WON} [First 'Red'] f6 resign");
    let one_game = format!("[BestOf '1'] {ZOE_WON}");
    let undecided = format!("[BestOf '3'] {ZOE_WON}");
    let history = [&match_won, DOUBLES_WON, &one_game, &undecided];
    for (width, height) in [(40, 15), (80, 24)] {
        let rig = &mut playing_after(
            &history,
            &format!("[BestOf '3'] {MAX_WON} [First 'Red'] d6"),
        );
        rig.resize(width, height).place(&RING[3..]).think();
        rig.shows("Max 4–2 Zoe")
            .shows("Matches:")
            .wait(SECOND)
            .keys("⏎");
        rig.shows("Overall: Max 4–2 Zoe")
            .shows("Matches: Max 2–0 Zoe");
        let [_, screen] = rig.keys("s").think().unwrapped();
        assert!(screen.contains("Zoe 4 0 2 in matches 2 0 0"), "{screen}");
    }
}

#[test]
fn every_opponent_can_be_reached_in_the_smallest_window() {
    let saves: Vec<String> = (10..30)
        .map(|number| format!("[Red 'Max'] [White 'Rival{number}'] f6 resign"))
        .collect();
    let mut rig = Rig::with_saves(&saves.iter().map(String::as_str).collect::<Vec<_>>());
    rig.resize(40, 15).keys("s").think().shows("Enter: 16 more");
    rig.lacks("Rival10").keys("⏎⇲").shows("Rival10");
    rig.keys("⎋").shows("Standings of all time");
}

fn playing_after(history: &[&str], current: &str) -> Rig {
    let mut rig = Rig::with_saves(&[history, &[current]].concat());
    rig.keys("⏎");
    rig
}

#[test]
fn rivals_get_their_overall_score_after_each_game_of_an_open_match() {
    for (width, height) in [(40, 15), (80, 24)] {
        let rig = &mut playing_after(&[MAX_WON, ZOE_WON, MAX_WON], "[Red 'Max'] [White 'Zoe'] d6");
        rig.resize(width, height).think().lacks("Overall");
        rig.place(&RING[3..]).shows("Overall:").shows("Max 3–1 Zoe");
        rig.keys("u").lacks("Overall");
    }
    let rig = &mut playing_after(&[], MAX_WON);
    rig.think().shows("Max wins").lacks("Overall");
}

#[test]
fn the_deciding_game_says_so_and_no_key_waits_for_the_overall_score() {
    let current = format!("[BestOf '3'] {MAX_WON} [First 'Red'] d6");
    let rig = &mut playing_after(&[ZOE_WON], &current);
    rig.place(&RING[3..]).shows("Max wins the match");
    rig.resize(40, 15).shows("Max wins the match");
    rig.wait(SECOND).keys("⏎").shows("Rematch").lacks("Overall");
    rig.think().shows("Overall: Max 2–1 Zoe");

    let rig = &mut playing_after(&[ZOE_WON], &format!("[BestOf '3'] {MAX_WON}"));
    rig.think().lacks("Overall").lacks("wins the match");
}

#[test]
fn changing_partners_asks_first_unless_the_match_is_decided() {
    for length in ["", "[BestOf '3']"] {
        let mut rig = Rig::playing(&format!("{DOUBLES} {length} {RING}"));
        let before = rig.series().clone();
        rig.keys("p").shows("Leave this match").keys("⏎");
        assert_eq!(*rig.series(), before);
        rig.keys("⎋")
            .click("Change partners")
            .shows("Leave this match");
        assert_eq!(rig.keys("y").moves(), "");
    }
    let mut rig = Rig::playing(&format!("{DOUBLES} [BestOf '1'] {RING}"));
    assert_eq!(rig.keys("p").moves(), "");
}

#[test]
fn names_that_begin_alike_are_told_apart_in_the_smallest_window() {
    let table = "[Red \"Christopher Lee\"] [White \"Christopher Ray\"] [BestOf '1']";
    let mut rig = Rig::playing(&format!("{table} d6 b2"));
    rig.resize(40, 15).shows("… Lee").shows("… Ray");
    rig.place(&RING[6..]).wait(SECOND).keys("⏎").shows("… Lee");
    rig.start_again()
        .keys("s")
        .think()
        .shows("Lee")
        .shows("Ray");
}

#[test]
fn games_against_the_computer_have_a_page_of_their_own() {
    let easy = "[Red 'Zoe'] [WhiteComputer 'easy'] f6 resign [First 'Red'] f6 resign";
    let hard = "[Red 'Zoe'] [WhiteComputer 'hard'] f6 e5 resign";
    let partnered = "[Red 'Max'] [White 'Zoe'] [Red2 'Cy'] [White2Computer 'easy'] f6 resign";
    let mut rig = Rig::with_saves(&[MAX_WON, easy, hard]);
    rig.keys("s").think().shows("1. Max").lacks("Computer");
    let [_, screen] = rig
        .keys("↓←")
        .shows("‹ computer ›")
        .lacks("Max")
        .unwrapped();
    assert!(screen.contains("Zoe easy 2 0 0 hard 0 0 1"), "{screen}");

    let mut rig = Rig::with_saves(&[partnered]);
    rig.keys("s")
        .think()
        .shows("‹ computer ›")
        .shows("Cy")
        .shows("with easy");
    rig.keys("←").shows("‹ doubles ›").lacks("Cy");
}

#[test]
fn two_teams_get_their_overall_score_in_whatever_seats_they_met() {
    let swapped = "[Red 'Di'] [White 'Cy'] [Red2 'Zoe'] [White2 'Max'] f6 resign";
    let other_partners = "[Red 'Max'] [White 'Cy'] [Red2 'Zoe'] [White2 'Di'] f6 resign";
    let history = [DOUBLES_WON, swapped, other_partners, MAX_WON];
    for (width, height) in [(40, 15), (80, 24)] {
        let rig = &mut playing_after(&history, DOUBLES_WON);
        rig.resize(width, height)
            .think()
            .shows("Overall:")
            .shows("2–1");
    }
    let rig = &mut playing_after(&[other_partners], DOUBLES_WON);
    rig.think().lacks("Overall");
}

#[test]
fn the_overall_score_says_that_it_skipped_a_damaged_save() {
    for (width, height) in [(40, 15), (80, 24)] {
        let rig = &mut playing_after(&["[Red 'Max'] [White 'Zoe'] f6 f6", ZOE_WON], MAX_WON);
        rig.resize(width, height)
            .think()
            .shows("Max 1–1 Zoe")
            .shows("Skipped");
    }
}
