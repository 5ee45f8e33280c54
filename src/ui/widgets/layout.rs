//! Where things go at each size of terminal.

use ratatui::layout::{Rect, Size};

use super::{centred, first_rows, indent, row_at, skip_rows};
use crate::board::Grid;

/// The row above the board and the row below it.
#[derive(Clone, Copy)]
pub(in crate::ui) struct Strips {
    pub top: Rect,
    pub bottom: Rect,
}

pub(in crate::ui) struct Layout {
    pub grid: Grid,
    pub panel: Rect,
    /// Where sentences go, if the panel is too narrow for them.
    pub strips: Option<Strips>,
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
    /// The rows for keys at the foot of a wide panel.
    const KEY_ROWS: u16 = 3;
    /// The rows that a stacked layout adds to the board: the two strips and the keys.
    const STACKED_ROWS: u16 = 3;

    /// The layout with the largest board that fits.
    pub fn new(size: Size) -> Option<Self> {
        for pitch in (2..=Grid::LARGEST_PITCH).rev() {
            if let Some(layout) = Self::with_wide_panel(size, Grid::new(pitch)) {
                return Some(layout);
            }
        }
        // The smallest board is too short for a wide panel to hold everything, and beside a large
        // one a narrow panel would look lost.
        Self::with_wide_panel(size, Grid::tight(2))
            .or_else(|| Self::stacked(size, Grid::new(2)))
            .or_else(|| Self::stacked(size, Grid::new(1)))
    }

    /// Whether the panel is narrow, so that sentences go above and below the board.
    pub fn is_stacked(&self) -> bool {
        self.strips.is_some()
    }

    /// The row for the keys of a screen without the board: just below this area, and as wide.
    pub fn key_row_below(above: Rect) -> Rect {
        row_at(above, above.bottom())
    }

    /// The board, and beside it a panel that holds all the words and the keys.
    fn with_wide_panel(size: Size, grid: Grid) -> Option<Self> {
        let gap = grid.pitch - 1;
        let panel_width = Self::panel_width(size, grid.area.width + gap, Self::WIDE_PANEL)?;
        let width = grid.area.width + gap + panel_width;
        let whole = middle_of_screen(size, width, grid.area.height)?;
        let grid = grid.at(whole.x, whole.y);
        let beside = indent(whole, grid.area.width + gap);
        let panel = first_rows(beside, whole.height - Self::KEY_ROWS);
        // A page has a margin to its left and above it, and the row of its keys below.
        let page = Rect::new(whole.x + 1, whole.y + 1, whole.width - 1, whole.height - 2);
        Some(Self {
            grid,
            panel,
            strips: None,
            board_keys: skip_rows(beside, panel.height),
            page,
            sheet: Self::sheet_on(page),
        })
    }

    /// From the top: a strip, the board beside a narrow panel, another strip, and the keys.
    fn stacked(size: Size, grid: Grid) -> Option<Self> {
        let gap = 1;
        let panel_width = Self::panel_width(size, grid.area.width + gap, Self::NARROW_PANEL)?;
        let width = grid.area.width + gap + panel_width;
        let whole = middle_of_screen(size, width, grid.area.height + Self::STACKED_ROWS)?;
        let grid = grid.at(whole.x, whole.y + 1);
        let beside = first_rows(skip_rows(whole, 1), grid.area.height);
        let row = |y| row_at(whole, y);
        let page = first_rows(whole, whole.height - 1);
        Some(Self {
            grid,
            panel: indent(beside, grid.area.width + gap),
            strips: Some(Strips {
                top: row(whole.y),
                bottom: row(grid.area.bottom()),
            }),
            board_keys: row(page.bottom()),
            page,
            sheet: Self::sheet_on(page),
        })
    }

    /// The panel's width once so many columns are taken. `None` if it would be less than `least`.
    fn panel_width(size: Size, taken: u16, least: u16) -> Option<u16> {
        let room = size.width.saturating_sub(taken);
        if room < least {
            return None;
        }
        // If a column can be spared, it is left as a margin.
        Some((room - 1).clamp(least, Self::WIDEST_PANEL))
    }

    fn sheet_on(page: Rect) -> Rect {
        let width = page.width.min(Self::WIDEST_SHEET);
        let height = page.height.min(Self::TALLEST_SHEET);
        middle_of(page, width, height)
    }
}

/// `None` if the screen is too small.
fn middle_of_screen(screen: Size, width: u16, height: u16) -> Option<Rect> {
    if width > screen.width || height > screen.height {
        return None;
    }
    let screen = Rect::new(0, 0, screen.width, screen.height);
    Some(middle_of(screen, width, height))
}

fn middle_of(area: Rect, width: u16, height: u16) -> Rect {
    let below_margin = skip_rows(area, (area.height - height) / 2);
    centred(first_rows(below_margin, height), width)
}
