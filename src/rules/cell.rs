//! A place on the lattice.

use std::{fmt, str::FromStr};

use super::Colour;

/// One of the 121 places on the lattice: a square, a slot or a corner.
///
/// ```
/// use connections::rules::{Cell, Colour};
///
/// let cell: Cell = "F5".parse()?;
/// assert_eq!((cell.column(), cell.row()), (5, 4));
/// assert_eq!(cell.square(), Some(Colour::Red));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(super) u8);

/// The text is not a letter from a to k followed by a number from 1 to 11.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a move: slots are named like f6, from a to k and 1 to 11")]
pub struct ParseCellError;

impl Cell {
    /// The number of columns, and of rows.
    pub const SIZE: u8 = 11;
    pub(crate) const LAST: u8 = Self::SIZE - 1;

    /// The cell at a column and a row, both counted from 0 at a1.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Self::SIZE && row < Self::SIZE {
            Some(Self(row * Self::SIZE + column))
        } else {
            None
        }
    }

    /// Every cell, row by row from a1.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::SIZE * Self::SIZE).map(Self)
    }

    /// From 0 for column a to 10 for column k.
    pub const fn column(self) -> u8 {
        self.0 % Self::SIZE
    }

    /// From 0 for row 1 to 10 for row 11.
    pub const fn row(self) -> u8 {
        self.0 / Self::SIZE
    }

    /// The colour of this square, or `None` for a slot or a corner.
    pub const fn square(self) -> Option<Colour> {
        match (self.column() % 2, self.row() % 2) {
            (1, 0) => Some(Colour::Red),
            (0, 1) => Some(Colour::White),
            _ => None,
        }
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'a' + self.column())
    }

    pub(crate) fn number(self) -> u8 {
        self.row() + 1
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(name: &str) -> Result<Self, ParseCellError> {
        let (letter, row) = match *name.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', digit @ b'0'..=b'1'] => (letter, digit - b'0' + 9),
            _ => return Err(ParseCellError),
        };
        Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), row).ok_or(ParseCellError)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.letter(), self.number()))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
