//! The form for a new match.

use ratatui::{layout::Rect, style::Style};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    canvas::{Canvas, indent},
    keybar::{self, Prompt},
    layout::Layout,
    pen::Pen,
};
use crate::{
    series::{Name, Seat},
    ui::{
        app::App,
        screens::{Field, Setup},
    },
};

const SEAT_COLUMN: u16 = 9;

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, app: &App, setup: &Setup) {
    let (palette, lang, fields) = (&canvas.theme.palette, canvas.theme.lang, setup.fields());
    let about = app.notice.as_deref().unwrap_or(match setup.field() {
        Field::Seat(_) => lang.about_seat(),
        Field::First => lang.about_starts(),
        Field::Length => lang.about_length(),
        Field::Clock => lang.about_clock(),
        Field::Seed => lang.about_seed(),
        Field::Mode | Field::Swap | Field::Start => "",
    });
    let mut pen = canvas.pen(layout.sheet);
    pen.line(lang.set_up(), palette.accent.bold());
    let roomy = usize::from(pen.area.height) >= fields.len() + 7;
    for (index, &field) in fields.iter().enumerate() {
        if roomy
            && matches!(field, Field::Mode | Field::Seat(Seat::Red) | Field::First | Field::Start)
        {
            pen.gap(0);
        }
        row(&mut pen, setup, index, field);
    }
    pen.gap(2);
    pen.paragraph(about, if app.notice.is_some() { palette.accent } else { palette.quiet });
    let enter = match setup.field() {
        Field::Mode | Field::Seat(_) => lang.key_next(),
        Field::Swap => lang.key_change(),
        _ => lang.key_start(),
    };
    let prompts = vec![
        Prompt::arrows("↑↓", lang.key_choose(), None, 3),
        Prompt::arrows("←→", lang.key_change(), None, 2),
        Prompt::enter(lang, enter),
        Prompt::escape(lang, lang.key_back(), 1),
    ];
    keybar::draw(canvas, layout.keys, prompts);
}

fn row(pen: &mut Pen, setup: &Setup, index: usize, field: Field) {
    let (theme, lang, terms) = (pen.canvas.theme, pen.canvas.theme.lang, &setup.terms);
    let selected = index == setup.selected;
    let (row, style) = pen.item(index, selected);
    let typed = setup.typed.as_deref().filter(|_| selected);
    let (label, value) = match field {
        Field::Seat(seat) => {
            let player = &terms.seating[seat];
            let who = player.computer.map_or(lang.person().into(), |level| match row.width {
                ..50 => lang.level(level).into(),
                _ => lang.seated_as(lang.computer(), lang.level(level)),
            });
            let row = pen.choice(row, index, &who, style);
            let colour = if selected { style } else { theme.palette.shades[seat.colour()].text };
            pen.canvas.write(row, &lang.seat(seat, terms.seating.mode), colour);
            let name = typed.or(player.name.as_ref().map(Name::as_str)).unwrap_or_default();
            return text_field(pen.canvas, indent(row, SEAT_COLUMN), name, style, selected);
        }
        Field::Swap => (lang.swap_colours(), None),
        Field::Start => (lang.start_match(), None),
        Field::Mode => (lang.players(), Some(lang.mode(terms.seating.mode).into())),
        Field::First => {
            (lang.starts(), Some(pen.canvas.fit(&lang.player(&terms.seating, setup.first), 16)))
        }
        Field::Length => (lang.length(), Some(lang.best_of(terms.best_of))),
        Field::Clock => (lang.clock(), Some(lang.time_limit(terms.clock))),
        Field::Seed => {
            (lang.seed(), Some(setup.seed.map_or(lang.random().into(), |it| it.to_string())))
        }
    };
    let row = value.map_or(row, |value| pen.choice(row, index, typed.unwrap_or(&value), style));
    pen.canvas.write(row, label, if field == Field::Start { style.bold() } else { style });
}

/// While it is being typed in, a long text shows its end.
fn text_field(canvas: &mut Canvas, area: Rect, text: &str, style: Style, selected: bool) {
    let tails = text.grapheme_indices(true).rev().map(|(at, _)| &text[at..]);
    let tail = tails.take_while(|tail| selected && canvas.width(tail) < area.width).last();
    let rest = canvas.write(area, tail.unwrap_or(text), style.bold());
    canvas.fill(rest, ['_'; 3], if selected { style } else { canvas.theme.palette.slot });
    if selected {
        canvas.cursor = Some(rest.as_position());
    }
}
