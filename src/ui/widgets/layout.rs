//! Where things go at each size of terminal.

use ratatui::layout::{Position, Rect, Size};

use crate::board::Grid;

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
