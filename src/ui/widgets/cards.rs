//! A card for each side: who plays it, its goal, its box, its clock and its score.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
};

use super::{Canvas, Layout, Pen};
use crate::{
    board::Facing,
    rules::{ByColour, Colour, Direction, Outcome},
    series::{Ending, Game, Seat, Seating},
};

/// The columns on each side of a wide card's text.
const MARGIN: u16 = 1;

/// Stands for the safety net where its word does not fit.
const NET_SIGN: &str = "#";
const NET_SIGN_WIDTH: u16 = NET_SIGN.len() as u16;

pub(in crate::ui) struct Cards<'a> {
    pub game: &'a Game,
    pub facing: Facing,
    /// Only in play do clocks show, and computers think.
    pub is_in_play: bool,
    pub wins: Wins,
}

/// What the cards say of the games that each side has won.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Wins {
    Hidden,
    /// A bare number on each card.
    InMatch(ByColour<usize>),
    /// These would pass for a match's score, so they show only where there is room to say what they are.
    InEvening(ByColour<usize>),
}

impl Cards<'_> {
    /// Whose turn it is, or who has won and how, in at most so many columns.
    pub fn headline(&self, canvas: &Canvas, width: u16) -> (String, Style) {
        match self.game.ending() {
            Some(ending) => self.result_headline(canvas, width, ending),
            None => self.turn_headline(canvas, width),
        }
    }

    /// The warning to a mover whose time is nearly out, in at most so many columns.
    pub fn hurry(&self, canvas: &Canvas, width: u16) -> Option<(String, Style)> {
        let lang = canvas.theme.lang;
        let time = lang.time(self.game.running_low()?);
        let name = lang.player(self.seating(), self.game.seat_to_move());
        let words = canvas.fit_name(&name, width, |name| lang.hurry(name, &time));
        Some((words, canvas.theme.palette.urgent()))
    }

    fn turn_headline(&self, canvas: &Canvas, width: u16) -> (String, Style) {
        let lang = canvas.theme.lang;
        let seat = self.game.seat_to_move();
        let words = if self.is_in_play && self.seating()[seat].computer.is_some() {
            let name = lang.player_at_sentence_start(self.seating(), seat);
            canvas.fit_name(&name, width, |name| lang.is_thinking(name))
        } else {
            let name = lang.player(self.seating(), seat);
            canvas.fit_name(&name, width, |name| lang.to_move(name))
        };
        (words, canvas.theme.palette.shades[seat.colour()].lit)
    }

    fn result_headline(&self, canvas: &Canvas, width: u16, ending: Ending) -> (String, Style) {
        let lang = canvas.theme.lang;
        let seating = self.seating();
        let phrase = |team: &str| lang.result(seating, ending, team);
        winners_headline(canvas, seating, ending.winner(), width, phrase)
    }

    pub fn draw(&self, pen: &mut Pen, layout: &Layout) {
        if layout.is_stacked() {
            self.narrow_card(pen, Colour::Red);
            // Four names leave no row to spare.
            if !self.game.is_doubles() {
                pen.gap(0);
            }
            self.narrow_card(pen, Colour::White);
        } else {
            self.wide_card(pen, Colour::Red);
            // A win is told on the winner's card, and a draw between the two.
            if self.game.ending() == Some(Ending::Played(Outcome::Draw)) {
                self.result_rows(pen);
            } else {
                pen.gap(0);
            }
            self.wide_card(pen, Colour::White);
        }
    }

    fn seating(&self) -> &Seating {
        &self.game.terms().seating
    }

    fn is_up(&self, seat: Seat) -> bool {
        self.game.ending().is_none() && self.game.seat_to_move() == seat
    }

    fn score(&self, colour: Colour) -> String {
        match self.wins {
            Wins::InMatch(score) => score[colour].to_string(),
            Wins::Hidden | Wins::InEvening(_) => String::new(),
        }
    }

    fn wide_card(&self, pen: &mut Pen, colour: Colour) {
        let has_won = self.game.ending().and_then(Ending::winner) == Some(colour);
        let score = self.score(colour);
        let mut has_a_sign = false;
        // A result, or a name in doubles, needs its whole row. The score then stands beside the goal.
        if has_won {
            self.result_rows(pen);
            self.goal_row(pen, colour, &score);
        } else if self.game.is_doubles() {
            has_a_sign = self.wide_seat_rows(pen, colour, "");
            self.goal_row(pen, colour, &score);
        } else {
            has_a_sign = self.wide_seat_rows(pen, colour, &score);
            self.goal_row(pen, colour, "");
        }
        let rest = self.box_row(pen, colour);
        if has_a_sign {
            explain_the_sign(pen, rest);
        }
        if let Wins::InEvening(wins) = self.wins {
            let theme = pen.canvas.theme;
            let row = take_wide_rows(pen, 1, Style::new());
            let words = theme.lang.wins_this_evening(wins[colour]);
            pen.canvas.write(row, &words, theme.palette.quiet);
        }
    }

    /// The result, shortened to the length of two rows.
    fn result_rows(&self, pen: &mut Pen) {
        let width = pen.area.width - 2 * MARGIN;
        let (words, style) = self.headline(pen.canvas, 2 * width);
        let rows = pen.canvas.pen(Rect { width, ..pen.area }).rows_for(&words);
        let area = take_wide_rows(pen, rows, style);
        pen.canvas.pen(area).paragraph(&words, style);
    }

    /// This, like all that writes a name, says whether it wrote the sign for the net.
    fn wide_seat_rows(&self, pen: &mut Pen, colour: Colour, score: &str) -> bool {
        let mut has_a_sign = false;
        for seat in self.seating().team(colour) {
            has_a_sign |= self.wide_seat_row(pen, seat, score);
        }
        has_a_sign
    }

    fn wide_seat_row(&self, pen: &mut Pen, seat: Seat, score: &str) -> bool {
        let theme = pen.canvas.theme;
        let shades = theme.palette.shades[seat.colour()];
        let is_up = self.is_up(seat);
        let row_style = if is_up { shades.lit } else { Style::new() };
        let style = if is_up {
            shades.lit
        } else {
            shades.text.bold()
        };
        let row = take_wide_rows(pen, 1, row_style);
        let mut row = pen.canvas.write_right(row, score, style);
        if self.game.is_doubles() {
            row = self.write_side(pen.canvas, row, seat, style);
        }
        let words = if is_up {
            let sign_width = if self.seating()[seat].has_net {
                NET_SIGN_WIDTH
            } else {
                0
            };
            let (words, _) = self.turn_headline(pen.canvas, row.width - sign_width);
            words
        } else {
            theme.lang.player_in_full(self.seating(), seat)
        };
        self.write_name(pen.canvas, row, seat, &words, style)
    }

    /// Which sides a colour must connect. It names the colour, unless the name above is just that.
    fn goal_row(&self, pen: &mut Pen, colour: Colour, score: &str) {
        let theme = pen.canvas.theme;
        let lang = theme.lang;
        let is_named = lang.team(self.seating(), colour) != lang.colour(colour);
        let colour_to_name = if is_named { Some(colour) } else { None };
        let goal = lang.goal(colour_to_name, self.facing.line(colour));
        let row = take_wide_rows(pen, 1, Style::new());
        let row = pen.canvas.write_right(row, score, Style::new().bold());
        pen.canvas.write(row, &goal, theme.palette.quiet);
    }

    /// The pieces left in a colour's box, and its clock. Returns the room between them.
    fn box_row(&self, pen: &mut Pen, colour: Colour) -> Rect {
        let theme = pen.canvas.theme;
        let pieces = theme.lang.pieces(self.game.position().pieces_left(colour));
        let row = take_wide_rows(pen, 1, Style::new());
        let row = self.write_clock(pen.canvas, row, colour);
        pen.canvas.write(row, &pieces, theme.palette.quiet)
    }

    fn narrow_card(&self, pen: &mut Pen, colour: Colour) {
        let mut has_a_sign = false;
        for seat in self.seating().team(colour) {
            has_a_sign |= self.narrow_seat_row(pen, seat);
        }
        let palette = &pen.canvas.theme.palette;
        let mut row = take_rows(pen, 1, Style::new());
        if self.game.is_doubles() {
            let score = format!("{:>3}", self.score(colour));
            row = pen
                .canvas
                .write_right(row, &score, palette.shades[colour].text.bold());
        }
        let row = self.write_clock(pen.canvas, row, colour);
        let goal = match self.facing.line(colour) {
            Direction::Vertical => '↕',
            Direction::Horizontal => '↔',
        };
        let pieces = self.game.position().pieces_left(colour);
        let rest = pen
            .canvas
            .write(row, &format!("{goal} {pieces}"), palette.quiet);
        if has_a_sign {
            explain_the_sign(pen, rest);
        }
    }

    fn narrow_seat_row(&self, pen: &mut Pen, seat: Seat) -> bool {
        let theme = pen.canvas.theme;
        let shades = theme.palette.shades[seat.colour()];
        let style = if self.is_up(seat) {
            shades.lit
        } else {
            shades.text
        };
        let row = take_rows(pen, 1, style);
        let row = if self.game.is_doubles() {
            self.write_side(pen.canvas, row, seat, style)
        } else {
            pen.canvas
                .write_right(row, &self.score(seat.colour()), style)
        };
        let name = theme.lang.player(self.seating(), seat);
        self.write_name(pen.canvas, row, seat, &name, style)
    }

    /// Writes an arrow to the side of the board at which a player sits, and returns the room left.
    fn write_side(&self, canvas: &mut Canvas, row: Rect, seat: Seat, style: Style) -> Rect {
        let arrow = self.facing.side_of(seat).symbol();
        canvas.write(row, &format!("{arrow} "), style)
    }

    /// Writes words that name a seat's player. A safety net always shows after them:
    /// as a word if there is room, or else as a sign.
    fn write_name(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        seat: Seat,
        words: &str,
        style: Style,
    ) -> bool {
        if !self.seating()[seat].has_net {
            canvas.write_name(row, words, style);
            return false;
        }
        let words = canvas.shorten(words, row.width - NET_SIGN_WIDTH);
        let rest = canvas.write(row, &words, style);
        let in_full = format!(" ({})", canvas.theme.lang.net());
        let net = if canvas.width(&in_full) <= rest.width {
            in_full
        } else if rest.width > NET_SIGN_WIDTH {
            format!(" {NET_SIGN}")
        } else {
            NET_SIGN.to_string()
        };
        canvas.write(rest, &net, style.not_bold());
        net.ends_with(NET_SIGN)
    }

    /// Writes any time left at the right of a row, and returns the room to its left.
    fn write_clock(&self, canvas: &mut Canvas, row: Rect, colour: Colour) -> Rect {
        if !self.is_in_play {
            return row;
        }
        let Some(time_left) = self.game.time_left(colour) else {
            return row;
        };
        let is_running =
            self.game.running_clock().is_some() && self.game.position().mover() == colour;
        let time = canvas.theme.lang.time(time_left);
        if is_running && self.game.running_low().is_some() {
            return canvas.write_right(row, &format!("!{time}!"), canvas.theme.palette.urgent());
        }
        let style = if is_running {
            Style::new().bold()
        } else {
            canvas.theme.palette.quiet
        };
        canvas.write_right(row, &time, style)
    }
}

