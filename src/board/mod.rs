//! A position drawn into a buffer, in a theme.

mod brush;
mod danger;
mod display;
mod facing;
mod glyphs;
mod grid;
mod miniature;
mod palette;
mod patterned;
mod scene;
mod solid;
mod theme;

pub(crate) use brush::{Block, Brush};
pub(crate) use danger::Danger;
pub(crate) use display::{Depth, Display};
pub(crate) use facing::{Arrow, Facing, Stride};
pub(crate) use grid::Grid;
pub(crate) use miniature::{MINIATURE, draw_miniature};
use ratatui::{buffer::Buffer, layout::Position as Point, style::Style};
pub(crate) use scene::Scene;
pub(crate) use theme::Theme;

use crate::{
    rules::{Cell, Colour, Direction, Position},
    settings::{Lang, ThemeName},
    typeset::Charset,
};

/// Returns where the terminal's own cursor belongs.
pub(crate) fn draw(
    buffer: &mut Buffer,
    grid: &Grid,
    theme: &Theme,
    scene: &Scene,
) -> Option<Point> {
    let (mut brush, grid) = (Brush(buffer), &grid.facing(scene.facing));
    if theme.is_solid {
        solid::draw(&mut brush, grid, theme, scene);
    } else {
        patterned::draw(&mut brush, grid, theme, scene);
    }
    danger::draw(&mut brush, grid, theme, scene);
    numbers(&mut brush, grid, theme, scene);
    if grid.has_labels() {
        labels(&mut brush, grid, theme, scene);
    }
    scene.cursor.map(|cell| grid.centre(cell).as_position())
}

fn numbers(brush: &mut Brush, grid: &Grid, theme: &Theme, scene: &Scene) {
    for (slot, number) in scene.numbered.into_iter().flatten().zip(1..) {
        let ink = theme.palette.shades[scene.position.piece_at(slot).unwrap_or(Colour::Red)]
            .piece
            .face;
        let (at, style) = (
            grid.centre(slot.cell()),
            Style::reset()
                .fg(ink)
                .bg(theme.palette.ground)
                .reversed()
                .bold(),
        );
        let number = if at.width > 1 { number } else { number % 10 };
        brush.text(at.x, at.y, &format!("{number:>0$}", at.width.into()), style);
    }
}

fn labels(brush: &mut Brush, grid: &Grid, theme: &Theme, scene: &Scene) {
    let lettered_across = scene.facing.line(Colour::Red) == Direction::Vertical;
    let pointed = scene.cursor.map(|cell| grid.centre(cell));
    let style = |lit| {
        if lit {
            theme.palette.accent.bold()
        } else {
            theme.palette.quiet
        }
    };
    // A diagonal meets each row and each column once.
    for cell in (0..Cell::SIZE).filter_map(|index| Cell::new(index, index)) {
        let (at, mut names) = (
            grid.centre(cell),
            [cell.letter().to_string(), cell.number().to_string()],
        );
        if !lettered_across {
            names.reverse();
        }
        let [below, beside] = names;
        brush.text(
            at.x,
            grid.area.bottom() - 1,
            &below,
            style(pointed.is_some_and(|it| it.x == at.x)),
        );
        brush.text(
            grid.area.x,
            at.y,
            &format!("{beside:>2}"),
            style(pointed.is_some_and(|it| it.y == at.y)),
        );
    }
}

/// The board as lines of plain text, drawn by the code that draws the screen.
pub(crate) fn diagram(position: &Position, charset: Charset, lang: Lang) -> String {
    let theme = Theme::new(
        ThemeName::Mono,
        Display {
            charset,
            ..Display::default()
        },
        lang,
    );
    let grid = Grid::new(1);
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

#[cfg(test)]
mod tests;
