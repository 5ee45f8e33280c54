//! How a match in play looks.

use ratatui::style::Style;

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
    pub remark: Option<&'a str>,
    pub save_trouble: Option<&'a SaveNotice>,
    /// Those that the winner took.
    pub hints: Option<usize>,
    pub offer: Option<Level>,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let (theme, lang, series, game) = (
            canvas.theme,
            canvas.theme.lang,
            self.series,
            self.series.game(),
        );
        let person = self
            .scene
            .mover
            .filter(|_| series.computer_to_move().is_none());
        canvas.board(
            &layout.grid,
            &Scene {
                cursor: person.map(|_| self.cursor.cell),
                ..self.scene
            },
        );
        canvas.cells(layout.grid.facing(self.scene.facing));
        let cards = Cards {
            game,
            facing: self.scene.facing,
            score: Some(series.score()),
        };
        let is_on_held_move = self
            .banner
            .as_ref()
            .is_some_and(|it| it.warning.slot.cell() == self.cursor.cell);
        let is_aiming = person.is_some() && (self.cursor.is_typing() || !is_on_held_move);
        let message = self
            .remark
            .map_or_else(|| self.message(canvas, layout, lang), String::from);
        let width = layout.page.width - 2;
        let headline = match &self.banner {
            Some(banner) => (banner.headline(canvas, width), theme.palette.alarm.banner),
            None => cards.headline(canvas, width),
        };
        let surround = Surround {
            heading: [self.last_game, None].map(|of| lang.game_number(series.number(), of)),
            headline,
            message: &message,
            aiming: is_aiming.then_some((self.cursor, game.position())),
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
            if layout.is_stacked() && self.is_a_first_turn() {
                return self.draw_how_to_win(pen);
            }
            pen.gap(if layout.is_stacked() { 2 } else { usize::MAX });
            moves::draw(pen.canvas, pen.area, game, game.moves().len(), &[]);
        };
        surround.draw(canvas, layout, above, below);
        if let (Some(banner), Some((_, bottom))) = (&self.banner, layout.strips)
            && message.is_empty()
            && !self.cursor.is_typing()
        {
            canvas.erase(bottom);
            banner.draw_advice(canvas, bottom);
        }
    }

    /// Whether a person is about to place their side's first piece.
    fn is_a_first_turn(&self) -> bool {
        let game = self.series.game();
        game.moves().len() < 2
            && game.ending().is_none()
            && self.series.computer_to_move().is_none()
    }

    /// A narrow panel's cards have no room for the goal, so it takes the place of the moves.
    fn draw_how_to_win(&self, pen: &mut Pen) {
        let colour = self.series.game().position().mover();
        let words = pen
            .canvas
            .theme
            .lang
            .how_to_win(colour, self.scene.facing.line(colour));
        pen.gap(pen.rows_for(&words).into());
        pen.paragraph(&words, Style::new());
    }

    fn message(&self, canvas: &Canvas, layout: &Layout, lang: Lang) -> String {
        let game = self.series.game();
        let seating = &game.terms().seating;
        let width = layout.strips.map_or(layout.panel, |(top, _)| top).width;
        if let Some(ending) = game.ending() {
            let mut lines = vec![lang.explanation(game, ending)];
            if let Some(words) = self.about_the_win(lang) {
                lines.push(words);
            } else if !layout.is_stacked() {
                lines.extend(self.what_follows(canvas, width));
            }
            return lines.join("\n");
        }
        match self.scene.last {
            _ if self.banner.is_some() => String::new(),
            None if seating.mode == Mode::Doubles => lang.no_conferring().into(),
            // The one row under a small board is left to the cursor.
            _ if layout.is_stacked() => String::new(),
            None => lang.or_ring().into(),
            Some(slot) => {
                let name = lang.player(seating, game.seat_at(game.moves().len() - 1));
                canvas.fit_name(&name, width, |name| lang.played(name, slot))
            }
        }
    }

    fn about_the_win(&self, lang: Lang) -> Option<String> {
        if let Some(hints) = self.hints {
            return Some(lang.won_with_hints(hints));
        }
        Some(lang.next_level(lang.level(self.offer?)))
    }

    fn what_follows(&self, canvas: &Canvas, width: u16) -> Option<String> {
        let lang = canvas.theme.lang;
        let series = self.series;
        if let Some(round) = self
            .round
            .filter(|round| round.last_game == series.number())
        {
            return Some(lang.round_is_over(round.number) + ".");
        }
        if series.evening().is_some() {
            return Some(lang.see_standings().into());
        }
        if series.decision().is_some() {
            return None;
        }
        let starter = lang.player(&series.terms().seating, series.game().next_starter());
        Some(lang.next_starter(&canvas.fit(&starter, width)))
    }
}
