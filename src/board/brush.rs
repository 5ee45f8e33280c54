//! Painting on a buffer, in glyphs or in blocks of colour.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Style},
};

use super::border::Border;

/// An area whose top and bottom are counted in eighths of a row, as block glyphs allow.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub left: u16,
    pub right: u16,
    pub top: u16,
    pub bottom: u16,
}

impl Block {
    pub const ROW: u16 = 8;
    pub const HALF_ROW: u16 = Self::ROW / 2;

    /// A dot is one column wide and half a row high, and so looks square. This is the one that
    /// lies so many dots across and down from an area's top left.
    pub fn dot(area: Rect, across: u16, down: u16) -> Self {
        let left = area.x + across;
        let top = area.y * Self::ROW + down * Self::HALF_ROW;
        Self {
            left,
            right: left + 1,
            top,
            bottom: top + Self::HALF_ROW,
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
            top: self.top.min(other.top),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

impl From<Rect> for Block {
    fn from(rect: Rect) -> Self {
        Self {
            left: rect.x,
            right: rect.right(),
            top: rect.y * Self::ROW,
            bottom: rect.bottom() * Self::ROW,
        }
    }
}

/// The glyph at each index fills that many eighths of a terminal cell, from below.
const LOWER_EIGHTHS: [&str; 8] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"];

pub(crate) struct Brush<'a>(pub &'a mut Buffer);

impl Brush<'_> {
    pub fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        for cell in self.cells_in(area) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub(super) fn set_ground(&mut self, area: Rect, colour: Color) {
        for cell in self.cells_in(area) {
            cell.set_bg(colour);
        }
    }

    /// Those that are on the screen, row by row. That is quicker than finding each by its place.
    fn cells_in(&mut self, area: Rect) -> impl Iterator<Item = &mut Cell> {
        let screen = self.0.area;
        let area = area.intersection(screen);
        let rows = self.0.content.chunks_mut(screen.width.max(1).into());
        let rows = rows
            .skip(area.y.saturating_sub(screen.y).into())
            .take(area.height.into());
        let left = usize::from(area.x.saturating_sub(screen.x));
        rows.flat_map(move |row| row.iter_mut().skip(left).take(area.width.into()))
    }

    /// For text whose characters are each one column wide.
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        for (x, glyph) in (x..).zip(text.chars()) {
            self.put(x, y, glyph, style);
        }
    }

    /// Writes one glyph, unless it is off the screen.
    pub(super) fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.0.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Draws a border on the outermost rows and columns of an area.
    pub(super) fn frame(&mut self, area: Rect, border: Border, style: Style) {
        let left = area.x;
        let right = area.right() - 1;
        let top = area.y;
        let bottom = area.bottom() - 1;
        for x in left..=right {
            self.put(x, top, border.across, style);
            self.put(x, bottom, border.across, style);
        }
        for y in top..=bottom {
            self.put(left, y, border.upright, style);
            self.put(right, y, border.upright, style);
        }
        self.put(left, top, border.top_left, style);
        self.put(right, top, border.top_right, style);
        self.put(left, bottom, border.bottom_left, style);
        self.put(right, bottom, border.bottom_right, style);
    }

    /// Moves each edge that has been painted in an area to the nearest half of a row, for a font that
    /// has no other blocks.
    pub(super) fn round_to_halves(&mut self, area: Rect) {
        for cell in self.cells_in(area) {
            let colour = match LOWER_EIGHTHS
                .iter()
                .position(|&glyph| glyph == cell.symbol())
            {
                None | Some(0) => continue,
                Some(3..=5) => {
                    cell.set_symbol("▄");
                    continue;
                }
                Some(1 | 2) => cell.bg,
                Some(_) => cell.fg,
            };
            cell.set_symbol("█").set_fg(colour).set_bg(colour);
        }
    }

    pub fn paint(&mut self, block: Block, colour: Color) {
        self.paint_as(block, colour, " ");
    }

    /// Paints a block, with this glyph in the terminal cells that it covers whole. The glyph has its
    /// background's colour, so it shows only when the screen is copied as text.
    ///
    /// A terminal cell has only two colours, so the block must reach the top or the bottom of each.
    pub fn paint_as(&mut self, block: Block, colour: Color, glyph: &str) {
        let area = self.0.area;
        let first_row = (block.top / Block::ROW).max(area.y);
        let end_row = block.bottom.div_ceil(Block::ROW).min(area.bottom());
        for y in first_row..end_row {
            // The eighths of this row that the block leaves as they are.
            let above = block.top.saturating_sub(y * Block::ROW);
            let below = ((y + 1) * Block::ROW).saturating_sub(block.bottom);
            for x in block.left.max(area.x)..block.right.min(area.right()) {
                let cell = &mut self.0[(x, y)];
                if above > 0 {
                    paint_lower_part(cell, Block::ROW - above, colour);
                } else if below > 0 {
                    paint_upper_part(cell, Block::ROW - below, colour);
                } else {
                    cell.set_symbol(glyph).set_bg(colour).set_fg(colour);
                }
            }
        }
    }
}

/// The glyph takes the colour, and the background still shows above it.
fn paint_lower_part(cell: &mut Cell, eighths: u16, colour: Color) {
    cell.set_symbol(LOWER_EIGHTHS[usize::from(eighths)])
        .set_fg(colour);
}

/// Glyphs fill only from below. So the background takes the colour, and the glyph covers the rest
/// in the colour that was there.
fn paint_upper_part(cell: &mut Cell, eighths: u16, colour: Color) {
    let is_split = LOWER_EIGHTHS[1..].contains(&cell.symbol());
    let lower_colour = if is_split { cell.fg } else { cell.bg };
    paint_lower_part(cell, Block::ROW - eighths, lower_colour);
    cell.set_bg(colour);
}
