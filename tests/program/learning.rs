//! Reviews, puzzles and lessons, from the command line and in plain mode.

use std::fs;

use crate::{common::rows, home::Home};

const LOST_TO_A_RING: &str = "d10 f6 j10 f8 j8 f4 i9 e7 k9";

#[test]
fn reviews_agree_with_exhaustive_search() {
    let cases = rows("reviews.tsv");
    let record: String = cases
        .iter()
        .map(|[_, moves]| format!("[First 'Red'] {moves}\n"))
        .collect();
    let ran = Home::new().run("review -", &record);
    let mut lines = ran.out.lines();
    for ([findings, moves], game) in cases.iter().zip(1..) {
        for finding in findings.split(' ').filter(|word| word.contains(':')) {
            let [number, kind, pieces, better] = finding.split(':').collect::<Vec<_>>()[..] else {
                panic!("{finding}")
            };
            let played = moves
                .split(' ')
                .nth(number.parse::<usize>().unwrap() - 1)
                .unwrap();
            let line = lines.next().unwrap();
            let remedy = if kind == "allows" { "holds" } else { "wins" };
            let right = |slot| {
                format!(
                    "Game {game}, move {number}: {played} {kind} a win in {pieces}; {slot} {remedy}"
                )
            };
            assert!(
                better.split(',').any(|slot| line == right(slot)),
                "{line}, for {finding}"
            );
        }
    }
    assert_eq!((lines.next(), ran.status), (None, 0));
}

#[test]
fn a_printed_puzzle_is_a_record_that_its_seed_repeats() {
    let home = Home::new();
    let printed = home.run("puzzle --pieces 2 --seed 9 --print", "").out;
    assert!(printed.contains("[WinIn \"2\"]"), "{printed}");
    assert_eq!(
        home.run("puzzle --pieces 2 --seed 9 --print", "").out,
        printed
    );
    assert_ne!(
        home.run("puzzle --pieces 2 --seed 10 --print", "").out,
        printed
    );
    assert!(home.run("hint -", &printed).out.ends_with(" win\n"));
    assert_eq!(home.run("puzzle --pieces 6 --print", "").status, 2);
}

#[test]
fn plain_lessons_go_on_from_where_they_stopped() {
    let home = Home::new();
    let first = home.run("learn --plain", "f6\n\ni9\nhint\nhint\nh8\n").out;
    assert!(
        ["Lesson 2/8", "Not i9", "the gap", "try h8", "unbroken line"]
            .iter()
            .all(|words| first.contains(words)),
        "{first}"
    );
    assert!(home.run("learn --plain", "").out.contains("Lesson 3/8"));
    assert!(home.matches().is_empty());
}

#[test]
fn a_plain_review_gives_the_line_and_another_try() {
    let typed = format!("{LOST_TO_A_RING} review retry why b2 why i9 moves").replace(' ', "\n");
    let out = Home::new().run("play --plain --first white", &typed).out;
    let mut rest = out.as_str();
    for words in [
        "turned at move 6",
        "f4 let White win in two, starting with i9.",
        "Even against Red's best defence: White i9, Red h8, White k9 wins.",
        "i9 threatens a ring at k9. Red cannot block it: it is on White's edge.",
        "Red's i9 would have stopped that attack. i9 takes a slot that the attack needs.",
        "Without that slot, White has no quick win.",
        "How White won, from move 7",
        "Type retry 6",
        "White's i9 threatens a ring at k9",
        "Not b2",
        "White's i9 threatens a ring at k9",
        "That stops the attack. i9 takes a slot that the attack needs.",
        "Back to the match",
        "e7 and k9",
    ] {
        rest = rest
            .split_once(words)
            .unwrap_or_else(|| panic!("no {words} in {out}"))
            .1;
    }
}

#[test]
fn input_may_end_in_the_middle_of_an_exercise() {
    let home = Home::new();
    let typed = format!("{LOST_TO_A_RING} retry b2").replace(' ', "\n");
    for (args, input) in [
        ("play --plain --first white", &*typed),
        ("learn --plain", ""),
        ("puzzle --plain", "hint"),
    ] {
        assert_eq!(home.run(args, input).status, 0);
    }
}

const SETTINGS: &str = "connections/settings.txt";

fn with_settings(text: &str) -> Home {
    let home = Home::new();
    fs::create_dir(home.path("connections")).unwrap();
    home.write(SETTINGS, text);
    home
}

/// The lines that solve a puzzle, found by asking for each move in a home of its own.
fn solution(puzzle: &str) -> String {
    const MOST_PIECES: usize = 5;
    let mut moves = String::new();
    for _ in 0..=MOST_PIECES {
        let out = Home::new().run(puzzle, &format!("{moves}hint\nhint\n")).out;
        let Some((_, rest)) = out.split_once("Hint: try ") else {
            return moves;
        };
        moves += rest.split_once('.').unwrap().0;
        moves += "\n";
    }
    panic!("the hints never end:\n{moves}");
}

