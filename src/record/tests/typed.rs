//! Typed records: who starts, who plays, and what is said to have happened.

use super::{cause, read};
use crate::{
    record::{Cause, Record},
    rules::{Colour, IllegalMove},
    series::{Game, Seat},
};

/// Red wins if Red starts. If White does, the game is unfinished.
const RED_RING: &str = "d6 b2 f6 j2 e5 b10 e7";
const NAMES: &str = "[Red Ana] [White Bo]\n";

fn warnings(text: &str) -> usize {
    Record::scan(text.as_bytes(), drop).unwrap().len()
}

fn names(text: &str) -> String {
    let series = read(text);
    let pair = |game: &Game| {
        let team = |colour| {
            let seats = game.terms().seating.team(colour);
            Vec::from_iter(seats.map(|seat| game.name(seat).unwrap_or("-"))).join("&")
        };
        Colour::ALL.map(team).join("/")
    };
    Vec::from_iter(series.games().map(pair)).join(" ")
}

#[test]
fn the_start_passes_to_the_next_person_or_to_whoever_has_their_turn() {
    const DOUBLES: &str = "[Red Ana] [White Bo] [Red2 Cy] [White2 Di]\n";
    for (before, after, starter) in [
        (NAMES, "[Red Bo] [White Ana]", "Bo"),
        (NAMES, "[Red Ana] [White Bo]", "Bo"),
        (NAMES, "[Red Bo] [White Cy]", "Bo"),
        (NAMES, "[Red Ana] [White Cy]", "Cy"),
        (NAMES, "[Red Cy] [White Ana]", "Cy"),
        (NAMES, "[Red Cy] [White Di]", "Cy"),
        (NAMES, "Red: Bo\nWhite: Ana", "Bo"),
        (DOUBLES, "[White Cy] [Red2 Di] [White2 Bo]", "Bo"),
        (DOUBLES, "[White Ed]", "Ed"),
    ] {
        let series = read(format!("{before}f6 resign\n{after}\nf6"));
        let game = series.game();
        assert_eq!(game.name(game.first()), Some(starter), "{after}");
    }
}

#[test]
fn an_implied_starter_that_does_not_fit_is_named_whatever_follows() {
    let first = "f6 resign\nGame 2\n";
    for second in [
        RED_RING.to_owned(),
        format!("{RED_RING} 1-0"),
        format!("{RED_RING}\nRed wins"),
        format!("{RED_RING}\nWell played"),
        format!("{RED_RING}\n1. f6"),
        format!("{RED_RING}\nGame 3\nf6"),
        "b2 a3 b4 a5 resign".into(),
    ] {
        let text = format!("{first}{second}");
        assert_eq!(cause(&text), Cause::WrongStarter(Seat::Red), "{second}");
        assert_eq!(Record::parse(text.as_bytes()).unwrap_err().line(), Some(3));
    }
    // The other starter makes this move legal, but does not end the game.
    let edge = Cause::Illegal(IllegalMove::EdgeOf(Colour::White));
    assert_eq!(cause(format!("{first}b2 a3 b4")), edge);
    assert_eq!(cause(format!("{first}b2 a3 b4 z9")), edge);
}

#[test]
fn a_lone_position_and_a_stated_starter_are_believed() {
    let white_ring = "f4 b2 f6 b10 e5 j2 g5";
    assert_eq!(read(white_ring).game().ending(), None);
    for stated in ["[First White]", "White starts", "1..."] {
        let series = read(format!("f6 resign\nGame 2\n{stated}\n{RED_RING}"));
        assert_eq!(series.game().ending(), None, "{stated}");
    }
}

#[test]
fn a_result_in_words_is_checked_against_the_game_above() {
    for (line, expected) in [
        ("Red wins", 0),
        ("Ana won by enclosure!", 0),
        ("Les rouges ont gagné", 0),
        ("Bo won the toss", 0),
        ("Cy won", 0),
        ("Game 2\nBo won\nf6", 0),
        ("Bo won.", 1),
        ("Winner: White", 1),
        ("A fine game\nBo a gagné\nf6", 1),
        ("Draw", 1),
        ("Partie nulle", 1),
    ] {
        assert_eq!(
            warnings(&format!("{NAMES}{RED_RING}\n{line}")),
            expected,
            "{line}"
        );
    }
    // Unlike `1-0`, words mean the same whoever started.
    assert_eq!(warnings("[First White] f6 resign\nRed wins"), 1);
    assert_eq!(cause("f6 e5\nRed wins"), Cause::EarlyResult);
}

