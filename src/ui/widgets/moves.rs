//! The list of moves.

use ratatui::{layout::Rect, style::Style};

use super::canvas::{Canvas, indent};
use crate::{
    learning::{Fault, Finding},
    series::Game,
    ui::input::Target,
};

const NUMBER: u16 = 4;
const MOVE: u16 = 5;
/// The last column needs no space after it.
const COLUMN: u16 = NUMBER + 2 * MOVE;

/// The number under which the list has the last of so many moves.
pub(in crate::ui) fn number(moves: usize) -> usize {
    moves.div_ceil(2)
}

/// Lists a game's moves in pairs, scrolled so that the last of those `shown` is in sight.
pub(in crate::ui) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    game: &Game,
    shown: usize,
    findings: &[Finding],
) {
    let palette = &canvas.theme.palette;
    let rows = usize::from(area.height);
    let room = rows * usize::from((area.width + 1) / COLUMN);
    let first = number(shown).saturating_sub(room);
    for (place, (pair, slots)) in game
        .moves()
        .chunks(2)
        .enumerate()
        .skip(first)
        .take(room)
        .enumerate()
    {
        let at = Rect::new(
            area.x + (place / rows) as u16 * COLUMN,
            area.y + (place % rows) as u16,
            COLUMN,
            1,
        );
        canvas.write(at, &format!("{:>2}.", pair + 1), palette.quiet);
        for (half, slot) in slots.iter().enumerate() {
            let turn = 2 * pair + half;
            let (sign, style) = match findings
                .iter()
                .find(|finding| finding.turn == turn)
                .map(|finding| finding.fault)
            {
                Some(Fault::Allows) => ("??", palette.accent),
                Some(Fault::Misses) => ("?", palette.accent),
                _ if turn >= shown => ("", palette.quiet),
                _ => ("", palette.shades[game.seat_at(turn).colour()].text),
            };
            let latest = if turn + 1 == shown {
                Style::new().bold().underlined()
            } else {
                Style::new()
            };
            let cell = Rect {
                width: MOVE,
                ..indent(at, NUMBER + MOVE * half as u16)
            };
            canvas.write(cell, &format!("{slot}{sign}"), style.patch(latest));
            canvas.target(cell, Target::Row(turn));
        }
    }
}
