//! One colour's view of the lattice: squares are vertices, and slots are the links between them.

use std::sync::LazyLock;

use crate::rules::{ByColour, Cell, Colour, Slot, Slots};

/// A colour's two sides, as indices into arrays that hold something for each.
pub(super) const NEAR: usize = 0;
pub(super) const FAR: usize = 1;

/// The length of an array indexed by slots.
const SLOT_SPACE: usize = 64;

/// A square of one colour, numbered from its near side (0 to 4) to its far side (25 to 29).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine) struct Square(u8);

impl Square {
    /// The length of an array indexed by squares. A power of two spares the bounds checks.
    pub const SPACE: usize = 32;
    const PER_SIDE: u8 = 5;
    const COUNT: u8 = 30;
    const LAST_ROW: u8 = Self::COUNT / Self::PER_SIDE - 1;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The squares whose bits are set.
    pub fn each(mut set: u32) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            if set == 0 {
                return None;
            }
            let lowest = Self(set.trailing_zeros() as u8);
            set &= set - 1;
            Some(lowest)
        })
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::SPACE
    }

    /// This square's bit in a set of squares.
    pub fn bit(self) -> u32 {
        1 << self.index()
    }

    /// `NEAR` or `FAR`, if the square lies on a side.
    pub fn side(self) -> Option<usize> {
        match self.0 / Self::PER_SIDE {
            0 => Some(NEAR),
            Self::LAST_ROW => Some(FAR),
            _ => None,
        }
    }

    fn at(cell: Cell, colour: Colour) -> Self {
        // A colour's squares lie on every second row and column of cells.
        let row = cell.row() / 2;
        let column = cell.column() / 2;
        match colour {
            Colour::Red => Self(row * Self::PER_SIDE + column),
            Colour::White => Self(column * Self::PER_SIDE + row),
        }
    }
}

/// What never changes for one colour.
pub(in crate::engine) struct Geometry {
    /// For each slot, the two squares that a piece in it joins.
    ends: [[Square; 2]; SLOT_SPACE],
    /// The slots that this colour may play.
    pub playable: Slots,
    /// Those of them that only this colour may play.
    pub edge: Slots,
}

impl Geometry {
    pub fn of(colour: Colour) -> &'static Self {
        static BOTH: LazyLock<ByColour<Geometry>> =
            LazyLock::new(|| ByColour::from_fn(Geometry::new));
        &BOTH[colour]
    }

    pub fn ends(&self, slot: Slot) -> [Square; 2] {
        self.ends[slot.index()]
    }

    fn new(colour: Colour) -> Self {
        let mut ends = [[Square::default(); 2]; SLOT_SPACE];
        let mut playable = Slots::NONE;
        for slot in Slot::all() {
            if let Some(cells) = slot.ends(colour) {
                ends[slot.index()] = cells.map(|cell| Square::at(cell, colour));
                playable |= slot;
            }
        }
        let edge = Slot::all()
            .filter(|slot| slot.edge_of() == Some(colour))
            .collect();
        Self {
            ends,
            playable,
            edge,
        }
    }
}
