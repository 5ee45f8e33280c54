//! How a typed name can be like a known one.

use std::ops::RangeInclusive;

use caseless::Caseless;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use crate::typeset::Charset;

/// The accents of the Latin, Greek and Cyrillic alphabets. Other scripts' marks make other letters.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';
/// Shorter names that differ in one letter, such as Tom and Tim, are usually two people's.
const SHORTEST_WITH_A_SLIP: usize = 4;

/// From the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// Only accents differ.
    Accents,
    /// The person had that name, until it was corrected.
    FormerName,
    Beginning,
    /// One letter is added, lost or changed, or two have changed places.
    Slip,
}

impl Likeness {
    /// Both have been through `loosely`.
    pub(super) fn between(typed: &str, known: &str) -> Option<Self> {
        if known == typed {
            Some(Self::Accents)
        } else if known.starts_with(typed) {
            Some(Self::Beginning)
        } else if are_one_slip_apart(typed, known) {
            Some(Self::Slip)
        } else {
            None
        }
    }
}

/// The text without capitals or accents.
pub(super) fn loosely(text: &str) -> String {
    let mut loose = String::new();
    let letters = text.chars().nfd().default_case_fold();
    for letter in letters.filter(|letter| !ACCENTS.contains(letter)) {
        match &*Charset::Ascii.show(&letter.to_string()) {
            plain if plain != "?" && !is_combining_mark(letter) => loose += plain,
            _ => loose.push(letter),
        }
    }
    loose.nfc().collect()
}

fn are_one_slip_apart(one: &str, other: &str) -> bool {
    let one = Vec::from_iter(one.graphemes(true));
    let other = Vec::from_iter(other.graphemes(true));
    if one.len().max(other.len()) < SHORTEST_WITH_A_SLIP {
        return false;
    }
    let mut differing = (&one[..], &other[..]);
    while let ([first, one @ ..], [same, other @ ..]) = differing
        && first == same
    {
        differing = (one, other);
    }
    while let ([one @ .., last], [other @ .., same]) = differing
        && last == same
    {
        differing = (one, other);
    }
    match differing {
        ([] | [_], [] | [_]) => true,
        ([first, second], other) => other == [*second, *first],
        _ => false,
    }
}
