//! The game's name, built of its own pieces.

use ratatui::{layout::Rect, style::Style};

use super::{canvas::centred, pen::Pen};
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
const LINES: [&str; 3] = [
    "┏━╸ ┏━┓ ┏┓╻ ┏┓╻ ┏━╸ ┏━╸ ╺┳╸ ╻ ┏━┓ ┏┓╻ ┏━┓",
    "┃.. ┃.┃ ┃┗┫ ┃┗┫ ┣╸. ┃.. .┃. ┃ ┃.┃ ┃┗┫ ┗━┓",
    "┗━╸ ┗━┛ ╹.╹ ╹.╹ ┗━╸ ┗━╸ .╹. ╹ ┗━┛ ╹.╹ ┗━┛",
];

/// Draws the largest title that fits the width, and leaves so many rows.
pub(in crate::ui) fn draw(pen: &mut Pen, rows_needed: u16) {
    let (theme, room) = (
        pen.canvas.theme,
        pen.area.height.saturating_sub(rows_needed),
    );
    let scale = (pen.area.width / (DOTS[0].len() as u16 + 4)).min(room / 6);
    if theme.is_solid && scale > 0 {
        let area = centred(pen.take(4 * scale + 2), DOTS[0].len() as u16 * scale + 4);
        dots(pen, area, scale);
    } else if theme.charset == Charset::Unicode && room >= 3 {
        for line in LINES {
            let mut row = centred(
                pen.take(1),
                line.chars().filter(|&c| c != ' ').count() as u16,
            );
            for (letter, colour) in line.split(' ').zip(Colour::ALL.into_iter().cycle()) {
                row = pen.canvas.write(
                    row,
                    &letter.replace('.', " "),
                    theme.palette.shades[colour].text,
                );
            }
        }
    } else {
        let area = centred(pen.take(room.clamp(1, 3)), 27);
        pen.canvas.tint(area, theme.palette.shades[Colour::Red].lit);
        pen.canvas.write_centred(
            Rect {
                y: area.y + area.height / 2,
                ..area
            },
            "C O N N E C T I O N S",
            Style::new(),
        );
    }
}

/// The letters stand on a strip of the board's ground, each dot with its lip below it.
fn dots(pen: &mut Pen, area: Rect, scale: u16) {
    let palette = &pen.canvas.theme.palette;
    let mut brush = pen.canvas.brush();
    brush.paint(area.into(), palette.ground);
    for (y, line) in (0..).zip(DOTS) {
        let mut colour = Colour::Red;
        for (x, mark) in (0..).zip(line.chars()) {
            colour = if mark == ' ' { !colour } else { colour };
            let dot = |across, down| Block::dot(area, 2 + x * scale + across, 2 + y * scale + down);
            if mark == '#' {
                let inks = palette.shades[colour].piece;
                brush.paint(dot(0, 0).union(dot(scale - 1, scale - 1)), inks.face);
                if usize::from(y) + 1 == DOTS.len() {
                    brush.paint(dot(0, scale).union(dot(scale - 1, scale)), inks.lip);
                }
            }
        }
    }
}
