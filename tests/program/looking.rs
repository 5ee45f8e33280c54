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
        "Red joins d5 and d7. This group touches neither side.\n",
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
        "",
        &["Time is low!\nRed to move, 0:0"],
    );
    assert!(!home.run("--plain play --clock 5", "").out.contains("low"));
}

#[test]
fn help_lists_only_what_can_be_typed_here() {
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
    assert_eq!(commands("play", ""), "hint look");
    assert_eq!(commands("play", RING), "review look");
    assert_eq!(commands("play --players 4 --clock 5", ""), "clock look");
    assert_eq!(commands("play --players 4", RING), "review partners look");
    assert_eq!(
        commands("evening --names A,B,C --safety-net A", ""),
        "hint join danger look"
    );
}
