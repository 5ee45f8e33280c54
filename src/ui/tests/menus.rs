//! Menus, the set-up screen, replays and lessons.

use super::*;
use crate::{
    rules::Colour,
    series::Seat,
    settings::{Lang, Setting},
    store::{Entry, Page},
    text::Lesson,
};

#[test]
fn the_set_up_screen_has_every_option_of_play() {
    let mut rig = Rig::home();
    rig.keys("↓⏎Quinn?⏎Bo⏎Cyx⌫⏎←↓⏎↓→↓11↓1,5↓42⏎");
    let expected = "[Red \"Bo\"] [White \"Quinn?\"] [White2 \"Cy\"] [Red2Computer \"master\"] \
        [First \"White\"] [BestOf \"11\"] [ClockMinutes \"1.5\"]";
    assert_eq!((rig.series(), rig.app.seed), (&record(expected).series, 42));
    rig.keys("⎋").click("Start screen").keys("⏎").shows("Bo to move");
}

#[test]
fn a_bad_number_is_explained() {
    Rig::home().keys("↓↓⏎↑↑↑99999⏎").shows("up to 1440").shows("Set up");
}

#[test]
fn menus_are_clickable() {
    let mut rig = Rig::home();
    rig.click("Settings").click("English").shows("Réglages");
    assert!(rig.effects.contains(&Effect::Remember(vec![Setting::Lang(Lang::French)])));
    rig.click("Retour").click("Préparer").click("libre").click("Commencer").shows("Partie 1 sur 1");
}

#[test]
fn whatever_discards_moves_asks_first() {
    for item in ["Resign", "Restart the game", "New match"] {
        let mut rig = Rig::playing("f6 e5");
        rig.keys("⎋").click(item).shows("?").keys("⏎⎋").shows("Red to move");
        assert_eq!((rig.moves().as_str(), rig.last_saved()), ("f6 e5", None));
    }
}

#[test]
fn a_decided_match_ends_on_its_results_and_a_rematch() {
    let mut rig =
        Rig::playing(&format!("{SINGLES} [BestOf \"3\"] {RING} [First \"White\"] resign"));
    rig.keys("⏎⏎")
        .shows("Ana wins the match")
        .shows("1. Ana wins by enclosure")
        .shows("2. Ana wins by resignation");
    rig.wait(SECOND).keys("⏎").shows("Game 1 of 3").shows("Ana 0–0 Bo");
    assert_eq!(
        (rig.series().game().first(), rig.effects.last()),
        (Seat::Red, Some(&Effect::Begin))
    );
}

#[test]
fn past_matches_resume_replay_and_delete() {
    let entry = Entry {
        path: "a.cgn".into(),
        record: Ok(record(&format!("{SINGLES} [Date \"2026-12-25\"] {RING}"))),
    };
    let mut rig = Rig::home();
    rig.click("Past matches").send(Event::Listed(Page {
        index: 0,
        pages: 1,
        entries: vec![entry],
    }));
    rig.shows("2026-12-25 Ana 1–0 Bo").keys("⏎⏎");
    assert_eq!(rig.effects.last(), Some(&Effect::Open("a.cgn".into())));
    rig.click("Replay").shows("Move 0 of 7").keys("⎋").click("Delete");
    assert!(!rig.effects.contains(&Effect::Delete("a.cgn".into())));
    assert!(rig.click("Yes").effects.contains(&Effect::Delete("a.cgn".into())));
}

#[test]
fn a_replay_steps_by_move_and_game_and_plays_on() {
    let mut rig = Rig::open(Opening::Replay(record(&format!("{RING} [First \"White\"] h6 h8"))));
    rig.keys("→→→→→→→→").shows("Red wins by enclosure").keys("p").shows("has ended here");
    rig.keys("←").shows("Move 6 of 7").keys("↓→").shows("Game 2 of 2").shows("Move 1 of 2");
    assert!(rig.effects.is_empty());
    rig.keys("p").shows("Red to move");
    assert_eq!(rig.effects, [Effect::Begin, Effect::Save(record("[First \"White\"] h6"))]);
}

#[test]
fn each_lesson_explains_a_wrong_try_and_accepts_the_right_one() {
    let mut rig = Rig::home();
    rig.click("Learn").keys("⏎").place("f5").shows("red square").place("f6").shows("Yes");
    for (lesson, answer) in Lesson::ALL[1..].iter().zip(["h8", "h6", "g7", "e1", "e5"]) {
        assert_eq!(lesson.position().threats(Colour::White).count() > 0, *lesson == Lesson::Block);
        rig.wait(SECOND).keys("⏎").place("i9").shows("Not i9").place(answer).shows("Yes");
        assert_eq!(rig.app.screen.cursor_slot(), Some(slot(answer)));
    }
    rig.wait(SECOND).keys("⏎").shows("Play singles");
}
