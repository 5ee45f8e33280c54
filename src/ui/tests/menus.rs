//! Menus, the set-up screen, replays and lessons.

use super::rig::*;
use crate::{
    lessons::Lesson,
    rules::Colour,
    series::Seat,
    settings::{Lang, Setting},
};

#[test]
fn the_set_up_screen_has_every_option_of_play() {
    let mut rig = Rig::home();
    rig.keys("↓⏎Quinn?⏎Bo⏎Cyx⌫⏎←↓⏎↓→↓11↓1,5⏎");
    let expected = "[Red \"Bo\"] [White \"Quinn?\"] [White2 \"Cy\"] [Red2Computer \"master\"] \
        [First \"White\"] [BestOf \"11\"] [ClockMinutes \"1.5\"]";
    assert_eq!(rig.series(), &record(expected).series);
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
    assert_eq!(rig.store.settings(), [Setting::Lang(Lang::French)]);
    rig.click("Retour").click("Préparer").click("libre").click("Commencer").shows("Partie 1 sur 1");
}

#[test]
fn whatever_discards_moves_asks_first() {
    for item in ["Resign", "Restart the game", "New match"] {
        let mut rig = Rig::playing("f6 e5");
        rig.keys("⎋").click(item).shows("?").keys("⏎⎋").shows("Red to move");
        assert_eq!(rig.moves(), "f6 e5");
    }
}

#[test]
fn a_decided_match_ends_on_its_results_and_a_rematch() {
    let mut rig =
        Rig::playing(&format!("{SINGLES} [BestOf \"3\"] {RING} [First \"White\"] resign"));
    rig.hurried("⏎⏎")
        .shows("Ana wins the match")
        .shows("1. Ana wins by enclosure")
        .shows("2. Ana wins by resignation");
    rig.wait(SECOND).keys("⏎").shows("Game 1 of 3").shows("Ana 0–0 Bo");
    assert_eq!((rig.series().game().first(), rig.keys("⏎").saved().len()), (Seat::Red, 2));
}

#[test]
fn past_matches_resume_replay_and_delete() {
    let mut rig = Rig::with_saves(&[&format!("{SINGLES} {RING}"), "f6"]);
    rig.click("Past matches").click("Ana 1–0 Bo").click("Replay").shows("Move 0 of 7").keys("⎋");
    rig.click("Resume").shows("Ana wins").keys("⎋").click("Start screen").click("Past matches");
    assert_eq!(rig.click("Ana 1–0 Bo").click("Delete").saved().len(), 2);
    assert_eq!(rig.click("Yes").shows("Red 0–0 White").saved(), [record("f6").series]);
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
    Rig::playing(RING).keys("v?").shows("play on").shows("Home End").lacks("undo");
}

#[test]
fn a_replay_steps_by_move_and_game_and_plays_on() {
    let mut rig = Rig::open(&[], |_, _| {
        Opening::Replay(record(&format!("{RING} [First \"White\"] h6 h8")).series)
    });
    rig.keys("→→→→→→→→").shows("Red wins by enclosure").keys("p").shows("has ended here");
    rig.keys("←").shows("Move 6 of 7").keys("↓→").shows("Game 2 of 2").shows("Move 1 of 2");
    assert!(rig.saved().is_empty());
    rig.keys("p").shows("Red to move");
    assert_eq!(rig.saved(), [record("[First \"White\"] h6").series]);
}

#[test]
fn each_lesson_explains_a_wrong_try_and_accepts_the_right_one() {
    let mut rig = Rig::home();
    rig.click("Learn").keys("⏎").place("f5").shows("red square").place("f6").shows("Yes");
    for (lesson, answer) in Lesson::ALL[1..].iter().zip(["h8", "h6", "g7", "e1", "e5"]) {
        assert_eq!(lesson.position().threats(Colour::White).count() > 0, *lesson == Lesson::Block);
        rig.wait(SECOND).keys("⏎").place("i9").shows("Not i9").place(answer).shows("Yes");
    }
    rig.wait(SECOND).keys("⏎").shows("Play singles");
}
