//! One colour's view of the lattice: squares are vertices, and slots are the links between them.

use std::sync::LazyLock;

use crate::rules::{ByColour, Cell, Colour, Slot, Slots};

/// A square of one colour, numbered from its near side (0 to 4) to its far side (25 to 29).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine) struct Square(u8);

impl Square {
    /// The length of an array indexed by squares. A power of two spares the bounds checks.
    pub const SPACE: usize = 32;
    const PER_SIDE: u8 = 5;
    const COUNT: u8 = 30;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The squares whose bits are set.
    pub fn each(mut set: u32) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let square = (set != 0).then(|| Self(set.trailing_zeros() as u8));
            set &= set.wrapping_sub(1);
            square
        })
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::SPACE
    }

    /// 0 on the near side, 1 on the far side.
    pub fn side(self) -> Option<usize> {
        match self.0 / Self::PER_SIDE {
            0 => Some(0),
            Self::PER_SIDE => Some(1),
            _ => None,
        }
    }

    fn at(cell: Cell, colour: Colour) -> Self {
        let (depth, along) = match colour {
            Colour::Red => (cell.row(), cell.column()),
            Colour::White => (cell.column(), cell.row()),
        };
        Self(depth / 2 * Self::PER_SIDE + along / 2)
    }
}

pub(in crate::engine) struct Geometry {
    ends: [[Square; 2]; 64],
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
        let (mut ends, mut playable) = ([[Square::default(); 2]; 64], Slots::NONE);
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
