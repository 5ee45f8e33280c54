//! The list of moves, and the strip of dangers above it.

use ratatui::{layout::Rect, style::Style};

use super::{
    Pen,
    canvas::{Canvas, indent},
};
use crate::{
    engine::{Danger, Fault, Review},
    rules::Colour,
    series::Game,
    ui::input::Target,
};

const NUMBER: u16 = 4;
const MOVE: u16 = 5;
/// The last column needs no space after it.
const COLUMN: u16 = NUMBER + 2 * MOVE;

/// Lists a game's moves in pairs, scrolled so that the last of those `shown` is in sight.
pub(in crate::ui) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    game: &Game,
    shown: usize,
    review: Option<&Review>,
) {
    let palette = &canvas.theme.palette;
    let rows = usize::from(area.height);
    let room = rows * usize::from((area.width + 1) / COLUMN);
    let first = shown.div_ceil(2).saturating_sub(room);
    for (place, (pair, slots)) in
        game.moves().chunks(2).enumerate().skip(first).take(room).enumerate()
    {
        let at = Rect::new(
            area.x + (place / rows) as u16 * COLUMN,
            area.y + (place % rows) as u16,
            COLUMN,
            1,
        );
        // A review speaks of single moves, and its list must count as it does.
        let number = if review.is_some() { 2 * pair + 1 } else { pair + 1 };
        canvas.write(at, &format!("{number:>2}."), palette.quiet);
        for (half, slot) in slots.iter().enumerate() {
            let turn = 2 * pair + half;
            let (sign, style) =
                match review.and_then(|review| review.finding(turn)).map(|it| it.fault) {
                    Some(Fault::Allows) => ("??", palette.accent),
                    Some(Fault::Misses) => ("?", palette.accent),
                    _ if turn >= shown => ("", palette.quiet),
                    _ => ("", palette.shades[game.seat_at(turn).colour()].text),
                };
            let latest =
                if turn + 1 == shown { Style::new().bold().underlined() } else { Style::new() };
            let cell = Rect { width: MOVE, ..indent(at, NUMBER + MOVE * half as u16) };
            canvas.write(cell, &format!("{slot}{sign}"), style.patch(latest));
            canvas.target(cell, Target::Row(turn));
        }
    }
}

/// A row for each colour, running through the game, with the pieces that its loss would take.
pub(in crate::ui) fn draw_dangers(pen: &mut Pen, dangers: &[Option<Danger>], shown: usize) {
    let (palette, lang) = (&pen.canvas.theme.palette, pen.canvas.theme.lang);
    let is_wide = pen.area.width > COLUMN + MOVE;
    pen.line(if is_wide { lang.in_danger_of_what() } else { lang.in_danger() }, palette.quiet);
    for colour in Colour::ALL {
        let (row, ink) = (pen.take(1), palette.shades[colour].text);
        let label = if is_wide { 6 } else { 1 };
        let name: String = lang.colour(colour).chars().take(label.into()).collect();
        pen.canvas.write(row, &name, ink);
        let strip = indent(row, label.max(2));
        let span = dangers.len().div_ceil(strip.width.max(1).into()).max(1);
        for (index, moves) in dangers.chunks(span).enumerate() {
            let (glyph, style) =
                match moves.iter().flatten().filter(|it| it.0 == colour).map(|it| it.1).min() {
                    None => ("·".into(), palette.quiet),
                    Some(pieces) => (pieces.to_string(), ink.reversed()),
                };
            let is_shown = shown.checked_sub(1).is_some_and(|turn| turn / span == index);
            let cell = Rect { width: 1, ..indent(strip, index as u16) };
            pen.canvas.write(
                cell,
                &glyph,
                if is_shown { palette.accent.underlined() } else { style },
            );
            pen.canvas.target(cell, Target::Row(index * span));
        }
    }
}
