//! Prose above a game.

use super::{CLEAN, read};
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
    ] {
        assert_eq!(read(format!("{title}\n{CLEAN}")), read(CLEAN), "{title}");
        assert_eq!(read(format!("{title}\nf6")), read("f6"), "{title}");
    }
    for line in [
        "f66",
        "ff6",
        "6f",
        "z9",
        "f",
        "f 6",
        "fb",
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
fn a_colour_or_a_player_beside_such_a_word_says_who_starts() {
    for claim in ["White starts", "Bo goes first", "Fresh start, Bo begins"] {
        let series = read(format!("{claim}\n[White \"Bo\"]\nf6"));
        assert_eq!(series.game().first(), Seat::White, "{claim}");
    }
}

#[test]
fn a_start_given_to_an_unknown_name_or_in_unclear_words_is_refused() {
    for claim in [
        "Bo starts",
        "bo starts",
        "Bo to move",
        "Bo commence",
        "Grandpa Joe goes first",
        "Club night: Bo starts",
        "First player: Bo",
        "[Starter \"Grandpa Joe\"]",
        "Red did not start",
    ] {
        let error = Record::parse(format!("{claim}\nf6").as_bytes()).unwrap_err();
        assert_eq!(error.0.unwrap().cause, Cause::UnclearStarter, "{claim}");
    }
}
