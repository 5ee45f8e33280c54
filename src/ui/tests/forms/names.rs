//! Correcting a name, in its own form and on the guest list.

use super::evening_of;
use crate::{
    series::{Seat, Series},
    ui::tests::rig::*,
};

fn correcting(text: &str) -> Rig {
    let mut rig = Rig::playing(text);
    rig.keys("⎋").click(" name");
    rig
}

/// Red and White of each game.
fn seated(series: &Series) -> Vec<[Option<&str>; 2]> {
    series
        .games()
        .map(|game| [Seat::Red, Seat::White].map(|seat| game.name(seat)))
        .collect()
}

/// The lobby after one game, which Anna won against Bo.
fn evening_after_a_game() -> Rig {
    let mut rig = evening_of("Anna Bo Cy Di");
    rig.keys("⏎")
        .place(RING)
        .wait(SECOND)
        .keys("⏎")
        .shows("Standings");
    rig
}

#[test]
fn a_name_is_corrected_in_every_game_and_on_disk() {
    let mut rig = correcting(&format!(
        "[Red 'Ana'] [White 'Dii'] {RING} [First 'White'] f6 e5"
    ));
    rig.keys("⏎⌫⏎⏎")
        .click("Move the earlier")
        .shows("Di to move")
        .lacks("Dii");
    assert_eq!(seated(&rig.saved()[0]), [[Some("Ana"), Some("Di")]; 2]);
}

#[test]
fn a_nameless_seat_is_given_a_name_and_a_computer_has_no_row() {
    let mut rig = correcting("[WhiteComputer 'easy'] f6 e5");
    rig.shows("› Red")
        .lacks("White")
        .keys("Zoé⏎⏎")
        .shows("Zoé to move");
    Rig::playing("[RedComputer 'easy'] [WhiteComputer 'easy']")
        .keys("⎋")
        .lacks(" name");
}

#[test]
fn a_correction_offers_first_to_leave_the_games_of_an_earlier_sitting() {
    let earlier = format!("{SINGLES} {RING} [First 'White'] f6 resign");
    for (today, games) in [("", 3), ("[First 'Red'] f6", 3)] {
        let mut rig = correcting(&format!("{earlier} {today}"));
        rig.keys("Tom⏎⏎⏎")
            .shows("2 finished games")
            .keys("⎋")
            .shows("Tom (new)");
        rig.keys("⏎⏎").place("e5");
        let mut expected = vec![[Some("Ana"), Some("Bo")]; games - 1];
        expected.push([Some("Tom"), Some("Bo")]);
        assert_eq!(seated(&rig.saved()[0]), expected);
    }
    let mut rig = Rig::playing(&format!("{SINGLES} [BestOf '1'] {RING}"));
    rig.keys("⎋")
        .click(" name")
        .keys("Tom⏎⏎⏎")
        .shows("› No, go back");
}

#[test]
fn someone_in_another_seat_moves_to_this_one() {
    let mut rig = correcting("[Red 'Bo'] [White 'Émile'] f6");
    rig.keys("Emile")
        .shows("Émile moves to this seat")
        .keys("⏎⇲⏎");
    assert_eq!(seated(&rig.saved()[0]), [[Some("Émile"), Some("Bo")]]);
}

#[test]
fn remembered_names_are_corrected_even_when_two_are_swapped() {
    let mut rig = Rig::home();
    rig.click("Set up")
        .keys("Ana⏎Bo⏎⇲⏎")
        .keys("⎋")
        .click("Correct a name");
    rig.keys("Bo⏎Ana⏎⏎").shows("Bo to move");
    rig.keys("⎋").click("Start screen").click("Play singles");
    assert_eq!(seated(rig.series()), [[Some("Bo"), Some("Ana")]]);
}

#[test]
fn another_guests_name_is_refused_and_nothing_typed_is_lost() {
    let mut rig = evening_after_a_game();
    rig.click("Anna  ")
        .keys("nBo⏎")
        .shows("called Bo")
        .shows("› Bo");
    assert_eq!(rig.guest_names(), ["Anna", "Bo", "Cy", "Di"]);
}

#[test]
fn a_guest_list_that_is_refused_changes_nothing() {
    let mut rig = evening_after_a_game();
    rig.keys("aDee⏎")
        .click("[x] Di")
        .click("[x] Anna")
        .click("[x] Bo")
        .click("[x] Cy");
    rig.click("Done (1)").shows("at least 2");
    assert_eq!(rig.guest_names(), ["Anna", "Bo", "Cy", "Di"]);
    rig.click("[ ] Cy").click("Done (2)");
    assert_eq!(rig.guest_names(), ["Cy", "Dee"]);
}

#[test]
fn the_lobby_opens_the_form_on_the_selected_person_and_then_shows_the_new_name() {
    let mut rig = evening_after_a_game();
    rig.click("Bo  ").keys("n").shows("› Bo").keys("Bob⏎");
    rig.shows("Standings").shows("Bob");
    assert_eq!(seated(&rig.saved()[0])[0], [Some("Anna"), Some("Bob")]);
}
