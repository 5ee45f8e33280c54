//! The format's versions and limits.

use std::fmt;

/// A record is written in the newest format, and read in any.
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

    /// The format that a number such as `2` or `2.1` belongs to, unless it is out of range.
    pub(super) fn numbered(number: f64) -> Option<Self> {
        match number {
            1.0..2.0 => Some(Self::One),
            2.0..3.0 => Some(Self::Two),
            3.0 => Some(Self::Three),
            _ => None,
        }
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
