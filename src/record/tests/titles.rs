//! Prose above a game.

use fastrand::Rng;

use super::{CLEAN, cause, read};
use crate::{
    record::{Cause, Record},
    series::Seat,
};

#[test]
fn titles_are_told_from_mistyped_moves() {
    for title in [
        "Zoé vs Bo",
        "Game 1",
        "2026 club final",
        "2026-12-25",
        "决赛",
        "Round #2 {draft",
        "Red vs White",
        "2nd game",
        "A vs B",
        "Bo",
        "White: Well played",
        "2026",
        "U12 final",
        "Finale U12",
        "U12 v U14",
    ] {
        assert_eq!(read(format!("{title}\n{CLEAN}")), read(CLEAN), "{title}");
        assert_eq!(read(format!("{title}\nf6")), read("f6"), "{title}");
    }
    for line in [
        "f66",
        "ff6",
        "6f",
        "z9",
        "Red: z9",
        "Moves: ff6 6f",
        "f 6",
        "f6e5",
        "f6-e5",
        "foo e5",
        "f6 is good",
        "1. hello",
        "6",
        "Our moves were: f6 e5",
        "The f6 opening",
        "Game [Red \"A\"]",
        "l6 # what a move",
    ] {
        assert_eq!(
            Record::parse(format!("{line}\nd4 c3").as_bytes())
                .err()
                .and_then(|error| error.line()),
            Some(1),
            "{line}"
        );
    }
}

#[test]
fn a_word_for_starting_with_no_player_beside_it_is_only_a_title() {
    for title in [
        "Fresh start",
        "Fresh Start",
        "A new beginning starts",
        "A New Beginning Starts",
        "Opening night",
        "First blood",
        "Safety first",
        "Ready to play",
        "It begins",
        "The Season begins",
        "Head start: the return",
        "Game 1: a false start",
        "Le tournoi commence",
        "[Event \"Fresh start\"]",
    ] {
        assert_eq!(read(format!("{title}\nf6 e5")), read("f6 e5"), "{title}");
        let record = Record::parse(format!("{title}\n{CLEAN}").as_bytes()).unwrap();
        assert_eq!(record.series, read(CLEAN), "{title}");
        let saved = record.to_string();
        assert!(saved.contains(title), "{saved}");
        assert_eq!(read(saved), record.series, "{title}");
    }
}

#[test]
fn a_whole_line_says_who_starts() {
    for line in [
        "White starts",
        "Bo starts.",
        "bo commence",
        "Les blancs commencent",
        "**White starts** # toss",
    ] {
        let series = read(format!("{line}\n[White \"Bo\"]\nf6"));
        assert_eq!(series.game().first(), Seat::White, "{line}");
    }
}

#[test]
fn a_title_that_may_give_the_start_to_the_other_side_is_refused() {
    for title in [
        "Bo goes first",
        "Fresh start, Bo begins",
        "Club night: Bo starts",
        "Game 1: White starts",
        "First player: Bo",
        "White to move",
        "Les blancs ouvrent",
        "[White starts]",
    ] {
        let text = format!("{title}\n[White \"Bo\"]\n");
        assert_eq!(cause(format!("{text}f6")), Cause::UnclearStarter, "{title}");
        for (moves, first) in [
            ("[First Red] f6", Seat::Red),
            ("Red: f6", Seat::Red),
            ("1... f6", Seat::White),
        ] {
            assert_eq!(
                read(format!("{text}{moves}")).game().first(),
                first,
                "{title}"
            );
        }
    }
    assert_eq!(cause("Cy starts\nf6"), Cause::UnclearStarter);
}

/// None of these is a move, or the verb of a line such as `Bo starts`.
const ORDINARY: &str = "Ana Bo Cy Red White red white rouge les blancs won lost leads beat plays played \
    moves and then the a of vs to move play first second start started opens game round match one \
    rematch after time out trouble club night final Format Result Starter First BestOf partie \
    première ouvrent trait aux Alert is no turn";

fn ordinary_line(rng: &mut Rng) -> String {
    let words: Vec<&str> = ORDINARY.split(' ').collect();
    let mut line = words[rng.usize(..words.len())].to_owned();
    for _ in 0..rng.u8(..6) {
        line += [" ", " ", " ", " ", ", ", ": ", " - ", "'s ", "; ", ". "][rng.usize(..10)];
        line += words[rng.usize(..words.len())];
    }
    line
}

#[test]
fn ordinary_words_change_nothing_or_meet_the_one_guard() {
    const TAGS: &str = "[Red \"Ana\"]\n[White \"Bo\"]\n";
    let mut rng = Rng::with_seed(3);
    let mut refused = 0;
    for _ in 0..20_000 {
        let line = ordinary_line(&mut rng);
        let mut moves = vec!["d6", "b2", "f6", "j2", "e5", "b10", "e7"];
        moves.truncate(rng.usize(3..=7));
        let between = [" ", ", "][rng.usize(..2)];
        let plain = moves.join(between);
        let expected = read(format!("{TAGS}{plain}"));

        let remark = format!("[{line}]");
        moves.insert(rng.usize(1..=moves.len()), &remark);
        let remarked = format!("{TAGS}{}", moves.join(between));
        let titled = [
            format!("{line}\n{TAGS}{plain}"),
            format!("{TAGS}{line}\n{plain}"),
        ];
        for text in titled.iter().chain([&remarked]) {
            let Ok(record) = Record::parse(text.as_bytes()) else {
                assert_eq!(cause(text), Cause::UnclearStarter, "{text}");
                assert_ne!(*text, remarked);
                assert!(
                    ["Bo", "hite", "blancs"]
                        .iter()
                        .any(|side| line.contains(side)),
                    "{text}"
                );
                refused += 1;
                continue;
            };
            assert_eq!(record.series, expected, "{text}");
            assert_eq!(read(record.to_string()), expected, "{text}");
        }
    }
    assert!((1000..10_000).contains(&refused), "{refused}");
}
