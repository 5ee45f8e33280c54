//! Move numbers. They are checked, because a wrong one betrays a lost move, and a bare one may be
//! a move that lost its letter.

use super::chars::ends_word;

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: usize,
    /// Written with no `.`, `)` or `:`.
    pub bare: bool,
}

impl Number {
    /// The number that begins `text`, and its length with its punctuation.
    pub fn parse(text: &str) -> Option<(Self, usize)> {
        let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let value = text[..text.len() - after_digits.len()].parse().ok()?;
        let rest = after_digits.trim_start_matches(['.', ')', ':', '…']);
        let bare = rest.len() == after_digits.len();
        let stands_alone = rest.is_empty() || rest.starts_with(ends_word);
        (!bare || stands_alone).then_some((Self { value, bare }, text.len() - rest.len()))
    }
}

/// The ways of numbering that fit one game so far.
pub(super) struct Numbering {
    /// For each number of moves to a number: every move, every pair, or every round of doubles.
    fits: [(usize, bool); 3],
    numbered: bool,
}

impl Numbering {
    pub fn new() -> Self {
        Self { fits: [1, 2, 4].map(|moves| (moves, true)), numbered: false }
    }

    /// Whether this number can stand after so many moves.
    pub fn accept(&mut self, number: Number, played: usize) -> bool {
        self.numbered |= played == 0;
        for (moves, fits) in &mut self.fits {
            let aligned = self.numbered && played.is_multiple_of(*moves);
            *fits &= number.value == played / *moves + 1 && (aligned || !number.bare);
        }
        self.fits.iter().any(|&(_, fits)| fits)
    }
}
