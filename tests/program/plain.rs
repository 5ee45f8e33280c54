//! Plain mode.

use crate::{
    LINE, RING,
    home::{Home, Ran},
};

#[track_caller]
pub fn says(home: &Home, args: &str, words: &str, expected: &[&str]) {
    let Ran { status, out, err } = home.run(
        &format!("--plain {args}"),
        &words.replace(' ', "\n").replace('_', " "),
    );
    assert!(status == 0, "{err}");
    assert!(err.is_empty(), "{err}");
    assert!(!out.contains('\x1b'), "{err}");
    let mut rest = out.as_str();
    for words in expected {
        rest = rest
            .split_once(words)
            .unwrap_or_else(|| panic!("no {words:?} in order in\n{out}"))
            .1;
    }
}

#[test]
fn a_whole_match_plays_and_is_worded_as_check_does() {
    let home = Home::new();
    let results = [
        "Game 1: Red wins by enclosure after 7 moves\n",
        "Game 2: Red wins by connection after 10 moves\n",
    ];
    let expected = [
        "d6 joins d5 and d7",
        results[0],
        "Bo (White) to move",
        results[1],
        "Ana wins the match",
        "game is over",
    ];
    says(
        &home,
        "play --names Ana,Bo --best-of 3 --save m.cgn",
        &format!("{RING} next j10 {LINE} c3"),
        &expected,
    );
    assert_eq!(home.run("check m.cgn", "").out, results.concat());
    says(
        &home,
        "replay m.cgn",
        "",
        &["d6 joins", results[0], results[1]],
    );
}

#[test]
fn doubles_go_round_the_table() {
    let turns = [
        "may not confer",
        "Cy (Red) to move",
        "Di (White) to move",
        "Ana (Red) to move",
        "No hints",
    ];
    says(
        &Home::new(),
        "play --names Ana,Bo,Cy,Di --first red2",
        "f6 e5 hint",
        &turns,
    );
}

#[test]
fn a_bad_line_is_explained_and_asked_again() {
    let expected = [
        "taken",
        "White to move",
        "only Red",
        "no slot or command",
        "Taken back: f6",
        "f6 joins f5",
    ];
    says(
        &Home::new(),
        "play",
        &format!("F6 f6 e1 \x1b[2J{} undo redo", "x".repeat(5000)),
        &expected,
    );
}

#[test]
fn only_a_legal_first_move_begins_the_next_game() {
    let expected = [
        "corners",
        "red square",
        "only Red",
        "Taken back: e7",
        "Game 2",
        "a5 joins",
    ];
    says(
        &Home::new(),
        "play",
        &format!("{RING} a1 f5 e1 undo redo a5"),
        &expected,
    );
}

#[test]
fn the_board_is_shown_and_described_on_request() {
    let expected = [
        " 6 w . w . w # w",
        "Red has 19 pieces left",
        "Red joins f5, f7 and f9",
        "Moves: f6, b2 and f8",
    ];
    says(
        &Home::new(),
        "play",
        "f6 b2 f8 board describe moves",
        &expected,
    );
}

#[test]
fn it_speaks_french() {
    says(
        &Home::new(),
        "play --lang fr",
        &format!("{RING} annuler RÉTABLIR"),
        &["Rouge gagne par encadrement", "Annulé : e7", "e7 relie"],
    );
}

#[test]
fn matches_and_names_are_kept_for_next_time() {
    let home = Home::new();
    says(
        &home,
        "play --names Ana,Bo",
        "f6 record :quit e5",
        &["1. f6", "Saved in", "Ana 0–0 Bo. Saved in", "_Ana_Bo.cgn"],
    );
    says(&home, "", "e5", &["Moves: f6.", "Bo (White) plays"]);
    says(
        &home,
        "resume",
        "resign",
        &["Moves: f6 and e5", "White wins by resignation"],
    );
    says(
        &home,
        "",
        "next",
        &["by resignation", "Game 2. Ana (Red) and Bo (White)."],
    );
    says(
        &home,
        "play",
        "",
        &["Game 1. Ana (Red) and Bo (White).\nAna (Red) to move"],
    );
    assert_eq!(home.matches().len(), 1);
    assert_eq!(Home::new().run("resume --plain", "").status, 1);
}

#[test]
fn computers_take_any_seat_and_saves_remember_them() {
    let home = Home::new();
    says(
        &home,
        "play --names Ana,Bo,Cy --computer white2=easy --save m.cgn",
        "f6 b2",
        &["Cy (Red) to move"],
    );
    says(
        &home,
        "resume m.cgn",
        "j10",
        &["Computer (White) plays", "Ana (Red) to move"],
    );
    let args = "play --computer red=medium --computer white=easy --best-of 3 --clock 1 --seed 7";
    says(&home, args, "", &["Game 2:", " the match"]);
    let game = |seed| {
        home.run(
            &format!("--plain play --computer red=easy --computer white=easy --seed {seed}"),
            "",
        )
        .out
    };
    assert!(game(1) == game(1));
    assert!(game(1) != game(2));
}

