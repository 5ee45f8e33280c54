//! The safety net's marks, which lie over the board in every theme.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
};

use super::{Brush, Grid, Scene, Theme};
use crate::{
    rules::{Cell, Cells, Slot},
    typeset::Charset,
};

/// A move that was held back, and the loss that it would allow.
#[derive(Clone, Copy)]
pub(crate) struct Danger {
    pub held: Slot,
    /// The squares and slots of the opponent's win, with those that still lack a piece.
    pub shape: Cells,
    /// The slots to mark as safe.
    pub safe: Cells,
    /// Swaps the two colours of the cross, which answers a key that changes nothing else.
    pub is_flipped: bool,
}

pub(super) fn draw(brush: &mut Brush, grid: &Grid, theme: &Theme, scene: &Scene) {
    let Some(danger) = scene.danger else { return };
    let mut painter = Painter {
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

struct Painter<'a> {
    brush: Brush<'a>,
    grid: &'a Grid,
    theme: &'a Theme,
    scene: &'a Scene,
}

impl Painter<'_> {
    /// Marks a piece that the opponent lacks.
    fn gap(&mut self, cell: Cell) {
        let marks = "!".repeat(if self.grid.pitch > 2 {
            3
        } else {
            self.grid.pitch.into()
        });
        let style = Style::reset().patch(self.theme.palette.alarm.gap).bold();
        if self.scene.cursor == Some(cell) {
            self.tile(cell, &marks, style);
        } else {
            let area = self.room_for(&marks, cell);
            self.brush.text(area.x, area.y, &marks, style);
        }
    }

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
        let pointed = Style::new()
            .fg(palette.cursor)
            .bg(palette.ground)
            .reversed();
        let style = Style::reset()
            .patch(if is_pointed { pointed } else { style })
            .bold();
        let area = self.room_for(words, cell);
        let pitch = self.grid.pitch;
        self.brush
            .fill(area.outer(Margin::new(pitch / 2, pitch / 4)), ' ', style);
        self.brush.text(area.x, area.y, words, style);
        // The smallest board has no frame to show the cursor where there is no colour.
        if is_pointed && self.grid.is_small() {
            self.brush.text(area.x - 1, area.y, ">", style);
        }
    }

    fn cross(&mut self, danger: Danger) {
        let alarm = &self.theme.palette.alarm;
        let look = usize::from(danger.is_flipped);
        let mut style = Style::reset().patch(alarm.cross[look]).bold();
        let centre = self.grid.centre(danger.held.cell());
        if self.grid.is_small() {
            self.brush.fill(centre.outer(Margin::new(1, 0)), ' ', style);
            self.brush.fill(centre, 'X', style);
            return;
        }
        // The largest area that looks square and covers no neighbour.
        let rows = self.grid.pitch | 1;
        let area = centre.outer(Margin::new(rows + 1 - centre.width, rows / 2));
        // So few blocks on a tile of another colour would look like a chequerboard.
        if rows == 3 && self.theme.charset == Charset::Unicode {
            style = Style::reset()
                .bg(self.theme.palette.ground)
                .patch(alarm.bare_cross[look]);
        }
        for at in area.intersection(self.grid.ground).positions() {
            let glyph = cross_glyph(area, at.x - area.x, at.y - area.y, self.theme.charset);
            self.brush.fill(Rect::new(at.x, at.y, 1, 1), glyph, style);
        }
    }
}

/// The part of a cross that lies in this column and row of its area.
fn cross_glyph(area: Rect, column: u16, row: u16, charset: Charset) -> char {
    // Distances from the middle are in halves of a column, and a row is two columns high.
    let across = (2 * column + 1).abs_diff(area.width);
    let [upper, lower] = [1, 3].map(|half| (4 * row + half).abs_diff(2 * area.height));
    let stroke = if area.height > 5 { 3 } else { 1 };
    let reach = if area.height > 3 {
        2 * area.height - 2
    } else {
        2 * area.height
    };
    let is_inked = |down: u16| across.abs_diff(down) <= stroke && across.max(down) <= reach;
    match (is_inked(upper), is_inked(lower), charset) {
        (false, false, _) => ' ',
        (true, false, Charset::Unicode) => '▀',
        (false, true, Charset::Unicode) => '▄',
        (true, true, Charset::Unicode) => '█',
        (_, _, Charset::Console | Charset::Ascii) => 'X',
    }
}
