//! Reviews.

use super::rig::*;

const LOST_TO_A_RING: &str = "[First White] d10 f6 j10 f8 j8 f4 i9 e7 k9";

#[test]
fn a_review_opens_at_the_turning_point_and_shows_why() {
    let mut rig = Rig::playing(LOST_TO_A_RING);
    rig.keys("a")
        .shows("Turning point")
        .shows("f4 let White win in two")
        .shows("i9")
        .shows("f4??")
        .shows("In danger");
    let number_on = |rig: &Rig, slot| {
        let frame = rig.frame().0;
        Rig::playing("")
            .places(slot)
            .into_iter()
            .find_map(|at| frame[at].symbol().parse::<u8>().ok())
    };
    assert_eq!(["f4", "i9", "k9"].map(|it| number_on(&rig, it)), [Some(1), Some(2), Some(4)]);
    assert_eq!(number_on(rig.keys("d"), "i9"), None);
    rig.think().shows("With perfect play").keys("→").shows("White can win in one");
}

#[test]
fn another_try_refutes_a_wrong_move_and_takes_a_right_one() {
    let mut rig = Rig::playing(LOST_TO_A_RING);
    rig.keys("at").place("b2").shows("Not b2. White then wins");
    assert!(rig.app.next_tick().is_some());
    assert_eq!(rig.wait(3 * SECOND).app.next_tick(), None);
    rig.keys("⏎")
        .place("b4")
        .shows("Not b4")
        .place("i9")
        .shows("That holds")
        .keys("⏎")
        .shows("Turning point");
    assert_eq!(rig.saved().len(), 1);
    assert_eq!(rig.keys("p").moves(), "d10 f6 j10 f8 j8");
}

#[test]
fn a_review_always_has_something_to_say() {
    for (moves, words) in [
        ("f6 b10 d6 b8 e7 b4 e5", "b4 missed the block at e5"),
        ("f6 resign", "No move allowed"),
        ("timeout", "No move allowed"),
    ] {
        Rig::playing(moves).keys("a").shows(words);
    }
}

#[test]
fn with_no_short_mistake_the_review_looks_deeper_or_shows_the_attack() {
    let mut rig = Rig::playing("h10 b2 j4 g9 j10 i9 j8 b4 j6 j2 h2 i3 h4 i5 h6 h8 i7");
    rig.keys("a").shows("Turning point · Move 8").shows("b4 let Red win in five");
    let mut rig = Rig::playing("f8 g9 c9 g5 d10 b10 e9 f10 e7 d8 b8 c7 d2 d4 b6 h4 b4 i9 b2");
    rig.keys("a").shows("Move 12 of 19").shows("The attack begins here").lacks("try again");
}
