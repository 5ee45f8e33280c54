//! Reviews, puzzles and lessons, from the command line and in plain mode.

use crate::{common::rows, home::Home};

const LOST_TO_A_RING: &str = "d10 f6 j10 f8 j8 f4 i9 e7 k9";

#[test]
fn reviews_agree_with_exhaustive_search() {
    let cases = rows("reviews.tsv");
    let record: String = cases.iter().map(|[_, moves]| format!("[First Red] {moves}\n")).collect();
    let ran = Home::new().run("review -", &record);
    let mut lines = ran.out.lines();
    for ([findings, moves], game) in cases.iter().zip(1..) {
        for finding in findings.split(' ').filter(|it| it.contains(':')) {
            let [number, kind, pieces, better] = finding.split(':').collect::<Vec<_>>()[..] else {
                panic!("{finding}")
            };
            let played = moves.split(' ').nth(number.parse::<usize>().unwrap() - 1).unwrap();
            let (line, remedy) =
                (lines.next().unwrap(), if kind == "allows" { "holds" } else { "wins" });
            let right = |slot| {
                format!(
                    "Game {game}, move {number}: {played} {kind} a win in {pieces}; {slot} {remedy}"
                )
            };
            assert!(better.split(',').any(|slot| line == right(slot)), "{line}, for {finding}");
        }
    }
    assert_eq!((lines.next(), ran.status), (None, 0));
}

#[test]
fn a_printed_puzzle_is_a_record_that_its_seed_repeats() {
    let home = Home::new();
    let printed = home.run("puzzle --pieces 2 --seed 9 --print", "").out;
    assert!(printed.contains("[WinIn \"2\"]"), "{printed}");
    assert_eq!(home.run("puzzle --pieces 2 --seed 9 --print", "").out, printed);
    assert_ne!(home.run("puzzle --pieces 2 --seed 10 --print", "").out, printed);
    assert!(home.run("hint -", &printed).out.ends_with(" win\n"));
    assert_eq!(home.run("puzzle --pieces 6 --print", "").status, 2);
}

#[test]
fn plain_lessons_go_on_from_where_they_stopped() {
    let home = Home::new();
    let first = home.run("learn --plain", "f6\n\ni9\nhint\nh8\n").out;
    assert!(
        ["Lesson 2/8", "Not i9", "try h8", "unbroken line"].iter().all(|it| first.contains(it)),
        "{first}"
    );
    assert!(home.run("learn --plain", "").out.contains("Lesson 3/8"));
    assert!(home.matches().is_empty());
}

#[test]
fn a_plain_review_gives_the_line_and_another_try() {
    let typed = format!("{LOST_TO_A_RING} review retry b2 i9 moves").replace(' ', "\n");
    let out = Home::new().run("play --plain --first white", &typed).out;
    let mut rest = out.as_str();
    for words in [
        "Move 6: f4 let White win in two. i9 would have held.",
        "After f4: White i9",
        "turned at move 6",
        "Not b2",
        "That holds",
        "Back to the match",
        "e7 and k9",
    ] {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("no {words} in {out}")).1;
    }
}

#[test]
fn input_may_end_in_the_middle_of_an_exercise() {
    let (home, typed) = (Home::new(), format!("{LOST_TO_A_RING} retry b2").replace(' ', "\n"));
    for (args, input) in
        [("play --plain --first white", &*typed), ("learn --plain", ""), ("puzzle --plain", "hint")]
    {
        assert_eq!(home.run(args, input).status, 0);
    }
}
