//! The words that surround any board: a heading, a headline and a message.

use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::{Canvas, indent},
    layout::Layout,
    pen::Pen,
};

pub(in crate::ui) struct Surround<'a> {
    /// In full, and for where that does not fit.
    pub heading: [String; 2],
    /// The one thing to know, for a panel that is too narrow to say it.
    pub headline: (String, Style),
    pub message: &'a str,
    /// Whether the message is a field being typed in.
    pub typing: bool,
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
        let palette = &canvas.theme.palette;
        canvas.keys = layout.board_keys;
        let mut pen = canvas.pen(layout.panel);
        let [full, short] = &self.heading;
        pen.line(
            if pen.canvas.width(full) <= pen.area.width { full } else { short },
            palette.quiet,
        );
        let message = if let Some((top, bottom)) = layout.strips {
            above(&mut pen);
            below(&mut pen);
            let (words, style) = &self.headline;
            canvas.tint(top, *style);
            canvas.write(indent(top, 1), words, *style);
            // A long message borrows the row of the keys, and a very long one the foot of the board.
            let rows = canvas.pen(bottom).rows_for(self.message).min(layout.panel.height);
            let message = Rect { y: bottom.y - rows.saturating_sub(2), height: rows, ..bottom };
            if rows > 1 {
                canvas.keys = Rect::ZERO;
                canvas.erase(message);
            }
            message
        } else {
            pen.gap(0);
            above(&mut pen);
            pen.gap(0);
            let message = pen.take((pen.rows_for(self.message) + 1).max(Self::MESSAGE_ROWS));
            pen.take_last(1);
            below(&mut pen);
            message
        };
        canvas.pen(message).paragraph(self.message, palette.accent);
        if self.typing {
            canvas.cursor = Some(indent(message, canvas.width(self.message)).as_position());
        }
    }
}
