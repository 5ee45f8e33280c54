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
