//! What is written on and round a board: its coordinates, and the numbers on pieces.

use ratatui::style::Style;

use super::{Brush, Grid, Scene, Theme, solid};
use crate::rules::{Cell, Colour, Direction};

/// Numbers the pieces of a line of play, from 1.
pub(super) fn draw_numbers(brush: &mut Brush, grid: &Grid, theme: &Theme, scene: &Scene) {
    let palette = &theme.palette;
    for (slot, number) in scene.numbered_slots().zip(1..) {
        let colour = scene.position.piece_at(slot).unwrap_or(Colour::Red);
        let style = palette.inverted(palette.shades[colour].piece.face).bold();
        let centre = grid.centre(slot.cell());
        let width = usize::from(centre.width);
        // On the smallest board a second digit takes the column between this cell and the next.
        brush.text(centre.x, centre.y, &format!("{number:>width$}"), style);
    }
}

/// Writes the letters and numbers below the board and to its left, with the cursor's lit.
pub(super) fn draw_coordinates(brush: &mut Brush, grid: &Grid, theme: &Theme, scene: &Scene) {
    let cursor = scene.cursor.map(|cell| grid.centre(cell));
    // A diagonal meets each row and each column once.
    for cell in (0..Cell::SIZE).filter_map(|index| Cell::new(index, index)) {
        let centre = grid.centre(cell);
        let letter = cell.letter().to_string();
        let number = cell.number().to_string();
        let has_letters_below = scene.facing.line(Colour::Red) == Direction::Vertical;

        let below = if has_letters_below { &letter } else { &number };
        let is_cursors_column = cursor.is_some_and(|cursor| cursor.x == centre.x);
        let style = if theme.is_solid && grid.is_tight() {
            style_on_rim(theme, scene, cell, is_cursors_column)
        } else {
            coordinate_style(theme, is_cursors_column)
        };
        brush.text(centre.x, grid.area.bottom() - 1, below, style);

        let beside = if has_letters_below { &number } else { &letter };
        let is_cursors_row = cursor.is_some_and(|cursor| cursor.y == centre.y);
        let style = coordinate_style(theme, is_cursors_row);
        brush.text(grid.area.x, centre.y, &format!("{beside:>2}"), style);
    }
}

/// A tight board's lower labels stand on its rim, and all but the outermost on a side's band. That may
/// be bright or dim, so the label takes the other end of the scale.
fn style_on_rim(theme: &Theme, scene: &Scene, cell: Cell, is_lit: bool) -> Style {
    let palette = &theme.palette;
    if is_lit {
        return palette.inverted(palette.cursor).bold();
    }
    let is_reds = scene.facing.line(Colour::Red) == Direction::Vertical;
    let colour = if is_reds { Colour::Red } else { Colour::White };
    let is_on_the_band = (1..Cell::LAST).contains(&cell.row());
    let is_bright = is_on_the_band
        && solid::side_ink(palette, scene, colour) == palette.shades[colour].piece.face;
    let light = palette.shades[Colour::White].piece.face;
    Style::new().fg(if is_bright { palette.ground } else { light })
}

fn coordinate_style(theme: &Theme, is_lit: bool) -> Style {
    if is_lit {
        theme.palette.accent.bold()
    } else {
        theme.palette.quiet
    }
}
