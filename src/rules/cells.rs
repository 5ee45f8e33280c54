//! Sets of cells, as bitboards.

use std::{
    fmt, iter,
    ops::{BitAnd, BitOr, Sub},
};

use super::{ByColour, Cell, Colour};

/// A set of cells. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(u128);

const ROW: u32 = Cell::SIZE as u32;
const ALL: u128 = (1 << (ROW * ROW)) - 1;
const BOTTOM: u128 = (1 << ROW) - 1;
const TOP: u128 = BOTTOM << (ROW * (ROW - 1));
const LEFT: u128 = ALL / BOTTOM;
const RIGHT: u128 = LEFT << (ROW - 1);
const SQUARES: ByColour<Cells> = ByColour::new(grid(1, 0), grid(0, 1));

/// Every second cell of every second row, from the given one.
const fn grid(column: u32, row: u32) -> Cells {
    let (mut bits, mut index) = (0, 0);
    while index < ROW * ROW {
        if index % ROW % 2 == column && index / ROW % 2 == row {
            bits |= 1 << index;
        }
        index += 1;
    }
    Cells(bits)
}

impl Cells {
    pub(crate) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(ALL);
    pub(super) const RIM: Self = Self(BOTTOM | TOP | LEFT | RIGHT);

    /// The 30 squares of a colour.
    pub fn squares(colour: Colour) -> Self {
        SQUARES[colour]
    }

    /// The two rows or columns that a colour must join.
    pub(crate) fn sides(colour: Colour) -> [Self; 2] {
        match colour {
            Colour::Red => [Self(BOTTOM), Self(TOP)],
            Colour::White => [Self(LEFT), Self(RIGHT)],
        }
    }

    /// Whether the cell, or slot, is in the set.
    pub fn contains(self, cell: impl Into<Cell>) -> bool {
        self.meets(cell.into().into())
    }

    /// Whether the set has no cells.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cells.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cells, row by row from a1.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut bits = self.0;
        iter::from_fn(move || {
            let cell = (bits != 0).then(|| Cell(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            cell
        })
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// These cells, and those one step up, down, left or right of them.
    pub(crate) fn spread(self) -> Self {
        let bits = self.0;
        Self((bits | bits << ROW | bits >> ROW | (bits & !RIGHT) << 1 | (bits & !LEFT) >> 1) & ALL)
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl<C: Into<Cell>> FromIterator<C> for Cells {
    fn from_iter<I: IntoIterator<Item = C>>(cells: I) -> Self {
        cells
            .into_iter()
            .fold(Self::NONE, |set, cell| set | cell.into().into())
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