#[test]
fn a_puzzle_asked_for_by_seed_or_size_leaves_the_ladder_alone() {
    for options in ["--seed 42", "--pieces 2", "--daily"] {
        let home = with_settings("puzzle-skill = 15\n");
        let out = home
            .run(
                &format!("puzzle --plain {options}"),
                "hint\nhint\nskip\nhint\nhint\n",
            )
            .out;
        assert!(out.contains("Hint: try"), "{out}");
        assert!(!out.contains("Step"), "{out}");
        assert!(!out.contains("win in 5"), "{out}");
        assert_eq!(home.read(SETTINGS), "puzzle-skill = 15\n");
    }
    let puzzle = "puzzle --plain --pieces 2 --seed 42";
    let moves = solution(puzzle);
    let home = Home::new();
    for _ in 0..4 {
        assert!(home.run(puzzle, &moves).out.contains("You found the win"));
    }
    assert!(!home.read(SETTINGS).contains("puzzle-skill"));
}

#[test]
fn plain_puzzles_say_where_the_learner_stands() {
    let home = with_settings("puzzle-skill = 4\n");
    let out = home.run("puzzle --plain", "hint\nhint\nskip\n").out;
    let mut rest = out.as_str();
    for words in [
        "win in 3.",
        "Difficulty 1 of 4.",
        "Hint: try",
        "Moving down: win in 2.",
        "Difficulty 4 of 4.",
    ] {
        rest = rest
            .split_once(words)
            .unwrap_or_else(|| panic!("no {words} in {out}"))
            .1;
    }
    assert_eq!(home.read(SETTINGS).lines().next(), Some("puzzle-skill = 3"));
}

#[test]
fn the_last_plain_lesson_suggests_commands_that_work() {
    let done = [
        "place",
        "connect",
        "block",
        "ring",
        "edge-ring",
        "double-threat",
        "chain",
    ];
    let home = with_settings(&done.map(|name| format!("lesson-{name} = done\n")).concat());
    let mut moves = String::new();
    let mut out = String::new();
    for _ in 0..3 {
        let hinted = home
            .run("learn --plain", &format!("{moves}hint\nhint\n"))
            .out;
        let (_, rest) = hinted.split_once("Hint: try ").unwrap();
        moves += &format!("{}\n", rest.split_once('.').unwrap().0);
        out = home.run("learn --plain", &moves).out;
    }
    assert!(out.contains("That is the whole game"), "{out}");
    let commands: Vec<_> = out
        .lines()
        .filter_map(|line| line.split_once(": connections "))
        .collect();
    assert_eq!(commands.len(), 2, "{out}");
    for (_, command) in commands {
        assert_eq!(home.run(command, "").status, 0);
    }
}

#[test]
fn plain_mode_offers_a_harder_level_on_resuming_and_remembers_it() {
    let home = Home::new();
    let won = "[WhiteComputer \"easy\"] [First 'Red'] d6 b2 f6 j2 e5 b10 e7\n";
    home.write("won.cgn", &won.repeat(3));
    let out = home.run("resume won.cgn --plain", "harder\n").out;
    assert_eq!(out.matches("Three wins in a row").count(), 1, "{out}");
    let saved = std::fs::read_to_string(&home.matches()[0]).unwrap();
    assert!(saved.contains("[WhiteComputer \"medium\"]"), "{saved}");
}

#[test]
fn an_unsolved_puzzle_of_the_ladder_waits_and_remembers_its_shown_move() {
    let home = Home::new();
    let title = |out: &str| {
        out.lines()
            .find(|line| line.starts_with("Puzzle"))
            .unwrap()
            .to_owned()
    };
    let first = home.run("puzzle --plain", "").out;
    let helped = home.run("puzzle --plain", "hint\nhint\n").out;
    assert_eq!(title(&helped), title(&first));

    let (_, shown) = helped.split_once("Hint: try ").unwrap();
    let (answer, _) = shown.split_once('.').unwrap();
    let every_slot: String = connections::rules::Slot::all()
        .map(|slot| format!("{slot}\n"))
        .collect();
    let solved = home
        .run("puzzle --plain", &format!("{answer}\n{every_slot}"))
        .out;
    assert_eq!(title(&solved), title(&first));
    assert!(solved.contains("but you were shown a move"), "{solved}");

    let next = home.run("puzzle --plain", "skip\n").out;
    let after_skipping = home.run("puzzle --plain", "").out;
    assert_ne!(title(&after_skipping), title(&next));
    assert!(next.contains(&title(&after_skipping)), "{next}");
}

