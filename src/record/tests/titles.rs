//! Prose above a game.

use super::{CLEAN, read};
use crate::record::Record;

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
