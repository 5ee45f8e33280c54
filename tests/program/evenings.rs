//! Evenings and names in plain mode.

use crate::{RING, home::Home, plain::says};

const THREE: &str = "evening --names Ana,Bo,Cy --save e.cgn";

#[test]
fn an_evening_counts_its_games_and_says_when_a_round_is_over() {
    let expected = [
        "Game 1. Ana (Red) and Bo (White).\nRound 1, Game 1 of 3.",
        "Round 1, Game 3 of 3.",
        "Round 1 is over. Press Enter for another round, or type end for the result.",
        "Round 2, Game 4 of 6.",
    ];
    says(&Home::new(), THREE, "resign  resign  resign  f6", &expected);
}

#[test]
fn the_end_of_an_evening_says_how_a_tie_came_out() {
    let expected = [
        "share the evening",
        "level on wins, on losses, and in the games between them",
    ];
    says(&Home::new(), THREE, "resign  resign  resign end", &expected);
}

#[test]
fn join_takes_the_options_of_the_screen_in_any_case() {
    let home = Home::new();
    let lines = "join_Ed=5 join_HAL=Hard join_Zoé=NET arrive_Léa=Filet=3+2 join_EASY join_a=b join_Smith,_Jo";
    says(
        &home,
        THREE,
        lines,
        &["Ed, HAL, Zoé, Léa, Computer (easy), a=b and Smith, Jo."],
    );
    let list = "Ed=5, HAL=hard, Zoé=net, Léa=net=3+2, =easy, a=b=, Smith,, Jo\"]";
    assert!(home.read("e.cgn").contains(list), "{}", home.read("e.cgn"));
    says(
        &home,
        "resume e.cgn",
        "leave_smith,_jo leave_easy leave_A=B",
        &["Zoé and Léa."],
    );
}

#[test]
fn a_person_called_easy_leaves_and_comes_back_with_their_net() {
    let home = Home::new();
    let args = "evening --names Ana,Bo,Easy --safety-net Easy --save e.cgn";
    says(
        &home,
        args,
        "rest_easy leave_Easy",
        &["Easy (sits out)", "Here: Ana and Bo."],
    );
    says(
        &home,
        "resume e.cgn",
        "join_easy resign  f6",
        &["Ana, Bo and Easy.", "Easy has the safety net"],
    );
}

#[test]
fn a_name_is_corrected_in_every_game_and_for_next_time() {
    let home = Home::new();
    let lines =
        format!("{RING} next rename_dii_to_ANA rename_Zed_to_Z rename_Dii RENAME_Dii_TO_Di");
    let expected = [
        "Someone else here is called Ana",
        "No one here is called Zed",
        "rename Dii to Di",
        "Dii is now Di.",
        "Di (White) to move",
    ];
    says(
        &home,
        "play --names Ana,Dii --save m.cgn",
        &lines,
        &expected,
    );
    assert!(!home.read("m.cgn").contains("Dii"));
    says(
        &home,
        "play",
        "renommer_Di_en_Go_to_Bed rename_go_to_bed_to_Jo",
        &["Di (White)", "is now Jo."],
    );
    says(
        &Home::new(),
        "play",
        "rename_red_to_Ana",
        &["Ana (Red) to move"],
    );
}

#[test]
fn an_evening_that_is_quit_before_its_first_move_is_continued() {
    let home = Home::new();
    says(&home, "evening --names Ana,Bo,Cy", "", &["Game 1"]);
    says(&home, "", "standings", &["Cy: 0 won"]);
}

#[test]
fn an_ended_evening_is_continued_only_once_it_is_played_on() {
    let home = Home::new();
    says(&home, THREE, "f6 end", &["No wins"]);
    says(&home, "", "", &["Game 1. Red and White"]);
    says(&home, "resume e.cgn", "e5", &["Bo (White) plays"]);
    says(&home, "", "", &["Moves: f6 and e5"]);
}

#[test]
fn an_old_evening_with_two_spellings_of_a_name_plays_on() {
    let home = Home::new();
    home.write("e.cgn", include_str!("../data/format-2/namesakes.cgn"));
    let expected = ["Game 3. ", "Here: ΝΙΚΟΣ, Nikos,"];
    says(
        &home,
        "resume e.cgn",
        "resign  rename_νικος_(2)_to_Nikos join_Ed",
        &expected,
    );
}
