//! The forms that set up a match or an evening.

use super::rig::*;
use crate::{rules::Colour, series::TimeLimit};

pub fn evening_of(names: &str) -> Rig {
    let mut rig = Rig::home();
    rig.click("An evening").keys(&names.replace(' ', "⏎")).keys("⏎⏎⏎⏎⏎⏎");
    rig
}

#[test]
fn an_evening_continues_between_its_games_and_its_people_are_known_next_time() {
    let mut rig = evening_of("Ana Bo Cy");
    rig.keys("⏎")
        .place(RING)
        .keys("⎋")
        .click("Start screen")
        .shows("Evening of 3 · Ana leads")
        .keys("⏎")
        .shows("Game 2");
    rig.keys("⎋⎋")
        .click("Start screen")
        .click("An evening")
        .click("[ ] Cy")
        .click("Start the evening (1)")
        .shows("at least 3");
    rig.click("[ ] Ana")
        .keys("→5+2")
        .click("[ ] Computer")
        .click("Start the evening (3)")
        .shows("Ana (safety net)");
    assert_eq!(rig.series().terms().clock_of(Colour::Red), TimeLimit::parse("5+2"));
}

#[test]
fn set_up_offers_the_net_and_a_clock_for_each_side() {
    let mut rig = Rig::home();
    rig.click("Set up")
        .lacks("White's clock")
        .keys("Zoé→⏎")
        .shows("safety net")
        .keys("↓⏎⏎⏎5⏎3+2⏎⏎")
        .shows("(net)");
    let expected = "[Red \"Zoé\"] [RedSafetyNet on] [ClockMinutes 5] [WhiteClockMinutes 3+2]";
    assert_eq!(rig.series(), &record(expected).series);
}
