//! Puzzles: wins that exactly one first move achieves, found in games between careless players.

mod generate;
mod motif;

use std::fmt;

use super::Exercise;
use crate::{
    dice::Dice,
    rules::{Colour, Slot},
};

/// The pieces that a puzzle's win takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PuzzleSize(u8);

impl PuzzleSize {
    pub const ALL: [Self; 4] = [Self(2), Self(3), Self(4), Self(5)];
    /// For a puzzle that must be the same for everyone.
    pub const USUAL: Self = Self(3);

    pub fn parse(text: &str) -> Option<Self> {
        let pieces: u8 = text.parse().ok()?;
        Self::ALL.into_iter().find(|size| size.0 == pieces)
    }

    pub fn pieces(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for PuzzleSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// All that it takes to make a puzzle again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleId {
    pub size: PuzzleSize,
    pub seed: u64,
}

impl PuzzleId {
    const SHORT_SEEDS: usize = 89_999;

    /// A puzzle whose number is short enough to pass on to a friend.
    pub fn any(size: PuzzleSize, chance: u64) -> Self {
        Self {
            size,
            seed: 1 + Dice::new(chance).index(Self::SHORT_SEEDS) as u64,
        }
    }

    pub fn next(self, size: PuzzleSize) -> Self {
        Self {
            size,
            seed: self.seed.wrapping_add(1),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub first: Colour,
    pub moves: Vec<Slot>,
    pub exercise: Exercise,
}

impl Puzzle {
    /// There is none only if `stop` says so.
    pub fn generate(id: PuzzleId, stop: &dyn Fn() -> bool) -> Option<Self> {
        generate::search(id, stop)
    }
}

#[cfg(test)]
mod tests;
