//! Painting on a buffer, in glyphs or in blocks of colour.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
};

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

    /// The square that is one column wide and half a row high, so many of them from a corner.
    pub fn dot(corner: Rect, across: u16, down: u16) -> Self {
        let (left, top) = (
            corner.x + across,
            corner.y * Self::ROW + down * Self::ROW / 2,
        );
        Self {
            left,
            right: left + 1,
            top,
            bottom: top + Self::ROW / 2,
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

pub(crate) struct Brush<'a>(pub &'a mut Buffer);

impl Brush<'_> {
    /// By the eighths of a cell that each fills, from below.
    const LOWER: [&'static str; 8] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"];

    pub fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        for at in area.intersection(self.0.area).positions() {
            self.0[at].set_char(glyph).set_style(style);
        }
    }

    /// For text whose characters are each one column wide.
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        for (x, c) in (x..).zip(text.chars()) {
            self.0
                .cell_mut((x, y))
                .map(|cell| cell.set_char(c).set_style(style));
        }
    }

    /// The glyphs are for across, upright, and the corners in reading order.
    pub fn frame(&mut self, area: Rect, [across, upright, corners @ ..]: [char; 6], style: Style) {
        let (xs, ys) = ([area.x, area.right() - 1], [area.y, area.bottom() - 1]);
        ys.into_iter().for_each(|y| {
            self.fill(
                Rect {
                    y,
                    height: 1,
                    ..area
                },
                across,
                style,
            )
        });
        xs.into_iter().for_each(|x| {
            self.fill(
                Rect {
                    x,
                    width: 1,
                    ..area
                },
                upright,
                style,
            )
        });
        for (index, corner) in corners.into_iter().enumerate() {
            self.fill(Rect::new(xs[index % 2], ys[index / 2], 1, 1), corner, style);
        }
    }

    pub fn paint(&mut self, block: Block, colour: Color) {
        self.paint_as(block, colour, " ");
    }

    /// Whole cells get this glyph, in their background's colour, so that it shows only in a copy of
    /// the text. A cell has two colours, so a block must reach its top or its bottom.
    pub fn paint_as(&mut self, block: Block, colour: Color, glyph: &str) {
        let area = self.0.area;
        for y in (block.top / Block::ROW).max(area.y)
            ..block.bottom.div_ceil(Block::ROW).min(area.bottom())
        {
            let above = block.top.saturating_sub(y * Block::ROW);
            let below = ((y + 1) * Block::ROW).saturating_sub(block.bottom);
            for x in block.left.max(area.x)..block.right.min(area.right()) {
                let cell = &mut self.0[(x, y)];
                let (symbol, upper, lower) = match (above, below) {
                    (0, 0) => (glyph, colour, colour),
                    (0, _) => {
                        let lower = if Self::LOWER[1..].contains(&cell.symbol()) {
                            cell.fg
                        } else {
                            cell.bg
                        };
                        (Self::LOWER[usize::from(below)], colour, lower)
                    }
                    _ => (
                        Self::LOWER[usize::from(Block::ROW - above)],
                        cell.bg,
                        colour,
                    ),
                };
                cell.set_symbol(symbol).set_bg(upper).set_fg(lower);
            }
        }
    }
}
