//! Reviews.

use super::rig::*;
use crate::{
    learning::{Fault, Finding, Inquiry, Transcript},
    session::Job,
    settings::Lang,
};

const LOST_TO_A_RING: &str = "[First 'White'] d10 f6 j10 f8 j8 f4 i9 e7 k9";
const TWO_MISTAKES: &str = "f6 b10 d6 b8 e7 b4 j2 e5 resign";

fn reviewing(record: &str) -> Rig {
    let mut rig = Rig::playing(record);
    rig.keys("a").think();
    rig
}

/// The words of the wide panel, as if none had been wrapped.
fn panel(rig: &Rig) -> String {
    let left = usize::from(rig.find("Game").x);
    let rows: Vec<String> = rig
        .text()
        .lines()
        .map(|row| row.chars().skip(left).collect())
        .collect();
    rows.join(" ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

impl Rig {
    #[track_caller]
    fn explains(&mut self, words: &str) -> &mut Self {
        assert!(
            panel(self).contains(words),
            "no {words:?} in\n{}",
            self.text()
        );
        self
    }

    /// The numbers on the pieces in these slots.
    fn numbers_on<const N: usize>(&self, slots: [&str; N]) -> [Option<u8>; N] {
        let frame = self.frame().0;
        let board = Rig::playing("");
        slots.map(|slot| {
            board
                .places(slot)
                .iter()
                .find_map(|&at| frame[at].symbol().parse().ok())
        })
    }
}

#[test]
fn the_key_is_answered_before_the_engine_has_looked() {
    let mut rig = Rig::playing(LOST_TO_A_RING);
    rig.keys("a").explains("Looking for the turning point.");
    assert!(matches!(rig.app.job(), Some(Job::Review(_))));
    assert_eq!(rig.keys("⎋").shows("White wins").app.job(), None);
    rig.keys("a").think().keys(":b2⏎").lacks("Not b2");
    assert!(matches!(
        rig.app.job(),
        Some(Job::Learning(Inquiry::Attempt(..)))
    ));
    assert_eq!(rig.think().shows("Not b2").app.job(), None);
}

#[test]
fn it_opens_as_a_question_that_gives_nothing_away() {
    let mut rig = reviewing(&format!("{SINGLES} {LOST_TO_A_RING}"));
    rig.shows("Ana played f4 here.")
        .shows("Find a better move.")
        .shows("f4 joins");
    rig.lacks("i9").lacks("k9").lacks("e7").lacks("??");
    assert_eq!(rig.numbers_on(["f4", "i9", "k9"]), [None; 3]);

    let mut rig = reviewing("f6 b10 d6 b8 e7 b4 e5");
    let unmarked = rig.frame();
    rig.app.settings.mark_threats = !rig.app.settings.mark_threats;
    assert_eq!(rig.lacks("e5").frame(), unmarked);
}

#[test]
fn one_key_shows_the_answer_and_why_with_no_stray_defence() {
    let mut rig = reviewing(LOST_TO_A_RING);
    rig.keys("d")
        .shows("f4 let White force a win.")
        .shows("Red could stop it at i9.");
    rig.explains("i9 threatens a ring at k9. Red cannot block it: it is on White's edge.");
    assert_eq!(
        rig.numbers_on(["f4", "i9", "h8", "j6"]),
        [Some(1), Some(2), None, None]
    );
}

#[test]
fn a_wrong_try_is_refuted_and_a_right_one_plays_on() {
    let mut rig = reviewing(&format!("{SINGLES} {LOST_TO_A_RING}"));
    rig.place("k9").explains("only White can play on this edge");
    rig.place("b2")
        .shows("Not b2. Bo then wins.")
        .explains("Ana cannot block it");
    assert_eq!(rig.numbers_on(["b2", "i9"]), [Some(1), None]);
    assert!(rig.app.next_tick().is_some());
    assert_eq!(rig.wait(3 * SECOND).app.next_tick(), None);
    assert_eq!(rig.numbers_on(["b2", "i9"]), [Some(1), Some(2)]);
    rig.keys("⏎")
        .shows("Find a better move.")
        .place("i9")
        .shows("Yes! i9");
    rig.hurried("⏎").shows("Yes! i9");
    rig.keys("⏎").shows("Bo to move").shows("5. j8   i9");
    assert_eq!(rig.saved().len(), 1);
}

#[test]
fn every_right_answer_counts() {
    let record = "j8 j2 e5 f2 f10 i5 g5 j6 resign";
    let findings = Transcript::of(super::rig::record(record).series.game())
        .review(crate::engine::Budget::default())
        .findings;
    assert!(matches!(
        findings[..],
        [Finding {
            turn: 6,
            fault: Fault::Allows,
            ..
        }]
    ));
    for better in ["i3", "j4", "j6", "e9", "g9", "d10", "h10"] {
        reviewing(record).place(better).shows("Yes!");
    }
}

#[test]
fn a_missed_win_is_asked_for_too() {
    let mut rig = reviewing(TWO_MISTAKES);
    rig.shows("Red played j2 here.")
        .place("h2")
        .shows("Not h2.");
    rig.place("e5").shows("Yes! e5 wins.").lacks("play on");
    rig.keys("d")
        .shows("j2 missed a win.")
        .shows("e5 closes a ring.");
}

#[test]
fn the_next_mistake_is_a_question_and_the_game_can_be_stepped_through() {
    let mut rig = reviewing(TWO_MISTAKES);
    rig.keys("dn")
        .shows("White played b4 here.")
        .shows("Find a better move.")
        .lacks("e5");

    let mut rig = reviewing(LOST_TO_A_RING);
    rig.keys("v").shows("j8 joins").shows("f4??").shows("k9");
    rig.keys("→")
        .shows("f4 let White force a win.")
        .lacks("could stop");
    rig.keys("t")
        .shows("Red played f4 here.")
        .keys("d→")
        .shows("i9 joins");
    rig.keys("←p").shows("What if?").shows("5. j8").lacks("f4");
}

#[test]
fn moves_and_games_are_numbered_as_at_the_table() {
    let mut rig = Rig::playing(&format!("[BestOf '3'] {LOST_TO_A_RING}"));
    rig.shows("Game 1 of 3").shows("5. j8   f4");
    rig.keys("v⇲")
        .shows("Game 1 of 3")
        .shows("Move 9 of 9")
        .shows("9. k9");
    rig.keys("a")
        .think()
        .shows("Game 1 of 3")
        .shows("Turning point · Move 6");
    rig.keys("d").shows("5. j8   f4??");

    let mut evening = "[EveningRotation 'round'] [EveningPlayers \"Ana, Bo, Cy\"]".to_owned();
    for (red, white) in [("Ana", "Bo"), ("Cy", "Ana"), ("Bo", "Cy"), ("Bo", "Ana")] {
        evening += &format!("[Red '{red}'] [White '{white}'] [First 'Red'] {RING} ");
    }
    let mut rig = Rig::open(&[], |_, _| Opening::Replay(record(&evening).series.into()));
    rig.shows("Game 1 of 3").keys("↓↓↓").shows("Game 4 of 6");
    rig.keys("a")
        .think()
        .shows("Game 4 of 6")
        .shows("Ana played");
}

#[test]
fn in_doubles_each_move_is_its_seats() {
    let mut rig = reviewing(&format!("{DOUBLES} d2 b6 f2 b8 e3 b10 e1"));
    rig.shows("Di played b8 here.")
        .keys("d")
        .shows("b8 let Ana force a win.");
    rig.explains("Bo cannot block");
}

#[test]
fn a_review_always_has_something_to_say() {
    reviewing("f6 b10 d6 b8 e7 b4 e5")
        .keys("d")
        .shows("White had to block at e5.");
    reviewing("f6 resign").shows("White faced no quick loss.");
    reviewing("timeout").shows("Red was not lost.");
    let mut rig = reviewing("h10 b2 j4 g9 j10 i9 j8 b4 j6 j2 h2 i3 h4 i5 h6 h8 i7");
    rig.shows("Turning point · Move 8")
        .shows("White played b4 here.");
    let mut rig = reviewing("f8 g9 c9 g5 d10 b10 e9 f10 e7 d8 b8 c7 d2 d4 b6 h4 b4 i9 b2");
    rig.shows("Red can now force a win.")
        .explains("block")
        .lacks("Find a better");
}

#[test]
fn every_answer_fits_the_smallest_screen() {
    for row in include_str!("../../../tests/data/reviews.tsv")
        .lines()
        .skip(1)
    {
        let (findings, moves) = row.split_once('\t').unwrap();
        let series = record(&format!("[Red 'Marie-Jo'] [WhiteComputer 'easy'] {moves}")).series;
        let mut rig = Rig::open(&[], |_, _| Opening::Replay(series.into()));
        rig.keys("a").think().resize(40, 15);
        let answers = findings.split(' ').flat_map(|_| ["d", "d", "d", "nd"]);
        for keys in answers.chain(["w"]) {
            rig.keys(keys);
            for lang in Lang::ALL {
                rig.app.settings.lang = lang;
                rig.lacks("…");
            }
        }
    }
}

#[test]
fn a_threat_that_only_puts_the_attack_off_is_not_said_to_stop_it() {
    let mut rig = reviewing("f6 b2 h6 j10 d10 j8 b10 i9 resign");
    rig.shows("Red played b10")
        .place("g7")
        .think()
        .explains("g7 only buys time. g7 threatens to win at once.");
    rig.keys("dt")
        .place("i9")
        .think()
        .explains("i9 stops the attack");
}

#[test]
fn a_long_marked_move_stands_apart_from_the_reply() {
    let mut rig = reviewing("f6 h4 b10 h6 d10 i5 f10 g5");
    rig.keys("d→").shows("7.f10?? g5");
}

#[test]
fn a_move_that_misses_a_win_and_allows_one_first_shows_why_the_game_was_lost() {
    let mut rig = reviewing(&format!("{SINGLES} {GAME_A}"));
    rig.keys("d")
        .shows("j6 let Bo force a win.")
        .shows("j6??")
        .lacks("h6");
    rig.explains("d4 makes two threats at once")
        .explains("j6 also missed a win");
    assert_eq!(rig.numbers_on(["j6", "d4"]), [Some(1), Some(2)]);
    rig.keys("d")
        .shows("j6 missed a win.")
        .explains("Ana could win with");
    rig.keys("d").shows("g3?").lacks("g3??");
}

#[test]
fn a_try_that_loses_in_three_is_shown_losing() {
    let mut rig = reviewing(&format!("{SINGLES} {GAME_A}"));
    rig.place("c5")
        .wait(5 * SECOND)
        .explains("Not c5. Bo then wins.");
    assert_eq!(rig.numbers_on(["c5", "b4"]), [Some(1), Some(6)]);
}

#[test]
fn the_real_ending_can_be_shown_whatever_the_turning_point() {
    let mut rig = reviewing(&format!("{SINGLES} {GAME_A}"));
    rig.keys("w")
        .shows("How Bo won.")
        .explains("d4 makes two threats at once");
    assert_eq!(
        rig.numbers_on(["d4", "d8", "b4"]),
        [Some(1), Some(2), Some(3)]
    );
    reviewing("f6 b10 d6 b8 e7 b4 e5")
        .keys("w")
        .explains("e7 threatens to win at e5, and White does not block it.");
    reviewing(TWO_MISTAKES).lacks("w ending");
}

#[test]
fn a_tenth_numbered_piece_shows_both_digits_in_the_smallest_window() {
    let mut rig = reviewing("h10 b2 j4 g9 j10 i9 j8 b4 j6 j2 h2 i3 h4 i5 h6 h8 i7");
    let text = rig.resize(40, 15).keys("d").text();
    let board = text
        .lines()
        .skip(1)
        .take(11)
        .map(|row| row.chars().skip(2).take(23).collect::<String>());
    assert!(board.collect::<String>().contains("10"), "{text}");
}

#[test]
fn the_question_gives_a_nudge_and_then_a_move() {
    let mut rig = Rig::playing(RING);
    rig.keys("a")
        .think()
        .keys("i")
        .think()
        .shows("Look for a threat");
    rig.keys("i")
        .shows("Hint: try e7")
        .keys("⏎")
        .think()
        .shows("Yes");
}

#[test]
fn a_lone_mistake_is_not_called_the_next() {
    let mut rig = Rig::playing("h6 d2 h4 e5 f4 h2 g3 g5 f2 e7 f10 f8 h8 d4 e9 b8 g9");
    rig.keys("a")
        .think()
        .keys("w")
        .shows("h8 makes two")
        .shows("put off the win");
    rig.lacks("next mistake")
        .keys("n")
        .shows("Find a better move");
}

#[test]
fn the_smallest_review_keeps_help_and_escape() {
    for lang in crate::settings::Lang::ALL {
        let mut rig = reviewing("f6 b6 f8 j4 f4 e3 f10 f2 g3 h2 i3 j2 h4 g5 j6 d4 d8 b4");
        rig.app.settings.lang = lang;
        rig.resize(40, 15).shows(&lang.move_number(15));
        for keys in ["", "⏎", "d", "d", "w", "←", "n", "v"] {
            rig.keys(keys);
            rig.shows(&format!("? {}", lang.key_help()))
                .shows(&format!(" {}", lang.key_back()));
        }
    }
}

#[test]
fn a_second_key_shows_the_same_attack_against_the_better_move() {
    let mut rig = reviewing("d6 h10 b4 i5 e5 c9 d4 i7 c7 j10 b6 c3 c5");
    rig.keys("d").shows("d the defence").keys("d");
    rig.explains(
        "b10 begins a faster attack. If Red still plays d2, White plays b8 and wins first.",
    );
    assert_eq!(rig.numbers_on(["b10", "d2"]), [Some(1), Some(2)]);

    // A right answer is shown at work in the same way.
    rig.keys("t").place("b10").think();
    rig.explains("Yes! b10 stops the attack. b10 begins a faster attack.");
    assert_eq!(rig.numbers_on(["b10", "d2"]), [Some(1), Some(2)]);
}

#[test]
fn a_loser_who_gave_up_a_won_game_is_shown_the_win() {
    for end in ["resign", "timeout"] {
        let mut rig = reviewing(&format!("{SINGLES} d6 b2 f6 j2 e5 b10 {end}"));
        rig.explains("Ana was not lost. e7 would have won at once.")
            .lacks("Find a better");
        assert_eq!(rig.numbers_on(["e7"]), [Some(1)]);
        rig.keys("n").shows("Bo played b10 here.");
        rig.keys("w").shows("Ana was not lost.");
    }
}

#[test]
fn the_last_game_is_reviewed_after_the_next_has_begun_unless_a_clock_runs() {
    let mut rig = Rig::playing(&format!("{GAME_A} [First 'White'] f6"));
    rig.keys("a").think().shows("Red played j6 here");
    assert_eq!(rig.keys("⎋").moves(), "f6");
    let mut rig = Rig::playing(&format!("[ClockMinutes '5'] [BestOf '1'] {GAME_A}"));
    rig.keys("⏎")
        .click("Rematch")
        .keys("a")
        .think()
        .shows("Red played j6 here");
    rig.keys("⎋")
        .place("f6")
        .keys("a")
        .shows("No review while a clock");
}
