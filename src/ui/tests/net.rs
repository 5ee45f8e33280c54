//! The safety net.

use ratatui::{buffer::Cell as Glyph, style::Modifier};

use super::rig::*;
use crate::{
    board::{Depth, Display, Theme},
    rules::Cell,
    settings::{Lang, ThemeName},
    typeset::Charset,
    ui::widgets::Layout,
};

const NETS: &str = "[Red 'Ana'] [White 'Bo'] [RedSafetyNet 'on'] [WhiteSafetyNet 'on']";
/// Red lacks e7 for a ring.
const NEAR_RING: &str = "d6 b2 f6 j2 e5";
/// White lacks b8 for a connection.
const NEAR_LINE: &str = "f6 f8 g7 h8 i7 j8 e7 d8";
/// Red lacks e3 and e1 for a ring on its edge.
const NEAR_EDGE_RING: &str = "d2 b10 f2";
const SIZES: [(u16, u16); 5] = [(40, 15), (80, 24), (120, 36), (160, 50), (240, 80)];

fn playing(moves: &str) -> Rig {
    Rig::playing(&format!("{NETS} {moves}"))
}

/// What is drawn at the very middle of a cell.
fn middle(rig: &Rig, cell: Cell) -> Glyph {
    let facing = rig.app.table.as_ref().unwrap().facing(&rig.app.settings);
    let grid = Layout::new(rig.app.size).unwrap().grid.facing(facing);
    rig.frame().0[grid.centre(cell).as_position()].clone()
}

/// The cells whose middle passes the test, in alphabetical order.
fn cells_where(rig: &Rig, test: impl Fn(&Glyph) -> bool) -> String {
    let cells = Cell::all().filter(|&cell| test(&middle(rig, cell)));
    let mut names: Vec<_> = cells.map(|cell| cell.to_string()).collect();
    names.sort();
    names.join(" ")
}

fn theme(rig: &Rig) -> Theme {
    Theme::new(
        rig.app.settings.theme,
        rig.app.display,
        rig.app.settings.lang,
    )
}

fn alarming(rig: &Rig) -> String {
    let ink = theme(rig).palette.alarm.shape.face;
    cells_where(rig, |glyph| glyph.fg == ink || glyph.bg == ink)
}

fn lacking(rig: &Rig) -> String {
    cells_where(rig, |glyph| glyph.symbol() == "!")
}

/// White's pieces in ASCII are also made of `O`, but are not bold.
fn safe(rig: &Rig) -> String {
    cells_where(rig, |glyph| {
        glyph.symbol() == "O" && glyph.modifier.contains(Modifier::BOLD)
    })
}

#[test]
fn a_held_move_shows_the_winning_shape_and_what_it_lacks_at_once() {
    for (moves, held, shape, gaps) in [
        (NEAR_RING, "h8", "d5 d6 d7 e5 f5 f6 f7", "e7"),
        (NEAR_LINE, "c7", "a8 c8 d8 e8 f8 g8 h8 i8 j8 k8", "b8"),
        (NEAR_EDGE_RING, "h8", "d1 d2 d3 f1 f2 f3", "e1 e3"),
    ] {
        let mut rig = playing(moves);
        rig.place(held).shows("STOP!").shows("Try a new spot.");
        assert_eq!(rig.moves(), moves);
        assert_eq!(alarming(&rig), shape);
        assert_eq!(lacking(&rig), gaps);
        assert_eq!(safe(&rig), "");
    }
}

#[test]
fn the_banner_names_the_opponent_in_its_own_colours() {
    let mut rig = playing(NEAR_LINE);
    let at = rig.place("c7").find("Bo can win!");
    assert_eq!(
        Some(rig.frame().0[at].bg),
        theme(&rig).palette.alarm.banner.bg
    );
    let mut doubles = Rig::playing(&format!("{DOUBLES} [WhiteSafetyNet 'on'] {NEAR_RING}"));
    doubles.place("h8").shows("Red can win!");
    doubles
        .break_the_disk()
        .keys("uur")
        .place("h8")
        .shows("STOP!")
        .shows("NOT SAVED");
}

#[test]
fn the_marks_read_without_colour_at_any_size_and_on_a_turned_board() {
    let mut rig = playing(NEAR_EDGE_RING);
    rig.place("h8 h6");
    for name in ThemeName::ALL {
        for charset in [Charset::Unicode, Charset::Console, Charset::Ascii] {
            for (index, (width, height)) in SIZES.into_iter().enumerate() {
                rig.app.settings.theme = name;
                rig.app.settings.turn_board = index != 1;
                rig.app.display = Display {
                    charset,
                    depth: Depth::Indexed,
                    mouse: true,
                };
                rig.resize(width, height)
                    .shows("STOP!")
                    .shows("Play on an OK.");
                assert_eq!(safe(&rig), "e3");
                assert_eq!(lacking(&rig), "e1");
                let cross = middle(&rig, "h6".parse().unwrap());
                assert!("X█".contains(cross.symbol()), "{}", rig.text());
            }
        }
    }
}

