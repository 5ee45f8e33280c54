//! How a match in play looks.

use ratatui::{layout::Rect, style::Style};

use crate::{
    board::Scene,
    series::{BestOf, Ending, Series},
    session::SaveNotice,
    ui::widgets::{Banner, Canvas, Cursor, Layout, Players, Surround, moves},
};

pub(super) struct View<'a> {
    pub series: &'a Series,
    pub scene: Scene,
    pub cursor: &'a Cursor,
    pub remark: Option<&'a str>,
    pub save_trouble: Option<&'a SaveNotice>,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let (theme, lang, series, game) =
            (canvas.theme, canvas.theme.lang, self.series, self.series.game());
        let person = self.scene.mover.filter(|_| series.computer_to_move().is_none());
        canvas.board(
            &layout.grid,
            &Scene { ghost: person.map(|it| (self.cursor.slot, it)), ..self.scene },
        );
        canvas.cells(&layout.grid, self.scene.facing);

        let (banner, message) = match game.ending() {
            None => self.in_play(canvas, layout),
            Some(ending) => {
                (Banner::result(canvas, layout, game, ending), self.ended(canvas, layout, ending))
            }
        };
        let full = lang.game_number(series.number(), series.terms().best_of.map(BestOf::games));
        let heading = if canvas.width(&full) <= layout.panel.width {
            full
        } else {
            lang.game_number(series.number(), None)
        };
        if !layout.is_stacked() {
            // Beside the heading if it fits there, and else under it.
            let score = lang.score(series, layout.panel.width.into());
            let below = canvas.width(&heading) + 2 + canvas.width(&score) > layout.panel.width;
            canvas.write_right(
                Rect { y: layout.panel.y + u16::from(below), ..layout.panel },
                &score,
                Style::new(),
            );
        }
        let message = self.remark.map_or(message, String::from);
        let free = Surround { heading, banner, message, typing: self.cursor.is_typing() }
            .draw(canvas, layout);
        let mut pen = canvas.pen(free);
        if let Some(trouble) = self.save_trouble {
            let row = pen.take_last(1);
            pen.canvas.write(row, lang.save_flag(trouble), theme.palette.accent.reversed().bold());
        }
        Players { game, facing: self.scene.facing, score: Some(series.score()) }
            .draw(&mut pen, layout);
        moves::draw(pen.canvas, pen.area, game, game.moves().len(), None);
    }

    fn in_play(&self, canvas: &Canvas, layout: &Layout) -> (Banner, String) {
        let (lang, game) = (canvas.theme.lang, self.series.game());
        let (seating, seat) = (&game.terms().seating, game.seat_to_move());
        let thinking = self.series.computer_to_move().is_some();
        let turn = |name: &str| if thinking { lang.is_thinking(name) } else { lang.to_move(name) };
        let width = layout.strips.map_or(layout.panel, |(top, _)| top).width - 2;
        let mut lines = Vec::new();
        // Just after a move the cursor is on the new piece, which the next line names.
        if !thinking && (self.scene.last != Some(self.cursor.slot) || self.cursor.is_typing()) {
            lines.push(self.cursor.describe(game.position(), lang));
        }
        if !self.cursor.is_typing() && (lines.is_empty() || !layout.is_stacked()) {
            lines.push(self.scene.last.map_or(lang.or_ring().into(), |slot| {
                let name = lang.player(seating, game.seat_at(game.moves().len() - 1));
                canvas.fit_name(&name, width, |name| lang.played(name, slot))
            }));
        }
        let goal = lang
            .goal(lang.colour(seat.colour()), lang.sides(self.scene.facing.line(seat.colour())));
        let style = canvas.theme.palette.shades[seat.colour()].text;
        (
            Banner(canvas.fit_name(&lang.player(seating, seat), width, turn), goal, style),
            lines.join("\n"),
        )
    }

    fn ended(&self, canvas: &Canvas, layout: &Layout, ending: Ending) -> String {
        let (lang, game) = (canvas.theme.lang, self.series.game());
        let starter = canvas.fit(&lang.player(&game.terms().seating, game.next_starter()), 14);
        match (lang.explanation(game, ending), self.series.decision()) {
            (why, _) if layout.is_stacked() => why,
            (why, Some(_)) => format!("{why}\n{}", lang.see_match_result()),
            (why, None) => format!("{why}\n{}", lang.next_starter(&starter)),
        }
    }
}
