//! A position drawn into a buffer, in a theme.

mod display;
mod facing;
mod glyphs;
mod grid;
mod paint;
mod palette;
mod theme;

pub(crate) use display::{Depth, Display};
pub(crate) use facing::{Arrow, Facing};
pub(crate) use glyphs::Pattern;
pub(crate) use grid::Grid;
pub(crate) use paint::{Scene, draw, fill};
use ratatui::buffer::Buffer;
pub(crate) use theme::Theme;

use crate::{
    rules::Position,
    settings::{Lang, ThemeName},
    typeset::Charset,
};

/// The board as lines of plain text, drawn by the code that draws the screen.
pub(crate) fn diagram(position: &Position, charset: Charset, lang: Lang) -> String {
    let theme = Theme::new(ThemeName::Mono, Display { charset, ..Display::default() }, lang, true);
    let grid = Grid::new(1, Default::default());
    let mut buffer = Buffer::empty(grid.area);
    draw(&mut buffer, &grid, &theme, &Scene::new(*position));
    lines(&buffer).trim_end().into()
}

/// A buffer's text, without the spaces at the ends of lines.
pub(crate) fn lines(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}
