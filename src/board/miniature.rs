//! A whole game in six rows.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
};

use super::{Block, Brush, Scene, Theme, facing::Offset, scene::Emphasis};
use crate::{rules::Cells, typeset::Charset};

pub(crate) const MINIATURE: Size = Size::new(11, 6);

/// Each cell is a dot, one column wide and half a row high. Loose squares are left out.
pub(crate) fn draw_miniature(buffer: &mut Buffer, area: Rect, theme: &Theme, scene: &Scene) {
    let mut brush = Brush(buffer);
    let area = Rect {
        width: MINIATURE.width,
        height: MINIATURE.height,
        ..area
    };
    if theme.is_solid {
        draw_in_colours(&mut brush, area, theme, scene);
    } else {
        draw_in_glyphs(&mut brush, area, theme, scene);
    }
}

fn draw_in_colours(brush: &mut Brush, area: Rect, theme: &Theme, scene: &Scene) {
    brush.paint(area.into(), theme.palette.ground);
    let inside = scene.inside();
    for thing in scene.things() {
        if !scene.is_joined(thing.cell, thing.colour) && !inside.contains(thing.cell) {
            continue;
        }
        let shades = &theme.palette.shades[thing.colour];
        let ink = if thing.emphasis == Emphasis::Faded {
            shades.faded.face
        } else {
            shades.piece.face
        };
        let offset = scene.facing.offset(thing.cell);
        brush.paint(Block::dot(area, offset.across, offset.down), ink);
    }
}

/// Glyphs cannot tell two colours apart at this size, so only the last mover's lines are drawn.
fn draw_in_glyphs(brush: &mut Brush, area: Rect, theme: &Theme, scene: &Scene) {
    let colour = !scene.position.mover();
    let pieces = scene.position.pieces(colour);
    let joined = pieces.spread() & (pieces | Cells::squares(colour));
    let dots: Vec<Offset> = joined
        .iter()
        .map(|cell| scene.facing.offset(cell))
        .collect();
    let style = Style::new()
        .fg(theme.palette.shades[colour].piece.face)
        .bg(theme.palette.ground);
    for row in 0..MINIATURE.height {
        for column in 0..MINIATURE.width {
            let has_upper = dots.contains(&Offset::new(column, 2 * row));
            let has_lower = dots.contains(&Offset::new(column, 2 * row + 1));
            let glyph = two_dots(has_upper, has_lower, theme.charset);
            brush.put(area.x + column, area.y + row, glyph, style);
        }
    }
}

/// The glyph for two dots, one above the other.
fn two_dots(has_upper: bool, has_lower: bool, charset: Charset) -> char {
    match (has_upper, has_lower, charset.has_half_blocks()) {
        (false, false, _) => ' ',
        (true, false, true) => '▀',
        (false, true, true) => '▄',
        (true, true, true) => '█',
        (true, false, _) => '"',
        (false, true, _) => 'o',
        (true, true, _) => '8',
    }
}
