//! Telling prose from mistyped moves, and headings of games from other prose.

use super::{
    chars::{is_separator, words},
    numbering::Number,
    tag::{self, Tag},
    word::{self, Word},
};

/// A longer word, in bytes, is not a move, even a mistyped one.
const LONGEST_MOVE: usize = 6;
/// The same for a move with its number, as in `12.f10`.
const LONGEST_NUMBERED_MOVE: usize = 7;
/// The same for the number of a game, as in `2nd`.
const LONGEST_GAME_NUMBER: usize = 6;

const GAME_WORDS: &[&str] = &["game", "round", "match", "partie", "manche", "jeu"];
const NUMBER_WORDS: &[&str] = &[
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "first",
    "second", "third", "fourth", "fifth", "sixth", "next", "last", "un", "une", "deux", "trois",
    "quatre", "cinq", "premiere", "premier", "seconde", "suivante", "derniere",
];

/// Prose has a word that is no move, no near miss such as `z9`, and no label of one. It may mention
/// a move, but does not begin with one or have two in a row.
pub(super) fn is_prose(line: &str) -> bool {
    let line = before_comment(line);
    let begins_the_moves =
        Number::parse(line).is_some_and(|(number, _)| number.value == 1 && !number.bare);
    if begins_the_moves || is_a_spaced_move(line) || holds_a_tag(line) {
        return false;
    }
    let words = line.split(is_separator).map(without_move_number);
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let mut is_prose = false;
    while let Some(word) = words.next() {
        let next = words.peek().copied().unwrap_or_default();
        if word::is_play(word) && (!is_prose || word::is_play(next)) {
            return false;
        }
        let is_a_label = word.ends_with(':') || Word::parse(word).is_some();
        is_prose |= !(resembles_a_move(word) || (is_a_label && resembles_a_move(next)));
    }
    is_prose
}

pub(super) fn before_comment(line: &str) -> &str {
    line.split(['#', '{']).next().unwrap_or(line)
}

fn without_move_number(word: &str) -> &str {
    match Number::parse(word) {
        Some((number, length)) if number.is_small() && word.len() <= LONGEST_NUMBERED_MOVE => {
            &word[length..]
        }
        _ => word,
    }
}

/// The first word of some prose that could be a move or a resignation.
pub(super) fn play_in(text: &str) -> Option<&str> {
    let mut runs = text.split(|c: char| !c.is_alphanumeric());
    runs.find(|run| (begins_as_a_move(run) && run.len() <= LONGEST_MOVE) || word::is_play(run))
}

/// What follows the heading, if the line begins with one, such as `Game 2` or `Deuxième partie`.
pub(super) fn after_heading(line: &str) -> Option<&str> {
    let words = words(line);
    let mut rest = line;
    for _ in 0..words_in_heading(&words)? {
        rest = after_first_word(rest);
    }
    // `Round 2: d4 e3` may as well number a pair of moves.
    let is_a_round = words.iter().any(|word| word == "round") && play_in(rest).is_some();
    if is_a_round || is_a_line_of_check(&words) {
        return None;
    }
    Some(rest.trim_start_matches(|c: char| !c.is_alphanumeric() && !matches!(c, '[' | '{')))
}

/// Such as `Game 1: Red to move after 2 moves`, or the same in French.
fn is_a_line_of_check(words: &[String]) -> bool {
    match &Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["game", _, _, .., "after", count, "move" | "moves"]
        | ["partie", _, _, .., "apres", count, "coup" | "coups"] => count.parse::<u8>().is_ok(),
        _ => false,
    }
}

/// How many of the first words make a heading, if they do.
fn words_in_heading(words: &[String]) -> Option<usize> {
    let first_words: Vec<&str> = words.iter().take(3).map(String::as_str).collect();
    let is_game = |word| GAME_WORDS.contains(&word);
    match first_words[..] {
        ["rematch" | "revanche", ..] => Some(1),
        [game, "n" | "no" | "nº", number] if is_game(game) && is_game_number(number) => Some(3),
        [game, number, ..] if is_game(game) && is_game_number(number) => Some(2),
        [number, game, ..] if is_game_number(number) && is_game(game) => Some(2),
        _ => None,
    }
}

fn is_game_number(word: &str) -> bool {
    let is_in_digits = word.starts_with(char::is_numeric) && word.len() <= LONGEST_GAME_NUMBER;
    is_in_digits || word.ends_with("ieme") || NUMBER_WORDS.contains(&word)
}

fn after_first_word(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_alphanumeric())
        .trim_start_matches(char::is_alphanumeric)
}

fn begins_as_a_move(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'a'..=b'k' | b'A'..=b'K', b'0'..=b'9', ..]
    )
}

/// Such as `f66`, `ff6`, `6f`, `z9` or `f6e5`.
fn resembles_a_move(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    let digits = word.chars().filter(|c| c.is_numeric()).count();
    let ordinal = letters == 2 && word.starts_with(char::is_numeric);
    begins_as_a_move(word) || ((1..=2).contains(&letters) && (1..=3).contains(&digits) && !ordinal)
}

/// Such as `f 6`, whose letter would otherwise pass for a word.
fn is_a_spaced_move(line: &str) -> bool {
    line.len() <= LONGEST_MOVE && word::is_play(&line.replace(' ', ""))
}

/// Such as `Game [Red "Ana"]`, whose meaning a title would silently drop.
fn holds_a_tag(line: &str) -> bool {
    let brackets = line.split('[').skip(1);
    let mut quoted = brackets.filter_map(|part| part.split_once(tag::is_double_quote));
    quoted.any(|(name, _)| Tag::named(name.trim_matches([' ', ':', '='])).is_some())
}
