//! Words that say who starts, such as `White starts` or `Premier coup : Ana`.

use super::{chars::words, word};
use crate::{
    rules::Colour,
    series::{Name, Seat, Seating},
};

const STARTS: &str = "start starts started starting starter begin begins began opens opened opener lead leads tomove toplay \
    commence commencent commencer debute debutent ouvre trait abord";
/// These say who starts, unless they count something else.
const FIRST: &str = "first 1st premier premiere premiers 1er";
const COUNTED: &str =
    "game round match night league club cup partie manche ronde tour tournoi soiree";
const FILLERS: &str = "the to by is has had was will goes go went plays play played moves move moved player game this with turn who \
    le la les l a au aux de d en c est qui ont joue jouent coup joueur partie cette";
/// These say it in a way that is easy to get wrong.
const SECOND: &str = "second seconde deuxieme";

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|it| it == word)
}

/// Who a word or a name stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Who {
    Colour(Colour),
    Seat(Seat),
}

impl Who {
    pub fn colour(self) -> Colour {
        match self {
            Self::Colour(colour) => colour,
            Self::Seat(seat) => seat.colour(),
        }
    }

    /// Takes out of some words all that name a player or a colour, and returns who they are.
    pub fn take_from(said: &mut Vec<String>, seating: &Seating) -> Vec<Self> {
        let mut found = Vec::new();
        for seat in seating.seats() {
            let name = seating[seat]
                .name
                .as_ref()
                .map(words_of_name)
                .unwrap_or_default();
            if let Some(at) =
                (0..said.len()).find(|&at| !name.is_empty() && said[at..].starts_with(&name))
            {
                said.drain(at..at + name.len());
                found.push(Self::Seat(seat));
            }
        }
        said.retain(|it| {
            let colour = word::colour(it.trim_end_matches(['1', '2']));
            let partner = |colour| {
                Self::Seat(if colour == Colour::Red {
                    Seat::Red2
                } else {
                    Seat::White2
                })
            };
            found.extend(colour.map(|colour| {
                if it.ends_with('2') {
                    partner(colour)
                } else {
                    Self::Colour(colour)
                }
            }));
            colour.is_none()
        });
        found
    }

    /// The first of them, if they are all on one side.
    pub fn agreed(all: &[Self]) -> Option<Self> {
        all.first()
            .copied()
            .filter(|first| all.iter().all(|it| it.colour() == first.colour()))
    }
}

/// A name that is too long to be written among the moves has none, or every line would cost as much
/// as the name does.
fn words_of_name(name: &Name) -> Vec<String> {
    const LONGEST: usize = 1000;
    if name.as_str().len() > LONGEST {
        return Vec::new();
    }
    words(name.as_str())
}

/// The words of each clause that speaks of starting.
fn clauses(text: &str) -> impl Iterator<Item = (&str, Vec<String>)> {
    text.split([',', ';', '.', '!', '—', '–'])
        .filter_map(|clause| {
            let joined = words(clause)
                .join(" ")
                .replace("to move", "tomove")
                .replace("to play", "toplay");
            let said: Vec<String> = joined
                .replace("de jouer", "toplay")
                .split(' ')
                .map(String::from)
                .collect();
            let orders = |at: usize| is_in(FIRST, &said[at]) || is_in(SECOND, &said[at]);
            let counts = |at: usize| said.get(at + 1).is_some_and(|next| is_in(COUNTED, next));
            (0..said.len())
                .any(|at| is_in(STARTS, &said[at]) || (orders(at) && !counts(at)))
                .then_some((clause, said))
        })
}

/// Whether the text needs reading once the players' names are known.
pub(super) fn may_name_one(text: &str) -> bool {
    clauses(text).next().is_some()
}

/// The text speaks of who starts, but not plainly enough.
pub(super) struct Unclear;

pub(super) fn named_in(text: &str, seating: &Seating) -> Result<Option<Who>, Unclear> {
    let mut found = Vec::new();
    let starts = |word: &str| is_in(STARTS, word) || is_in(FIRST, word);
    for (clause, mut said) in clauses(text) {
        // Such as `Ana starts` or `First player: Ana`, and not `The club starts at eight`.
        let has_subject = [clause, clause.split(':').next().unwrap_or(clause)]
            .iter()
            .any(|part| {
                words(part)
                    .iter()
                    .rfind(|it| !is_in(FILLERS, it))
                    .is_some_and(|it| starts(it))
            })
            || said.last().is_some_and(|it| starts(it));
        let named = Who::take_from(&mut said, seating);
        said.retain(|it| !starts(it) && !is_in(FILLERS, it));
        let is_a_time = said.iter().any(|it| it.starts_with(char::is_numeric));
        match Who::agreed(&named) {
            Some(who) if said.is_empty() => found.push(who),
            None if named.is_empty() && (!has_subject || said.is_empty() || is_a_time) => {}
            _ => return Err(Unclear),
        }
    }
    if found.is_empty() {
        Ok(None)
    } else {
        Who::agreed(&found).map(Some).ok_or(Unclear)
    }
}
