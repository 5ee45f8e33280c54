//! Where each cell lies on the screen.

use ratatui::layout::{Margin, Position, Rect, Size};

use super::Facing;
use crate::rules::{Cell, Slot};

/// The board's place and scale.
pub(crate) struct Grid {
    /// The board with its margins and labels.
    pub area: Rect,
    /// Rows from one cell of the lattice to the next. Columns are always twice the rows.
    pitch: u16,
}

impl Grid {
    pub const LARGEST_PITCH: u16 = 8;

    pub fn new(pitch: u16, at: Position) -> Self {
        let rows = u16::from(Cell::LAST) * pitch + pitch.div_ceil(2);
        let margins = if pitch > 1 { Size::new(7, 2) } else { Size::new(3, 1) };
        Self { area: Rect::new(at.x, at.y, 2 * rows + margins.width, rows + margins.height), pitch }
    }

    /// The smallest board is drawn in lines, not bars, and has no room for rails along its sides.
    pub fn is_thin(&self) -> bool {
        self.pitch == 1
    }

    /// Where the cell at a place on the screen's lattice is drawn.
    pub fn cell(&self, (x, y): (u8, u8)) -> Rect {
        let (frame, rows) = (u16::from(!self.is_thin()), self.pitch.div_ceil(2));
        let left = self.area.x + 3 + frame + 2 * self.pitch * u16::from(x);
        Rect::new(
            left,
            self.area.y + frame + self.pitch * u16::from(y),
            2 * rows - u16::from(self.is_thin()),
            rows,
        )
    }

    /// A cell grown up to its neighbours: across, upright, or both.
    pub fn stretched(&self, place: (u8, u8), across: bool, upright: bool) -> Rect {
        let cell = self.cell(place);
        let x = if across { 2 * self.pitch - cell.width } else { 0 };
        let y = if upright { self.pitch - cell.height } else { 0 };
        Rect::new(cell.x - x, cell.y - y, cell.width + 2 * x, cell.height + 2 * y)
    }

    /// The cell that the mouse points at. All that is not a square or a corner belongs to a slot.
    pub fn cell_at(&self, at: Position, facing: Facing) -> Option<Cell> {
        let lattice = self.cell((0, 0)).union(self.cell((Cell::LAST, Cell::LAST)));
        if !lattice.outer(Margin::new(2, 1)).intersection(self.area).contains(at) {
            return None;
        }
        let drawn = |cell: Cell| self.cell(facing.place(cell));
        let distance = |slot: &Slot| {
            let rect = drawn(slot.cell());
            let across = (2 * at.x + 1).abs_diff(2 * rect.x + rect.width);
            let down = (2 * at.y + 1).abs_diff(2 * rect.y + rect.height);
            u32::from(across).pow(2) + u32::from(2 * down).pow(2)
        };
        let exact = Cell::all().find(|&cell| drawn(cell).contains(at));
        exact.or(Slot::all().min_by_key(distance).map(Slot::cell))
    }
}
