//! The safety net's marks, which lie over the board in every theme.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
};

use super::{Brush, Grid, Scene, Theme, palette::Cross};
use crate::{
    rules::{Cell, Cells, Slot},
    typeset::Charset,
};

/// The most exclamation marks on one slot.
const MOST_MARKS: u16 = 3;

/// A move that was held back, and the loss that it would allow.
#[derive(Clone, Copy)]
pub(crate) struct Danger {
    pub held: Slot,
    /// The squares and slots of the opponent's win, with those that still lack a piece.
    pub shape: Cells,
    /// The slots to mark as safe.
    pub safe: Cells,
    /// Whether the cross has its two colours swapped. They swap when a key changes nothing else,
    /// so that the player sees that it was heard.
    pub is_flipped: bool,
}

pub(super) fn draw(brush: &mut Brush, grid: &Grid, theme: &Theme, scene: &Scene) {
    let Some(danger) = scene.danger else { return };
    let mut painter = DangerPainter {
        brush: Brush(brush.0),
        grid,
        theme,
        scene,
    };
    for slot in scene.lacking() {
        if !danger.safe.contains(slot) {
            painter.gap(slot.cell());
        }
    }
    painter.cross(danger);
    for cell in danger.safe.iter() {
        painter.tile(cell, "OK", theme.palette.alarm.safe);
    }
}

struct DangerPainter<'a> {
    brush: Brush<'a>,
    grid: &'a Grid,
    theme: &'a Theme,
    scene: &'a Scene,
}

impl DangerPainter<'_> {
    /// Marks a piece that the opponent lacks.
    fn gap(&mut self, cell: Cell) {
        let count = self.grid.pitch.min(MOST_MARKS);
        let marks = "!".repeat(count.into());
        let style = Style::reset().patch(self.theme.palette.alarm.gap).bold();
        if self.scene.cursor == Some(cell) {
            self.tile(cell, &marks, style);
        } else {
            let area = self.room_for(&marks, cell);
            self.brush.text(area.x, area.y, &marks, style);
        }
    }

    /// Where these words go, to be in the middle of a cell.
    fn room_for(&self, words: &str, cell: Cell) -> Rect {
        let centre = self.grid.centre(cell);
        let width = words.len() as u16;
        Rect {
            x: centre.x - (width - 1) / 2,
            width,
            ..centre
        }
    }

    /// Fills a slot, and writes on it. Under the cursor it takes the cursor's colour.
    fn tile(&mut self, cell: Cell, words: &str, style: Style) {
        let palette = &self.theme.palette;
        let is_pointed = self.scene.cursor == Some(cell);
        let style = if is_pointed {
            palette.inverted(palette.cursor).bold()
        } else {
            Style::reset().patch(style).bold()
        };
        let area = self.room_for(words, cell);
        let pitch = self.grid.pitch;
        self.brush
            .fill(area.outer(Margin::new(pitch / 2, pitch / 4)), ' ', style);
        self.brush.text(area.x, area.y, words, style);
        // The smallest board has no frame round the cursor, so without colour it needs a sign.
        if is_pointed && self.grid.is_small() {
            self.brush.text(area.x - 1, area.y, ">", style);
        }
    }

    /// Crosses out the move that was held back.
    fn cross(&mut self, danger: Danger) {
        let palette = &self.theme.palette;
        let charset = self.theme.charset;
        let Cross { on_tile, bare } = if danger.is_flipped {
            palette.alarm.flipped_cross
        } else {
            palette.alarm.cross
        };
        let mut style = Style::reset().patch(on_tile).bold();
        let centre = self.grid.centre(danger.held.cell());
        if self.grid.is_small() {
            self.brush.fill(centre.outer(Margin::new(1, 0)), ' ', style);
            self.brush.fill(centre, 'X', style);
            return;
        }
        // The largest area that looks square and covers no neighbour. Its rows are odd in number,
        // so that one of them is the middle.
        let rows = 2 * (self.grid.pitch / 2) + 1;
        let area = centre.outer(Margin::new(rows + 1 - centre.width, rows / 2));
        // So few blocks on a tile of another colour would look like a chequerboard.
        if rows == 3 && charset.has_half_blocks() {
            style = Style::reset().bg(palette.ground).patch(bare);
        }
        for at in area.intersection(self.grid.ground).positions() {
            let glyph = cross_glyph(area, at.x - area.x, at.y - area.y, charset);
            self.brush.put(at.x, at.y, glyph, style);
        }
    }
}

/// The part of a cross that lies in this column and row of its area.
fn cross_glyph(area: Rect, column: u16, row: u16, charset: Charset) -> char {
    let is_upper_inked = is_on_cross(area, column, 2 * row);
    let is_lower_inked = is_on_cross(area, column, 2 * row + 1);
    match (is_upper_inked, is_lower_inked) {
        (false, false) => ' ',
        _ if !charset.has_half_blocks() => 'X',
        (true, false) => '▀',
        (false, true) => '▄',
        (true, true) => '█',
    }
}

/// Whether a dot, one column wide and half a row high, is near a diagonal of the area.
fn is_on_cross(area: Rect, column: u16, half_row: u16) -> bool {
    // Distances run from the middle of the area to the middle of the dot, in halves of a dot.
    let to_top = 2 * area.height;
    let across = (2 * column + 1).abs_diff(area.width);
    let down = (2 * half_row + 1).abs_diff(to_top);
    // A larger cross has thicker strokes, which stop a dot short of the tile's rim.
    let thickness = if area.height > 5 { 3 } else { 1 };
    let reach = if area.height > 3 { to_top - 2 } else { to_top };
    across.abs_diff(down) <= thickness && across.max(down) <= reach
}
