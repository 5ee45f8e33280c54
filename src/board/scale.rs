//! The shape of a square, at each size of board.

use super::Block;

/// A top and a bottom, in eighths of a row, counted down from the top of a cell's middle row.
#[derive(Clone, Copy)]
pub(super) struct Heights {
    pub top: i16,
    pub bottom: i16,
}

impl Heights {
    const fn new(top: i16, bottom: i16) -> Self {
        Self { top, bottom }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// Odd where it can be, so that labels and marks are centred.
    pub columns: u16,
    pub face: Heights,
    /// The height of the lip below the face, in eighths of a row.
    pub lip: u16,
    /// The patch of ground that marks a cell.
    pub patch: Heights,
}

impl Scale {
    pub const LARGEST_PITCH: u16 = SCALES.len() as u16;

    pub fn of(pitch: u16) -> Self {
        SCALES[usize::from(pitch) - 1]
    }

    /// The rows that a square reaches into, above its middle row.
    pub fn rows_above(self) -> u16 {
        self.face.top.min(0).unsigned_abs().div_ceil(Block::ROW)
    }

    /// The rows that a square and its lip reach into, below its middle row.
    pub fn rows_below(self) -> u16 {
        (self.face.bottom.unsigned_abs() + self.lip).div_ceil(Block::ROW) - 1
    }

    /// All the rows that a square reaches into.
    pub fn rows(self) -> u16 {
        self.rows_above() + 1 + self.rows_below()
    }
}

/// One for each pitch, from 1 up. Each top and bottom falls where no terminal cell needs a third colour.
const SCALES: [Scale; 8] = [
    Scale {
        columns: 1,
        face: Heights::new(4, 8),
        lip: 0,
        patch: Heights::new(0, 12),
    },
    Scale {
        columns: 2,
        face: Heights::new(0, 6),
        lip: 2,
        patch: Heights::new(-4, 12),
    },
    Scale {
        columns: 3,
        face: Heights::new(-4, 6),
        lip: 2,
        patch: Heights::new(-8, 12),
    },
    Scale {
        columns: 5,
        face: Heights::new(-6, 8),
        lip: 4,
        patch: Heights::new(-12, 18),
    },
    Scale {
        columns: 5,
        face: Heights::new(-6, 8),
        lip: 4,
        patch: Heights::new(-12, 18),
    },
    Scale {
        columns: 7,
        face: Heights::new(-8, 16),
        lip: 4,
        patch: Heights::new(-16, 28),
    },
    Scale {
        columns: 7,
        face: Heights::new(-8, 16),
        lip: 4,
        patch: Heights::new(-16, 28),
    },
    Scale {
        columns: 9,
        face: Heights::new(-14, 16),
        lip: 5,
        patch: Heights::new(-22, 29),
    },
];
