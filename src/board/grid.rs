//! Where each cell lies on the screen, at each scale.

use ratatui::layout::{Margin, Position, Rect};

use super::{Block, Facing};
use crate::rules::{Cell, Colour, Direction, Slot};

/// The shape of a square. Heights are in eighths of a row, from the top of its middle row.
#[derive(Clone, Copy)]
struct Scale {
    /// Odd where it can be, so that labels and marks are centred.
    columns: u16,
    face: [i16; 2],
    lip: u16,
    /// The patch of ground that marks a cell.
    patch: [i16; 2],
}

/// By pitch. Each edge falls where no terminal cell needs a third colour.
const SCALES: [Scale; 8] = [
    Scale {
        columns: 1,
        face: [4, 8],
        lip: 0,
        patch: [0, 12],
    },
    Scale {
        columns: 2,
        face: [0, 6],
        lip: 2,
        patch: [-4, 12],
    },
    Scale {
        columns: 3,
        face: [-4, 6],
        lip: 2,
        patch: [-8, 12],
    },
    Scale {
        columns: 5,
        face: [-6, 8],
        lip: 4,
        patch: [-12, 18],
    },
    Scale {
        columns: 5,
        face: [-6, 8],
        lip: 4,
        patch: [-12, 18],
    },
    Scale {
        columns: 7,
        face: [-8, 16],
        lip: 4,
        patch: [-16, 28],
    },
    Scale {
        columns: 7,
        face: [-8, 16],
        lip: 4,
        patch: [-16, 28],
    },
    Scale {
        columns: 9,
        face: [-14, 16],
        lip: 5,
        patch: [-22, 29],
    },
];

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// The board with its labels.
    pub area: Rect,
    /// The board alone.
    pub(super) ground: Rect,
    /// Rows from one cell of the lattice to the next. Columns are always twice the rows.
    pub pitch: u16,
    facing: Facing,
}

impl Grid {
    pub const LARGEST_PITCH: u16 = SCALES.len() as u16;

    pub fn new(pitch: u16) -> Self {
        let bare = Self::bare(pitch);
        let ground = Rect {
            x: if pitch == 1 { 2 } else { 3 },
            ..bare.ground
        };
        Self {
            area: Rect::new(0, 0, ground.right(), ground.height + 1),
            ground,
            ..bare
        }
    }

    /// One row shorter, with the lower labels set into the board's own rim.
    pub fn tight(pitch: u16) -> Self {
        let grid = Self::new(pitch);
        Self {
            area: Rect {
                height: grid.ground.height,
                ..grid.area
            },
            ..grid
        }
    }

    /// Without labels.
    pub fn bare(pitch: u16) -> Self {
        let empty = Self {
            area: Rect::ZERO,
            ground: Rect::ZERO,
            pitch,
            facing: Facing::default(),
        };
        let (margin, [above, below], span) = (
            empty.margin(),
            empty.overhang(),
            u16::from(Cell::LAST) * pitch,
        );
        let width = 2 * span + empty.scale().columns + 2 * margin.horizontal;
        let ground = Rect::new(0, 0, width, span + 1 + above + below + 2 * margin.vertical);
        Self {
            area: ground,
            ground,
            ..empty
        }
    }

    pub fn at(self, x: u16, y: u16) -> Self {
        let ground = Rect {
            x: x + self.ground.x - self.area.x,
            y,
            ..self.ground
        };
        Self {
            area: Rect { x, y, ..self.area },
            ground,
            ..self
        }
    }

    pub fn facing(self, facing: Facing) -> Self {
        Self { facing, ..self }
    }

    pub(super) fn has_labels(&self) -> bool {
        self.area != self.ground
    }

    pub(super) fn is_tight(&self) -> bool {
        self.has_labels() && self.area.bottom() == self.ground.bottom()
    }

    /// The smallest board has no room for lips, frames, or bands along its sides.
    pub(super) fn is_small(&self) -> bool {
        self.pitch == 1
    }

    fn scale(&self) -> Scale {
        SCALES[usize::from(self.pitch) - 1]
    }

    fn margin(&self) -> Margin {
        if self.is_small() {
            Margin::new(1, 0)
        } else {
            Margin::new(self.pitch + 1, self.pitch.div_ceil(3))
        }
    }