#[test]
fn a_plain_review_says_first_why_the_game_was_lost_and_where() {
    let game = "f6 b6 f8 j4 f4 e3 f10 f2 g3 h2 i3 j2 h4 g5 j6 d4 d8 b4";
    let expected = [
        "The game turned at move 15, when Red played j6, just after White's g5.\nj6 let White win in two, starting with d4.\nEven against Red's best defence: White d4",
        "j6 also missed a win in",
        "How White won, from move 16: White d4, Red d8, White b4 wins.\n",
        "Move 13: Red h4.\nMove 14: White g5.\nMove 15: Red j6.\n",
    ];
    crate::plain::says(
        &Home::new(),
        "play",
        &format!("{game} review moves_15"),
        &expected,
    );
}

#[test]
fn a_french_title_with_a_mark_of_its_own_gets_no_stop() {
    let out = Home::new()
        .run("learn --plain --lang fr", &"skip\n".repeat(7))
        .out;
    assert!(out.contains("Gare au bord !\n"), "{out}");
}

/// The lines that one command gives after a game. `options` are those of `play`.
fn answer(options: &str, moves: &str, command: &str) -> Vec<String> {
    const PROMPT: &str = "Press Enter for the next game, or type undo, review or quit.\n";
    let typed = format!("{}\n{command}\n", moves.replace(' ', "\n"));
    let out = Home::new()
        .run(format!("play --plain {options}").trim(), &typed)
        .out;
    let answer = out.split(PROMPT).nth(1).unwrap_or_else(|| panic!("{out}"));
    answer.lines().map(String::from).collect()
}

const EASY: &str = "--computer white=easy --seed 3";
const LOST_TO_EASY: &str = "f6 f8 f4 b2 j10 b10 j2 j4 j6 h2 d2 d10";

#[test]
fn a_plain_review_is_short_and_begins_with_the_move_that_lost() {
    for [turn, _, _, _, _, moves] in rows("turning.tsv") {
        let story = answer("", &moves, "review");
        assert!(story.len() <= 15, "{story:#?}");
        assert!(
            story[0].starts_with(&format!("The game turned at move {turn},")),
            "{story:#?}"
        );
    }
    let story = answer(EASY, LOST_TO_EASY, "review");
    assert!(
        story[9].starts_with("Other mistakes, by either side: 9."),
        "{story:#?}"
    );
    assert_eq!(answer(EASY, LOST_TO_EASY, "why"), story);
}

#[test]
fn review_all_gathers_the_same_miss_and_says_no_line_twice() {
    let lines = answer(EASY, LOST_TO_EASY, "review all");
    let places: Vec<&str> = lines
        .iter()
        .filter_map(|line| Some(line.strip_prefix("Move")?.split_once(':')?.0))
        .collect();
    let expected = [
        " 10, White",
        "s 11, 13, 15 and 19, Red",
        "s 12, 14, 16 and 20, White",
        " 21, Red",
    ];
    assert_eq!(places, expected);
    for (index, line) in lines.iter().enumerate() {
        assert!(!lines[..index].contains(line), "{line}");
    }
}

#[test]
fn a_position_has_one_better_move_and_it_is_the_proven_one() {
    let mut proven = 0;
    for [_, moves] in rows("reviews.tsv").into_iter().take(12) {
        let home = Home::new();
        let all = answer("", &moves, "review all").join("\n");
        for line in home
            .run("review -", &moves)
            .out
            .lines()
            .filter(|line| line.ends_with("holds"))
        {
            let words: Vec<&str> = line.split([' ', ':']).collect();
            let number: usize = words[3].parse().unwrap();
            let better = words[words.len() - 2];
            let said = all
                .lines()
                .find(|said| said.starts_with(&format!("Move {number},")))
                .unwrap();
            assert!(
                said.contains(&format!("'s {better} ")) || said.ends_with(&format!("at {better}.")),
                "{said}"
            );

            let before = moves
                .split(' ')
                .take(number - 1)
                .collect::<Vec<_>>()
                .join(" ");
            let could_win = home.run("hint -", &before).out.ends_with("win\n");
            let reply = home.run("hint -", &format!("{before} {better}")).out;
            assert!(!could_win || reply.ends_with("loss\n"), "{line}");
            assert!(
                !said.contains("held") || !reply.ends_with("win\n"),
                "{said}"
            );
            proven += usize::from(could_win);
        }
    }
    assert!(proven > 0);
}

#[test]
fn a_bare_what_if_begins_at_the_turning_point_with_the_loser_to_move() {
    let lines = answer(EASY, LOST_TO_EASY, "whatif");
    assert!(lines[0].contains("just before move 21."), "{lines:#?}");
    assert_eq!(lines.last().unwrap(), "What if? Red to move.");
    let lines = answer("", "f6 e5 d4 resign", "whatif");
    assert_eq!(lines.last().unwrap(), "What if? White to move.");
}
