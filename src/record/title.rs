//! Telling a title from a line of mistyped moves.

use super::{
    chars::{ends_word, is_blank, is_separator},
    numbering::Number,
    tag::{self, Tag},
    word::Word,
};

/// Whether a record's first line is prose. In doubt it is not, and its first bad word is reported.
pub(super) fn is_title(line: &str) -> bool {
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
        let is_move = matches!(Word::parse(word), Some(Word::Move(..) | Word::Forfeit(_)));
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

/// Such as `f66`, `ff6`, `6f`, `z9` or `f6e5`.
fn resembles_a_move(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    let digits = word.chars().filter(|c| c.is_numeric()).count();
    let ordinal = letters == 2 && word.starts_with(char::is_numeric);
    let begins_as_one = matches!(word.as_bytes(), [b'a'..=b'k' | b'A'..=b'K', b'0'..=b'9', ..]);
    begins_as_one || ((1..=2).contains(&letters) && (1..=3).contains(&digits) && !ordinal)
}

/// Such as `Game [Red "Ana"]`, or `First: White`, whose meaning a title would silently drop.
fn holds_a_tag(line: &str) -> bool {
    let known = |text: &str| {
        let end = text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len());
        let value = text[end..].trim_start_matches(is_blank);
        Tag::named(&text[..end]).is_some()
            && value.starts_with(|c| tag::is_double_quote(c) || c == ':' || c == '=')
    };
    line.split('[').any(|part| known(part.trim_start_matches(ends_word)))
}
