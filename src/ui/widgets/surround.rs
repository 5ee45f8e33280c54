//! The words that surround any board: a heading, a banner and a message.

use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::{Canvas, indent},
    layout::Layout,
};
use crate::series::{Ending, Game};

pub(in crate::ui) struct Surround {
    pub heading: String,
    pub banner: Banner,
    pub message: String,
    /// Whether the message is a field being typed in.
    pub typing: bool,
}

/// The one thing to know, and a second line for where there is room.
pub(in crate::ui) struct Banner(pub String, pub String, pub Style);

impl Banner {
    pub fn result(canvas: &Canvas, layout: &Layout, game: &Game, ending: Ending) -> Self {
        let (theme, seating) = (canvas.theme, &game.terms().seating);
        let width =
            layout.strips.map_or(2 * (layout.panel.width - 2) - 12, |(top, _)| top.width - 2);
        let (team, style) = canvas.winners(seating, ending.winner());
        let words = canvas.fit_name(&team, width, |team| theme.lang.result(seating, ending, team));
        Self(words, theme.lang.after(game.moves().len()), style)
    }
}

impl Surround {
    const MESSAGE_ROWS: u16 = 4;

    /// Returns the part of the panel that is still free.
    pub fn draw(self, canvas: &mut Canvas, layout: &Layout) -> Rect {
        let mut pen = canvas.pen(layout.panel);
        pen.line(&self.heading, Style::new().bold());
        let (banner, words, message) = match layout.strips {
            Some((top, bottom)) => (top, self.banner.0, bottom),
            None => {
                let Banner(first, second, _) = self.banner;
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
        let banner_style = self.banner.2.reversed().bold();
        canvas.tint(banner, banner_style);
        canvas
            .pen(indent(Rect { width: banner.width - 1, ..banner }, 1))
            .paragraph(&words, banner_style);

        let mut pen = canvas.pen(message);
        // On a small screen, a long message borrows the row of the keys.
        if layout.is_stacked() && pen.rows_for(&self.message) > 1 {
            pen.canvas.erase(layout.keys);
        }
        pen.paragraph(&self.message, pen.canvas.theme.palette.accent);
        if self.typing {
            canvas.cursor = Some(indent(message, canvas.width(&self.message)).as_position());
        }
        free
    }
}
