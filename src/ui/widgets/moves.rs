//! The list of moves.

use ratatui::{layout::Rect, style::Style};

use super::{Canvas, first_columns, indent};
use crate::{board::Theme, learning::Finding, series::Game, ui::Target};

const NUMBER_WIDTH: u16 = 4;
const MOVE_WIDTH: u16 = 5;
/// A number and a pair of moves, with a space after them.
const COLUMN_WIDTH: u16 = NUMBER_WIDTH + 2 * MOVE_WIDTH;

/// Lists a game's moves in pairs, each after the number of its first, scrolled so that the last of
/// those `shown` is in sight.
pub(in crate::ui) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    game: &Game,
    shown: usize,
    findings: &[Finding],
) {
    let area = draw_legend(canvas, area, game, findings);
    let rows = usize::from(area.height);
    // A reply such as `j10??` takes that space, so a list with signs has one more.
    let pitch = COLUMN_WIDTH + u16::from(!findings.is_empty());
    // The last column needs no space after it.
    let columns = usize::from((area.width + 1) / pitch);
    let room = rows * columns;
    let first_pair = shown.div_ceil(2).saturating_sub(room);
    let pairs = game.moves().chunks(2).skip(first_pair).take(room);
    for (place, slots) in pairs.enumerate() {
        let pair = first_pair + place;
        let x = area.x + (place / rows) as u16 * pitch;
        let y = area.y + (place % rows) as u16;
        let row = Rect::new(x, y, COLUMN_WIDTH, 1);
        let number = format!("{:>2}.", 2 * pair + 1);
        canvas.write(row, &number, canvas.theme.palette.quiet);
        for (half, slot) in slots.iter().enumerate() {
            let turn = 2 * pair + half;
            let sign = fault_sign(findings, turn);
            let style = move_style(canvas.theme, game, turn, shown, !sign.is_empty());
            let text = format!("{slot}{sign}");
            let rest = indent(row, NUMBER_WIDTH + MOVE_WIDTH * half as u16);
            let mut cell = first_columns(rest, MOVE_WIDTH);
            // `b10??` would touch the reply, so it takes the space after the number instead.
            if half == 0 && canvas.width(&text) == MOVE_WIDTH {
                cell.x -= 1;
            }
            canvas.write(cell, &text, style);
            canvas.target(cell, Target::Row(turn));
        }
    }
}

/// Says what the signs mean, if a move has one and there is room. Returns the room left.
fn draw_legend(canvas: &mut Canvas, area: Rect, game: &Game, findings: &[Finding]) -> Rect {
    const FEWEST_ROWS: u16 = 3;
    let theme = canvas.theme;
    let has_a_sign = findings
        .iter()
        .any(|finding| finding.turn < game.moves().len());
    if !has_a_sign || area.height < FEWEST_ROWS || canvas.width(theme.lang.legend()) > area.width {
        return area;
    }
    let mut pen = canvas.pen(area);
    let row = pen.take_last(1);
    pen.canvas
        .write(row, theme.lang.legend(), theme.palette.quiet);
    pen.area
}

/// What follows a move that the review found fault with. Empty for any other.
fn fault_sign(findings: &[Finding], turn: usize) -> &'static str {
    let finding = findings.iter().find(|finding| finding.turn == turn);
    match finding {
        Some(finding) if finding.allowed.is_some() => "??",
        Some(_) => "?",
        None => "",
    }
}

/// Moves that are not yet on the board are quiet, and the last one that is on it is underlined.
fn move_style(theme: &Theme, game: &Game, turn: usize, shown: usize, has_sign: bool) -> Style {
    let palette = &theme.palette;
    let style = if has_sign {
        palette.accent
    } else if turn >= shown {
        palette.quiet
    } else {
        palette.shades[game.seat_at(turn).colour()].text
    };
    if turn + 1 == shown {
        style.bold().underlined()
    } else {
        style
    }
}
