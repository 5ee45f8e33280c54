//! Written results, such as `1-0` or `Bo won`. They decide nothing, and are only checked against the moves.

use super::{
    chars::{fold, words},
    error::Mistake,
    tag::RawTag,
    who::Who,
    word::Word,
};
use crate::{
    rules::Colour,
    series::{Ending, Game, Seating},
};

/// Any more would only bury the first, and fill the memory.
const MOST_WARNINGS: usize = 100;

const WINS: &[&str] = &[
    "wins",
    "win",
    "won",
    "winner",
    "gagne",
    "gagnent",
    "vainqueur",
];
const DRAWS: &[&str] = &["draw", "drawn", "nul", "nulle"];
const MAY_BE_LEFT_OUT: &[&str] = &[
    "a", "has", "game", "result", "les", "ont", "partie", "match",
];

/// The winner, or `None` for a draw.
#[derive(Clone, Copy)]
pub(super) enum Claim {
    Figures(Option<Colour>),
    Words(Option<Colour>),
}

#[derive(Default)]
pub(super) struct Results {
    waiting: Vec<Written>,
    pub warnings: Vec<Mistake>,
}

struct Written {
    /// The index of its game.
    index: usize,
    claim: Claim,
    warning: Mistake,
}

impl Results {
    pub fn add(&mut self, index: usize, claim: Claim, warning: Mistake) {
        if self.waiting.len() + self.warnings.len() < MOST_WARNINGS {
            self.waiting.push(Written {
                index,
                claim,
                warning,
            });
        }
    }

    /// Checks against a game what was written for any game up to this index.
    pub fn check(&mut self, index: usize, game: &Game) {
        for written in self
            .waiting
            .extract_if(.., |written| written.index <= index)
        {
            if !agrees(written.claim, game) {
                self.warnings.push(written.warning);
            }
        }
    }
}

fn agrees(claim: Claim, game: &Game) -> bool {
    let Some(winner) = game.ending().map(Ending::winner) else {
        return false;
    };
    match claim {
        // If White started, the first figure may be meant for either side.
        Claim::Figures(said) if game.first().colour() == Colour::White => {
            said.is_some() == winner.is_some()
        }
        Claim::Figures(said) | Claim::Words(said) => said == winner,
    }
}

/// What a whole line such as `White wins`, `Bo won by enclosure` or `Partie nulle` says.
pub(super) fn in_words(line: &str, seating: &Seating) -> Option<Claim> {
    let mut words = words(line);
    let named = Who::take_from(&mut words, seating);
    words.retain(|word| !MAY_BE_LEFT_OUT.contains(&word.as_str()));
    let [verb] = words.split(|word| word == "by" || word == "par").next()? else {
        return None;
    };
    if named.is_empty() && DRAWS.contains(&verb.as_str()) {
        return Some(Claim::Words(None));
    }
    let winner = Who::agreed(&named).filter(|_| WINS.contains(&verb.as_str()))?;
    Some(Claim::Words(Some(winner.colour())))
}

/// What a tag such as `[Result "1-0"]` holds.
pub(super) fn in_tag(tag: &RawTag) -> Option<Word> {
    match fold(tag.name).as_str() {
        "result" | "resultat" => Word::parse(tag.value.trim()),
        _ => None,
    }
}
