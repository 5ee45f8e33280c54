//! Sets of cells, as bitboards.

use std::{
    fmt,
    iter::FusedIterator,
    ops::{BitAnd, BitOr, Sub},
};

use super::{ByColour, Cell, Colour};

/// A set of cells. `|`, `&` and `-` are union, intersection and difference.
///
/// ```
/// use connections::rules::{Cell, Cells, Colour};
///
/// let bottom_row: Cells = Cell::all().filter(|cell| cell.row() == 0).collect();
/// let mut names = Vec::new();
/// for square in bottom_row & Cells::squares(Colour::Red) {
///     names.push(square.to_string());
/// }
/// assert_eq!(names, ["b1", "d1", "f1", "h1", "j1"]);
/// ```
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
    pub fn iter(self) -> CellsIter {
        CellsIter(self)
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

/// The cells of a set, row by row from a1.
#[derive(Clone, Debug)]
pub struct CellsIter(Cells);

impl Iterator for CellsIter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        if self.0.is_empty() {
            return None;
        }
        let Cells(bits) = self.0;
        self.0 = Cells(bits & (bits - 1));
        Some(Cell(bits.trailing_zeros() as u8))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for CellsIter {}

impl FusedIterator for CellsIter {}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellsIter;

    fn into_iter(self) -> CellsIter {
        self.iter()
    }
}

impl IntoIterator for &Cells {
    type Item = Cell;
    type IntoIter = CellsIter;

    fn into_iter(self) -> CellsIter {
        self.iter()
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
