//! How a match in play looks.

use super::banner::Banner;
use crate::{
    board::Scene,
    engine::Level,
    series::{Mode, Round, Series},
    session::SaveNotice,
    settings::Lang,
    ui::widgets::{Canvas, Cards, Cursor, Layout, Pen, Surround, moves},
};

pub(super) struct View<'a> {
    pub series: &'a Series,
    pub last_game: Option<usize>,
    pub round: Option<Round>,
    pub scene: Scene,
    pub cursor: &'a Cursor,
    pub banner: Option<Banner<'a>>,
    pub points_at_held_move: bool,
    pub remark: Option<&'a str>,
    pub save_trouble: Option<&'a SaveNotice>,
    /// Those that the winner took.
    pub hints: Option<usize>,
    pub offer: Option<Level>,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let (theme, lang, series, game) =
            (canvas.theme, canvas.theme.lang, self.series, self.series.game());
        let person = self.scene.mover.filter(|_| series.computer_to_move().is_none());
        canvas
            .board(&layout.grid, &Scene { cursor: person.map(|_| self.cursor.cell), ..self.scene });
        canvas.cells(layout.grid.facing(self.scene.facing));
        let cards = Cards { game, facing: self.scene.facing, score: Some(series.score()) };
        let message = self.remark.map_or_else(|| self.message(canvas, layout, lang), String::from);
        let width = layout.page.width - 2;
        let headline = match &self.banner {
            Some(banner) => (banner.headline(canvas, width), theme.palette.alarm.banner),
            None => cards.headline(canvas, width),
        };
        let surround = Surround {
            heading: [self.last_game, None].map(|of| lang.game_number(series.number(), of)),
            headline,
            message: &message,
            typing: self.cursor.is_typing(),
        };
        let above = |pen: &mut Pen| {
            cards.draw(pen, layout);
            if let Some(banner) = &self.banner
                && !layout.is_stacked()
            {
                pen.gap(0);
                banner.draw(pen);
            }
        };
        let below = |pen: &mut Pen| {
            if let Some(trouble) = self.save_trouble {
                let row = pen.take_last(1);
                pen.canvas.write(
                    row,
                    lang.save_flag(trouble),
                    theme.palette.accent.reversed().bold(),
                );
            }
            pen.gap(if layout.is_stacked() { 2 } else { usize::MAX });
            moves::draw(pen.canvas, pen.area, game, game.moves().len(), None);
        };
        surround.draw(canvas, layout, above, below);
        if let (Some(banner), Some((_, bottom))) = (&self.banner, layout.strips)
            && message.is_empty()
        {
            banner.draw_advice(canvas, bottom);
        }
    }

    /// What matters most, and then a second line where there is room.
    fn message(&self, canvas: &Canvas, layout: &Layout, lang: Lang) -> String {
        let (series, game, seating) =
            (self.series, self.series.game(), &self.series.terms().seating);
        let width = layout.strips.map_or(layout.panel, |(top, _)| top).width;
        let mut lines = Vec::new();
        if let Some(ending) = game.ending() {
            lines.push(lang.explanation(game, ending));
            let offer = self.offer.map(|level| lang.next_level(lang.level(level)));
            if let Some(words) = self.hints.map(|it| lang.won_with_hints(it)).or(offer) {
                return [lines, vec![words]].concat().join("\n");
            } else if let Some(round) = self.round.filter(|it| it.last_game == series.number()) {
                lines.push(lang.round_is_over(round.number) + ".");
            } else if series.evening().is_some() {
                lines.push(lang.see_standings().into());
            } else if series.decision().is_none() {
                lines.push(
                    lang.next_starter(
                        &canvas.fit(&lang.player(seating, game.next_starter()), width),
                    ),
                );
            }
        } else if self.banner.is_some() {
            if !self.points_at_held_move {
                lines.extend(self.cursor.describe(game.position(), lang));
            }
        } else {
            if series.computer_to_move().is_none() {
                lines.extend(self.cursor.describe(game.position(), lang));
            }
            match self.scene.last {
                _ if self.cursor.is_typing() => {}
                None if seating.mode == Mode::Doubles => {
                    return [lines, vec![lang.no_conferring().into()]].concat().join("\n");
                }
                None => lines.push(lang.or_ring().into()),
                Some(slot) => {
                    let name = lang.player(seating, game.seat_at(game.moves().len() - 1));
                    lines.push(canvas.fit_name(&name, width, |name| lang.played(name, slot)));
                }
            }
        }
        lines.truncate(if layout.is_stacked() { 1 } else { 2 });
        lines.join("\n")
    }
}
