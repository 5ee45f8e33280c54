//! Move numbers. They are checked, because one that is out of step shows that a move is missing,
//! and a bare `6` may be `f6` with its letter left out.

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
        // A spreadsheet may write `1` as `1.0`.
        let after_digits = match after_digits.strip_prefix(".0") {
            Some(after_zero) => after_zero.trim_start_matches('0'),
            None => after_digits,
        };
        let rest = after_digits.trim_start_matches(['.', ')', ':', '…']);
        let bare = rest.len() == after_digits.len();
        let ellipsis = after_digits.starts_with("..") || after_digits.starts_with('…');
        let stands_alone = rest.is_empty() || rest.starts_with(ends_word);
        if bare && !stands_alone {
            return None;
        }
        let number = Self {
            value,
            bare,
            ellipsis,
        };
        Some((number, text.len() - rest.len()))
    }

    /// Whether it could number a move, as a year in a title could not.
    pub fn is_small(self) -> bool {
        self.value < 100
    }
}

/// The ways to number: every move, every pair, or every round of doubles.
const MOVES_PER_NUMBER: [usize; 3] = [1, 2, 4];

#[derive(Default)]
pub(super) struct Numbering {
    /// For each way to number, whether some number in this game has disagreed with it.
    is_ruled_out: [bool; 3],
    played_at_last_number: Option<usize>,
    /// The empty places before the first move, as in a sheet whose first cell is blank.
    pub skipped: usize,
}

impl Numbering {
    /// Whether this number can stand after so many moves.
    pub fn accept(&mut self, number: Number, played: usize) -> bool {
        let last = self.played_at_last_number.replace(played);
        // Within a pair or a round, a number can only repeat the one on the move before.
        let follows_numbered_move = last.is_some_and(|last| played <= last + 1);
        let may_repeat = number.ellipsis || (!number.bare && follows_numbered_move);
        // A bare number amid moves that have had none is more likely a mistyped move.
        let may_begin_group = !number.bare || last.is_some() || played == 0;
        let place = played + self.skipped;
        for (moves, is_ruled_out) in MOVES_PER_NUMBER.into_iter().zip(&mut self.is_ruled_out) {
            let begins_group = may_begin_group && place.is_multiple_of(moves);
            let fits = number.value == place / moves + 1 && (may_repeat || begins_group);
            *is_ruled_out |= !fits;
        }
        self.is_ruled_out.contains(&false)
    }
}