    /// The rows that a square reaches into, above its middle row and below it.
    fn overhang(&self) -> [u16; 2] {
        let Scale {
            face: [top, bottom],
            lip,
            ..
        } = self.scale();
        [
            top.min(0).unsigned_abs().div_ceil(Block::ROW),
            (bottom.unsigned_abs() + lip).div_ceil(Block::ROW) - 1,
        ]
    }

    /// A cell's middle row.
    fn row(&self, cell: Cell) -> Rect {
        let ((x, y), margin) = (self.facing.place(cell), self.margin());
        let left = self.ground.x + margin.horizontal + 2 * self.pitch * u16::from(x);
        let top = self.ground.y + margin.vertical + self.overhang()[0] + self.pitch * u16::from(y);
        Rect::new(left, top, self.scale().columns, 1)
    }

    /// The one or two terminal cells at the very middle of a cell.
    pub fn centre(&self, cell: Cell) -> Rect {
        self.row(cell)
            .inner(Margin::new((self.scale().columns - 1) / 2, 0))
    }

    /// A cell in whole rows.
    pub fn rect(&self, cell: Cell) -> Rect {
        let (row, rows) = (self.row(cell), (self.pitch / 2).max(1));
        Rect {
            y: row.y - rows / 2,
            height: rows,
            ..row
        }
    }

    fn block(&self, cell: Cell, [top, bottom]: [i16; 2]) -> Block {
        let row = Block::from(self.row(cell));
        Block {
            top: row.top.saturating_add_signed(top),
            bottom: row.top.saturating_add_signed(bottom),
            ..row
        }
    }

    pub(super) fn face(&self, cell: Cell) -> Block {
        self.block(cell, self.scale().face)
    }

    pub(super) fn lip(&self) -> u16 {
        self.scale().lip
    }

    pub(super) fn patch(&self, cell: Cell) -> Block {
        let (block, margin) = (self.block(cell, self.scale().patch), self.pitch.div_ceil(4));
        let (ground, right) = (Block::from(self.ground), block.right + margin);
        Block {
            left: block.left - margin,
            right,
            top: block.top.max(ground.top),
            bottom: block.bottom.min(ground.bottom),
        }
    }

    /// The border round a cell that touches neither it nor its neighbours.
    pub(super) fn frame(&self, cell: Cell) -> Rect {
        let (row, [above, below], margin) = (
            self.row(cell),
            self.overhang(),
            self.pitch.div_ceil(2).min(3),
        );
        Rect::new(
            row.x - margin,
            row.y.saturating_sub(above + 1),
            row.width + 2 * margin,
            above + below + 3,
        )
    }

    pub(super) fn is_upright(&self, slot: Slot, colour: Colour) -> bool {
        (slot.direction(colour) == Direction::Vertical)
            == (self.facing.line(Colour::Red) == Direction::Vertical)
    }

    /// The strips beyond a colour's two sides, as long as its row of squares.
    pub(super) fn sides(&self, colour: Colour) -> [Rect; 2] {
        let corners = [1, Cell::LAST - 1]
            .into_iter()
            .filter_map(|index| Cell::new(index, index));
        let inner = corners
            .map(|cell| self.rect(cell))
            .reduce(Rect::union)
            .unwrap_or_default();
        let ground = self.ground;
        match self.facing.line(colour) {
            Direction::Vertical => [ground.y, ground.bottom() - 1].map(|y| Rect {
                y,
                height: 1,
                ..inner
            }),
            Direction::Horizontal => [ground.x + 1, ground.right() - 2].map(|x| Rect {
                x,
                width: 1,
                ..inner
            }),
        }
    }

    /// The cell that the mouse points at. All that is not a square or a corner belongs to a slot.
    pub fn cell_at(&self, at: Position) -> Option<Cell> {
        let distance = |slot: &Slot| {
            let rect = self.rect(slot.cell());
            let across = (2 * at.x + 1).abs_diff(2 * rect.x + rect.width);
            let down = (2 * at.y + 1).abs_diff(2 * rect.y + rect.height);
            u32::from(across).pow(2) + u32::from(2 * down).pow(2)
        };
        self.ground.contains(at).then_some(())?;
        let exact = Cell::all().find(|&cell| self.rect(cell).contains(at));
        exact.or(Slot::all().min_by_key(distance).map(Slot::cell))
    }
}
