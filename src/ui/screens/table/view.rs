//! How a match in play looks.

use ratatui::style::Style;

use super::banner::Banner;
use crate::{
    board::Scene,
    engine::Level,
    rules::Position,
    series::{Mode, Round, Series},
    session::SaveNotice,
    settings::Lang,
    ui::widgets::{Canvas, Cards, Cursor, Heading, Layout, Pen, Surround, moves},
};

pub(super) struct TableView<'a> {
    pub series: &'a Series,
    pub last_game: Option<usize>,
    pub round: Option<Round>,
    pub scene: Scene,
    pub cursor: &'a Cursor,
    pub banner: Option<Banner<'a>>,
    pub remark: Option<&'a str>,
    pub save_trouble: Option<&'a SaveNotice>,
    /// The number of hints that the winner took.
    pub hints: Option<usize>,
    /// The harder level that a winner is offered.
    pub offer: Option<Level>,
}

impl TableView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let lang = canvas.theme.lang;
        let game = self.series.game();
        self.draw_board(canvas, layout);
        let cards = Cards {
            game,
            facing: self.scene.facing,
            score: Some(self.series.score()),
        };
        let message = match self.remark {
            Some(remark) => remark.into(),
            None => self.message(canvas, layout, lang),
        };
        let width = layout.page.width - 2;
        let headline = match &self.banner {
            Some(banner) => (
                banner.headline(canvas, width),
                canvas.theme.palette.alarm.banner,
            ),
            None => cards.headline(canvas, width),
        };
        let number = self.series.number();
        let surround = Surround {
            heading: Heading::of_game(number, self.last_game, lang),
            headline,
            message: &message,
            aiming: self.aiming(),
        };
        let above = |pen: &mut Pen| self.draw_above_message(pen, layout, &cards);
        let below = |pen: &mut Pen| self.draw_below_message(pen, layout);
        surround.draw(canvas, layout, above, below);
        if message.is_empty() && !self.cursor.is_typing() {
            self.draw_advice(canvas, layout);
        }
    }

    fn is_a_persons_turn(&self) -> bool {
        self.scene.mover.is_some() && self.series.computer_to_move().is_none()
    }

    /// The cursor and its position, if the slot under it should be described.
    /// A held move is not, since the banner speaks of it.
    fn aiming(&self) -> Option<(&Cursor, &Position)> {
        if !self.is_a_persons_turn() {
            return None;
        }
        if let Some(banner) = &self.banner
            && banner.warning.slot.cell() == self.cursor.cell
            && !self.cursor.is_typing()
        {
            return None;
        }
        Some((self.cursor, self.series.game().position()))
    }

    fn draw_board(&self, canvas: &mut Canvas, layout: &Layout) {
        let mut scene = self.scene;
        if self.is_a_persons_turn() {
            scene.cursor = Some(self.cursor.cell);
        }
        canvas.board(&layout.grid, &scene);
        canvas.cells(layout.grid.facing(scene.facing));
    }

    fn draw_above_message(&self, pen: &mut Pen, layout: &Layout, cards: &Cards) {
        cards.draw(pen, layout);
        if let Some(banner) = &self.banner
            && !layout.is_stacked()
        {
            pen.gap(0);
            banner.draw(pen);
        }
    }

    fn draw_below_message(&self, pen: &mut Pen, layout: &Layout) {
        let theme = pen.canvas.theme;
        if let Some(trouble) = self.save_trouble {
            let row = pen.take_last(1);
            let style = theme.palette.accent.reversed().bold();
            pen.canvas.write(row, theme.lang.save_flag(trouble), style);
        }
        if layout.is_stacked() {
            if self.is_a_first_turn() {
                return self.draw_how_to_win(pen);
            }
            pen.gap(2);
        }
        let game = self.series.game();
        moves::draw(pen.canvas, pen.area, game, game.moves().len(), &[]);
    }

    /// A small screen has no room for the whole banner, so its advice goes under the board.
    fn draw_advice(&self, canvas: &mut Canvas, layout: &Layout) {
        let Some(banner) = &self.banner else { return };
        let Some(strips) = layout.strips else {
            return;
        };
        canvas.erase(strips.bottom);
        banner.draw_advice(canvas, strips.bottom);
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
        let lang = pen.canvas.theme.lang;
        let words = lang.how_to_win(colour, self.scene.facing.line(colour));
        pen.gap(pen.rows_for(&words).into());
        pen.paragraph(&words, Style::new());
    }

    fn message(&self, canvas: &Canvas, layout: &Layout, lang: Lang) -> String {
        let game = self.series.game();
        let seating = &game.terms().seating;
        let width = match layout.strips {
            Some(strips) => strips.top.width,
            None => layout.panel.width,
        };
        if let Some(ending) = game.ending() {
            let mut lines = vec![lang.explanation(game, ending)];
            if let Some(words) = self.about_the_win(lang) {
                lines.push(words);
            } else if !layout.is_stacked()
                && let Some(words) = self.what_follows(canvas, width)
            {
                lines.push(words);
            }
            return lines.join("\n");
        }
        if self.banner.is_some() {
            return String::new();
        }
        if self.scene.last.is_none() && seating.mode == Mode::Doubles {
            return lang.no_conferring().into();
        }
        // The one row under a small board is left to the cursor.
        if layout.is_stacked() {
            return String::new();
        }
        let Some(slot) = self.scene.last else {
            return lang.or_ring().into();
        };
        let name = lang.player_at_sentence_start(seating, game.seat_at(game.moves().len() - 1));
        canvas.fit_name(&name, width, |name| lang.played(name, slot))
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
        if let Some(round) = self.round
            && round.last_game == series.number()
        {
            return Some(lang.round_is_over(round.number) + ".");
        }
        if series.evening().is_some() {
            return Some(lang.see_standings().into());
        }
        if series.decision().is_some() {
            return None;
        }
        let starter =
            lang.player_at_sentence_start(&series.terms().seating, series.game().next_starter());
        Some(lang.next_starter(&canvas.fit(&starter, width)))
    }
}
