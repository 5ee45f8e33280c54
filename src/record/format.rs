//! The format's versions and limits.

use std::fmt;

/// A record is written in the oldest format that can hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Format {
    One = 1,
    /// Adds evenings, safety nets, own clocks and increments.
    Two = 2,
    /// An evening's list can also hold commas, who rests now, and who has left.
    Three = 3,
}

impl Format {
    pub const NEWEST: Self = Self::Three;

    /// The format that a number such as `2` or `2.1` belongs to, unless it is newer than any.
    pub(super) fn numbered(number: f64) -> Option<Self> {
        if number > f64::from(Self::NEWEST as u8) {
            return None;
        }
        for format in [Self::Three, Self::Two] {
            if number >= f64::from(format as u8) {
                return Some(format);
            }
        }
        Some(Self::One)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", *self as u8)
    }
}

/// The largest record, in bytes.
pub(crate) const SIZE_LIMIT: usize = 16 << 20;

/// The most games that are held in memory at once, which keeps any record under 300 MB.
pub(crate) const GAME_LIMIT: usize = 120_000;
