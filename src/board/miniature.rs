//! A whole game in six rows.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
};

use super::{Block, Brush, Scene, Theme, scene::Emphasis};
use crate::{rules::Cells, typeset::Charset};

pub(crate) const MINIATURE: Size = Size::new(11, 6);

/// Each cell is a dot, and loose squares are left out. Without solid colours two sides cannot be
/// told apart at this size, so only the last mover's lines are drawn.
pub(crate) fn draw_miniature(buffer: &mut Buffer, area: Rect, theme: &Theme, scene: &Scene) {
    let (mut brush, palette, position) = (Brush(buffer), &theme.palette, scene.position);
    let area = Rect {
        width: MINIATURE.width,
        height: MINIATURE.height,
        ..area
    };
    let dot = |cell| <[u8; 2]>::from(scene.facing.place(cell)).map(u16::from);
    if theme.is_solid {
        brush.paint(area.into(), palette.ground);
        for (cell, colour, emphasis) in scene.things() {
            let (shades, [x, y]) = (palette.shades[colour], dot(cell));
            let ink = if emphasis == Emphasis::Faded {
                shades.faded
            } else {
                shades.piece
            };
            let is_joined = position.pieces(colour).spread().contains(cell);
            if is_joined || scene.inside().contains(cell) {
                brush.paint(Block::dot(area, x, y), ink.face);
            }
        }
        return;
    }
    let colour = !position.mover();
    let lines: Vec<_> = (position.pieces(colour).spread()
        & (position.pieces(colour) | Cells::squares(colour)))
    .iter()
    .map(dot)
    .collect();
    let glyphs = if theme.charset == Charset::Unicode {
        [' ', '▀', '▄', '█']
    } else {
        [' ', '"', 'o', '8']
    };
    for (x, y) in (0..MINIATURE.width).flat_map(|x| (0..MINIATURE.height).map(move |y| (x, y))) {
        let halves = usize::from(lines.contains(&[x, 2 * y]))
            + 2 * usize::from(lines.contains(&[x, 2 * y + 1]));
        let style = Style::new()
            .fg(palette.shades[colour].piece.face)
            .bg(palette.ground);
        brush.fill(
            Rect::new(area.x + x, area.y + y, 1, 1),
            glyphs[halves],
            style,
        );
    }
}
