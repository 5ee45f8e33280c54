//! The form for who is at an evening.

use super::evening_of;
use crate::{series::TimeLimit, ui::tests::rig::*};

/// A new evening's guest list, after these matches.
fn guest_list(saves: &[&str]) -> Rig {
    let mut rig = Rig::with_saves(saves);
    rig.click("An evening").think();
    rig
}

#[test]
fn an_evening_continues_between_its_games_and_its_people_are_known_next_time() {
    let mut rig = evening_of("Ana Bo Cy");
    rig.keys("⏎")
        .place(RING)
        .keys("⎋")
        .click("Start screen")
        .shows("Evening of 3 · Ana leads");
    rig.keys("⏎").shows("Game 2");
    rig.keys("⎋⎋").click("Start screen").keys("↓↓↓↓n");
    rig.click("[x] Bo")
        .click("Start the evening (2)")
        .shows("at least 3");
    rig.click("[ ] Computer").click("Start the evening (3)");
    assert_eq!(rig.guest_names(), ["Cy", "Ana", "Computer (easy)"]);
}

#[test]
fn a_click_ticks_the_row_that_was_clicked_whatever_was_being_typed() {
    for typed in ["Zed", "Zed, Yan", "Bo", "Ana"] {
        let mut rig = guest_list(&["[Red 'Ana'] [White 'Bo'] f6"]);
        rig.keys(typed)
            .click("[ ] Ana")
            .shows("› [x] Ana")
            .shows("[ ] Computer");
        for name in typed.split(", ") {
            rig.shows(&format!("[x] {name}"));
        }
    }
    let mut rig = guest_list(&["[Red 'Ana'] [White 'Bo'] f6"]);
    rig.keys("Zed")
        .click("no safety net")
        .row_shows("[x] Ana", "‹ safety net ›");
    rig.row_shows("[x] Zed", "‹ no safety net ›");
}

#[test]
fn commas_part_names_unless_the_whole_is_someone_known() {
    let mut rig = guest_list(&["[Red \"Ana, Jr\"] f6"]);
    rig.keys("ana, jr⏎Ana, Cy,⏎⏎⏎");
    assert_eq!(rig.guest_names(), ["Ana, Jr", "Ana", "Cy"]);
}

#[test]
fn pasted_lines_are_names() {
    let mut rig = guest_list(&[]);
    rig.send(Event::Paste("x\n".repeat(13))).shows("at most 12");
    rig.keys("Al")
        .send(Event::Paste("Smith, Jo\r\n\r\nBo,\nCy\n".into()))
        .keys("⏎⏎");
    assert_eq!(rig.guest_names(), ["Al", "Smith, Jo", "Bo", "Cy"]);
}

#[test]
fn a_name_just_added_is_corrected_in_its_row() {
    let mut rig = guest_list(&["[Red 'Di'] [RedSafetyNet 'on'] f6"]);
    rig.keys("Ana⏎ana⏎").shows("ana is already on the list");
    rig.keys("Bob⏎↑Ana⏎")
        .shows("Someone else here is called Ana.");
    rig.keys("⌫⌫⌫⏎")
        .shows("[x] Bob")
        .keys("↑⌫⏎Dii⏎↑⌫⏎")
        .lacks("[ ] Di")
        .keys("⏎⏎");
    assert_eq!(rig.guest_names(), ["Ana", "Bo", "Di"]);
    assert!(rig.guests()[2].has_net);
}

#[test]
fn letters_typed_away_from_a_name_begin_a_new_one() {
    let mut rig = guest_list(&["[Red 'Ana'] f6"]);
    rig.click("[ ] Ana")
        .keys("Bo⏎⏎")
        .shows("› Start the evening (2)")
        .keys("quinn⏎⏎⏎");
    assert_eq!(rig.guest_names(), ["Bo", "quinn", "Ana"]);
}

#[test]
fn people_come_with_the_net_of_their_latest_match() {
    let mut rig = guest_list(&[
        "[Red 'Di'] [White 'Ed'] [WhiteSafetyNet 'on'] f6",
        "[Red 'Di'] [RedSafetyNet 'on'] [White 'Ed'] f6",
    ]);
    rig.row_shows("[ ] Di", "‹ safety net ›")
        .row_shows("[ ] Ed", "‹ no safety net ›");

    let mut rig = guest_list(&[]);
    rig.keys("Zoé→Ana⏎Bo⏎⏎↑→↓5↓↓↓⏎⏎")
        .place("f6")
        .keys("⎋")
        .click("Start screen");
    rig.click("Set up a match").keys("Bo⏎Ana→⇲⏎").start_again();
    rig.keys("↓↓↓↓n").row_shows("Unequal clocks", "‹ on ›");
    rig.row_shows("[x] Zoé", "‹ safety net ›")
        .row_shows("[x] Ana", "‹ safety net ›");
}

#[test]
fn a_net_does_not_stay_behind_for_the_next_name_in_a_row() {
    let mut rig = guest_list(&["[Red 'Zoe'] [RedSafetyNet 'on'] f6"]);
    rig.keys("Zoe⏎↑Bob⏎")
        .row_shows("[x] Bob", "‹ no safety net ›");
    rig.keys("Z→⏎").row_shows("[x] Zoe", "‹ safety net ›");
    rig.keys("Kimm→↑⌫⏎").row_shows("[x] Kim", "‹ safety net ›");
}

#[test]
fn unequal_clocks_unfold_a_row_for_each_guest() {
    let mut rig = guest_list(&[]);
    rig.keys("Ana,Bo,Cy⏎⏎↑→↓↓5+2⏎⏎⏎");
    let clocks: Vec<_> = rig.guests().iter().map(|player| player.clock).collect();
    assert_eq!(clocks, [None, TimeLimit::parse("5+2"), None]);
}

#[test]
fn twelve_guests_and_many_known_people_scroll_on_the_smallest_screen() {
    let saves: Vec<_> = (10..40)
        .map(|number| format!("[Red 'Old{number}'] f6"))
        .collect();
    let mut rig = guest_list(&saves.iter().map(String::as_str).collect::<Vec<_>>());
    rig.resize(40, 15).shows("↓ 29 more");
    for number in 1..12 {
        rig.keys(&format!("New{number}⏎"))
            .shows(&format!("[x] New{number}"))
            .shows("› Add a name");
        rig.shows(&format!("Start the evening ({number})"));
    }
    for number in (10..40).rev() {
        rig.keys("↓").shows(&format!("› [ ] Old{number}"));
    }
    rig.click("[ ] Old11").click("Start the evening (12)");
    assert_eq!(rig.guest_names()[10..], ["New11", "Old11"]);
}

#[test]
fn someone_who_left_comes_back_with_their_net_and_their_clock() {
    let mut rig = guest_list(&[]);
    rig.keys("Ana,Bo,Cy,Zoé→⏎↑→↓↓↓↓7⏎⏎");
    let zoe = rig.guests()[3].clone();
    assert!(zoe.has_net);
    assert_eq!(zoe.clock, TimeLimit::parse("7"));
    for comes_back in ["↓⏎⇲⏎", "ZOÉ⏎⏎⏎"] {
        rig.keys("a").click("[x] Zoé").click("Done (3)");
        assert_eq!(rig.guest_names(), ["Ana", "Bo", "Cy"]);
        rig.keys("a")
            .row_shows("[ ] Zoé", "‹ safety net ›")
            .keys(comes_back);
        assert_eq!(rig.guests()[3], zoe);
    }
}