#[test]
fn names_that_come_with_their_colours_name_the_players() {
    for (text, expected) in [
        ("Blanc : Zoé\nRouge : de Vries\nf6", "de Vries/Zoé"),
        ("**Red:** Ana\nTuesday\n**White:** Bo # late\nf6", "Ana/Bo"),
        ("red: ana\nwhite: bo\nAna: f6\nBo: e5", "ana/bo"),
        (
            "Red: Ana\nWhite: Bo\nf6\nRed: Cy\nWhite: Di\nDi: f6",
            "Ana/Bo Cy/Di",
        ),
        ("Red: Ana\nWhite: Bo\n[White Cy]\nf6", "Ana/Cy"),
        ("| # | Red (Ana) | White (Bo) |\n| 1 | f6 | e5 |", "Ana/Bo"),
        ("\"Mary Ann (Red)\";\"Bo (White)\"\nf6;e5", "Mary Ann/Bo"),
        ("Move  Bo (White)  Ana (Red)\n1  f6  e5", "Ana/Bo"),
        ("Red (first),White (second)\nf6,e5", "-/-"),
        (
            "A (Red),B (White),C (Red),D (White)\nf6,e5,d4,e3",
            "A&C/B&D",
        ),
        (
            "The final between Ana (red) and Jan de Vries (white)\nf6",
            "Ana/Jan de Vries",
        ),
        ("Final: Ana (red) beat Bo (white)\nf6", "Ana/Bo"),
        ("ana (rouge) contre bo (blanc)\nf6", "ana/bo"),
        ("Ana and Cy (red) vs. Bo & Di (white)\nf6", "Ana&Cy/Bo&Di"),
        (
            "Game 1. Ana (Red), Bo (White), Cy (Red) and Di (White).\nf6",
            "Ana&Cy/Bo&Di",
        ),
        ("Red: Smith, Jo v White: Bo\nf6", "Smith, Jo/Bo"),
        ("Red：山田  White：佐藤\nf6", "山田/佐藤"),
        (
            "Red: A & C\nWhite: B & D\nf6 resign\nE (red) v F (white)\nf6",
            "A&C/B&D E/F",
        ),
        (
            "Ana (red) v Bo (white)\nf6 resign\nGame 2: Bo (red)\nf6",
            "Ana/Bo Bo/Ana",
        ),
        ("# Ana (red) v Bo (white)\nf6", "-/-"),
        ("Red: won\nWhite: lost\nf6", "-/-"),
        ("Red: Ana\nf6", "Ana/-"),
        ("f6 resign\nRed: Ana\nWhite: Bo", "-/-"),
    ] {
        assert_eq!(names(text), expected, "{text}");
        let saved = Record::parse(text.as_bytes()).unwrap().to_string();
        assert_eq!(read(&saved), read(text), "{saved}");
    }
}

#[test]
fn what_a_save_has_kept_as_text_stays_text() {
    let saved = format!(
        "Red: Ana\nWhite: Bo\n[Format \"3\"]\n[First \"Red\"]\nGame 2 after lunch\n\n{RED_RING}\n\n\
         White wins\nRed: Cy\nWhite: Di\nEd v Flo\nEd (red)\n[First \"White\"]\n\n{RED_RING}\n"
    );
    assert_eq!(names(&saved), "-/- -/-");
    assert_eq!(warnings(&saved), 0);
}

#[test]
fn a_label_that_is_nobodys_name_is_refused_as_that() {
    for moves in [
        "Ana: d6",
        "Al: d6",
        "Ana : d6",
        "Ana plays d6",
        "1. Ana: d6 Bo: b2",
    ] {
        assert_eq!(cause(moves), Cause::UnknownName, "{moves}");
    }
}

#[test]
fn a_pairing_with_no_colours_must_be_of_the_people_before() {
    let record = |first, title| format!("{first}\nf6 resign\n{title}\nf6");
    for (first, title) in [
        (NAMES, "Game 2: Ana v Cy"),
        (NAMES, "Next up, Cy vs. Di"),
        (NAMES, "cy contre di"),
        ("Red: Ana & Cy\nWhite: Bo & Di", "Ana v Bo"),
    ] {
        assert_eq!(cause(record(first, title)), Cause::OtherPlayers, "{title}");
    }
    for (first, title) in [
        (NAMES, "Rematch Bo v Ana after lunch"),
        (NAMES, "Red v White"),
        (NAMES, "Cy v Di\n[Red Cy] [White Di]"),
        (NAMES, "Cy v Di\nRed: Cy, White: Di"),
        ("Cats v Dogs\n[Red Ana] [White Bo]", "Game 2: Dogs v Cats"),
        ("", "Cy v Di"),
    ] {
        assert_eq!(read(record(first, title)).number(), 2, "{title}");
    }
}

#[test]
fn a_result_that_the_moves_do_not_give_is_refused_as_that() {
    for (result, expected) in [
        ("Result: 1-0", Cause::EarlyResult),
        ("Résultat : 1/2-1/2", Cause::EarlyResult),
        ("Bo lost", Cause::EarlyResult),
        ("White gave up", Cause::EarlyResult),
        ("e3 Red wins", Cause::EarlyResult),
        ("White lost on time", Cause::TimeInWords),
        ("Ana won on time.", Cause::TimeInWords),
        ("Bo ran out of time", Cause::TimeInWords),
        ("Blanc a perdu au temps", Cause::TimeInWords),
        ("Ana resigned", Cause::ForfeitOutOfTurn(Colour::White)),
        ("Red timeout", Cause::ForfeitOutOfTurn(Colour::White)),
    ] {
        assert_eq!(
            cause(format!("{NAMES}f6 e5 d4\n{result}")),
            expected,
            "{result}"
        );
    }
}