/// A phrase about the winners of a game or a match, in at most `width` columns, and the style of its
/// band. If no one won, the phrase is given no name.
pub(in crate::ui) fn winners_headline(
    canvas: &Canvas,
    seating: &Seating,
    winner: Option<Colour>,
    width: u16,
    phrase: impl Fn(&str) -> String,
) -> (String, Style) {
    let palette = &canvas.theme.palette;
    let Some(winner) = winner else {
        return (phrase(""), palette.accent.reversed());
    };
    let team = canvas.theme.lang.team_at_sentence_start(seating, winner);
    let words = canvas.fit_name(&team, width, phrase);
    (words, palette.shades[winner].lit)
}

/// In the room that is left on a card's last row, or else on a row of its own.
fn explain_the_sign(pen: &mut Pen, mut room: Rect) {
    let theme = pen.canvas.theme;
    let words = format!("  {NET_SIGN} {}", theme.lang.net());
    if pen.canvas.width(&words) > room.width {
        room = take_rows(pen, 1, Style::new());
    }
    pen.canvas.write(room, &words, theme.palette.quiet);
}

/// Takes some rows, and gives them a card's background with this style over it.
fn take_rows(pen: &mut Pen, rows: u16, style: Style) -> Rect {
    let area = pen.take(rows);
    let card = pen.canvas.theme.palette.card;
    pen.canvas.tint(area, card.patch(style));
    area
}

/// The same for a wide card. Returns the room between its margins.
fn take_wide_rows(pen: &mut Pen, rows: u16, style: Style) -> Rect {
    take_rows(pen, rows, style).inner(Margin::new(MARGIN, 0))
}
