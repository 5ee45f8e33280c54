//! Following a game by ear.

use crate::{RING, home::Home, plain::says};

#[test]
fn look_says_what_is_there_and_what_a_piece_would_join() {
    let expected = [
        "f6: Red piece. It joins f5 and f7.\n",
        "g7: free. White would join g6 and g8.\n",
        "e6: White square.\n",
        "e1: free. Only Red can play there.\n",
        "a1: corner.\n",
        "Row 6, from left to right: a6 White square, b6 free, c6 White square, d6 free, \
         e6 White square, f6 Red piece, g6 White square, h6 free,",
        "Column f, from bottom to top: f1 Red square, f2 free,",
        "f11 Red square.\n",
        "Type look and a slot",
        "f6: that slot is taken by Red\n",
        "Moves: f6.\n",
    ];
    let typed = "f6 look_f6 LOOK_G7 look_e6 look_e1 look_a1 look_6 look_f look_12 f6 moves";
    says(&Home::new(), "play", typed, &expected);

    let in_french = [
        "f6 : pièce rouge. Elle relie f5 et f7.",
        "Rangée 11",
        "prise par Rouge",
    ];
    says(
        &Home::new(),
        "play --lang fr",
        "f6 voir_f6 voir_11 f6",
        &in_french,
    );
    says(
        &Home::new(),
        "learn",
        "look_f6",
        &["Red would join f5 and f7."],
    );
}

#[test]
fn describe_says_which_sides_a_group_touches() {
    let expected = [
        "Red joins f1 and f3. This group touches row 1.\n",
        "Red joins d5 and d7.\n",
        "White joins i8 and k8. This group touches column k.\n",
    ];
    says(&Home::new(), "play", "f2 j8 d6 describe", &expected);
}

#[test]
fn clock_gives_both_times_and_a_prompt_says_when_time_is_low() {
    let home = Home::new();
    says(&home, "play", "clock", &["This game has no clock.\n"]);
    says(
        &home,
        "play --clock white=5",
        "clock",
        &["Red: no clock.\nWhite: 5:00 left.\n"],
    );
    says(
        &home,
        "play --clock 0.15",
        "f6",
        &["Time is low!\nWhite to move, 0:0"],
    );
    assert!(!home.run("--plain play --clock 5", "").out.contains("low"));
}

