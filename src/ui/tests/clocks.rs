//! Clocks, on injected time.

use super::*;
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
    assert!(rig.last_saved().unwrap().to_string().ends_with("timeout\n"));
    assert_eq!(rig.app.next_tick(), None);
}

#[test]
fn quitting_saves_the_time_spent() {
    let mut rig = Rig::playing(TIMED);
    let saved = rig.wait(7 * SECOND).keys("q").last_saved().unwrap().to_string();
    assert_eq!(record(&saved).series.game().time_left(Colour::White), Some(23 * SECOND));
}

#[test]
fn only_a_running_clock_asks_to_be_woken() {
    assert_eq!(Rig::playing("f6").app.next_tick(), None);
    assert_eq!(Rig::playing(TIMED).wait(SECOND / 4).app.next_tick(), Some(SECOND * 3 / 4));
}
