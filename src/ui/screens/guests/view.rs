//! How the list of an evening's people looks.

use super::{Guests, Person, Row};
use crate::{
    series::Name,
    ui::{
        screen::Context,
        widgets::{Canvas, List, Pen, indent},
    },
};

impl Guests {
    pub(super) fn view(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, lang, rows) = (&canvas.theme.palette, cx.lang, self.rows());
        let mut pen = canvas.pen(cx.layout.sheet);
        pen.title(lang.who_is_here());
        pen.gap(rows.len() + 4);
        let about = match self.row() {
            Row::Name => lang.about_new_name(),
            Row::Person(at) if self.people[at].player.computer.is_some() => {
                lang.about_computer_guest()
            }
            Row::Person(at) if self.people[at].player.has_net => lang.about_net(),
            Row::Person(_) => lang.about_guest(),
            Row::Clock => lang.about_clock(),
            _ if self.needs_a_stand_in() => lang.about_stand_in(),
            _ => "",
        };
        // Only the people scroll, so the name and the start are always in sight.
        let fixed = rows.len() - self.people.len();
        let scrolled = List::at(self.list.selected.saturating_sub(1).min(self.people.len()));
        let room = pen.area.height.saturating_sub(fixed as u16 + 2);
        let people: Vec<_> =
            scrolled.in_sight(&self.people, room).map(|(at, _)| Row::Person(at)).collect();
        let is_roomy = usize::from(room) >= people.len() + 3;
        for (index, &row) in rows
            .iter()
            .enumerate()
            .filter(|(_, row)| !matches!(row, Row::Person(_)) || people.contains(row))
        {
            if is_roomy && matches!(row, Row::Mode | Row::Start) {
                pen.gap(0);
            }
            self.draw_row(&mut pen, index, row);
        }
        pen.gap(2);
        let warning = self.complaint.as_deref().or(cx.notice);
        pen.paragraph(warning.unwrap_or(about), warning.map_or(palette.quiet, |_| palette.accent));
    }

    fn draw_row(&self, pen: &mut Pen, index: usize, row: Row) {
        let (lang, selected) = (pen.canvas.theme.lang, index == self.list.selected);
        let ((area, style), here) = (pen.item(index, selected), self.here());
        let (label, value) = match (row, &self.rules) {
            (Row::Name, _) => {
                let rest = pen.canvas.write(area, lang.new_name(), style);
                return self.name.draw(pen.canvas, indent(rest, 1), style, selected);
            }
            (Row::Person(at), _) => {
                let Person { player, is_here, clock } = &self.people[at];
                let name = player.name.as_ref().map_or(lang.computer(), Name::as_str);
                let label = format!(
                    "[{}] {name}  {}",
                    if *is_here { 'x' } else { ' ' },
                    clock.show(lang, "")
                );
                let role = player
                    .computer
                    .map(|it| lang.level(it))
                    .or(player.has_net.then(|| lang.safety_net()));
                (label, role.or(selected.then(|| lang.no_net())).map(String::from))
            }
            (Row::Mode, Some(rules)) => (lang.games().into(), Some(lang.mode(rules.mode).into())),
            (Row::Rotation, Some(rules)) => {
                (lang.turns().into(), Some(lang.rotation(rules.rotation, rules.mode).into()))
            }
            (Row::Clock, Some(rules)) => {
                (lang.clock().into(), Some(rules.clock.show(lang, lang.no_clock())))
            }
            (_, rules) => {
                (if rules.is_some() { lang.start_evening(here) } else { lang.done(here) }, None)
            }
        };
        let area = value.map_or(area, |value| pen.choice(area, index, &value, style));
        pen.canvas.write(area, &label, if row == Row::Start { style.bold() } else { style });
    }
}
