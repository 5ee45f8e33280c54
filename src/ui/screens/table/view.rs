//! How a match in play looks.

use ratatui::style::Style;

use super::banner::Banner;
use crate::{
    board::Scene,
    rules::{ByColour, Position},
    series::{Mode, Seat},
    session::Match,
    settings::Lang,
    ui::widgets::{
        Canvas, Cards, Cursor, Heading, Layout, Pen, Surround, Wins, moves, winners_headline,
    },
};

/// With so many rows left under the cards, a padded band still leaves room for any message.
const ROWS_TO_PAD_NEWS: u16 = 9;

pub(super) struct TableView<'a> {
    pub current: &'a Match,
    pub scene: Scene,
    pub cursor: &'a Cursor,
    pub banner: Option<Banner<'a>>,
    pub remark: Option<&'a str>,
}

impl TableView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let lang = canvas.theme.lang;
        let game = self.current.game();
        canvas.introduce_table(&game.terms().seating);
        self.draw_board(canvas, layout);
        let cards = Cards {
            game,
            facing: self.scene.facing,
            is_in_play: true,
            wins: self.wins(),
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
            None => self
                .news(canvas, &cards, width)
                .unwrap_or_else(|| cards.headline(canvas, width)),
        };
        let surround = Surround {
            heading: self.heading(lang),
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

    /// What matters more than whose turn it is, or who won the game: a clock that is nearly out, or
    /// the end of the match. It is in at most so many columns.
    fn news(&self, canvas: &Canvas, cards: &Cards, width: u16) -> Option<(String, Style)> {
        let lang = canvas.theme.lang;
        let game = self.current.game();
        let seating = &game.terms().seating;
        let Some(decision) = self.current.series().decision() else {
            return cards.hurry(canvas, width);
        };
        let phrase = |team: &str| lang.decision(seating, decision, team);
        let winner = decision.winner();
        Some(winners_headline(canvas, seating, winner, width, phrase))
    }

    fn heading(&self, lang: Lang) -> Heading {
        if self.current.is_what_if() {
            return Heading {
                full: lang.what_if_in_full().into(),
                short: lang.what_if().into(),
            };
        }
        let number = self.current.series().number();
        Heading::of_game(number, self.current.last_game(), lang)
    }

    fn wins(&self) -> Wins {
        let series = self.current.series();
        if self.current.is_what_if() {
            return Wins::Hidden;
        }
        if series.evening().is_none() {
            return Wins::InMatch(series.score());
        }
        match series.terms().seating.mode {
            Mode::Singles => Wins::InEvening(ByColour::new(
                series.wins_of(Seat::Red),
                series.wins_of(Seat::White),
            )),
            // Partners change with every game, so a team has no wins of its own.
            Mode::Doubles => Wins::Hidden,
        }
    }

    /// The word or two that stay at the foot of the panel, for as long as the game is not saved as usual.
    fn flag(&self, lang: Lang) -> Option<&'static str> {
        if self.current.is_what_if() {
            return Some(lang.not_counted());
        }
        Some(lang.save_flag(self.current.save_trouble()?))
    }

    fn is_a_persons_turn(&self) -> bool {
        self.scene.mover.is_some() && self.current.series().computer_to_move().is_none()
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
        Some((self.cursor, self.current.game().position()))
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
        if layout.is_stacked() {
            return;
        }
        if let Some(banner) = &self.banner {
            pen.gap(0);
            banner.draw(pen);
        } else if let Some((words, style)) = self.news(pen.canvas, cards, pen.area.width) {
            pen.gap(0);
            pen.banner(&words, style, pen.area.height >= ROWS_TO_PAD_NEWS);
        }
    }

    fn draw_below_message(&self, pen: &mut Pen, layout: &Layout) {
        let theme = pen.canvas.theme;
        if let Some(flag) = self.flag(theme.lang) {
            let row = pen.take_last(1);
            let style = theme.palette.accent.reversed().bold();
            pen.canvas.write(row, flag, style);
        }
        if layout.is_stacked() {
            if self.is_a_first_turn() && !self.current.is_what_if() {
                return self.draw_how_to_win(pen);
            }
            pen.gap(2);
            if let Some(overall) = self.overall(theme.lang, pen.area.width) {
                return pen.paragraph(&overall, theme.palette.accent);
            }
        }
        let game = self.current.game();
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
        let game = self.current.game();
        game.moves().len() < 2
            && game.ending().is_none()
            && self.current.series().computer_to_move().is_none()
    }

    /// A narrow panel's cards have no room for the goal, so it takes the place of the moves.
    fn draw_how_to_win(&self, pen: &mut Pen) {
        let colour = self.current.game().position().mover();
        let lang = pen.canvas.theme.lang;
        let words = lang.how_to_win(colour, self.scene.facing.line(colour));
        // A long message may have taken some of its rows.
        if pen.rows_for(&words) > pen.area.height {
            return;
        }
        pen.gap(pen.rows_for(&words).into());
        pen.paragraph(&words, Style::new());
    }

    fn message(&self, canvas: &Canvas, layout: &Layout, lang: Lang) -> String {
        let game = self.current.game();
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
            if !layout.is_stacked()
                && let Some(overall) = self.overall(lang, width)
            {
                lines.push(overall);
            }
            return lines.join("\n");
        }
        if self.banner.is_some() {
            return String::new();
        }
        let Some(slot) = self.scene.last else {
            return self.before_the_first_move(layout, lang);
        };
        // The one row under a small board is left to the cursor.
        if layout.is_stacked() {
            return String::new();
        }
        let name = lang.player_at_sentence_start(seating, game.seat_at(game.moves().len() - 1));
        canvas.fit_name(&name, width, |name| lang.played(name, slot))
    }

    /// Under a small board there is room for one line only.
    fn before_the_first_move(&self, layout: &Layout, lang: Lang) -> String {
        let game = self.current.game();
        let mut lines = Vec::new();
        if game.is_timed() {
            lines.push(lang.clocks_wait());
        }
        if game.is_doubles() {
            lines.push(lang.no_conferring());
        } else if !layout.is_stacked() {
            lines.push(lang.or_ring());
        }
        if layout.is_stacked() {
            lines.truncate(1);
        }
        lines.join("\n")
    }

    fn overall(&self, lang: Lang, width: u16) -> Option<String> {
        Some(lang.overall_score(&self.current.overall()?, width.into()))
    }

    fn about_the_win(&self, lang: Lang) -> Option<String> {
        if let Some(hints) = self.current.winners_hints() {
            return Some(lang.won_with_hints(hints));
        }
        Some(lang.next_level(lang.level(self.current.level_on_offer()?)))
    }

    fn what_follows(&self, canvas: &Canvas, width: u16) -> Option<String> {
        let lang = canvas.theme.lang;
        let series = self.current.series();
        if self.current.is_what_if() {
            return Some(lang.about_what_if().into());
        }
        if let Some(round) = self.current.round()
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
        Some(lang.next_starter(&canvas.shorten(&starter, width)))
    }
}
