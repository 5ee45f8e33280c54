//! A card for each side: who plays it, its goal, its box, its clock and its score.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
};

use super::{canvas::Canvas, layout::Layout, pen::Pen};
use crate::{
    board::Facing,
    rules::{ByColour, Colour, Direction},
    series::{Ending, Game, Mode, Seat},
};

pub(in crate::ui) struct Cards<'a> {
    pub game: &'a Game,
    pub facing: Facing,
    /// The score, if the match is in play. Only then do clocks show, and computers think.
    pub score: Option<ByColour<usize>>,
}

impl Cards<'_> {
    /// Whose turn it is, or who has won and how, in at most so many columns.
    pub fn headline(&self, canvas: &Canvas, width: u16) -> (String, Style) {
        let (palette, lang, seating) = (
            &canvas.theme.palette,
            canvas.theme.lang,
            &self.game.terms().seating,
        );
        let seat = self.game.seat_to_move();
        let Some(ending) = self.game.ending() else {
            let thinks = self.score.and(seating[seat].computer).is_some();
            let turn = |name: &str| {
                if thinks {
                    lang.is_thinking(name)
                } else {
                    lang.to_move(name)
                }
            };
            return (
                canvas.fit_name(&lang.player(seating, seat), width, turn),
                palette.shades[seat.colour()].lit,
            );
        };
        let team = ending
            .winner()
            .map(|it| lang.team(seating, it))
            .unwrap_or_default();
        let style = ending
            .winner()
            .map_or(palette.accent.reversed(), |it| palette.shades[it].lit);
        (
            canvas.fit_name(&team, width, |team| lang.result(seating, ending, team)),
            style,
        )
    }

    pub fn draw(&self, pen: &mut Pen, layout: &Layout) {
        for colour in Colour::ALL {
            if colour == Colour::White && !(layout.is_stacked() && self.is_doubles()) {
                pen.gap(0);
            }
            if layout.is_stacked() {
                self.narrow(pen, colour)
            } else {
                self.wide(pen, colour)
            }
        }
    }

    fn is_doubles(&self) -> bool {
        self.game.terms().seating.mode == Mode::Doubles
    }

    fn is_up(&self, seat: Seat) -> bool {
        self.game.ending().is_none() && self.game.seat_to_move() == seat
    }

    fn score(&self, colour: Colour) -> String {
        self.score
            .map(|score| score[colour].to_string())
            .unwrap_or_default()
    }

    /// Takes some rows of a card, and returns the room on them.
    fn rows(pen: &mut Pen, rows: u16, style: Style, margin: u16) -> Rect {
        let area = pen.take(rows);
        pen.canvas
            .tint(area, pen.canvas.theme.palette.card.patch(style));
        area.inner(Margin::new(margin, 0))
    }

    fn wide(&self, pen: &mut Pen, colour: Colour) {
        let (palette, lang, seating) = (
            &pen.canvas.theme.palette,
            pen.canvas.theme.lang,
            &self.game.terms().seating,
        );
        let has_won = self.game.ending().and_then(Ending::winner) == Some(colour);
        let score = self.score(colour);
        // A result, or a name in doubles, needs its whole row. The score then stands beside the goal.
        let (beside_name, beside_goal) = if has_won || self.is_doubles() {
            ("", &*score)
        } else {
            (&*score, "")
        };
        if has_won {
            let width = pen.area.width - 2;
            let (words, style) = self.headline(pen.canvas, 2 * width);
            let rows = pen.canvas.pen(Rect { width, ..pen.area }).rows_for(&words);
            let area = Self::rows(pen, rows, style, 1);
            pen.canvas.pen(area).paragraph(&words, style);
        } else {
            for seat in seating.team(colour) {
                self.seat(pen, seat, beside_name);
            }
        }
        let is_named = lang.team(seating, colour) != lang.colour(colour);
        let row = Self::rows(pen, 1, Style::new(), 1);
        let row = pen
            .canvas
            .write_right(row, beside_goal, Style::new().bold());
        pen.canvas.write(
            row,
            &lang.goal(is_named.then_some(colour), self.facing.line(colour)),
            palette.quiet,
        );
        let row = Self::rows(pen, 1, Style::new(), 1);
        let row = self.clock(pen.canvas, row, colour);
        pen.canvas.write(
            row,
            &lang.pieces(self.game.position().pieces_left(colour)),
            palette.quiet,
        );
    }

    /// In doubles, an arrow points to the side of the board at which the player sits.
    fn seat(&self, pen: &mut Pen, seat: Seat, score: &str) {
        let (palette, lang, side) = (
            &pen.canvas.theme.palette,
            pen.canvas.theme.lang,
            self.facing.side_of(seat),
        );
        let shades = palette.shades[seat.colour()];
        let style = if self.is_up(seat) {
            shades.lit
        } else {
            shades.text.bold()
        };
        let row = Self::rows(
            pen,
            1,
            if self.is_up(seat) {
                style
            } else {
                Style::new()
            },
            1,
        );
        let mut row = pen.canvas.write_right(row, score, style);
        if self.is_doubles() {
            row = pen.canvas.write(row, &format!("{} ", side.symbol()), style);
        }
        let seating = &self.game.terms().seating;
        let width = row.width - u16::from(seating[seat].has_net);
        let words = if self.is_up(seat) {
            self.headline(pen.canvas, width).0
        } else {
            lang.player_in_full(seating, seat)
        };
        self.name(pen.canvas, row, seat, &words, style);
    }

    /// A safety net is always shown, if only as a sign.
    fn name(&self, canvas: &mut Canvas, row: Rect, seat: Seat, words: &str, style: Style) {
        if !self.game.terms().seating[seat].has_net {
            canvas.write(row, words, style);
            return;
        }
        let rest = canvas.write(row, &canvas.fit(words, row.width - 1), style);
        let word = format!(" ({})", canvas.theme.lang.net());
        canvas.write(
            rest,
            if canvas.width(&word) <= rest.width {
                &word
            } else {
                "#"
            },
            style.not_bold(),
        );
    }

    fn clock(&self, canvas: &mut Canvas, row: Rect, colour: Colour) -> Rect {
        let left = self
            .score
            .and(self.game.time_left(colour))
            .map(|left| canvas.theme.lang.time(left));
        let runs = self.game.running_clock().is_some() && self.game.position().mover() == colour;
        canvas.write_right(
            row,
            &left.unwrap_or_default(),
            if runs {
                Style::new().bold()
            } else {
                canvas.theme.palette.quiet
            },
        )
    }

    fn narrow(&self, pen: &mut Pen, colour: Colour) {
        let (palette, lang, seating) = (
            &pen.canvas.theme.palette,
            pen.canvas.theme.lang,
            &self.game.terms().seating,
        );
        let shades = palette.shades[colour];
        for seat in seating.team(colour) {
            let style = if self.is_up(seat) {
                shades.lit
            } else {
                shades.text
            };
            let mut row = Self::rows(pen, 1, style, 0);
            row = match self.is_doubles() {
                true => pen.canvas.write(
                    row,
                    &format!("{} ", self.facing.side_of(seat).symbol()),
                    style,
                ),
                false => pen.canvas.write_right(row, &self.score(colour), style),
            };
            self.name(pen.canvas, row, seat, &lang.player(seating, seat), style);
        }
        let sides = if self.facing.line(colour) == Direction::Vertical {
            '↕'
        } else {
            '↔'
        };
        let mut row = Self::rows(pen, 1, Style::new(), 0);
        if self.is_doubles() {
            row = pen.canvas.write_right(
                row,
                &format!("{:>3}", self.score(colour)),
                shades.text.bold(),
            );
        }
        let row = self.clock(pen.canvas, row, colour);
        pen.canvas.write(
            row,
            &format!("{sides} {}", self.game.position().pieces_left(colour)),
            palette.quiet,
        );
    }
}
