//! Every reason in a review by ear rests on a line that has been heard, and every line can be played.

use std::collections::BTreeSet;

use connections::rules::{Colour, Outcome, Position, Slot};

use crate::{common::rows, home::Home, plain::says};

const TAKES_A_SLOT: &str = "j4 k9 h6 g7 d2 a7 i9 j10 e5 k5 j8 c7 g1 a3 f8 k7 j6 e3 g3 i5 c9 b10 f4 b6 b8 f2 \
    h8 i7 d4 k3 e9 f6 h2 f10 e1";
const PREPARES_A_REPLY: &str = "f4 g9 d8 h8 f6 j8 b2 j10 d6 i9 h10 k9";
const WINS_THE_RACE: &str = "f2 c7 f8 b6 b8 h6 j2 j6 h2 g5 g3 k9 g1";
const NEARLY_A_DRAW: &str = "[First white] a5 h2 k7 i5 j10 c5 h8 f4 g9 i1 b2 c11 k3 j6 f6 e11 c7 g7 k9 b10 e5 d6 \
    j2 h10 h4 g11 f8 g3 f10 e9 j4 i3 d4 c3 a7 d8 g5 b4 d2 e3 c9 d10";

/// Words of each form of reason.
const REASONS: [&str; 9] = [
    "force a block",
    "forces a block",
    "no defence holds",
    "two threats",
    "threatens a ring",
    "does not block",
    "takes a slot",
    "which is taken",
    "would threaten nothing",
];

fn slots_in(text: &str) -> Vec<Slot> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter_map(|word| word.parse().ok()).collect()
}

fn after(mut position: Position, moves: &[Slot]) -> Position {
    for &slot in moves {
        position.play(slot).unwrap();
    }
    position
}

fn number_after(words: &str, text: &str) -> Option<usize> {
    let (_, rest) = text.split_once(words)?;
    rest.split([',', ':']).next()?.parse().ok()
}

/// Someone who keeps a board in mind.
struct Listener {
    /// Before each move of the game.
    positions: Vec<Position>,
    turn: usize,
    /// The attack against the better move, so far.
    exchanges: Vec<Slot>,
    better: Option<Slot>,
    /// Each move of a line that has been heard, with its colour.
    heard: Vec<(Colour, Slot)>,
}

impl Listener {
    fn play(&mut self, mut position: Position, moves: &[Slot]) -> Position {
        for &slot in moves {
            self.heard.push((position.mover(), slot));
            position.play(slot).unwrap();
        }
        position
    }

    fn defended(&self) -> Position {
        let position = after(self.positions[self.turn], self.better.as_slice());
        after(position, &self.exchanges)
    }

    fn hear(&mut self, sentence: &str) {
        let slots = slots_in(sentence);
        if let Some(number) = number_after("turned at move ", sentence) {
            self.turn = number - 1;
        } else if sentence.contains(" would have ") {
            self.better = slots.first().copied();
        } else if let Some((lead, line)) = sentence
            .split_once(": ")
            .filter(|_| sentence.ends_with(" wins"))
        {
            self.hear_a_win(lead, line);
        } else if sentence.starts_with("If ") {
            let mut slots = slots;
            slots.retain(|&slot| Some(slot) != self.better);
            self.play(self.defended(), &slots);
            self.exchanges.extend(slots);
        } else if sentence.contains("already blocked") {
            let as_played = after(self.positions[self.turn + 1], &self.exchanges);
            assert!(self.play(as_played, &slots).outcome().is_some());
        } else if let Some((_, block)) = sentence.split_once("break off and block at") {
            self.play(self.defended(), &slots_in(block));
        }
    }

    fn hear_a_win(&mut self, lead: &str, line: &str) {
        let start = match number_after("from move ", lead) {
            Some(number) => self.positions[number - 1],
            None if lead.starts_with("If ") => self.play(self.defended(), &slots_in(lead)),
            None if lead.contains("that answer lost") => {
                after(self.positions[self.turn + 1], &self.exchanges)
            }
            None => {
                let mut both = self.positions[self.turn..].iter();
                *both
                    .find(|position| line.starts_with(&format!("{:?}", position.mover())))
                    .unwrap()
            }
        };
        let end = self.play(start, &slots_in(line));
        assert!(matches!(end.outcome(), Some(Outcome::Won(winner, _)) if winner == start.mover()));
    }

    /// A slot that the attack needs must have been heard as the attacker's.
    fn has_met(&self, slot: Slot, reason: &str) -> bool {
        let attacker = !self.positions[self.turn].mover();
        let is_needed = reason.contains("take");
        if reason.contains("is for:") && self.better == Some(slot) {
            return true;
        }
        let mut heard = self.heard.iter();
        heard.any(|&(colour, other)| other == slot && (!is_needed || colour == attacker))
    }
}

