//! Clocks, on injected time.

use super::rig::*;
use crate::rules::Colour;

const TIMED: &str = "[ClockMinutes \"0.5\"] f6";

#[test]
fn the_clock_stands_still_in_menus_and_help() {
    let mut rig = Rig::playing(TIMED);
    rig.wait(10 * SECOND).shows("0:20");
    for open in ["⎋", "?"] {
        assert_eq!(rig.keys(open).app.next_tick(), None);
        rig.wait(60 * SECOND).keys("⎋").shows("0:20");
    }
}

#[test]
fn running_out_loses_and_is_saved() {
    let mut rig = Rig::playing(TIMED);
    rig.wait(30 * SECOND).shows("Red wins on time");
    assert_eq!(rig.saved()[0].score()[Colour::Red], 1);
    assert_eq!(rig.app.next_tick(), None);
}

#[test]
fn quitting_saves_the_time_spent() {
    let mut rig = Rig::playing(TIMED);
    let saved = rig.wait(7 * SECOND).keys("q").saved();
    assert_eq!(saved[0].game().time_left(Colour::White), Some(23 * SECOND));
}

#[test]
fn a_suspended_game_saves_its_clock_and_stops_it() {
    let mut rig = Rig::playing(TIMED);
    rig.wait(7 * SECOND)
        .send(Event::Suspend)
        .wait(60 * SECOND)
        .keys("u");
    assert_eq!(
        rig.saved()[0].game().time_left(Colour::White),
        Some(23 * SECOND)
    );
    assert_eq!(rig.send(Event::Continue).shows("0:23").moves(), "f6");
}

#[test]
fn no_menu_shows_the_board_while_it_stops_the_clock() {
    const LABEL: &str = "11 ";
    Rig::playing("f6").keys("⎋").shows(LABEL);
    let mut rig = Rig::playing(TIMED);
    rig.shows(LABEL)
        .keys("⎋")
        .shows("board is hidden")
        .lacks(LABEL);
    for item in ["Resign", "Restart", "Settings"] {
        rig.click(item)
            .lacks("Back to the game")
            .lacks(LABEL)
            .keys("⎋");
    }
}

#[test]
fn only_a_running_clock_asks_to_be_woken() {
    assert_eq!(Rig::playing("f6").app.next_tick(), None);
    assert_eq!(
        Rig::playing(TIMED).wait(SECOND / 4).app.next_tick(),
        Some(SECOND * 3 / 4)
    );
}

#[test]
fn looking_back_does_not_stop_the_clock() {
    let mut rig = Rig::playing(TIMED);
    rig.keys("v")
        .wait(10 * SECOND)
        .shows("Replay")
        .keys("⎋")
        .shows("0:20");
    assert_eq!(rig.keys("v").app.next_tick(), Some(SECOND));
    rig.wait(20 * SECOND)
        .shows("Red wins on time")
        .lacks("Replay");
}

#[test]
fn before_the_first_move_the_clocks_wait_and_a_resignation_is_saved() {
    let mut rig = Rig::home();
    rig.click("Set up a match").click("Clock").keys("⇲⏎");
    rig.wait(60 * SECOND).shows("0:30").lacks("on time");
    assert_eq!(rig.app.next_tick(), None);
    rig.keys("⎋").click("Resign").keys("y").shows("White wins");
    assert_eq!(rig.saved()[0].score()[Colour::White], 1);
}

#[test]
fn the_time_that_an_undo_owes_is_still_owed_after_resuming() {
    let mut rig = Rig::playing("[ClockMinutes \"0.5+10\"] j2 j4");
    rig.place("f6 b2")
        .wait(37 * SECOND)
        .keys("uu")
        .shows("0:01");
    rig.start_again().keys("⏎").place("f6");
    assert_eq!(rig.series().game().time_left(Colour::Red), Some(3 * SECOND));
}

#[test]
fn a_clock_under_ten_seconds_is_announced_in_words_at_every_size() {
    for (width, height) in [(40, 15), (80, 23), (80, 24), (160, 50)] {
        for table in [SINGLES, DOUBLES] {
            let mut rig = Rig::playing(&format!("{table} {TIMED}"));
            rig.resize(width, height).wait(20 * SECOND).lacks("HURRY");
            rig.wait(SECOND).shows("HURRY, Bo! 0:09").shows("!0:09!");
            rig.place("b2").lacks("HURRY");
        }
    }
}

#[test]
fn a_timed_game_has_hints_only_against_the_computer() {
    let mut rig = Rig::playing(TIMED);
    rig.keys("i").shows("No hints").lacks("i hint");
    assert_eq!(rig.app.job(), None);
    let mut rig = Rig::playing(&format!("[RedComputer 'easy'] {TIMED}"));
    rig.keys("i").think().shows("Hint:");
}
