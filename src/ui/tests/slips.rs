//! No slip plays a move, answers a question or skips a result.

use super::rig::*;

const MILLISECOND: Duration = Duration::from_millis(1);

/// Enter, held as X11 repeats it.
fn hold_enter(rig: &mut Rig) -> &mut Rig {
    rig.wait(SECOND).hurried("⏎").wait(660 * MILLISECOND);
    for _ in 0..50 {
        rig.hurried("⏎").wait(40 * MILLISECOND);
    }
    rig
}

fn double_enter(rig: &mut Rig) -> &mut Rig {
    rig.hurried("⏎").wait(150 * MILLISECOND).hurried("⏎")
}

#[test]
fn a_doubled_or_held_enter_does_one_thing() {
    for press in [hold_enter, double_enter] {
        assert_eq!(press(&mut Rig::home()).shows("Red to move").moves(), "");
        assert_eq!(press(&mut Rig::playing(RING)).shows("Game 2").moves(), "");
        press(Rig::playing("d6 b2 e7 j2 e5 b10").keys("←→")).shows("wins by enclosure");
        press(Rig::playing("f6").keys("⎋↓")).shows("Resign this game");
        press(Rig::playing("f6").keys("⎋↓⏎↓")).shows("by resignation");
        press(&mut Rig::playing(&format!("[BestOf \"1\"] {RING}"))).shows("wins the match");
    }
}

#[test]
fn a_double_click_never_answers_a_question() {
    for (width, height) in [(40, 15), (80, 24), (120, 40)] {
        for item in ["Resign", "Restart", "New match"] {
            let mut rig = Rig::playing("f6");
            let at = rig.resize(width, height).keys("⎋").find(item);
            rig.send(Event::Click(at))
                .wait(200 * MILLISECOND)
                .send(Event::Click(at))
                .shows("No, go back");
        }
    }
}

#[test]
fn a_later_tap_on_the_same_place_counts_on_a_turning_board() {
    let mut rig = Rig::playing("");
    rig.app.settings.turn_board = true;
    let at = rig.places("c3")[5];
    assert_eq!(
        rig.send(Event::Click(at))
            .wait(SECOND / 5)
            .send(Event::Click(at))
            .moves(),
        "c3"
    );
    assert_eq!(rig.wait(SECOND).send(Event::Click(at)).moves(), "c3 c9");
}

#[test]
fn a_click_that_gives_the_focus_places_nothing() {
    let mut rig = Rig::playing("");
    let click = Event::Click(rig.places("c3")[5]);
    for events in [
        [Event::Focus(true), click.clone()],
        [click.clone(), Event::Focus(true)],
    ] {
        rig.send(Event::Focus(false)).wait(SECOND);
        for event in events {
            rig.send(event);
        }
        assert_eq!(rig.moves(), "");
    }
    assert_eq!(rig.wait(SECOND).send(click).moves(), "c3");
}

#[test]
fn on_a_touch_screen_one_tap_previews_and_a_second_places() {
    let mut rig = Rig::playing("");
    rig.app.settings.tap_twice = true;
    let centre = Event::Click(rig.places("f6")[5]);
    let other = Event::Click(rig.places("c3")[5]);
    assert_eq!(
        rig.send(centre)
            .wait(SECOND)
            .send(other.clone())
            .send(other.clone())
            .shows("Tap again")
            .moves(),
        ""
    );
    assert_eq!(rig.wait(SECOND).send(other).moves(), "c3");
}
