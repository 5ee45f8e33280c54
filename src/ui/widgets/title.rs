//! The game's name, built of its own pieces.

use ratatui::{layout::Rect, style::Style};

use super::{Pen, centred, row_at};
use crate::{board::Block, rules::Colour, typeset::Charset};

/// Each `#` is a dot, one column wide and half a row high. A space parts two letters.
const DOTS: [&str; 7] = [
    "##### ##### #...# #...# ##### ##### ##### ### ##### #...# #####",
    "#.... #...# ##..# ##..# #.... #.... ..#.. .#. #...# ##..# #....",
    "#.... #...# ##..# ##..# #.... #.... ..#.. .#. #...# ##..# #....",
    "#.... #...# #.#.# #.#.# ####. #.... ..#.. .#. #...# #.#.# #####",
    "#.... #...# #..## #..## #.... #.... ..#.. .#. #...# #..## ....#",
    "#.... #...# #...# #...# #.... #.... ..#.. .#. #...# #...# ....#",
    "##### ##### #...# #...# ##### ##### ..#.. ### ##### #...# #####",
];
/// The same in thin lines. Here too a space parts two letters, and a `.` is a blank within one.
const LINES: [&str; 3] = [
    "┏━╸ ┏━┓ ┏┓╻ ┏┓╻ ┏━╸ ┏━╸ ╺┳╸ ╻ ┏━┓ ┏┓╻ ┏━┓",
    "┃.. ┃.┃ ┃┗┫ ┃┗┫ ┣╸. ┃.. .┃. ┃ ┃.┃ ┃┗┫ ┗━┓",
    "┗━╸ ┗━┛ ╹.╹ ╹.╹ ┗━╸ ┗━╸ .╹. ╹ ┗━┛ ╹.╹ ┗━┛",
];
const SPACED_LETTERS: &str = "C O N N E C T I O N S";

const DOTS_ACROSS: u16 = DOTS[0].len() as u16;
/// The ground on each side of the dotted letters, in dots.
const MARGIN: u16 = 2;
/// The rows that the dotted letters take at scale 1, with their lip.
const LETTER_ROWS: u16 = 4;
/// The rows of ground above and below them, together.
const MARGIN_ROWS: u16 = 2;
const LINE_ROWS: u16 = LINES.len() as u16;

/// Draws the largest title that fits the width, and leaves so many rows.
pub(in crate::ui) fn draw(pen: &mut Pen, rows_needed: u16) {
    let theme = pen.canvas.theme;
    let room = pen.area.height.saturating_sub(rows_needed);
    let scale_across = pen.area.width / (DOTS_ACROSS + 2 * MARGIN);
    let scale_down = room / (LETTER_ROWS + MARGIN_ROWS);
    let scale = scale_across.min(scale_down);
    if theme.is_solid && scale > 0 {
        draw_in_dots(pen, scale);
    } else if theme.charset == Charset::Unicode && room >= LINE_ROWS {
        draw_in_lines(pen);
    } else {
        draw_in_letters(pen, room.clamp(1, LINE_ROWS));
    }
}

/// The letters stand on a strip of the board's ground, with a lip below their lowest dots.
fn draw_in_dots(pen: &mut Pen, scale: u16) {
    let rows = pen.take(LETTER_ROWS * scale + MARGIN_ROWS);
    let area = centred(rows, DOTS_ACROSS * scale + 2 * MARGIN);
    let palette = &pen.canvas.theme.palette;
    let mut brush = pen.canvas.brush();
    brush.paint(area.into(), palette.ground);
    for (y, line) in (0..).zip(DOTS) {
        let is_lowest = usize::from(y) + 1 == DOTS.len();
        let mut colour = Colour::Red;
        for (x, mark) in (0..).zip(line.chars()) {
            if mark == ' ' {
                colour = !colour;
            }
            if mark != '#' {
                continue;
            }
            let inks = palette.shades[colour].piece;
            let left = MARGIN + x * scale;
            let top = MARGIN + y * scale;
            brush.paint(dots(area, Rect::new(left, top, scale, scale)), inks.face);
            if is_lowest {
                brush.paint(dots(area, Rect::new(left, top + scale, scale, 1)), inks.lip);
            }
        }
    }
}

/// The part of an area that a rectangle covers, where the rectangle is measured in dots.
fn dots(area: Rect, in_dots: Rect) -> Block {
    let first = Block::dot(area, in_dots.x, in_dots.y);
    let last = Block::dot(area, in_dots.right() - 1, in_dots.bottom() - 1);
    first.union(last)
}

fn draw_in_lines(pen: &mut Pen) {
    let palette = &pen.canvas.theme.palette;
    for line in LINES {
        let width = line.chars().filter(|&glyph| glyph != ' ').count() as u16;
        let mut row = centred(pen.take(1), width);
        for (letter, colour) in line.split(' ').zip(Colour::ALL.into_iter().cycle()) {
            let style = palette.shades[colour].text;
            row = pen.canvas.write(row, &letter.replace('.', " "), style);
        }
    }
}

/// Plain letters on a red band.
fn draw_in_letters(pen: &mut Pen, rows: u16) {
    const PADDING: u16 = 3;
    let band = centred(pen.take(rows), SPACED_LETTERS.len() as u16 + 2 * PADDING);
    let style = pen.canvas.theme.palette.shades[Colour::Red].lit;
    pen.canvas.tint(band, style);
    let middle = row_at(band, band.y + band.height / 2);
    pen.canvas
        .write_centred(middle, SPACED_LETTERS, Style::new());
}
