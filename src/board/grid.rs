//! Where each cell lies on the screen, at each scale.

use ratatui::layout::{Margin, Position, Rect};

use super::{
    Block, Facing,
    scale::{Heights, Scale},
};
use crate::rules::{Cell, Colour, Direction, Slot};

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
    pub const LARGEST_PITCH: u16 = Scale::LARGEST_PITCH;

    /// With labels to its left and below it.
    pub fn new(pitch: u16) -> Self {
        let bare = Self::bare(pitch);
        // Two digits, and a space except on the smallest board.
        let label_columns = if bare.is_small() { 2 } else { 3 };
        let ground = Rect {
            x: label_columns,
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
        let margin = empty.margin();
        let scale = empty.scale();
        let rows_first_to_last = u16::from(Cell::LAST) * pitch;
        let width = 2 * rows_first_to_last + scale.columns + 2 * margin.horizontal;
        let height = rows_first_to_last + scale.rows() + 2 * margin.vertical;
        let ground = Rect::new(0, 0, width, height);
        Self {
            area: ground,
            ground,
            ..empty
        }
    }

    /// The same board, moved so that its area has this top left.
    pub fn at(self, x: u16, y: u16) -> Self {
        // Labels stand to the left of the ground and below it, and never above.
        let labels_width = self.ground.x - self.area.x;
        let ground = Rect {
            x: x + labels_width,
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

    /// Whether a square has room for three marks side by side.
    pub(super) fn is_large(&self) -> bool {
        self.pitch > 2
    }

    fn scale(&self) -> Scale {
        Scale::of(self.pitch)
    }

    /// The ground beyond the outermost squares.
    fn margin(&self) -> Margin {
        if self.is_small() {
            Margin::new(1, 0)
        } else {
            Margin::new(self.pitch + 1, self.pitch.div_ceil(3))
        }
    }

    /// A cell's middle row.
    fn row(&self, cell: Cell) -> Rect {
        let offset = self.facing.offset(cell);
        let margin = self.margin();
        let scale = self.scale();
        let left = self.ground.x + margin.horizontal + 2 * self.pitch * offset.across;
        let top = self.ground.y + margin.vertical + scale.rows_above() + self.pitch * offset.down;
        Rect::new(left, top, scale.columns, 1)
    }

    /// The one or two terminal cells at the very middle of a cell.
    pub fn centre(&self, cell: Cell) -> Rect {
        self.row(cell)
            .inner(Margin::new((self.scale().columns - 1) / 2, 0))
    }

    /// A cell in whole rows.
    pub fn rect(&self, cell: Cell) -> Rect {
        let row = self.row(cell);
        let rows = (self.pitch / 2).max(1);
        Rect {
            y: row.y - rows / 2,
            height: rows,
            ..row
        }
    }

    fn block(&self, cell: Cell, Heights { top, bottom }: Heights) -> Block {
        let row = Block::from(self.row(cell));
        Block {
            top: row.top.saturating_add_signed(top),
            bottom: row.top.saturating_add_signed(bottom),
            ..row
        }
    }

    /// The top of a square in this cell.
    pub(super) fn face(&self, cell: Cell) -> Block {
        self.block(cell, self.scale().face)
    }

    /// The height of the lip below a face, in eighths of a row.
    pub(super) fn lip(&self) -> u16 {
        self.scale().lip
    }

    /// The ground under a cell and a little way round it.
    pub(super) fn patch(&self, cell: Cell) -> Block {
        let block = self.block(cell, self.scale().patch);
        let margin = self.pitch.div_ceil(4);
        let ground = Block::from(self.ground);
        Block {
            left: block.left - margin,
            right: block.right + margin,
            top: block.top.max(ground.top),
            bottom: block.bottom.min(ground.bottom),
        }
    }

    /// The border round two cells and what lies between them.
    pub(super) fn frame(&self, [from, to]: [Cell; 2]) -> Rect {
        self.frame_of_one(from).union(self.frame_of_one(to))
    }

    /// The border round a cell that touches neither it nor its neighbours.
    fn frame_of_one(&self, cell: Cell) -> Rect {
        let row = self.row(cell);
        let scale = self.scale();
        let margin = self.pitch.div_ceil(2).min(3);
        Rect {
            x: row.x - margin,
            y: row.y.saturating_sub(scale.rows_above() + 1),
            width: row.width + 2 * margin,
            height: scale.rows() + 2,
        }
    }

    /// The strips beyond a colour's two sides, as long as its row of squares. The upper or the left
    /// one comes first.
    pub(super) fn sides(&self, colour: Colour) -> [Rect; 2] {
        let inner = self.within_edges();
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

    /// All the cells but those of the outermost rows and columns.
    fn within_edges(&self) -> Rect {
        let opposite_corners = [1, Cell::LAST - 1]
            .into_iter()
            .filter_map(|index| Cell::new(index, index));
        opposite_corners
            .map(|cell| self.rect(cell))
            .reduce(Rect::union)
            .unwrap_or_default()
    }

    /// The cell that the mouse points at. The ground between cells belongs to the nearest slot.
    pub fn cell_at(&self, at: Position) -> Option<Cell> {
        if !self.ground.contains(at) {
            return None;
        }
        if let Some(cell) = Cell::all().find(|&cell| self.rect(cell).contains(at)) {
            return Some(cell);
        }
        Slot::all()
            .map(Slot::cell)
            .min_by_key(|&cell| squared_distance(at, self.rect(cell)))
    }
}

/// From the middle of a terminal cell to the middle of an area, as the eye sees it.
fn squared_distance(at: Position, area: Rect) -> u32 {
    let half_columns = (2 * at.x + 1).abs_diff(2 * area.x + area.width);
    let half_rows = (2 * at.y + 1).abs_diff(2 * area.y + area.height);
    // A row is as high as two columns are wide.
    u32::from(half_columns).pow(2) + u32::from(2 * half_rows).pow(2)
}
