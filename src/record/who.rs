//! Finding the colour or the player that some words name.

use super::{chars::words, word};
use crate::{
    rules::Colour,
    series::{Name, Seat, Seating},
};

/// A longer name, in bytes, is not looked for, or every line would cost as much as the name does.
const LONGEST_NAME: usize = 1000;

/// Who a word or a name stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mention {
    Colour(Colour),
    Seat(Seat),
}

impl Mention {
    pub fn colour(self) -> Colour {
        match self {
            Self::Colour(colour) => colour,
            Self::Seat(seat) => seat.colour(),
        }
    }

    /// Takes out of some words all that name a player or a colour, and returns who they are.
    pub fn take_from(words: &mut Vec<String>, seating: &Seating) -> Vec<Self> {
        let mut found = Vec::new();
        for seat in seating.seats() {
            if let Some(name) = &seating[seat].name
                && take_name(words, name)
            {
                found.push(Self::Seat(seat));
            }
        }
        found.extend(words.iter().filter_map(|word| Self::from_keyword(word)));
        words.retain(|word| Self::from_keyword(word).is_none());
        found
    }

    /// Such as `red`, `blancs` or `white2`.
    fn from_keyword(word: &str) -> Option<Self> {
        let colour = word::colour(word.trim_end_matches(['1', '2']))?;
        if !word.ends_with('2') {
            return Some(Self::Colour(colour));
        }
        Some(match colour {
            Colour::Red => Self::Seat(Seat::Red2),
            Colour::White => Self::Seat(Seat::White2),
        })
    }

    /// The first of them, if they are all on one side.
    pub fn agreed(all: &[Self]) -> Option<Self> {
        let first = *all.first()?;
        if all.iter().any(|who| who.colour() != first.colour()) {
            return None;
        }
        Some(first)
    }
}

/// Takes the first mention of a name out of some words, and says whether there was one.
fn take_name(text: &mut Vec<String>, name: &Name) -> bool {
    if name.as_str().len() > LONGEST_NAME {
        return false;
    }
    let name = words(name.as_str());
    if name.is_empty() {
        return false;
    }
    let Some(at) = text.windows(name.len()).position(|run| run == name) else {
        return false;
    };
    text.drain(at..at + name.len());
    true
}

/// The seat that `First` names: such as `red`, `Blancs` or `Rouge 2`, or its one player's name.
pub(super) fn seat_named(value: &str, seating: &Seating) -> Option<Seat> {
    match Mention::from_keyword(&value.to_lowercase().replace(char::is_whitespace, "")) {
        Some(Mention::Colour(colour)) => Some(colour.into()),
        Some(Mention::Seat(seat)) => Some(seat),
        None => seat_of_player(value, seating),
    }
}

fn seat_of_player(name: &str, seating: &Seating) -> Option<Seat> {
    let name = Name::new(name)?;
    // A save of format 2 may seat two spellings of one name, which only its own test tells apart.
    only_seat(seating, |seated| seated.is(&name))
        .or_else(|| only_seat(seating, |seated| is_same_name(seated, &name)))
}

/// The seat whose player's name passes the test, if there is just one.
fn only_seat(seating: &Seating, is_wanted: impl Fn(&Name) -> bool) -> Option<Seat> {
    let mut seats = seating
        .seats()
        .filter(|&seat| seating[seat].name.as_ref().is_some_and(&is_wanted));
    let seat = seats.next()?;
    if seats.next().is_some() {
        return None;
    }
    Some(seat)
}

/// Format 2's test of one person's name: the same letters but for capitals. So its evenings may
/// hold `ΝΙΚΟΣ` and `νικος` as two.
pub(super) fn is_same_name(name: &Name, other: &Name) -> bool {
    let letters = name.as_str().chars().flat_map(char::to_lowercase);
    let other_letters = other.as_str().chars().flat_map(char::to_lowercase);
    name.is(other) && letters.eq(other_letters)
}
