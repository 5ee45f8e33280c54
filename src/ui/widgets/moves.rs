//! The list of moves.

use ratatui::{layout::Rect, style::Style};

use super::canvas::{Canvas, indent};
use crate::{
    engine::{Mark, Review},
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
        canvas.write(at, &format!("{:>2}.", pair + 1), palette.quiet);
        for (half, slot) in slots.iter().enumerate() {
            let turn = 2 * pair + half;
            let (sign, style) = match review.and_then(|review| review.mark(turn)) {
                Some(Mark::ThrewAway { .. }) => ("??", palette.accent),
                Some(Mark::MissedBlock(_)) => ("?", palette.accent),
                Some(Mark::Unclear) => ("~", palette.quiet),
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
