//! The board says little, and says it at every size.

use super::rig::*;
use crate::{board::Theme, series::TimeLimit, settings::Lang};

/// The panel's text in the colour of news.
fn bright_text(rig: &Rig) -> String {
    let app = &rig.app;
    let accent = Theme::new(app.settings.theme, app.display, app.settings.lang)
        .palette
        .accent;
    let buffer = rig.frame().0;
    let panel = buffer.area.positions().filter(|at| at.x > 51);
    let bright = panel
        .map(|at| &buffer[at])
        .filter(|cell| Some(cell.fg) == accent.fg);
    bright.map(|cell| cell.symbol()).collect()
}

#[test]
fn no_step_of_the_cursor_changes_the_bright_line() {
    let mut rig = Rig::playing("f6");
    for arrow in "↓↓↓↓↓←←←←←↑↑→".chars() {
        rig.keys(&arrow.to_string());
        assert_eq!(bright_text(&rig), "Red played f6");
    }
    rig.keys("→").shows("c3 joins");
}

#[test]
fn the_large_board_stays_when_tmux_takes_a_row() {
    let mut rig = Rig::playing("");
    let at_24_rows = rig.places("e7").len();
    assert_eq!(rig.resize(80, 23).places("e7").len(), at_24_rows);
    let last_row = rig.text().lines().last().unwrap().to_owned();
    assert!(
        "abcdefghijk"
            .chars()
            .all(|letter| last_row.contains(letter)),
        "{last_row}"
    );
    assert_eq!(rig.send(Event::Click(rig.places("c1")[0])).moves(), "c1");
}

#[test]
fn the_smallest_first_board_says_both_ways_to_win() {
    for table in [SINGLES, DOUBLES] {
        let mut rig = Rig::playing(table);
        rig.resize(40, 15)
            .shows("Join top to")
            .shows("ring a white");
        rig.place("f6")
            .shows("Join left to")
            .shows("a red square")
            .place("e5")
            .lacks("ring");
    }
}

#[test]
fn doubles_say_each_seat_once() {
    Rig::playing(DOUBLES)
        .shows("← Bo")
        .shows("→ Di")
        .lacks("  left\n")
        .lacks("  right\n");
}

#[test]
fn the_french_key_bar_has_every_key_of_the_english_one() {
    let mut rig = Rig::playing("");
    rig.app.settings.lang = Lang::French;
    for key in ["i indice", "u annuler", "Échap menu", "? aide", "q quitter"] {
        rig.shows(key);
    }
}

#[test]
fn a_puzzle_can_be_seen_to_be_skipped_before_and_after_a_hint() {
    for lang in Lang::ALL {
        let mut rig = Rig::home();
        rig.app.settings.lang = lang;
        let skip = format!("n {}", lang.key_skip());
        rig.click(lang.learn()).click(lang.puzzles());
        rig.think().shows(lang.key_hint()).shows(&skip);
        rig.keys("i").think().shows(lang.key_answer()).shows(&skip);
    }
}

#[test]
fn a_large_lobby_shows_the_last_game() {
    let evening = "[EveningRotation 'round'] [EveningPlayers \"Ana, Bo, Cy\"]";
    let mut rig = Rig::playing(&format!("{SINGLES} {evening} {RING}"));
    rig.lacks("Ana wins")
        .resize(200, 55)
        .shows("Standings")
        .shows("Ana wins by enclosure");
}

#[test]
fn times_are_said_as_people_say_them() {
    for (limit, words) in [
        ("0.5", "30 s"),
        ("1.5", "1 min 30 s"),
        ("3+2", "3 min + 2 s"),
        ("0.025", "1,5 s"),
    ] {
        assert_eq!(
            Lang::French.time_limit(TimeLimit::parse(limit).unwrap()),
            words
        );
    }
}
