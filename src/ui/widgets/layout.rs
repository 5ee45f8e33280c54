//! Where things go at each size of terminal.

use ratatui::layout::{Rect, Size};

use crate::board::Grid;

pub(in crate::ui) struct Layout {
    pub grid: Grid,
    pub panel: Rect,
    /// Where the panel is too narrow for sentences: the line above the board, and the one below.
    pub strips: Option<(Rect, Rect)>,
    /// The keys of a screen with the board.
    pub board_keys: Rect,
    /// The whole of a screen without the board, less the row of its keys.
    pub page: Rect,
    /// The middle of that, as large as is good to read.
    pub sheet: Rect,
}

impl Layout {
    pub const SMALLEST: Size = Size::new(40, 15);
    const WIDE_PANEL: u16 = 27;
    const WIDEST_PANEL: u16 = 36;
    const NARROW_PANEL: u16 = 14;
    const WIDEST_SHEET: u16 = 60;
    const TALLEST_SHEET: u16 = 28;
    const KEY_ROWS: u16 = 3;

    /// The layout with the largest board that fits.
    pub fn new(size: Size) -> Option<Self> {
        let mut large_boards = (2..=Grid::LARGEST_PITCH).rev().map(Grid::new);
        let beside_a_wide_panel = large_boards.find_map(|grid| Self::arrange(size, grid, false));
        // The smallest board is too short for a wide panel to hold everything, and beside a large
        // one a narrow panel would look lost.
        beside_a_wide_panel
            .or_else(|| Self::arrange(size, Grid::tight(2), false))
            .or_else(|| Self::arrange(size, Grid::new(2), true))
            .or_else(|| Self::arrange(size, Grid::new(1), true))
    }

    pub fn is_stacked(&self) -> bool {
        self.strips.is_some()
    }

    /// The keys of a screen without the board.
    pub fn keys(&self, above: Rect) -> Rect {
        Rect {
            y: above.bottom(),
            height: 1,
            ..above
        }
    }

    fn arrange(size: Size, grid: Grid, stacked: bool) -> Option<Self> {
        let (least, gap, strips) = if stacked {
            (Self::NARROW_PANEL, 1, 3)
        } else {
            (Self::WIDE_PANEL, grid.pitch - 1, 0)
        };
        let room = size
            .width
            .checked_sub(grid.area.width + gap)
            .filter(|&room| room >= least)?;
        // A spare column is a margin.
        let panel_width = (room - u16::from(room > least)).min(Self::WIDEST_PANEL);
        let (width, height) = (
            grid.area.width + gap + panel_width,
            grid.area.height + strips,
        );
        let (x, y) = (
            (size.width - width) / 2,
            size.height.checked_sub(height)? / 2,
        );
        let grid = grid.at(x, y + u16::from(stacked));
        let key_rows = if stacked { 0 } else { Self::KEY_ROWS };
        let panel = Rect::new(
            grid.area.right() + gap,
            grid.area.y,
            panel_width,
            grid.area.height - key_rows,
        );
        let row = |y| Rect::new(x, y, width, 1);
        let (top, side) = if stacked { (0, 0) } else { (1, 1) };
        let page = Rect::new(x + side, y + top, width - side, height - 1 - top);
        let sheet_width = page.width.min(Self::WIDEST_SHEET);
        let sheet_height = page.height.min(Self::TALLEST_SHEET);
        Some(Self {
            grid,
            panel,
            strips: stacked.then(|| (row(y), row(grid.area.bottom()))),
            board_keys: if stacked {
                row(y + height - 1)
            } else {
                Rect {
                    y: panel.bottom(),
                    height: key_rows,
                    ..panel
                }
            },
            page,
            sheet: Rect::new(
                page.x + (page.width - sheet_width) / 2,
                page.y + (page.height - sheet_height) / 2,
                sheet_width,
                sheet_height,
            ),
        })
    }
}
