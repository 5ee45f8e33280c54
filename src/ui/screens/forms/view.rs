//! How every form looks.

use std::ops::Range;

use ratatui::{layout::Rect, style::Style};

use super::contents::Row;
use crate::{
    board::Arrow,
    series::Name,
    ui::{
        Key, Target,
        widgets::{Pen, Scroll, indent},
    },
};

/// The rows kept for the line on the focus, so that nothing moves as that line changes.
const ABOUT_ROWS: u16 = 2;
/// A narrower form has its values in fewer words, which leaves room for names.
const NARROW: u16 = 50;
/// The columns of a seat's label, so that the names beside them line up.
const SEAT_WIDTH: u16 = 8;

pub(super) struct FormView<'a> {
    pub title: &'a str,
    pub rows: &'a [Row<'a>],
    pub focus: usize,
    pub scroll: &'a Scroll,
    pub is_new: &'a dyn Fn(&Name) -> bool,
    /// It takes the place of the line on the focus.
    pub warning: Option<&'a str>,
}

impl FormView<'_> {
    pub fn draw(&self, pen: &mut Pen) {
        let palette = &pen.canvas.theme.palette;
        pen.title(self.title);
        let notes = self.rows.iter().filter_map(|row| row.about_net);
        let note_rows = notes.map(|note| pen.rows_for(note)).max().unwrap_or(0);
        let footer = ABOUT_ROWS + note_rows;
        self.draw_rows(pen, pen.area.height.saturating_sub(footer).into());
        pen.gap(footer.into());
        let mut about = pen.part(ABOUT_ROWS);
        match self.warning {
            Some(warning) => about.paragraph(warning, palette.accent),
            None => about.paragraph(self.rows[self.focus].about, palette.quiet),
        }
        if let Some(note) = self.rows[self.focus].about_net {
            pen.gap(usize::from(note_rows) + 1);
            pen.paragraph(note, Style::new());
        }
    }

    fn draw_rows(&self, pen: &mut Pen, room: usize) {
        if self.rows.len() > room {
            return self.draw_scrolled(pen, room);
        }
        let later_groups = self.rows.iter().skip(1).filter(|row| row.starts_group);
        // There is also a gap above the first row, and one below the last.
        let gaps = later_groups.count() + 2;
        let is_roomy = self.rows.len() + gaps <= room;
        for (place, row) in self.rows.iter().enumerate() {
            if is_roomy && (place == 0 || row.starts_group) {
                pen.take(1);
            }
            self.draw_row(pen, place);
        }
    }

    /// The last row does not scroll, so the way to finish is always in sight.
    fn draw_scrolled(&self, pen: &mut Pen, room: usize) {
        let last = self.rows.len() - 1;
        let in_sight = self
            .scroll
            .in_sight(self.focus, last, room.saturating_sub(2));
        for place in in_sight.clone() {
            self.draw_row(pen, place);
        }
        draw_hidden_counts(pen, in_sight, last);
        self.draw_row(pen, last);
    }

    fn draw_row(&self, pen: &mut Pen, place: usize) {
        let row = &self.rows[place];
        let has_focus = place == self.focus;
        let (mut area, style) = pen.item(place, has_focus);
        let mut value = row.value.as_deref();
        if pen.area.width < NARROW && row.short_value.is_some() {
            value = row.short_value;
        }
        if let Some(value) = value {
            let is_marked = row.is_marked && !has_focus;
            let style = if is_marked {
                pen.canvas.theme.palette.accent.bold()
            } else {
                style
            };
            area = pen.choice(area, place, value, style);
        }
        if let Some(is_ticked) = row.tick {
            area = pen
                .canvas
                .write(area, if is_ticked { "[x] " } else { "[ ] " }, style);
        }
        area = draw_label(pen, area, row, style, has_focus);
        match row.name() {
            Some(field) => {
                // A list of guests is easier to read without a ruled line after each name.
                let rest = if row.tick.is_some() && !has_focus {
                    pen.canvas.write(area, field.text(), style)
                } else {
                    field.draw(pen.canvas, area, style, has_focus)
                };
                if field.name().is_some_and(|name| (self.is_new)(&name)) {
                    draw_new_mark(pen, rest, style);
                }
            }
            None if row.colour.is_some() => {
                pen.canvas
                    .write(area, pen.canvas.theme.lang.computer(), style.bold());
            }
            None => {}
        }
    }
}

/// After the name, or over the end of one that leaves no room.
fn draw_new_mark(pen: &mut Pen, after_name: Rect, style: Style) {
    let theme = pen.canvas.theme;
    let mark = format!(" {} ", theme.lang.new_mark());
    let width = pen.canvas.width(&mark);
    let x = after_name.x.min(after_name.right().saturating_sub(width));
    let area = Rect::new(x, after_name.y, width, after_name.height);
    pen.canvas
        .write(area, &mark, theme.palette.accent.patch(style).not_bold());
}

/// Returns the room that is left for a name.
fn draw_label(pen: &mut Pen, area: Rect, row: &Row, style: Style, has_focus: bool) -> Rect {
    if let Some(colour) = row.colour {
        let coloured = pen.canvas.theme.palette.shades[colour].text;
        pen.canvas
            .write(area, &row.label, if has_focus { style } else { coloured });
        return indent(area, SEAT_WIDTH);
    }
    let style = if row.enter.finishes() {
        style.bold()
    } else {
        style
    };
    let rest = pen.canvas.write(area, &row.label, style);
    indent(rest, u16::from(!row.label.is_empty()))
}

/// Says how many rows are out of sight each way. A click on a count moves towards them.
fn draw_hidden_counts(pen: &mut Pen, in_sight: Range<usize>, count: usize) {
    let theme = pen.canvas.theme;
    let mut area = indent(pen.take(1), 2);
    for (arrow, hidden) in [
        (Arrow::Up, in_sight.start),
        (Arrow::Down, count - in_sight.end),
    ] {
        if hidden == 0 {
            continue;
        }
        let words = theme.lang.more_rows(arrow.symbol(), hidden);
        let width = pen.canvas.width(&words);
        pen.canvas
            .target(Rect { width, ..area }, Target::Key(Key::Arrow(arrow)));
        area = indent(pen.canvas.write(area, &words, theme.palette.quiet), 3);
    }
}