#[test]
fn hints_and_reviews_are_spoken() {
    says(
        &Home::new(),
        "play",
        "f6 h6 f8 h8 e5 g7 hint e7 i7 review",
        &[
            "Hint: i7 blocks",
            "e7 let White win at once, at i7.\nRed had to block at i7.",
        ],
    );
}

#[test]
fn an_evening_is_one_record_that_resumes_with_its_queue() {
    let home = Home::new();
    let expected = [
        "Ana: 1 won, 0 drawn, 0 lost",
        "Next game: Ana (Red) and Cy (White). Cy starts.",
        "Here: Ana, Bo, Cy, Di and Ed",
    ];
    says(
        &home,
        "evening --names Ana,Bo,Cy,Di --rotation stay --save e.cgn",
        &format!("{RING} join_Ed rest_cy"),
        &expected,
    );
    let expected = [
        "Game 2. Ana (Red) and Di (White)",
        "No one here is called Zed",
        "Ana wins the evening",
        "Ana beat Bo (1) and Di (1)",
    ];
    says(&home, "resume e.cgn", " resign leave_Zed end", &expected);
    assert_eq!(
        home.run("standings e.cgn --lang fr", "").out.lines().next(),
        Some("Ana: 2 won, 0 drawn, 0 lost")
    );
}

#[test]
fn a_computer_makes_up_a_four() {
    says(
        &Home::new(),
        "evening --names Ana,Bo,Cy --players 4",
        "f6 e5 d4",
        &["Computer (White) plays"],
    );
}

const NET: &str = "play --names Ana,Bo --safety-net Bo";

#[test]
fn a_second_held_move_lists_the_safe_slots() {
    let words = "d6 b2 f6 j2 e5 h8 h4 e7";
    let expected = [
        "second look at h8",
        "second look at h4",
        "\nSafe to play: e7.\n",
        "e7 joins",
    ];
    says(&Home::new(), NET, words, &expected);
    says(
        &Home::new(),
        &format!("--lang fr {NET}"),
        words,
        &["\nSans danger : e7.\n"],
    );
    let expected = [
        "h8 was not played",
        "second look at h8",
        "Safe to play: e7.",
    ];
    says(&Home::new(), NET, "d6 b2 f6 j2 e5 h8 undo h8", &expected);
}

#[test]
fn the_first_held_move_of_each_turn_lists_no_safe_slots() {
    let lines = "d6 b2 f6 j2 e5 h8 e7 undo h4".replace(' ', "\n");
    let out = Home::new().run(&format!("--plain {NET}"), &lines).out;
    assert_eq!(out.matches("second look").count(), 2, "{out}");
    assert!(!out.contains("Safe"), "{out}");
}

#[test]
fn any_move_held_in_this_turn_passes_when_given_again() {
    says(
        &Home::new(),
        NET,
        "d6 b2 f6 j2 e5 h8 h4 h8",
        &["second look at h4", "h8 joins"],
    );
}

#[test]
fn the_net_holds_a_move_back_until_it_is_given_again() {
    let expected = [
        "Bo has the safety net",
        "second look at h8",
        "After h8: Red e7 wins",
        "h8 joins",
    ];
    says(
        &Home::new(),
        "play --names Ana,Bo --safety-net bo --clock 3+2 --clock white=5",
        "d6 b2 f6 j2 e5 h8 danger h8",
        &expected,
    );
}

#[test]
fn a_winning_line_is_named_from_one_side_to_the_other() {
    let expected = ["A line joins Red's two sides. It runs through f2, f4, e5, d6, d8 and d10."];
    says(
        &Home::new(),
        "play",
        "d6 j2 f4 j6 d10 j10 f2 h4 e5 h8 d8",
        &expected,
    );
}

#[test]
fn a_match_that_is_resumed_unasked_says_so_and_new_begins_another() {
    let home = Home::new();
    home.run("play --plain --names Ana,Bo --best-of 3", "f6\n");
    let out = home.run("--plain", "new\nd4\n").out;
    assert!(
        out.starts_with("Resuming your last match. Type new"),
        "{out}"
    );
    assert!(
        out.contains("Game 1 of 3. Ana (Red) and Bo (White).\nBo (White) to move."),
        "{out}"
    );
    assert_eq!(home.matches().len(), 2);
    assert!(home.run("--plain", "").out.contains("Moves: d4."));
    assert!(!Home::new().run("--plain", "").out.contains("Resuming"));
}

#[test]
fn advice_keeps_plain_mode_and_an_empty_answer_is_explained() {
    let home = Home::new();
    home.write("game.cgn", "f6");
    for (command, words) in [
        ("resume --plain", "connections play --plain\n"),
        (
            "play --plain --save game.cgn",
            "connections resume --plain game.cgn\n",
        ),
        ("standings", "no finished games"),
        ("review game.cgn", "No move allowed or missed"),
    ] {
        let ran = home.run(command, "");
        assert!(ran.out.is_empty() && ran.err.contains(words), "{ran:?}");
    }
    assert!(home.run("learn --plain", "").out.contains("type rules"));
    says(&home, "play", "describe", &["49 slots are free."]);
}
