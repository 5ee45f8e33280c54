//! Written results, such as `1-0`. They decide nothing, and are only checked against the moves.

use super::{chars::fold, error::Mistake, tag::RawTag, word::Word};
use crate::{rules::Colour, series::Game};

/// Any more would only bury the first, and fill the memory.
const MOST_WARNINGS: usize = 100;

#[derive(Default)]
pub(super) struct Results {
    waiting: Vec<Written>,
    pub warnings: Vec<Mistake>,
}

struct Written {
    /// The index of its game.
    index: usize,
    /// `None` for a draw.
    winner: Option<Colour>,
    warning: Mistake,
}

impl Results {
    pub fn add(&mut self, index: usize, winner: Option<Colour>, warning: Mistake) {
        if self.waiting.len() + self.warnings.len() < MOST_WARNINGS {
            self.waiting.push(Written {
                index,
                winner,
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
            if !agrees(written.winner, game) {
                self.warnings.push(written.warning);
            }
        }
    }
}

/// If White started, the first figure may be meant for either side, so only a draw can be told from
/// a win.
fn agrees(winner: Option<Colour>, game: &Game) -> bool {
    match (game.ending(), game.first().colour()) {
        (None, _) => false,
        (Some(ending), Colour::Red) => winner == ending.winner(),
        (Some(ending), Colour::White) => winner.is_some() == ending.winner().is_some(),
    }
}

/// What a tag such as `[Result "1-0"]` holds.
pub(super) fn in_tag(tag: &RawTag) -> Option<Word> {
    match fold(tag.name).as_str() {
        "result" | "resultat" => Word::parse(tag.value.trim()),
        _ => None,
    }
}
