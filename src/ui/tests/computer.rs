//! The computer at the table: its moves, hints and levels.

use super::rig::*;
use crate::{engine::Level, settings::Lang};

const AGAINST_EASY: &str = "[WhiteComputer \"easy\"]";

#[test]
fn people_alone_never_start_the_engine() {
    let mut rig = Rig::playing("[Red2 'Cy']");
    assert_eq!(rig.place("f6 e5").app.job(), None);
}

#[test]
fn the_computer_moves_and_undo_returns_to_a_person() {
    let mut rig = Rig::playing(AGAINST_EASY);
    rig.keys("⏎")
        .shows("Computer is thinking")
        .place("b2")
        .shows("computer's turn");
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
        assert_ne!(rig.app.job().as_ref(), Some(&job));
        assert_eq!(
            rig.send(Event::JobDone(
                job.clone(),
                job.run(&rig.store.clone(), None, &|| false).unwrap().into()
            ))
            .moves(),
            before
        );
    }
}

#[test]
fn a_notice_about_saving_outlasts_the_reply() {
    let mut rig = Rig::playing(AGAINST_EASY);
    std::fs::write(
        rig.app.table.as_ref().unwrap().current.path().unwrap(),
        "b2",
    )
    .unwrap();
    assert_eq!(
        rig.keys("⏎")
            .think()
            .shows("changed elsewhere")
            .series()
            .game()
            .moves()
            .len(),
        2
    );
}

#[test]
fn a_short_clock_shortens_the_thinking() {
    let rig = Rig::playing("[WhiteComputer \"master\"] [ClockMinutes \"0.07\"] f6");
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
        let slot = rig
            .keys("i")
            .think()
            .shows(why)
            .app
            .table
            .as_ref()
            .unwrap()
            .cursor
            .cell;
        assert_eq!(rig.shows(&format!("Hint: {slot}")).moves(), moves);
    }
}

#[test]
fn doubles_have_no_hints() {
    assert_eq!(
        Rig::playing(DOUBLES).keys("i").shows("No hints").app.job(),
        None
    );
}

#[test]
fn a_hint_counts_the_pieces_and_a_win_counts_the_hints() {
    let mut rig = Rig::playing("d2 b10 f2 j10");
    rig.keys("i")
        .think()
        .shows("wins in 2")
        .keys("i")
        .think()
        .keys("⏎")
        .place("h8");
    rig.keys("i").think().keys("⏎").shows("Won with 2 hints");
    rig.wait(SECOND)
        .keys("⏎")
        .place("b2 d6 j2 f6 b10 e5 j10 e7")
        .shows("wins")
        .lacks("hint");
}

#[test]
fn three_wins_in_a_row_earn_the_next_level_even_across_matches() {
    let won = format!("{AGAINST_EASY} [First 'Red'] {RING} ");
    let lost = format!("{AGAINST_EASY} [First 'Red'] resign ");
    let nearly = format!("{AGAINST_EASY} [First 'Red'] d6 b2 f6 j2 e5 b10");
    for (earlier, is_earned) in [
        ([&won, &won], true),
        ([&lost, &won], false),
        ([&won, &lost], false),
    ] {
        let mut apart = Rig::with_saves(&[earlier[0], earlier[1], &nearly]);
        apart.keys("⏎");
        for mut rig in [
            Rig::playing(&format!("{}{}{nearly}", earlier[0], earlier[1])),
            apart,
        ] {
            assert_eq!(
                rig.place("e7").think().text().contains("Three wins"),
                is_earned,
                "{}",
                rig.text()
            );
            let level = rig.keys("n").series().computer_to_move();
            assert_eq!(level, is_earned.then_some(Level::Medium));
            rig.think();
            assert_eq!(rig.start_again().text().contains("‹ medium ›"), is_earned);
        }
    }
}

#[test]
fn the_offer_is_made_on_resuming_and_goes_with_the_win() {
    let mut rig = Rig::playing(&format!("{AGAINST_EASY} [First 'Red'] {RING} ").repeat(3));
    rig.think().shows("Three wins");
    rig.keys("uy").think().lacks("harder");
    rig.keys("r").think().shows("Three wins").keys("n");
    rig.think().start_again().shows("‹ medium ›");
}

#[test]
fn a_win_is_shown_before_other_saves_are_read_and_an_undo_drops_their_answer() {
    let won = format!("{AGAINST_EASY} [First 'Red'] {RING} ");
    let nearly = format!("{AGAINST_EASY} [First 'Red'] d6 b2 f6 j2 e5 b10");
    let mut rig = Rig::with_saves(&[&won, &won, &nearly]);
    rig.keys("⏎").place("e7").shows("wins").lacks("Three wins");
    let job = rig.app.job().unwrap();
    let answer = job.run(&rig.store, None, &|| false).unwrap();
    rig.keys("u").send(Event::JobDone(job, answer.into()));
    assert_eq!(rig.app.table.unwrap().current.level_on_offer(), None);
}

#[test]
fn a_win_does_not_count_again_from_its_own_file() {
    let won = format!("{AGAINST_EASY} [First 'Red'] {RING} ");
    let mut rig = Rig::playing(&won.repeat(2));
    rig.think().shows("wins").lacks("Three wins");
}

#[test]
fn french_sentences_give_the_computer_its_article() {
    let mut rig = Rig::playing(AGAINST_EASY);
    rig.app.settings.lang = Lang::French;
    rig.keys("⏎").shows("L'ordinateur réfléchit");
    rig.think().shows("L'ordinateur a joué");

    let mut rig = Rig::playing(&format!("[RedComputer \"easy\"] {RING}"));
    rig.app.settings.lang = Lang::French;
    rig.resize(40, 15)
        .shows("L'ordinateur gagne par encadrement");
}

#[test]
fn no_sentence_cuts_the_computers_name() {
    let table = format!("{AGAINST_EASY} [Red 'Ana'] [RedSafetyNet 'on'] [First 'White']");
    let near_ring = format!("{table} d10 f6 d8 b2 c9");
    let lost = format!("{table} d10 f6 j10 f8 j8 f4 i9 b2 k9");
    let won = format!("{AGAINST_EASY} {RING}");
    let stops = [
        (&near_ring, ""),
        (&near_ring, ":j2⏎"),
        (&near_ring, ":j2⏎⏎"),
        (&lost, ""),
        (&lost, "a"),
        (&lost, "ad"),
        (&lost, "a:b2⏎"),
        (&won, "a"),
        (&won, "ad"),
    ];
    for lang in Lang::ALL {
        for (record, keys) in stops {
            let mut rig = Rig::playing(record);
            rig.app.settings.lang = lang;
            for key in keys.chars() {
                rig.keys(&key.to_string()).think();
            }
            for (width, height) in [(40, 15), (80, 23), (80, 24)] {
                rig.resize(width, height).lacks("…");
            }
        }
    }
}

#[test]
fn resign_is_offered_only_on_a_persons_turn() {
    let mut rig = Rig::playing(AGAINST_EASY);
    rig.keys("⏎⎋").shows("Restart").lacks("Resign");
    rig.keys("⎋").think().keys("⎋").shows("Resign");
}