#[test]
fn help_lists_only_what_this_match_has() {
    let commands = |args: &str, typed: &str| {
        let typed = format!("{typed} help").trim().replace(' ', "\n");
        let out = Home::new().run(&format!("--plain {args}"), &typed).out;
        let listed = [
            "hint", "review", "clock", "join", "partners", "danger", "look",
        ];
        let is_listed = |word: &&str| out.lines().any(|line| line.starts_with(*word));
        listed
            .into_iter()
            .filter(is_listed)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(commands("play", ""), "hint review look");
    assert_eq!(commands("play", RING), "review look");
    assert_eq!(
        commands("play --players 4 --clock 5", ""),
        "review clock look"
    );
    assert_eq!(commands("play --players 4", RING), "review partners look");
    assert_eq!(
        commands("evening --names A,B,C --safety-net A", ""),
        "hint review join danger look"
    );
}

#[test]
fn threats_and_hints_name_a_win_on_the_opponents_edge() {
    let expected = [
        "Neither colour can win with one piece.\n",
        "White would win at a5.\na5 is on White's edge, so it cannot be blocked.\n",
        "Free for White only: a3, k3, a5, k5, a7, k7, a9 and k9.\n",
        "a3 for White only, b3 Red square, c3 free,",
        "nothing can stop White's win in one, at a5.\n",
    ];
    let typed = "threats f6 b4 h6 c5 h8 b6 menaces describe look_3 hint";
    says(&Home::new(), "play", typed, &expected);
}

#[test]
fn the_rules_are_whole_and_in_plain_mode_have_words_for_diagrams() {
    let home = Home::new();
    for (lang, points) in [
        (
            "en",
            ["never in a corner", "begin anywhere", "need not touch"],
        ),
        (
            "fr",
            ["jamais dans un coin", "où l'on veut", "pas à en toucher"],
        ),
    ] {
        for args in ["rules", "rules --plain", "play --plain", "learn --plain"] {
            let out = home
                .run(&format!("{args} --ascii --lang {lang}"), "rules")
                .out;
            let has_diagram = out.contains("a b c d e f");
            assert_eq!(has_diagram, args == "rules", "{out}");
            assert_eq!(out.contains("b, d, f, h"), !has_diagram, "{out}");
            let out = home
                .run(&format!("{args} --lang {lang}"), "rules")
                .out
                .replace('\n', " ");
            assert!(points.iter().all(|point| out.contains(point)), "{out}");
        }
    }
}

#[test]
fn a_what_if_changes_nothing_and_back_returns() {
    let home = Home::new();
    let typed = format!(
        "whatif {RING} whatif_9 whatif_7 c3 e7 look_e7 undo undo e7 next rematch f2 what_if_6 e7 back back quit"
    );
    let expected = [
        "The game has not ended yet.",
        "The game has 7 moves.",
        "from just before move 7.",
        "What if? Ana (Red) to move.",
        "e7: White piece.",
        "Taken back: c3.",
        "Red wins by enclosure. Red has ringed e6.\nThe what-if has ended.",
        "That is for the real match.",
        "f2: the game is over",
        "from just before move 6.",
        "Bo (White) plays: e7",
        "Back to the match.\nPress Enter",
        "in the real match already",
        "Ana 1–0 Bo. Saved in",
    ];
    says(&home, "play --names Ana,Bo", &typed, &expected);
    says(
        &home,
        "resume --lang fr",
        "et_si_2 c3 quitter",
        &["Et si ?", "Ana 1–0 Bo. Sauvegardé"],
    );
    says(
        &home,
        "resume",
        "moves",
        &["Moves: d6, b2, f6, j2, e5, b10 and e7.\n"],
    );
    assert_eq!(home.matches().len(), 1);
    assert!(
        home.run("standings", "")
            .out
            .starts_with("Ana: 1 won, 0 drawn, 0 lost\n")
    );
}

#[test]
fn help_leads_to_the_rest_of_the_game_and_gives_a_task_again() {
    let home = Home::new();
    let elsewhere = [
        "connections learn --plain",
        "connections puzzle --plain",
        "--computer white=easy",
    ];
    says(&home, "play", "help", &elsewhere);
    says(&home, "learn", "help describe", &["You are Red."; 3]);
    says(
        &home,
        "puzzle",
        "help describe",
        &["Difficulty 1 of 4", "Win with", "Win with", "Win with"],
    );
}

#[test]
fn a_review_shows_the_defence_at_work_and_is_the_losers() {
    says(
        &Home::new(),
        "play",
        "d6 h10 b4 i5 e5 c9 d4 i7 c7 j10 b6 c3 c5 review",
        &["b10 begins a faster attack.\nIf Red still plays d2, White wins first: White b8,"],
    );
    says(
        &Home::new(),
        "play",
        "d6 b2 f6 j2 e5 b10 resign review",
        &["move 7, when Red resigned.\nRed was not lost. e7 would have won at once."],
    );
}

#[test]
fn the_full_review_lists_the_mistakes_that_the_short_one_counts() {
    for row in include_str!("../data/reviews.tsv").lines().skip(1).take(12) {
        let (_, moves) = row.split_once('\t').unwrap();
        let typed = moves.replace(' ', "\n") + "\nreview\nreview all\n";
        let out = Home::new().run("play --plain", &typed).out;
        let others = out.split_once("by either side: ").map_or(0, |(_, rest)| {
            rest.split_once('.').unwrap().0.parse().unwrap()
        });
        let turning_points = usize::from(out.contains("The game turned at"));
        let places = out.lines().filter(|line| line.starts_with("Move"));
        let numbers = places.flat_map(|line| line.split_once(':').unwrap().0.split([' ', ',']));
        let listed = numbers.filter(|word| word.parse::<usize>().is_ok()).count();
        assert_eq!(listed, turning_points + others, "{out}");
    }
}

#[test]
fn a_review_tells_one_story() {
    let reviewed = |moves: &str, expected: &[&str]| {
        says(
            &Home::new(),
            "play",
            &format!("{moves} review_all review"),
            expected,
        );
    };
    reviewed(
        "e5 g7 f4 h4 d4 e3 d2 g3 f6 g9 g5 i7 f2 h2 e1",
        &[
            "Even against White's best defence: Red f2",
            "Moves 9 and 11, Red: each passed over a win in two, with f2.",
            "After Red's f6, no defence holds",
            "Type retry",
        ],
    );
    // The reason for a win that really came is given once, at the end.
    let out = Home::new()
        .run("play --plain", "d6\nb2\nf6\nj2\ne5\nb10\ne7\nreview\n")
        .out;
    assert_eq!(out.matches("threatens to win at e7").count(), 1, "{out}");
    reviewed(
        "h6 d2 h4 e5 f4 h2 g3 g5 f2 e7 f10 f8 h8 d4 e9 b8 g9",
        &[
            "White's f10 would have bought time",
            "After Red's f10,",
            "Red's h8 makes two threats at once",
            "Red kept the win in hand, and took it with g9 at move 17.",
        ],
    );
    reviewed(
        "e7 f2 d2 h4 b2 c3 c5 g9 d4 b4 d6 j2 g3 f4 f8 f10 g7 d10 b10 g5 b8 h2 b6",
        &[
            "Move 13, Red: g3 kept a forced win, but d8 was quicker",
            "The game turned at move 11, when Red played d6",
            "'s best defence: ",
            "How Red won, from move 15",
        ],
    );
}

#[test]
fn options_take_the_words_of_the_french_screens() {
    let home = Home::new();
    let options = "--players double --first Blanc2 --computer blanc=facile --computer rouge2=maître --safety-net rouge --clock blanc2=5";
    says(
        &home,
        &format!("play {options} --theme contrasté --lang français"),
        "",
        &[
            "Rouge 1 joue avec un filet",
            "À Blanc 2 de jouer, reste 5:00",
        ],
    );
    assert_eq!(home.run("hint - --level difficile", "f6").status, 0);
    for args in ["--help", "play --help", "help check"] {
        let help = home.run(&format!("{args} --lang fr"), "").out;
        assert_eq!(
            help.matches(':').count(),
            help.matches(" :").count(),
            "{help}"
        );
        assert!(!help.contains("  :"), "{help}");
    }
}