fn review(home: &Home, record: &str) -> Vec<String> {
    home.write("game.cgn", record);
    let out = home.run("resume game.cgn --plain", "review").out;
    let story = out.split("Press Enter for the next game").nth(1).unwrap();
    story.lines().skip(1).map(String::from).collect()
}

#[test]
fn each_slot_that_a_reason_names_is_in_a_line_that_came_before() {
    let home = Home::new();
    let mut games = vec![
        ("red".to_owned(), TAKES_A_SLOT.to_owned()),
        ("red".into(), PREPARES_A_REPLY.into()),
        ("red".into(), WINS_THE_RACE.into()),
    ];
    games.extend(
        rows("games.tsv")
            .into_iter()
            .take(150)
            .map(|[first, _, _, moves]| (first, moves)),
    );
    let mut forms = BTreeSet::new();
    for (first, moves) in games {
        let lines = review(&home, &format!("[First {first}] {moves}"));
        assert!(lines.len() <= 15, "{lines:#?}");
        let start = Position::new(first.parse().unwrap());
        let moves = slots_in(&moves);
        let mut listener = Listener {
            positions: (0..=moves.len())
                .map(|turn| after(start, &moves[..turn]))
                .collect(),
            turn: 0,
            exchanges: Vec::new(),
            better: None,
            heard: Vec::new(),
        };
        for sentence in lines
            .iter()
            .flat_map(|line| line.trim_end_matches('.').split(". "))
        {
            match REASONS.iter().find(|words| sentence.contains(*words)) {
                Some(form) => {
                    forms.insert(form);
                    for slot in slots_in(sentence) {
                        assert!(listener.has_met(slot, sentence), "{slot}: {lines:#?}");
                    }
                }
                None => listener.hear(sentence),
            }
        }
    }
    assert_eq!(forms.len(), REASONS.len(), "{forms:?}");
}

#[test]
fn a_better_move_is_said_to_do_what_it_does() {
    let home = Home::new();
    let takes = review(&home, TAKES_A_SLOT).join("\n");
    assert!(
        takes.contains("h10 takes a slot") && takes.contains("Red then needs h10"),
        "{takes}"
    );
    let prepares = review(&home, PREPARES_A_REPLY).join("\n");
    assert!(
        prepares.contains("Red already has i9, and so has time to play h10. h10 takes a slot"),
        "{prepares}"
    );
}

#[test]
fn why_explains_the_last_try_and_repeats_no_line() {
    let home = Home::new();
    home.write("game.cgn", PREPARES_A_REPLY);
    let out = home
        .run("resume game.cgn --plain", "retry 7\nb4\nwhy\ni9\nwhy")
        .out;
    assert_eq!(out.matches("After b4:").count(), 1, "{out}");
    let (_, after_the_answer) = out.split_once("Back to the match").unwrap();
    assert!(
        after_the_answer.contains("b2, played in the game") && !after_the_answer.contains("turned"),
        "{out}"
    );
}

#[test]
fn a_wrong_try_meets_the_attack_that_the_review_told_of() {
    let home = Home::new();
    home.write("game.cgn", PREPARES_A_REPLY);
    let out = home.run("resume game.cgn --plain", "retry 7\nb2").out;
    assert!(out.contains("After b2: White j10,"), "{out}");
}

#[test]
fn a_threat_that_empties_the_attackers_box_does_more_than_buy_time() {
    let home = Home::new();
    for answer in ["b6", "b8"] {
        home.write("game.cgn", NEARLY_A_DRAW);
        let lines = format!("retry 39\n{answer}");
        let out = home.run("resume game.cgn --plain", &lines).out;
        assert!(
            out.contains("Red then has 1 piece left in the box"),
            "{out}"
        );
        assert!(!out.contains("buys time"), "{out}");
    }
}

#[test]
fn the_last_game_is_reviewed_after_the_next_has_begun_unless_a_clock_runs() {
    let home = Home::new();
    let turned = "The game turned at move 7";
    let lines = format!("{PREPARES_A_REPLY} f6 review retry back whatif back moves");
    says(
        &home,
        "play",
        &lines,
        &[turned, "Move 7.", "A what-if", "Moves: f6."],
    );
    let lines = format!("{PREPARES_A_REPLY} rematch why f6 review abandon");
    says(
        &home,
        "play --best-of 1 --clock 9",
        &lines,
        &[turned, "while a clock runs", "resigned"],
    );
}
