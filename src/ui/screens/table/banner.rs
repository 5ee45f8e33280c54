//! The safety net's warning in words, few enough for a child who reads slowly.

use ratatui::layout::{Margin, Rect};

use crate::{
    series::{Game, Mode},
    session::Warning,
    settings::Lang,
    ui::widgets::{Canvas, Pen},
};

pub(super) struct Banner<'a> {
    pub game: &'a Game,
    pub warning: &'a Warning,
    /// Each time the same move is tried again, the banner changes its title.
    pub is_flipped: bool,
}

impl Banner<'_> {
    const ROWS: u16 = 3;
    /// The rows to leave for a message and for news of a failed save.
    const ROWS_BELOW: u16 = 6;

    pub fn draw(&self, pen: &mut Pen) {
        let lang = pen.canvas.theme.lang;
        let style = pen.canvas.theme.palette.alarm.banner;
        let has_room_to_pad = pen.area.height >= Self::ROWS + 2 + Self::ROWS_BELOW;
        let padding = u16::from(has_room_to_pad);
        let area = pen.take(Self::ROWS + 2 * padding);
        pen.canvas.tint(area, style);
        let inner = area.inner(Margin::new(1, padding));
        let threat = pen
            .canvas
            .fit_name(&self.winner(lang), inner.width, |name| lang.can_win(name));
        let mut pen = pen.canvas.pen(inner);
        pen.centred(self.title(lang), style);
        pen.centred(&threat, style);
        pen.centred(self.advice(lang), style);
    }

    /// The title and the threat on one row, for where the panel is too narrow.
    pub fn headline(&self, canvas: &Canvas, width: u16) -> String {
        let lang = canvas.theme.lang;
        let phrase = |name: &str| format!("{} {}", self.title(lang), lang.can_win(name));
        canvas.fit_name(&self.winner(lang), width, phrase)
    }

    /// The rest of the banner, for the row below the board.
    pub fn draw_advice(&self, canvas: &mut Canvas, row: Rect) {
        let style = canvas.theme.palette.alarm.banner;
        canvas.tint(row, style);
        let advice = self.advice(canvas.theme.lang);
        canvas.write(row.inner(Margin::new(1, 0)), advice, style);
    }

    fn advice(&self, lang: Lang) -> &'static str {
        if self.warning.safe.is_some() {
            lang.play_on_ok()
        } else {
            lang.try_elsewhere()
        }
    }

    fn title(&self, lang: Lang) -> &'static str {
        if self.is_flipped {
            lang.not_there()
        } else {
            lang.stop()
        }
    }

    /// Who could win. In doubles either partner might place the last piece, so their colour is named.
    fn winner(&self, lang: Lang) -> String {
        let seating = &self.game.terms().seating;
        let next = self.game.seat_at(self.game.moves().len() + 1);
        match seating.mode {
            // The banner has no room for the French article of the computer.
            Mode::Singles => lang.player(seating, next),
            Mode::Doubles => lang.colour(next.colour()).into(),
        }
    }
}
