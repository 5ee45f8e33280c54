//! The computer at the table: its moves, hints and reviews.

use super::rig::*;

const AGAINST_EASY: &str = "[WhiteComputer \"easy\"]";

#[test]
fn people_alone_never_start_the_engine() {
    assert_eq!(Rig::playing(DOUBLES).place("f6 e5").app.job(), None);
}

#[test]
fn the_computer_moves_and_undo_returns_to_a_person() {
    let mut rig = Rig::playing(AGAINST_EASY);
    rig.keys("⏎").shows("Computer is thinking").place("b2").shows("computer's turn");
    rig.think().shows("Computer played");
    assert_eq!(rig.saved()[0].game().moves().len(), 2);
    assert_eq!(rig.keys("u").moves(), "");
}

#[test]
fn a_stale_answer_never_lands() {
    for interruption in ["u", "u→⏎", "⎋", "?"] {
        let mut rig = Rig::playing(AGAINST_EASY);
        let job = rig.keys("⏎").app.job().unwrap();
        let before = rig.keys(interruption).moves();
        assert_ne!(rig.app.job(), Some(job));
        assert_eq!(rig.send(Event::Answer(job, job.run(None, &|| false).unwrap())).moves(), before);
    }
}

#[test]
fn a_notice_about_saving_outlasts_the_reply() {
    let mut rig = Rig::playing(AGAINST_EASY);
    std::fs::write(rig.store.to_continue().unwrap().path, "b2").unwrap();
    assert_eq!(rig.keys("⏎").think().shows("changed elsewhere").series().game().moves().len(), 2);
}

#[test]
fn no_one_resigns_for_the_computer() {
    let mut rig = Rig::playing(AGAINST_EASY);
    assert_eq!(rig.keys("⏎⎋↓⏎").shows("computer's turn").series().game().ending(), None);
}

#[test]
fn a_short_clock_shortens_the_thinking() {
    let rig = Rig::playing("[RedComputer \"master\"] [ClockMinutes \"0.07\"]");
    assert_eq!(rig.app.allowance(), Some(SECOND / 10));
}

#[test]
fn a_hint_moves_the_cursor_and_says_why() {
    for (moves, why) in [
        ("d6 b2 f6 j2 e5 b10", "e7 wins"),
        ("d6 b2 f6 j2 e5", "e7 blocks"),
        ("d6 b10 d4 j10 f6 b2 f4 j2", "two threats"),
        ("d2 b10 f2 j10", "e3 makes a threat on"),
        ("", "keeps a forced"),
    ] {
        let mut rig = Rig::playing(moves);
        let slot = rig.keys("i").think().shows(why).app.table.as_ref().unwrap().cursor.cell;
        assert_eq!(rig.shows(&format!("Hint: {slot}")).moves(), moves);
    }
}

#[test]
fn doubles_have_no_hints() {
    assert_eq!(Rig::playing(DOUBLES).keys("i").shows("No hints").app.job(), None);
}

#[test]
fn a_review_marks_the_move_that_lost_and_can_be_stopped() {
    let mut rig = Rig::playing("f6 h6 f8 h8 e5 g7 e7 i7");
    assert_eq!(rig.keys("a").shows("Reviewing").keys("⎋").shows("stopped").app.job(), None);
    rig.keys("a").think().shows("e7 threw away a win. i7").shows("e7??");
    assert!(
        rig.keys("←←")
            .shows("e5 kept the win")
            .keys("n")
            .shows("e7 threw")
            .frame()
            .1
            .is_some_and(|at| Rig::playing("").places("i7").contains(&at))
    );
}

#[test]
fn a_review_points_out_a_missed_block_even_in_a_lost_game() {
    Rig::playing("f6 b10 d6 b8 e7 b4 e5").keys("a").think().shows("b4 missed the block at e5");
}
