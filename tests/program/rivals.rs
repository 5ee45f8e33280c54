//! Names that are remembered, and scores over many matches.

use std::io::Write;

use crate::{
    RING,
    home::{Home, spawn_piped},
    plain::says,
    waiting,
};

#[test]
fn standings_of_one_person_have_a_line_for_each_opponent() {
    let home = Home::new();
    home.write(
        "a.cgn",
        "[Red 'Zoé'] [White 'Max'] f6 resign [First 'Red'] resign [First 'Red'] f6 resign",
    );
    home.write(
        "b.cgn",
        "[Red 'Max'] [White 'Zoé'] [Red2 'Cy'] [White2 'Di'] resign [White 'Ed'] f6",
    );

    let ran = home.run("standings --of ZOÉ a.cgn b.cgn --lang fr", "");
    let expected =
        "Zoé against Max: 3 won, 0 drawn, 1 lost\nZoé against Cy: 1 won, 0 drawn, 0 lost\n";
    assert_eq!((ran.status, ran.out.as_str()), (0, expected));

    for name in ["Ed", "Nobody"] {
        let ran = home.run(&format!("standings --of {name} b.cgn"), "");
        assert_eq!((ran.status, ran.out.as_str()), (1, ""));
        assert!(ran.err.contains(name), "{}", ran.err);
    }
}

#[test]
fn remembered_names_never_give_one_person_two_seats() {
    let home = Home::new();
    says(&home, "play --names Bo,Ana", "resign", &["Bo (Red)"]);
    says(
        &home,
        "play --names Ana --computer white=easy",
        "resign",
        &["Ana (Red)"],
    );
    says(&home, "play", "resign", &["Ana (Red) and Bo (White)."]);

    says(&home, "play --names Ana,Bo,Cy,Di", "resign", &["Cy (Red)"]);
    says(&home, "play --names Cy,Ana", "resign", &["Cy (Red)"]);
    says(
        &home,
        "play --players 4",
        "resign",
        &["Cy (Red), Ana (White), Bo (Red) and Di"],
    );

    let home = Home::new();
    std::fs::create_dir(home.path("connections")).unwrap();
    home.write("connections/settings.txt", "red = Ana\nwhite = ANA\n");
    says(&home, "play", "resign", &["Ana (Red) and White."]);
}

#[test]
fn plain_mode_gives_rivals_their_overall_score() {
    let home = Home::new();
    let first = home.run("--plain play --names Max,Zoe", &RING.replace(' ', "\n"));
    assert!(!first.out.contains("Overall"), "{}", first.out);
    let expected = [
        "Score: Zoe 1, Max 0\nOverall: Zoe 1–1 Max\n",
        "Overall: Zoe 2–1 Max\n",
    ];
    says(
        &home,
        "play --names Zoe,Max",
        &format!("{RING} next resign"),
        &expected,
    );
    says(&home, "resume", "quit", &["Overall: Zoe 2–1 Max\n"]);
}

#[test]
fn a_move_just_after_the_flag_falls_does_not_begin_the_next_game() {
    let home = Home::new();
    let mut child = spawn_piped(&mut home.command("--plain play --clock 0.001"));
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"e5\n").unwrap();
    let is_lost =
        |path: &_| std::fs::read_to_string(path).is_ok_and(|text| text.contains("timeout"));
    assert!(waiting::eventually(|| home.matches().iter().any(is_lost)));
    input.write_all(b"f6\nquit\n").unwrap();
    let out = String::from_utf8(waiting::output(child).stdout).unwrap();
    assert!(out.contains("Too late: f6 was not played."), "{out}");
    assert!(!out.contains("Game 2"), "{out}");
}

#[test]
fn in_ascii_a_name_loses_its_accents_and_the_path_of_its_save_does_not() {
    let home = Home::new();
    let ran = home.run("--plain --ascii play --names Šárka,Zoé", "f6\nquit\n");
    let (words, path) = ran.out.trim_end().split_once("Saved in ").unwrap();
    assert!(words.ends_with("Sarka 0-0 Zoe. "), "{words}");
    assert!(words.is_ascii(), "{words}");
    assert!(std::path::Path::new(path).is_file(), "{path}");
}

#[test]
fn standings_can_count_only_singles_or_only_doubles() {
    let home = Home::new();
    says(&home, "play --names Ana,Bo", RING, &[]);
    says(&home, "play --names Bo,Ana,Cy,Di", RING, &[]);
    for (options, expected) in [
        (
            "--players 2",
            "Ana: 1 won, 0 drawn, 0 lost\nBo: 0 won, 0 drawn, 1 lost\n",
        ),
        (
            "--players 4 --of Ana",
            "Ana against Bo: 0 won, 0 drawn, 1 lost\nAna against Cy: 0 won, 0 drawn, 1 lost\n",
        ),
        (
            "--of Bo",
            "Bo against Ana: 1 won, 0 drawn, 1 lost\nBo against Di: 1 won, 0 drawn, 0 lost\n",
        ),
    ] {
        assert_eq!(home.run(&format!("standings {options}"), "").out, expected);
    }
    assert_eq!(home.run("standings --players 3", "").status, 2);
    says(
        &home,
        "play --names Ana,Bo",
        RING,
        &["Overall: Ana 2–0 Bo\n"],
    );
}

#[test]
fn a_match_saved_elsewhere_is_in_no_overall_score() {
    let home = Home::new();
    says(&home, "play --names Ana,Bo", RING, &[]);
    let expected = ["Overall: Ana 1–0 Bo\n(without this match)\n"];
    says(&home, "play --save own.cgn", RING, &expected);
    let expected = ["Overall: Ana 3–0 Bo\nMatches: Ana 1–0 Bo\n"];
    says(
        &home,
        "play --best-of 3",
        &format!("{RING} next resign"),
        &expected,
    );
}

#[test]
fn plain_mode_begins_singles_on_the_last_terms_and_play_takes_only_the_names() {
    let home = Home::new();
    let options = "--names Zoe,Dad --safety-net Zoe --clock Zoe=9 --clock Dad=4 --best-of 1";
    says(&home, &format!("play {options}"), "resign", &[]);
    says(&home, "play --players 4 --best-of 1", "resign", &[]);
    says(
        &home,
        "",
        "quit",
        &["Zoe has the safety net.\nDad (White) to move, 4:00 left."],
    );
    says(
        &home,
        "play",
        "quit",
        &["Game 1. Zoe (Red) and Dad (White).\nZoe has the safety net.\nZoe (Red) to move.\n"],
    );
}

#[test]
fn a_match_that_is_only_opened_changes_no_ones_terms() {
    let home = Home::new();
    let options = "--names Zoe,Dad --safety-net Zoe --clock 9 --best-of 1";
    says(&home, &format!("play {options}"), "resign", &[]);
    says(&home, "play", "quit", &[]);
    says(&home, "play --names Mum,Dad", "rename_Mum_to_Ma quit", &[]);
    says(
        &home,
        "",
        "quit",
        &["Zoe has the safety net.\nDad (White) to move, 9:00 left."],
    );
    assert_eq!(home.matches().len(), 1);
}

#[test]
fn a_pointer_that_cannot_be_written_is_said_so_once() {
    let home = Home::new();
    std::fs::create_dir_all(home.path("connections/elsewhere.txt")).unwrap();
    let ran = home.run("--plain play --save own.cgn", "f6\ne5\n");
    assert_eq!(ran.out.matches("elsewhere.txt").count(), 1, "{}", ran.out);
    assert!(home.read("own.cgn").contains("1. f6 e5"));
}
