//! Telling prose from mistyped moves, and headings of games from other prose.

use super::{
    chars::{ends_word, is_blank, is_separator, words},
    numbering::Number,
    tag::{self, Tag},
    word::Word,
};

/// Whether a line is prose. In doubt it is not, and its first bad word is reported.
pub(super) fn is_prose(line: &str) -> bool {
    let line = line.split(['#', '{']).next().unwrap_or(line);
    if holds_a_tag(line) || Number::parse(line).is_some_and(|(n, _)| n.value == 1 && !n.bare) {
        return false;
    }
    let (mut prose, mut moves, mut has_long_word, mut after_move) = (0, 0, false, false);
    for word in line.split(is_separator).filter(|word| !word.is_empty()) {
        let word = match Number::parse(word) {
            Some((number, length)) if number.value < 100 && word.len() < 8 => &word[length..],
            _ => word,
        };
        if word.is_empty() {
            continue;
        }
        let is_move = Word::parse(word).is_some_and(Word::is_play);
        if is_move && (after_move || prose == 0) {
            return false;
        }
        after_move = is_move;
        if resembles_a_move(word) {
            moves += 1;
        } else {
            prose += 1;
            has_long_word |= word.len() > 2;
        }
    }
    prose > moves && (has_long_word || prose > 2)
}

/// The first word of some prose that could be a move or a resignation.
pub(super) fn play_in(text: &str) -> Option<&str> {
    let mut runs = text.split(|c: char| !c.is_alphanumeric());
    runs.find(|word| {
        (begins_as_a_move(word) && word.len() <= 6) || Word::parse(word).is_some_and(Word::is_play)
    })
}

/// What follows the heading, if the line begins with one, such as `Game 2` or `Deuxième partie`.
pub(super) fn after_heading(line: &str) -> Option<&str> {
    const GAME: [&str; 6] = ["game", "round", "match", "partie", "manche", "jeu"];
    const NUMBERS: &str = "one two three four five six seven eight nine ten first second third fourth fifth sixth next last \
        un une deux trois quatre cinq premiere premier seconde suivante derniere";
    let is_number = |word: &str| {
        let is_short = word.starts_with(char::is_numeric) && word.len() < 7;
        is_short || word.ends_with("ieme") || NUMBERS.split_whitespace().any(|it| it == word)
    };
    let all = words(line);
    let count = match all.iter().take(3).map(String::as_str).collect::<Vec<_>>()[..] {
        ["rematch" | "revanche", ..] => 1,
        [game, "n" | "no" | "nº", number] if GAME.contains(&game) && is_number(number) => 3,
        [a, b, ..]
            if (GAME.contains(&a) && is_number(b)) || (is_number(a) && GAME.contains(&b)) =>
        {
            2
        }
        _ => return None,
    };
    let skip_word = |rest| {
        str::trim_start_matches(rest, |c: char| !c.is_alphanumeric())
            .trim_start_matches(char::is_alphanumeric)
    };
    let rest = (0..count).fold(line, |rest, _| skip_word(rest));
    // A line that `check` prints comes after its game, and is no heading.
    let is_summary = all.iter().any(|it| it == "after" || it == "apres");
    // `Round 2: d4 e3` may as well number a pair of moves.
    let is_a_turn = all.iter().any(|it| it == "round") && play_in(rest).is_some();
    (!is_summary && !is_a_turn)
        .then(|| rest.trim_start_matches(|c: char| !c.is_alphanumeric() && !"[{".contains(c)))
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

/// Such as `Game [Red "Ana"]`, or `First: White`, whose meaning a title would silently drop.
fn holds_a_tag(line: &str) -> bool {
    let known = |text: &str| {
        let end = text
            .find(|c: char| !c.is_alphanumeric())
            .unwrap_or(text.len());
        let value = text[end..].trim_start_matches(is_blank);
        Tag::named(&text[..end]).is_some()
            && value.starts_with(|c| tag::is_double_quote(c) || c == ':' || c == '=')
    };
    line.split('[')
        .any(|part| known(part.trim_start_matches(ends_word)))
}
