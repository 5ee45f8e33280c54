//! How the lobby looks.

use ratatui::{layout::Rect, style::Style};

use super::{Lobby, Presence};
use crate::{
    board::{Facing, Grid, Scene},
    rules::{Colour, Position},
    series::{Evening, LineUp, Mode, Player, Seat},
    settings::Lang,
    ui::{
        Context,
        widgets::{Canvas, Layout, Pen, centred, first_columns, indent, row_at, standings},
    },
};

/// The lobby's width beside a board, and the space between the two.
const BESIDE_BOARD: u16 = 56;
const GAP: u16 = 5;
/// The room for a colour's name, before its players.
const COLOUR_WIDTH: u16 = 7;
/// The rows for who is next, or for a complaint in its place.
const MESSAGE_ROWS: u16 = 2;

impl Lobby {
    pub(super) fn view(&self, canvas: &mut Canvas, cx: &Context) {
        let lang = cx.lang;
        let evening = self.series.evening();
        for person in evening.into_iter().flat_map(Evening::everyone) {
            canvas.introduce(&lang.guest(person));
        }
        let area = self
            .draw_last_game(canvas, cx.layout)
            .unwrap_or(cx.layout.sheet);
        canvas.keys = Layout::key_row_below(area);
        let mut pen = canvas.pen(area);
        // There are too many keys for one row.
        pen.canvas.keys = pen.take_last(1).union(pen.canvas.keys);
        self.draw_title(&mut pen, lang);
        for colour in Colour::ALL {
            self.draw_team(&mut pen, colour, cx.layout.is_stacked());
        }
        self.draw_message(&mut pen, cx);
        pen.gap(self.standings.rows.len() + 1);
        standings::draw_with_remarks(
            &mut pen,
            lang.standings(),
            &self.standings,
            Some(&self.list),
            |standing| self.remark(&standing.player, lang),
        );
        standings::explain_places(&mut pen, &self.standings);
    }

    /// A large screen has room for the board of the last game. Returns the room beside it.
    fn draw_last_game(&self, canvas: &mut Canvas, layout: &Layout) -> Option<Rect> {
        let page = layout.page;
        let fits = |grid: &Grid| {
            grid.area.width + BESIDE_BOARD + GAP <= page.width
                && grid.area.height + 2 <= page.height
        };
        let grid = (2..=Grid::LARGEST_PITCH).rev().map(Grid::bare).find(fits)?;
        let both = centred(page, grid.area.width + GAP + BESIDE_BOARD);
        let grid = grid.at(both.x, page.y + (page.height - grid.area.height - 2) / 2);
        let finished = self
            .series
            .games()
            .rev()
            .find_map(|game| Some((game, game.ending()?)));
        let position = finished.map_or(Position::new(Colour::Red), |(game, _)| *game.position());
        canvas.board(&grid, &Scene::new(position));
        if let Some((game, ending)) = finished {
            let lang = canvas.theme.lang;
            let seating = &game.terms().seating;
            let team = lang.winners(seating, ending.winner());
            let caption = row_at(grid.area, grid.area.bottom() + 1);
            let result = lang.result(seating, ending, &team);
            canvas.write_centred(caption, &result, canvas.theme.palette.quiet);
        }
        Some(Rect::new(
            grid.area.right() + GAP,
            grid.area.y,
            BESIDE_BOARD,
            grid.area.height + 1,
        ))
    }

    fn draw_title(&self, pen: &mut Pen, lang: Lang) {
        let round = self.line_up.round;
        if let Some(round) = round {
            let quiet = pen.canvas.theme.palette.quiet;
            pen.canvas
                .write_right(pen.area, &lang.round(round.number), quiet);
        }
        pen.title(&lang.game_number(self.line_up.number, round.map(|round| round.last_game)));
    }

    /// A row for each seat. On a small screen, partners share one.
    fn draw_team(&self, pen: &mut Pen, colour: Colour, is_small: bool) {
        let theme = pen.canvas.theme;
        let style = theme.palette.shades[colour].lit;
        let seats: Vec<Seat> = self.line_up.game.terms().seating.team(colour).collect();
        let count = seats.len() as u16;
        let area = pen.take(if is_small { 1 } else { count });
        pen.canvas.tint(area, style);
        pen.canvas
            .write(indent(area, 1), theme.lang.colour(colour), style.not_bold());
        let names = indent(area, COLOUR_WIDTH);
        for (index, seat) in (0..).zip(seats) {
            let place = if is_small {
                let width = names.width / count;
                first_columns(indent(names, index * width), width)
            } else {
                row_at(names, names.y + index)
            };
            self.draw_seat(pen.canvas, place, seat, style);
        }
    }

    fn draw_seat(&self, canvas: &mut Canvas, area: Rect, seat: Seat, style: Style) {
        let lang = canvas.theme.lang;
        let seating = &self.line_up.game.terms().seating;
        let side = match seating.mode {
            Mode::Singles => "",
            Mode::Doubles => Facing::default().side_of(seat).symbol(),
        };
        let rest = canvas.write(area, &format!("{side} "), style);
        let rest = canvas.write_name(rest, &lang.player(seating, seat), style);
        if seat == self.line_up.game.first() {
            let words = format!(" {}", lang.starts_mark());
            let mark = if canvas.width(&words) <= rest.width {
                &words
            } else {
                "*"
            };
            canvas.write(rest, mark, style.not_bold());
        }
    }

    fn draw_message(&self, pen: &mut Pen, cx: &Context) {
        let accent = pen.canvas.theme.palette.accent;
        let mut pen = pen.part(MESSAGE_ROWS);
        if let Some(news) = cx.notice.or(self.complaint) {
            return pen.paragraph(news, accent);
        }
        let LineUp {
            up_next,
            round,
            number,
            ..
        } = &self.line_up;
        if round.is_some_and(|round| round.last_game == *number) {
            return pen.paragraph(cx.lang.last_of_round(), Style::new());
        }
        if let Some(evening) = self.series.evening()
            && !up_next.is_empty()
        {
            let names = cx.lang.line_up(up_next, evening.rotation);
            pen.paragraph(&cx.lang.up_next(&names), Style::new());
        }
    }

    /// What to put after a name. `player` comes from the standings, which keep people as they were
    /// first seen, so the net is looked up in the evening's list.
    fn remark(&self, player: &Player, lang: Lang) -> String {
        let guest = self.guest(player);
        let words = match self.presence(player) {
            Presence::Gone => lang.has_left(),
            Presence::Resting => lang.sits_out(),
            Presence::Ready if guest.is_some_and(|guest| guest.player.has_net) => lang.safety_net(),
            Presence::Ready | Presence::StandIn => return String::new(),
        };
        format!(" ({words})")
    }
}
