//! Where things go at each size of terminal.

use ratatui::layout::{Position, Rect, Size};

use crate::rules::Cell;

/// The board's place and scale.
pub(in crate::ui) struct Grid {
    /// The board with its margins and labels.
    pub area: Rect,
    /// Rows from one cell of the lattice to the next. Columns are always twice the rows.
    pitch: u16,
}

impl Grid {
    const LARGEST_PITCH: u16 = 8;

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
}

pub(in crate::ui) struct Layout {
    pub grid: Grid,
    pub panel: Rect,
    /// Where the panel is too narrow for sentences: the line above the board, and the two below.
    pub strips: Option<(Rect, Rect)>,
    pub keys: Rect,
    /// For screens with no board.
    pub sheet: Rect,
}

impl Layout {
    pub const SMALLEST: Size = Size::new(40, 15);
    const WIDE_PANEL: u16 = 29;
    const WIDEST_PANEL: u16 = 40;
    const NARROW_PANEL: u16 = 14;
    const WIDEST_SHEET: u16 = 60;

    /// The layout with the largest board that fits.
    pub fn new(size: Size) -> Option<Self> {
        let mut choices = (1..=Grid::LARGEST_PITCH).rev().flat_map(|it| [(it, false), (it, true)]);
        choices.find_map(|(pitch, stacked)| Self::arrange(size, pitch, stacked))
    }

    pub fn is_stacked(&self) -> bool {
        self.strips.is_some()
    }

    fn arrange(size: Size, pitch: u16, stacked: bool) -> Option<Self> {
        // The smallest board is too short for a wide panel to hold everything, and beside a large
        // one a narrow panel would look lost.
        if if stacked { pitch > 2 } else { pitch == 1 } {
            return None;
        }
        let board = Grid::new(pitch, Position::ORIGIN).area;
        let (least, strips) =
            if stacked { (Self::NARROW_PANEL, 2) } else { (Self::WIDE_PANEL + 1, 0) };
        let (gap, margin) = (pitch.div_ceil(2), u16::from(!stacked));
        let room = size.width.checked_sub(board.width + gap).filter(|&room| room >= least)?;
        let panel_width = room.min(Self::WIDEST_PANEL);
        let (width, height) = (board.width + gap + panel_width, board.height + strips + 1);
        let (x, y) = ((size.width - width) / 2, size.height.checked_sub(height)? / 2);
        let grid = Grid::new(pitch, Position::new(x, y + strips / 2));
        let sheet_width = width.min(Self::WIDEST_SHEET);
        let sheet_top = if stacked { 0 } else { height / 12 };
        Some(Self {
            panel: Rect::new(
                grid.area.right() + gap,
                grid.area.y,
                panel_width - margin,
                board.height,
            ),
            strips: stacked
                .then(|| (Rect::new(x, y, width, 1), Rect::new(x, grid.area.bottom(), width, 2))),
            keys: Rect::new(x, y + height - 1, width, 1),
            sheet: Rect::new(
                x + (width - sheet_width) / 2,
                y + sheet_top,
                sheet_width,
                height - 1 - sheet_top,
            ),
            grid,
        })
    }
}
