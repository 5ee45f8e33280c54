//! Menus and replays.

use super::rig::*;
use crate::{
    board::Arrow,
    series::{Mode, Seat},
    settings::{Lang, Setting},
};

#[test]
fn play_doubles_goes_straight_to_the_board() {
    let mut rig = Rig::home();
    rig.click("Play doubles").shows("Red 1 to move");
    assert_eq!(rig.series().terms().seating.mode, Mode::Doubles);
}

#[test]
fn the_start_screen_offers_the_computer_and_remembers_its_level() {
    let mut rig = Rig::home();
    rig.keys("↓↓→→⏎").shows("Computer (hard)");
    rig.place("f6").start_again().shows("‹ hard ›");
}

#[test]
fn the_wheel_scrolls_lists_help_and_replays() {
    let wheel = |rig: &mut Rig, arrow, turns| {
        for _ in 0..turns {
            rig.send(Event::Scroll(arrow));
        }
    };
    let mut rig = Rig::with_saves(&[RING; 40]);
    wheel(
        rig.click("Past matches")
            .think()
            .shows("2026-12-24 20:39")
            .shows("20:19"),
        Arrow::Down,
        99,
    );
    wheel(
        rig.shows("40/40").shows("20:00").keys("⏎").click("Replay"),
        Arrow::Down,
        3,
    );
    wheel(rig.shows("Move 3 of 7").keys("?"), Arrow::Down, 2);
    wheel(rig.shows("Win by connection"), Arrow::Up, 9);
    rig.shows("Keys");
}

#[test]
fn menus_are_clickable() {
    let mut rig = Rig::home();
    rig.click("Settings").click("English").shows("Réglages");
    assert_eq!(rig.store.settings(), [Setting::Lang(Lang::French)]);
    rig.click("Retour")
        .click("Préparer")
        .click("illimité")
        .click("Commencer le")
        .shows("Partie 1 sur 1");
}

#[test]
fn whatever_discards_moves_asks_first() {
    for item in ["Resign", "Restart the game", "New match"] {
        let mut rig = Rig::playing("f6 e5");
        rig.keys("⎋")
            .click(item)
            .shows("?")
            .keys("⏎⎋")
            .shows("Red to move");
        assert_eq!(rig.moves(), "f6 e5");
    }
}

#[test]
fn a_decided_match_ends_on_its_results_and_a_rematch() {
    let mut rig = Rig::playing(&format!(
        "{SINGLES} [BestOf \"3\"] {RING} [First \"White\"] resign"
    ));
    rig.hurried("⏎⏎")
        .shows("Ana wins the match")
        .shows("Game 1: Ana wins")
        .shows("Game 2: Ana wins");
    rig.wait(SECOND).keys("⏎").shows("Game 1 of 3");
    assert_eq!(
        (rig.series().game().first(), rig.keys("⏎").saved().len()),
        (Seat::Red, 2)
    );
}

#[test]
fn past_matches_resume_replay_and_delete() {
    let mut rig = Rig::with_saves(&[&format!("{SINGLES} {RING}"), "f6"]);
    rig.click("Past matches")
        .think()
        .click("Ana 1–0 Bo")
        .click("Replay")
        .shows("Move 0 of 7")
        .keys("⎋");
    rig.click("Resume")
        .shows("Ana wins")
        .keys("⎋")
        .click("Start screen")
        .click("Past matches")
        .think();
    assert_eq!(rig.click("Ana 1–0 Bo").click("Delete").saved().len(), 2);
    assert_eq!(
        rig.click("Yes").think().shows("Red 0–0 White").saved(),
        [record("f6").series]
    );
}

#[test]
fn keys_typed_before_past_matches_are_listed_are_kept_in_order() {
    let mut rig = Rig::with_saves(&["[Red 'Cy'] f6", "[Red 'Di'] f6", "[Red 'Ed'] f6"]);
    rig.add_old_saves(200).start_again().click("Past matches");
    rig.lacks(Lang::English.no_past_matches()).keys("↓⏎↓↓⏎y");
    assert_eq!(rig.saved().len(), 203);
    rig.think().keys("↑⏎↓↓⏎yq");
    assert_eq!(rig.saved().len(), 201);
    assert_eq!(rig.saved()[0], record("[Red 'Cy'] f6").series);
    assert!(rig.app.is_over());
}

#[test]
fn escape_and_help_do_not_wait_for_past_matches() {
    let mut rig = Rig::with_saves(&["[Red 'Cy'] f6", "[Red 'Di'] f6"]);
    rig.click("Past matches").keys("?").shows("Keys");
    rig.keys("⎋↓⎋").shows("Play doubles");
    assert_eq!(rig.app.job(), None);
    rig.click("Past matches").think().shows("1/2");
}

#[test]
fn the_match_after_a_deleted_one_takes_the_selection() {
    let mut rig = Rig::with_saves(&["[Red 'Cy'] f6", "[Red 'Di'] f6", "[Red 'Ed'] f6"]);
    rig.click("Past matches").think().keys("↓⏎");
    rig.click("Delete").click("Yes").think();
    rig.shows("2/2").lacks("Di");
}

#[test]
fn help_lists_the_keys_of_the_screen_beneath() {
    let mut rig = Rig::playing("f6");
    rig.keys("?")
        .shows("Enter Space")
        .shows("redo")
        .lacks("play on")
        .keys("?")
        .shows("White to move");
    Rig::playing(RING)
        .keys("v?")
        .shows("play on")
        .shows("Home End")
        .lacks("undo");
}

#[test]
fn a_replay_steps_by_move_and_game_and_plays_on() {
    let mut rig = Rig::open(&[], |_, _| {
        Opening::Replay(
            record(&format!("{RING} [First \"White\"] h6 h8"))
                .series
                .into(),
        )
    });
    rig.keys("→→→→→→→→")
        .shows("Red wins by enclosure")
        .keys("p")
        .shows("has ended here");
    rig.keys("←")
        .shows("Move 6 of 7")
        .keys("↓→")
        .shows("Game 2")
        .shows("h6 joins");
    assert!(rig.saved().is_empty());
    rig.keys("p")
        .shows("Red to move")
        .shows("1. h6")
        .lacks("h8");
    rig.keys("⎋").shows("h6 joins");
    assert!(rig.saved().is_empty());
}

#[test]
fn french_dates_put_the_day_first() {
    let mut rig = Rig::with_saves(&[RING]);
    rig.click("Past matches").think();
    rig.app.settings.lang = Lang::French;
    rig.shows("24/12/2026 20:00");
    rig.resize(40, 15).shows("24/12 20:00");
}
