//! Placing pieces.

use super::rig::*;
use crate::board::Arrow;

#[test]
fn one_key_reaches_a_game() {
    Rig::home()
        .keys("⏎")
        .shows("Red to move")
        .shows("f6 joins f5 and f7");
}

#[test]
fn a_refused_move_says_why_and_keeps_the_turn() {
    let mut rig = Rig::playing("f6");
    for (name, reason) in [
        ("f6", "taken"),
        ("f5", "red square"),
        ("a1", "corners"),
        ("e1", "only Red"),
        ("z9", "no slot"),
    ] {
        rig.place(name).shows(reason).shows("White to move");
    }
    assert_eq!(rig.moves(), "f6");
}

#[test]
fn enter_twice_places_one_piece_and_never_skips_the_result() {
    let mut rig = Rig::playing("d6 b2");
    assert_eq!(rig.hurried("⏎⏎").moves(), "d6 b2 f6");
    rig.place("j2 e5 b10 e7")
        .wait(SECOND / 4)
        .hurried("⏎")
        .shows("Red wins by enclosure");
    for _ in 0..100 {
        rig.wait(SECOND / 20)
            .hurried("⏎")
            .shows("Red wins by enclosure");
    }
    rig.wait(SECOND)
        .keys("⏎")
        .shows("Game 2")
        .shows("White to move");
}

#[test]
fn every_change_is_saved() {
    let mut rig = Rig::playing("");
    for keys in ["⏎", "→↑ ", "u", "R", "⎋↓⏎y", "⏎", "⏎", "⎋↓↓⏎y"] {
        let before = rig.series().game().clone();
        assert_ne!(
            rig.wait(SECOND).keys(keys).series().game(),
            &before,
            "{keys}"
        );
        assert_eq!(rig.saved()[0].game(), rig.series().game(), "{keys}");
    }
}

#[test]
fn the_mouse_previews_and_places_at_every_size() {
    for (width, height, least) in [(40, 15, 3), (80, 24, 10), (133, 47, 30)] {
        let mut rig = Rig::playing("");
        rig.resize(width, height);
        for name in ["c1", "j10", "e7"] {
            let places = rig.places(name);
            assert!(places.len() >= least, "{name} has {} places", places.len());
            rig.send(Event::Hover(places[0]))
                .shows(&format!("{name} joins"));
            assert!(
                places.contains(&rig.frame().1.unwrap()),
                "the real cursor is on the slot"
            );
            rig.send(Event::Click(places[0]))
                .send(Event::Click(places[0]));
        }
        let square = rig.places("f5")[0];
        assert_eq!(
            rig.send(Event::Click(square)).shows("red square").moves(),
            "c1 j10 e7"
        );
        assert_eq!(rig.click("u undo").moves(), "c1 j10");
    }
}

#[test]
fn arrows_mouse_and_labels_follow_a_turned_board() {
    let mut rig = Rig::playing(DOUBLES);
    rig.app.settings.turn_board = true;
    for (moved, above_centre, labels) in [
        ("b2", "f8", "a   b   c"),
        ("b4", "h6", "11  10  9"),
        ("j8", "f4", "k   j   i"),
        ("j10", "d6", "1   2   3"),
    ] {
        rig.shows(labels)
            .keys(":f6⎋↑↑")
            .shows(&format!("{above_centre} joins"))
            .wait(SECOND);
        let at = rig.places(moved)[0];
        rig.send(Event::Click(at)).send(Event::Click(at));
    }
    assert_eq!(rig.moves(), "b2 b4 j8 j10");
}

#[test]
fn threats_are_marked_only_on_request() {
    let mut rig = Rig::playing("d6 b2 f6 j2 e5");
    assert!(!rig.text().contains("!!"));
    rig.app.settings.mark_threats = true;
    assert!(rig.places("e7").contains(&rig.find("!!")));
}

#[test]
fn pasted_text_goes_into_a_field_or_nowhere() {
    let mut rig = Rig::playing("");
    rig.send(Event::Paste(" :e5\nq".into()));
    assert_eq!(rig.moves(), "");
    assert_eq!(rig.keys(":").send(Event::Paste("e5\n".into())).moves(), "");
    assert_eq!(rig.keys("⏎").moves(), "e5");
    Rig::home()
        .keys("↓↓↓↓⏎")
        .send(Event::Paste("Zo\x1bé\nq".into()))
        .shows("Zoé q");
}

