//! Playing on from a review or a replay.

use super::rig::*;

const RED_WINS_AFTER_H6: &str = "g7 h8 g9 h10 d4 g11";

#[test]
fn a_what_if_is_never_saved_or_counted_and_leads_back() {
    let rig = &mut Rig::playing(&format!(
        "{SINGLES} [BestOf '3'] [ClockMinutes '5'] {GAME_A}"
    ));
    let saved = rig.saved();
    let table = rig.text();
    let question = rig.keys("a").think().place("h6").text();

    rig.keys("⏎").shows("What if?").shows("NOT COUNTED");
    rig.lacks("Game 1").lacks("5:00");
    assert_eq!(rig.app.next_tick(), None);
    rig.place(RED_WINS_AFTER_H6).shows("Ana wins");
    rig.lacks("next game").keys("u").shows("Ana to move");
    assert_eq!(rig.saved(), saved);

    assert_eq!(rig.keys("⎋").text(), question);
    assert_eq!(rig.keys("⎋").text(), table);
    rig.start_again().shows("Ana 0–1 Bo");
    assert_eq!(rig.saved(), saved);
}

#[test]
fn a_what_if_says_so_in_the_smallest_window() {
    let rig = &mut Rig::playing(&format!("{SINGLES} {RING}"));
    rig.resize(40, 15).keys("vp").shows("What if?");
    rig.shows("NOT COUNTED").shows("Esc back");
}

#[test]
fn an_evening_keeps_its_guests_through_a_what_if() {
    let evening = "[EveningRotation 'round'] [EveningPlayers \"Ana, Bo, Cy\"]";
    let rig = &mut Rig::playing(&format!("{evening} {SINGLES} {GAME_A}"));
    let before = rig.series().clone();
    rig.keys("⎋a").think().place("h6").keys("⏎");
    rig.place(RED_WINS_AFTER_H6).wait(SECOND).keys("⏎⎋⏎");
    rig.shows("Game 2 of 3").shows("Cy");
    assert_eq!(*rig.series(), before);
    assert_eq!(rig.saved(), [before]);
}

#[test]
fn the_computer_replies_in_a_what_if_and_wins_there_earn_no_level() {
    let rig = &mut Rig::playing(&format!("[WhiteComputer 'easy'] {RING}"));
    rig.think().keys("v");
    for _ in 0..3 {
        rig.keys("⇲←p").place("e7").think().shows("Red wins");
        rig.lacks("Three wins").keys("⎋");
    }
    rig.keys("⇱p").place("f6").think().shows("Red to move");
    rig.lacks("21 pieces");
    assert_eq!(rig.saved().len(), 1);
}
