//! The parts that surround any board: a heading, a banner, a message, and the keys.

use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::{Canvas, indent},
    keybar::{self, Prompt},
    layout::Layout,
};
use crate::{rules::Position, ui::cursor::Cursor};

pub(super) struct Stage {
    pub heading: String,
    /// The one thing to know, and a second line for where there is room.
    pub banner: (String, String),
    pub banner_style: Style,
    pub message: String,
    pub message_style: Style,
    pub prompts: Vec<Prompt>,
    /// Whether the message is a field being typed in.
    pub typing: bool,
}

/// The columns that the banner's first line may take.
pub(super) fn banner_width(layout: &Layout) -> u16 {
    layout.strips.map_or(2 * (layout.panel.width - 2) - 12, |(top, _)| top.width - 2)
}

/// What to say of the cursor: the name being typed, or what a piece would do there.
pub(super) fn cursor_message(canvas: &Canvas, cursor: &Cursor, position: &Position) -> String {
    let lang = canvas.theme.lang;
    match (&cursor.typed, position.joins(cursor.slot)) {
        (Some(typed), _) => format!("{} {typed}", lang.slot_prompt()),
        (None, Ok(ends)) => lang.joins(cursor.slot, ends),
        (None, Err(why)) => match position.piece_at(cursor.slot) {
            Some(colour) => lang.taken_by(cursor.slot, lang.colour(colour)),
            None => lang.refusal(cursor.slot.cell(), why),
        },
    }
}

impl Stage {
    const MESSAGE_ROWS: u16 = 4;

    /// Returns the part of the panel that is still free.
    pub fn draw(self, canvas: &mut Canvas, layout: &Layout) -> Rect {
        let mut pen = canvas.pen(layout.panel);
        pen.line(&self.heading, Style::new().bold());
        let (banner, words, message) = match layout.strips {
            Some((top, bottom)) => (top, self.banner.0, bottom),
            None => {
                let (first, second) = self.banner;
                let one_row = pen.canvas.width(&first) <= pen.area.width - 2;
                let words = if one_row { format!("{first}\n{second}") } else { first };
                pen.gap(0);
                let banner = pen.take(2);
                let rows = (pen.rows_for(&self.message) + 1)
                    .clamp(Self::MESSAGE_ROWS, 2 * Self::MESSAGE_ROWS);
                (banner, words, pen.take(rows))
            }
        };
        let free = pen.area;
        let banner_style = self.banner_style.reversed().bold();
        canvas.tint(banner, banner_style);
        canvas
            .pen(indent(Rect { width: banner.width - 1, ..banner }, 1))
            .paragraph(&words, banner_style);

        let mut pen = canvas.pen(message);
        pen.paragraph(&self.message, self.message_style);
        // On a small screen, a long message borrows the row of the keys.
        if !layout.is_stacked() || !pen.area.is_empty() {
            keybar::draw(canvas, layout.keys, self.prompts);
        }
        if self.typing {
            canvas.cursor = Some(indent(message, canvas.width(&self.message)).as_position());
        }
        free
    }
}