#[test]
fn caps_lock_changes_nothing() {
    let mut rig = Rig::playing("");
    assert_eq!(rig.keys(":C3⏎KKU").moves(), "");
    assert_eq!(rig.keys("R").moves(), "c3");
}

#[test]
fn a_screen_too_small_says_so_and_loses_nothing() {
    let mut rig = Rig::playing("[ClockMinutes \"1\"] e5");
    rig.resize(39, 15)
        .shows("40×15")
        .keys("u⏎")
        .wait(99 * SECOND)
        .resize(40, 15)
        .shows("White to move");
    assert_eq!(rig.moves(), "e5");
}

#[test]
fn a_name_typed_without_its_colon_places_nothing() {
    assert_eq!(
        Rig::playing("").keys("c3⏎").shows("colon first").moves(),
        ""
    );
}

#[test]
fn jumps_cross_two_cells_or_one_corner_and_a_square_takes_no_piece() {
    let mut rig = Rig::playing("");
    assert_eq!(
        rig.keys("↑")
            .lacks("Step off")
            .keys("⏎")
            .shows("Step off")
            .keys("↓")
            .moves(),
        ""
    );
    for (key, slot) in [
        (Key::Shifted(Arrow::Right), "h6"),
        (Key::Home, "g7"),
        (Key::PageUp, "h8"),
        (Key::PageDown, "i7"),
        (Key::End, "h6"),
    ] {
        rig.send(Event::Key(key)).shows(&format!("{slot} joins"));
    }
}

#[test]
fn a_cursor_resting_on_a_piece_is_no_error() {
    Rig::playing("[WhiteComputer \"easy\"]")
        .keys("⏎")
        .think()
        .shows("Computer played")
        .lacks("taken");
}

#[test]
fn a_win_traces_itself_and_then_all_is_still() {
    let won = |trace_wins| {
        let mut rig = Rig::playing("d6 b2 f6 j2 e5 b10");
        rig.app.settings.trace_wins = trace_wins;
        rig.place("e7");
        rig
    };
    let still = won(false);
    assert!(still.app.next_tick().is_none());
    assert!(won(true).app.next_tick().is_some());
    assert_ne!(won(true).wait(SECOND / 2).frame(), still.frame());
    assert_eq!(won(true).wait(SECOND * 9 / 10).app.next_tick(), None);
    for key in ["x", "⏎", "←"] {
        assert_eq!(won(true).hurried(key).frame(), still.frame(), "{key}");
    }
}

#[test]
fn a_game_in_play_can_be_looked_through_with_no_help_from_the_engine() {
    let mut rig = Rig::playing("f6 e5 d4");
    assert_eq!(
        rig.keys("v")
            .shows("e5 joins")
            .keys("←ap")
            .shows("f6 joins")
            .app
            .job(),
        None
    );
    assert_eq!(rig.keys("v").shows("White to move").moves(), "f6 e5 d4");
}

#[test]
fn the_terminal_is_asked_to_copy_the_record_and_its_place_is_told() {
    let mut rig = Rig::playing(&format!("{SINGLES} f6"));
    assert!(
        rig.keys("c")
            .shows("Asked the terminal")
            .app
            .clipboard
            .as_ref()
            .unwrap()
            .ends_with("1. f6\n")
    );
    let line = rig.keys("q").app.parting.clone().unwrap();
    assert!(line.starts_with("Ana 0–0 Bo. Saved in "), "{line}");
    assert!(line.ends_with(".cgn"), "{line}");
}

#[test]
fn a_draw_is_called_a_draw_at_every_size() {
    for table in [SINGLES, DOUBLES] {
        let mut rig = Rig::playing(&format!("{table} {}", drawn_game()));
        for (width, height) in [(40, 15), (60, 18), (80, 23), (80, 24), (200, 55)] {
            rig.resize(width, height).shows("A draw");
        }
    }
}
