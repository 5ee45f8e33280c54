//! The safety net.

use super::rig::*;

const NET: &str = "[Red \"Ana\"] [White \"Bo\"] [WhiteSafetyNet \"on\"] d6 b2 f6 j2 e5";

#[test]
fn the_net_asks_for_a_second_look_and_shows_the_danger() {
    let mut rig = Rig::playing(NET);
    rig.shows("Bo to move (net)")
        .hurried(":h8⏎⏎")
        .shows("second look")
        .keys("d")
        .shows("After h8: Red e7 wins.");
    assert!(rig.places("e7").iter().any(|&at| rig.frame().0[at].symbol() == "2"));
    assert!(rig.keys("⏎").moves().ends_with("e5") && rig.keys("p").moves().ends_with("h8"));
    assert!(Rig::playing(NET).place("h8 e7").moves().ends_with("e5 e7"));
    assert!(Rig::playing(NET).keys("u").place("h8").moves().ends_with("h8"), "Red has no net");
}

#[test]
fn undo_at_the_safety_net_withdraws_only_the_held_move() {
    let mut rig = Rig::playing("[WhiteSafetyNet on] d6 b2 f6 j2 e5");
    assert_eq!(rig.place("h8").keys("u").shows("h8 was not played").moves(), "d6 b2 f6 j2 e5");
    assert_eq!(rig.keys("u").moves(), "d6 b2 f6 j2");
}
