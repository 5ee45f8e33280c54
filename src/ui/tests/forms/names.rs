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
    rig.keys("⏎⌫⏎⏎").shows("Di to move").lacks("Dii");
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
fn a_name_that_another_has_is_refused_and_nothing_typed_is_lost() {
    let mut rig = correcting(&format!("{DOUBLES} f6"));
    rig.keys("Anna⏎⏎DI⏎⏎⏎")
        .shows("called DI")
        .shows("Anna")
        .shows("Save the changes");
    assert_eq!(rig.series().game().name(Seat::Red), Some("Ana"));
    rig.keys("↑↑⌫⌫⏎")
        .shows("Cy")
        .keys("⏎⏎")
        .shows("Bo to move")
        .shows("Anna");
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
fn editing_a_guest_of_the_evening_in_play_renames_them() {
    let mut rig = evening_after_a_game();
    rig.keys("a⇱Bo⏎")
        .shows("called Bo")
        .keys("⌫⌫Ana⏎⇲⏎")
        .shows("Standings")
        .lacks("Anna");
    assert_eq!(rig.guest_names(), ["Ana", "Bo", "Cy", "Di"]);
    assert_eq!(seated(&rig.saved()[0])[0], [Some("Ana"), Some("Bo")]);
}

#[test]
fn a_guest_list_that_is_refused_renames_nobody() {
    let mut rig = evening_after_a_game();
    rig.keys("a↑Dee⏎")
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
