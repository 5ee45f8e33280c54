//! Move numbers. They are checked, because a wrong one betrays a lost move, and a bare one may be
//! a move that lost its letter.

use super::chars::ends_word;

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: usize,
    /// Written with no `.`, `)` or `:`.
    pub bare: bool,
    /// Written as `1...`, for the second move of a pair.
    pub ellipsis: bool,
}

impl Number {
    /// The number that begins `text`, and its length with its punctuation.
    pub fn parse(text: &str) -> Option<(Self, usize)> {
        let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let value = text[..text.len() - after_digits.len()].parse().ok()?;
        let rest = after_digits.trim_start_matches(['.', ')', ':', '…']);
        let bare = rest.len() == after_digits.len();
        let ellipsis = after_digits.starts_with("..") || after_digits.starts_with('…');
        let stands_alone = rest.is_empty() || rest.starts_with(ends_word);
        (!bare || stands_alone).then_some((
            Self {
                value,
                bare,
                ellipsis,
            },
            text.len() - rest.len(),
        ))
    }
}

/// The ways of numbering that fit one game so far.
pub(super) struct Numbering {
    /// For each number of moves to a number: every move, every pair, or every round of doubles.
    fits: [(usize, bool); 3],
    /// The moves that had been played at the last number.
    last: Option<usize>,
    /// The empty places before the first move, as in a sheet whose first cell is blank.
    pub skipped: usize,
}

impl Numbering {
    pub fn new() -> Self {
        Self {
            fits: [1, 2, 4].map(|moves| (moves, true)),
            last: None,
            skipped: 0,
        }
    }

    /// Whether this number can stand after so many moves.
    pub fn accept(&mut self, number: Number, played: usize) -> bool {
        let last = self.last.replace(played);
        // Within a pair or a round, a number can only repeat the one on the move before.
        let repeats =
            number.ellipsis || (!number.bare && last.is_some_and(|last| played <= last + 1));
        let may_begin = !number.bare || last.is_some() || played == 0;
        let place = played + self.skipped;
        for (moves, fits) in &mut self.fits {
            *fits &= number.value == place / *moves + 1
                && (repeats || (may_begin && place.is_multiple_of(*moves)));
        }
        self.fits.iter().any(|&(_, fits)| fits)
    }
}