#[test]
fn enter_never_plays_a_held_move_and_is_answered_each_time() {
    for (width, height) in SIZES {
        let mut rig = playing(NEAR_LINE);
        rig.resize(width, height).place("c7");
        for _ in 0..6 {
            let text = rig.text();
            let cross = middle(&rig, "c7".parse().unwrap());
            rig.wait(SECOND / 3).hurried("⏎");
            assert_ne!(rig.text(), text);
            assert_ne!(middle(&rig, "c7".parse().unwrap()), cross);
        }
        assert_eq!(rig.place("c7").moves(), NEAR_LINE);
    }
}

#[test]
fn enter_left_down_does_not_make_the_warning_flicker() {
    let mut rig = playing(NEAR_LINE);
    let answered = rig.place("c7").keys("⏎").frame();
    for _ in 0..5 {
        assert_eq!(rig.wait(SECOND / 30).hurried("⏎").frame(), answered);
    }
}

#[test]
fn a_click_never_plays_a_held_move_and_is_answered_each_time() {
    for tap_twice in [false, true] {
        let mut rig = playing(NEAR_LINE);
        rig.app.settings.tap_twice = tap_twice;
        let at = rig.place("c7").places("c7")[0];
        for title in ["NO, NOT THERE!", "STOP!", "NO, NOT THERE!"] {
            rig.wait(SECOND).send(Event::Click(at)).shows(title);
        }
        assert_eq!(rig.moves(), NEAR_LINE);
    }
}

#[test]
fn the_key_that_insists_never_appears_where_enter_was_clicked() {
    for lang in Lang::ALL {
        let mut before = playing(NEAR_LINE);
        let mut after = playing(NEAR_LINE);
        before.app.settings.lang = lang;
        after.app.settings.lang = lang;
        after.place("c7");
        let narrow = (40..80).map(|width| (width, 15));
        let wide = (64..100).map(|width| (width, 26));
        for (width, height) in narrow.chain(wide).chain(SIZES) {
            let label = format!("{} {}", lang.enter(), lang.key_place());
            let start = before.resize(width, height).find(&label);
            after.resize(width, height).shows(lang.key_insist());
            for x in (start.x..).take(label.chars().count()) {
                let target = after.app.target_at(Position::new(x, start.y));
                assert!(
                    target != Some(Target::Key(Key::Char('p'))),
                    "{}",
                    after.text()
                );
            }
        }
    }
}

#[test]
fn p_plays_the_held_move_wherever_the_cursor_is() {
    let played = format!("{NEAR_LINE} c7");
    assert_eq!(
        playing(NEAR_LINE).place("c3 c7").keys("↓↓p").moves(),
        played
    );
    assert_eq!(
        playing(NEAR_LINE)
            .place("c7")
            .click("play it anyway")
            .moves(),
        played
    );
    assert_eq!(
        playing(NEAR_LINE).lacks("play it anyway").keys("p").moves(),
        NEAR_LINE
    );
}

#[test]
fn a_second_held_move_shows_the_safe_slots() {
    for second in ["c7", "c3"] {
        let mut rig = playing(NEAR_LINE);
        rig.place("c7")
            .lacks("OK")
            .place(second)
            .shows("Play on an OK.");
        assert_eq!(safe(&rig), "b8");
    }
}

#[test]
fn the_cursor_moves_on_under_the_warning_and_the_end_of_the_turn_clears_it() {
    let mut rig = playing(NEAR_LINE);
    rig.place("c3 c7")
        .keys("←↑")
        .shows("b8 joins")
        .shows("STOP!");
    rig.keys("⏎")
        .lacks("STOP!")
        .lacks("OK")
        .lacks("play it anyway");
    assert_eq!(rig.moves(), format!("{NEAR_LINE} b8"));
    assert_eq!(alarming(&rig), "");
    rig.keys("u").place("c7").shows("STOP!").lacks("OK");
}

#[test]
fn d_numbers_the_moves_that_would_follow() {
    let mut rig = playing(NEAR_RING);
    rig.shows("Bo to move (net)")
        .place("h8")
        .keys("d")
        .shows("After h8: Red e7 wins.");
    assert!(
        rig.places("e7")
            .iter()
            .any(|&at| rig.frame().0[at].symbol() == "2")
    );
    assert_eq!(rig.keys("⏎").shows("STOP!").moves(), NEAR_RING);
}

#[test]
fn a_player_without_the_net_is_not_held() {
    let mut rig = Rig::playing(&format!("[RedSafetyNet 'on'] {NEAR_RING}"));
    assert!(rig.place("h8").moves().ends_with("h8"));
}

#[test]
fn undo_at_the_safety_net_withdraws_only_the_held_move() {
    let mut rig = playing(NEAR_RING);
    rig.place("h8")
        .keys("u")
        .shows("h8 was not played")
        .lacks("STOP!");
    assert_eq!(alarming(&rig), "");
    assert_eq!(rig.keys("p").moves(), NEAR_RING);
    assert_eq!(rig.keys("u").moves(), "d6 b2 f6 j2");
}

#[test]
fn the_sign_for_the_net_is_explained_wherever_it_stands_for_the_word() {
    for tags in ["", "[ClockMinutes '5']", "[Red2 'Cy'] [ClockMinutes '5']"] {
        let mut rig = Rig::playing(&format!(
            "[Red 'Marie-Antoinette'] [RedSafetyNet 'on'] {tags}"
        ));
        rig.shows("# net").resize(40, 15).shows("# net");
    }
    Rig::playing("[Red 'Bo'] [RedSafetyNet 'on']")
        .shows("(net)")
        .lacks("# net");
}
