//! The words that surround any board: a heading, a headline and a message.

use ratatui::{layout::Rect, style::Style};

use super::{Canvas, Cursor, Layout, Pen, indent, layout::Strips};
use crate::{rules::Position, settings::Lang};

pub(in crate::ui) struct Surround<'a> {
    pub heading: Heading,
    /// The one thing to know, for a panel that is too narrow to say it.
    pub headline: (String, Style),
    /// News, which is shown bright. It must not change as the cursor moves.
    pub message: &'a str,
    /// While someone is choosing a slot: their cursor, and the position that it is on.
    pub aiming: Option<(&'a Cursor, &'a Position)>,
}

/// What is on the board, such as `Game 2 of 3`.
pub(in crate::ui) struct Heading {
    pub full: String,
    /// For where the full one does not fit.
    pub short: String,
}

impl Heading {
    pub fn of_game(number: usize, last_game: Option<usize>, lang: Lang) -> Self {
        Self {
            full: lang.game_number(number, last_game),
            short: lang.game_number(number, None),
        }
    }
}

/// What is said under the cards, or under the board.
struct Caption {
    /// The message, or the prompt that takes its place.
    bright: String,
    /// What a piece would join at the cursor.
    dim: String,
    is_typing: bool,
}

impl Caption {
    /// The dim line shows only if the bright one leaves it a row.
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let palette = &canvas.theme.palette;
        let mut pen = canvas.pen(area);
        if !self.bright.is_empty() {
            pen.paragraph(&self.bright, palette.accent);
        }
        pen.line(&self.dim, palette.quiet);
        if self.is_typing {
            canvas.cursor = Some(indent(area, canvas.width(&self.bright)).as_position());
        }
    }
}

impl Surround<'_> {
    /// The rows kept for the message, so that what follows it does not jump.
    const MESSAGE_ROWS: u16 = 3;

    /// Draws `above` and `below` in the panel, on either side of the message.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        layout: &Layout,
        above: impl FnOnce(&mut Pen),
        below: impl FnOnce(&mut Pen),
    ) {
        let caption = self.caption(canvas);
        canvas.keys = layout.board_keys;
        let mut pen = canvas.pen(layout.panel);
        self.draw_heading(&mut pen);
        let area = if let Some(Strips { top, bottom }) = layout.strips {
            let area =
                room_for_message(pen.canvas, bottom, &caption.bright, layout.panel.height - 2);
            let takes_the_keys_row = area.height > 1;
            if takes_the_keys_row {
                pen.area.height = area.y.saturating_sub(pen.area.y);
                let last_row = pen.take_last(1);
                above(&mut pen);
                // The keys that lead on and back get a row each, if that much is left.
                pen.canvas.keys = pen.take_last(1).union(last_row);
                pen.canvas.has_few_keys = true;
            } else {
                above(&mut pen);
            }
            below(&mut pen);
            if takes_the_keys_row {
                canvas.erase(area);
            }
            let (words, style) = &self.headline;
            canvas.tint(top, *style);
            canvas.write(indent(top, 1), words, *style);
            area
        } else {
            pen.gap(0);
            above(&mut pen);
            pen.gap(0);
            let rows_with_dim_line = pen.rows_for(&caption.bright) + 1;
            let area = pen.take(rows_with_dim_line.max(Self::MESSAGE_ROWS));
            // A blank row stays above the keys.
            pen.take_last(1);
            below(&mut pen);
            area
        };
        caption.draw(canvas, area);
    }

    fn draw_heading(&self, pen: &mut Pen) {
        let Heading { full, short } = &self.heading;
        let heading = if pen.canvas.width(full) <= pen.area.width {
            full
        } else {
            short
        };
        pen.line(heading, pen.canvas.theme.palette.quiet);
    }

    fn caption(&self, canvas: &Canvas) -> Caption {
        let lang = canvas.theme.lang;
        let mut caption = Caption {
            bright: self.message.into(),
            dim: String::new(),
            is_typing: false,
        };
        if let Some((cursor, position)) = self.aiming {
            if let Some(prompt) = cursor.prompt(position, lang) {
                caption.bright = prompt;
            }
            caption.dim = cursor.describe(position, lang).unwrap_or_default();
            caption.is_typing = cursor.is_typing();
        }
        caption
    }
}

/// The rows for a message under the board. A long one takes the row of the keys, which move to the
/// foot of the panel, and a very long one takes the foot of the board too.
fn room_for_message(canvas: &mut Canvas, row: Rect, message: &str, most_rows: u16) -> Rect {
    let rows = canvas.pen(row).rows_for(message).min(most_rows);
    Rect::new(row.x, row.y - rows.saturating_sub(2), row.width, rows)
}
