//! A position drawn into a buffer, in a theme.

mod arrow;
mod border;
mod brush;
mod danger;
mod display;
mod facing;
mod glyphs;
mod grid;
mod labels;
mod miniature;
mod palette;
mod patterned;
mod scale;
mod scene;
mod solid;
mod theme;

pub(crate) use arrow::Arrow;
pub(crate) use brush::{Block, Brush};
pub(crate) use danger::Danger;
pub(crate) use display::{Depth, Display};
pub(crate) use facing::{Facing, Stride};
pub(crate) use grid::Grid;
pub(crate) use miniature::{MINIATURE, draw_miniature};
use ratatui::{buffer::Buffer, layout::Position as Point};
pub(crate) use scene::Scene;
pub(crate) use theme::Theme;

use crate::{
    rules::Position,
    settings::{Lang, ThemeName},
    typeset::Charset,
};

/// Draws a scene, and returns where the terminal's own cursor belongs.
pub(crate) fn draw(
    buffer: &mut Buffer,
    grid: &Grid,
    theme: &Theme,
    scene: &Scene,
) -> Option<Point> {
    let mut brush = Brush(buffer);
    let grid = &grid.facing(scene.facing);
    if theme.is_solid {
        solid::draw(&mut brush, grid, theme, scene);
    } else {
        patterned::draw(&mut brush, grid, theme, scene);
    }
    danger::draw(&mut brush, grid, theme, scene);
    labels::draw_numbers(&mut brush, grid, theme, scene);
    if grid.has_labels() {
        labels::draw_coordinates(&mut brush, grid, theme, scene);
    }
    scene.cursor.map(|cell| grid.centre(cell).as_position())
}

/// The board as lines of plain text, drawn by the code that draws the screen.
pub(crate) fn diagram(position: &Position, charset: Charset, lang: Lang) -> String {
    let display = Display {
        charset,
        ..Display::default()
    };
    let theme = Theme::new(ThemeName::Mono, display, lang);
    let grid = Grid::new(1);
    let mut buffer = Buffer::empty(grid.area);
    draw(&mut buffer, &grid, &theme, &Scene::new(*position));
    lines(&buffer).trim_end().into()
}

/// A buffer's text, without the spaces at the ends of lines.
pub(crate) fn lines(buffer: &Buffer) -> String {
    let mut text = String::new();
    for row in buffer.content.chunks(buffer.area.width.max(1).into()) {
        let line: String = row.iter().map(|cell| cell.symbol()).collect();
        text.push_str(line.trim_end());
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests;
