//! The places where a piece can lie.

use std::{fmt, str::FromStr};

use super::{Cell, Colour, IllegalMove, ParseCellError};

/// One of the 57 slots. A `Slot` is never a square or a corner.
///
/// ```
/// use connections::rules::{Colour, Slot};
///
/// let edge: Slot = "e1".parse()?;
/// assert_eq!(edge.edge_of(), Some(Colour::Red));
/// assert_eq!(edge.ends(Colour::Red), Some(["d1".parse()?, "f1".parse()?]));
/// assert_eq!(edge.ends(Colour::White), None);
/// assert!("f5".parse::<Slot>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(pub(super) Cell);

/// Why some text does not name a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseSlotError {
    /// It names nothing on the board.
    #[error("{ParseCellError}")]
    NoSuchCell,
    /// It names a square or a corner.
    #[error("{0}")]
    NotASlot(IllegalMove),
}

/// The way a piece lies, with row 1 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Horizontal,
    Vertical,
}

impl Slot {
    /// f6.
    pub const CENTRE: Self = Self(Cell(Cell::SIZE * Cell::SIZE / 2));

    /// Every slot, row by row from c1.
    pub fn all() -> impl Iterator<Item = Self> {
        Cell::all().filter_map(|cell| cell.try_into().ok())
    }

    /// Where the slot is.
    pub const fn cell(self) -> Cell {
        self.0
    }

    /// The only colour that may play here, or `None` for an inner slot.
    pub const fn edge_of(self) -> Option<Colour> {
        match (self.0.column(), self.0.row()) {
            (_, 0 | Cell::LAST) => Some(Colour::Red),
            (0 | Cell::LAST, _) => Some(Colour::White),
            _ => None,
        }
    }

    /// The squares that this colour's piece joins here, or `None` on the other colour's edge.
    pub fn ends(self, colour: Colour) -> Option<[Cell; 2]> {
        let step = match self.direction(colour) {
            Direction::Horizontal => 1,
            Direction::Vertical => Cell::SIZE,
        };
        let Self(Cell(index)) = self;
        (self.edge_of() != Some(!colour)).then(|| [Cell(index - step), Cell(index + step)])
    }

    pub(crate) fn direction(self, colour: Colour) -> Direction {
        if self.0.row().is_multiple_of(2) == (colour == Colour::Red) {
            Direction::Horizontal
        } else {
            Direction::Vertical
        }
    }
}

impl TryFrom<Cell> for Slot {
    type Error = IllegalMove;

    fn try_from(cell: Cell) -> Result<Self, IllegalMove> {
        match (cell.square(), cell.column(), cell.row()) {
            (Some(colour), ..) => Err(IllegalMove::Square(colour)),
            (None, 0 | Cell::LAST, 0 | Cell::LAST) => Err(IllegalMove::Corner),
            (None, ..) => Ok(Self(cell)),
        }
    }
}

impl From<Slot> for Cell {
    fn from(slot: Slot) -> Self {
        slot.0
    }
}

impl FromStr for Slot {
    type Err = ParseSlotError;

    fn from_str(name: &str) -> Result<Self, ParseSlotError> {
        let cell: Cell = name.parse().map_err(|_| ParseSlotError::NoSuchCell)?;
        cell.try_into().map_err(ParseSlotError::NotASlot)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
