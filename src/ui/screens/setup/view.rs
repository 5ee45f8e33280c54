//! How the form for a new match looks.

use ratatui::style::Style;

use super::form::{Field, Form};
use crate::{
    series::{Seat, Seating, Terms},
    ui::widgets::{Pen, TextField, indent},
};

const SEAT_COLUMN: u16 = 8;

pub(super) struct View<'a> {
    pub form: &'a Form,
    pub selected: usize,
    pub on_role: bool,
    pub complaint: Option<&'a str>,
}

impl View<'_> {
    pub fn draw(&self, pen: &mut Pen) {
        let (palette, lang) = (&pen.canvas.theme.palette, pen.canvas.theme.lang);
        let (fields, terms) = (self.form.fields(), self.form.terms());
        pen.title(lang.set_up());
        let roomy = usize::from(pen.area.height) >= fields.len() + 7;
        for (index, &field) in fields.iter().enumerate() {
            if roomy
                && matches!(
                    field,
                    Field::Mode | Field::Seat(Seat::Red) | Field::First | Field::Start
                )
            {
                pen.gap(0);
            }
            self.row(pen, &terms, index, field);
        }
        pen.gap(2);
        let twice = terms
            .seating
            .name_given_twice()
            .map(|name| lang.same_name(&pen.canvas.fit(name.as_str(), 16)));
        if let Some(warning) = self.complaint.or(twice.as_deref()) {
            return pen.paragraph(warning, palette.accent);
        }
        let about = match fields[self.selected] {
            Field::Seat(seat) if self.form.is_computer(seat) => lang.about_computer(),
            Field::Seat(seat) if self.on_role && terms.seating[seat].has_net => lang.about_net(),
            Field::Seat(_) if self.on_role => lang.about_role(),
            Field::Seat(_) => lang.about_seat(),
            Field::First => lang.about_starts(),
            Field::Length => lang.about_length(),
            Field::Clock | Field::WhitesClock => lang.about_clock(),
            Field::Mode | Field::Swap | Field::Start => "",
        };
        pen.paragraph(about, palette.quiet);
    }

    fn row(&self, pen: &mut Pen, terms: &Terms, index: usize, field: Field) {
        let lang = pen.canvas.theme.lang;
        let typed = |it: &TextField, shown: String| {
            Some(if it.is_edited() { it.text().into() } else { shown })
        };
        let (label, value) = match field {
            Field::Seat(seat) => return self.seat(pen, &terms.seating, index, seat),
            Field::Swap => (lang.swap_colours(), None),
            Field::Start => (lang.start_match(), None),
            Field::Mode => (lang.players(), Some(lang.mode(terms.seating.mode).into())),
            Field::First => (
                lang.starts(),
                Some(pen.canvas.fit(&lang.player(&terms.seating, self.form.first), 16)),
            ),
            Field::Length => (lang.length(), typed(&self.form.length, lang.best_of(terms.best_of))),
            Field::Clock => (lang.clock(), Some(self.form.clock.show(lang, lang.no_clock()))),
            Field::WhitesClock => {
                (lang.whites_clock(), Some(self.form.whites_clock.show(lang, lang.same_clock())))
            }
        };
        let (row, style) = pen.item(index, index == self.selected);
        let row = value.map_or(row, |value| pen.choice(row, index, &value, style));
        pen.canvas.write(row, label, if field == Field::Start { style.bold() } else { style });
    }

    /// Only the half of the row that has the focus is lit.
    fn seat(&self, pen: &mut Pen, seating: &Seating, index: usize, seat: Seat) {
        let (palette, lang, selected) =
            (&pen.canvas.theme.palette, pen.canvas.theme.lang, index == self.selected);
        let (row, _) = pen.item(index, false);
        let lit =
            |focused| if selected && focused { palette.accent.reversed() } else { Style::new() };
        let role = seating[seat].computer.map_or(
            if seating[seat].has_net { lang.safety_net() } else { lang.person() },
            |level| lang.level(level),
        );
        let rest = pen.choice(row, index, role, lit(self.on_role));
        pen.canvas.write(rest, &lang.seat(seat, seating.mode), palette.shades[seat.colour()].text);
        let name = indent(rest, SEAT_COLUMN);
        if self.form.is_computer(seat) {
            pen.canvas.write(name, lang.computer(), Style::new().bold());
        } else {
            self.form.name(seat).draw(
                pen.canvas,
                name,
                lit(!self.on_role),
                selected && !self.on_role,
            );
        }
        if selected && self.on_role {
            pen.canvas.cursor = Some(indent(row, rest.width + 1).as_position());
        }
    }
}
