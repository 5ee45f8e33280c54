//! Who is playing: names, sides, boxes, clocks and score.

use ratatui::{layout::Rect, style::Style};

use super::{
    canvas::{Canvas, indent},
    layout::Layout,
    pen::Pen,
};
use crate::{
    board::Facing,
    rules::{ByColour, Colour, Direction, Position},
    series::{Game, Mode, Seat},
};

pub(in crate::ui) struct Players<'g> {
    pub game: &'g Game,
    pub facing: Facing,
    /// The score, if clocks and score are live.
    pub score: Option<ByColour<usize>>,
}

impl Players<'_> {
    fn up(&self) -> Option<Seat> {
        self.game.ending().is_none().then(|| self.game.seat_to_move())
    }

    fn name(&self, canvas: &Canvas, seat: Seat) -> String {
        let (lang, seating) = (canvas.theme.lang, &self.game.terms().seating);
        let name = lang.player(seating, seat);
        seating[seat]
            .computer
            .map_or(name.clone(), |level| lang.seated_as(&name, lang.level(level)))
    }

    fn clock(&self, canvas: &Canvas, colour: Colour) -> String {
        let left = self.score.and(self.game.time_left(colour));
        left.map(|left| canvas.theme.lang.time(left)).unwrap_or_default()
    }

    /// A key to the board: this colour, as it is drawn there.
    fn swatch(canvas: &mut Canvas, row: Rect, colour: Colour, width: u16) -> Rect {
        let theme = canvas.theme;
        let (shapes, shades) = (&theme.glyphs.shapes[colour], theme.palette.shades[colour]);
        let (pattern, style) = match theme.glyphs.is_solid() {
            true => (shapes.piece[0], shades.piece),
            false => (shapes.loose, shades.text),
        };
        canvas.fill(Rect { width, ..row }, pattern, style);
        indent(row, width + 1)
    }

    /// A seat's name, which stands out when it is that seat's turn.
    fn seat(&self, canvas: &mut Canvas, row: Rect, seat: Seat, name: &str) {
        let style = canvas.theme.palette.shades[seat.colour()].text;
        if self.up() == Some(seat) {
            let doubles = self.game.terms().seating.mode == Mode::Doubles;
            canvas.write(
                row,
                &format!("► {name}"),
                if doubles { style.reversed() } else { style }.bold(),
            );
        } else {
            canvas.write(row, name, style);
        }
    }

    pub fn draw(&self, pen: &mut Pen, layout: &Layout) {
        if layout.is_stacked() { self.draw_narrow(pen, layout) } else { self.draw_wide(pen) }
    }

    fn draw_wide(&self, pen: &mut Pen) {
        let (theme, seating) = (pen.canvas.theme, &self.game.terms().seating);
        if seating.mode == Mode::Doubles {
            self.round_table(pen);
            pen.gap(9);
        }
        for colour in Colour::ALL {
            let style = theme.palette.shades[colour].text;
            if let (Mode::Singles, Some(seat)) = (seating.mode, seating.team(colour).next()) {
                let name = self.name(pen.canvas, seat);
                if name != theme.lang.colour(colour) {
                    let row = pen.take(1);
                    self.seat(pen.canvas, row, seat, &name);
                }
            }
            let row = pen.take(1);
            let row = Self::swatch(pen.canvas, row, colour, 2);
            let row = pen.canvas.write_right(
                row,
                theme.lang.sides(self.facing.line(colour)),
                Style::new(),
            );
            pen.canvas.write(row, theme.lang.colour(colour), style);

            let left = self.game.position().pieces_left(colour);
            let row = pen.take(1);
            let row = pen.canvas.write_right(row, &self.clock(pen.canvas, colour), style.bold());
            let row = pen.canvas.write(row, &format!("{left:>2} "), style);
            for (length, glyph) in [Position::BOX, left].into_iter().zip(theme.glyphs.gauge) {
                let gauge = Rect { width: row.width.min(length as u16), ..row };
                pen.canvas.fill(gauge, [glyph; 3], theme.palette.shades[colour].resting);
            }
            if seating.mode == Mode::Singles || colour == Colour::White {
                pen.gap(0);
            }
        }
    }

    /// The four seats as they lie round the board on screen, partners opposite.
    fn round_table(&self, pen: &mut Pen) {
        let rows = [pen.take(1), pen.take(1), pen.take(1)];
        let half = (pen.area.width - 1) / 2;
        let left = Rect { width: half, ..rows[1] };
        for (turns, place) in
            [rows[2], left, rows[0], indent(rows[1], half + 1)].into_iter().enumerate()
        {
            let seat = Mode::Doubles.seat_after(self.facing.0, turns);
            let marker = 2 * u16::from(self.up() == Some(seat));
            let mut name = self.name(pen.canvas, seat);
            if pen.canvas.width(&name) + 2 > place.width {
                name = pen.canvas.theme.lang.player(&self.game.terms().seating, seat);
            }
            let name = pen.canvas.fit(&name, place.width - 2);
            let margin = (place.width - pen.canvas.width(&name)).div_ceil(2).saturating_sub(marker);
            self.seat(pen.canvas, indent(place, margin), seat, &name);
        }
        pen.line(pen.canvas.theme.lang.no_conferring(), pen.canvas.theme.palette.quiet);
    }

    fn draw_narrow(&self, pen: &mut Pen, layout: &Layout) {
        let thickness = layout.grid.cell((0, 0)).width;
        let (theme, seating) = (pen.canvas.theme, &self.game.terms().seating);
        for colour in Colour::ALL {
            if seating.mode == Mode::Singles {
                pen.gap(0);
            }
            for (index, seat) in seating.team(colour).enumerate() {
                let mut row = pen.take(1);
                if let (0, Some(score)) = (index, self.score) {
                    row = pen.canvas.write_right(
                        row,
                        &score[colour].to_string(),
                        Style::new().bold(),
                    );
                }
                self.seat(pen.canvas, row, seat, &theme.lang.player(seating, seat));
            }
            let style = theme.palette.shades[colour].text;
            let sides = if self.facing.line(colour) == Direction::Vertical { '↕' } else { '↔' };
            let row = pen.take(1);
            let row = Self::swatch(pen.canvas, row, colour, thickness);
            let row = pen.canvas.write_right(row, &self.clock(pen.canvas, colour), style.bold());
            pen.canvas.write(
                row,
                &format!("{sides} {}", self.game.position().pieces_left(colour)),
                style,
            );
        }
        match seating.mode {
            Mode::Singles => pen.gap(0),
            Mode::Doubles => pen.line(theme.lang.no_conferring_short(), theme.palette.quiet),
        }
    }
}
