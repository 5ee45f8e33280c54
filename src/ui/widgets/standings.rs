//! A table of standings.

use ratatui::{layout::Rect, style::Style};

use super::{Canvas, List, Pen, indent};
use crate::series::{Standing, Standings, Tally};

/// The heading, and as many rows as fit. `remark` gives any words to put after a name.
pub(in crate::ui) fn draw(
    pen: &mut Pen,
    title: &str,
    standings: &Standings,
    list: &List,
    remark: impl Fn(&Standing) -> String,
) {
    let palette = &pen.canvas.theme.palette;
    heading(pen, title);
    for (index, standing) in list.in_sight(&standings.rows, pen.area.height) {
        let (area, style) = pen.item(index, index == list.selected);
        let rest = row(pen.canvas, area, standings, standing, style);
        pen.canvas.write(rest, &remark(standing), palette.quiet.patch(style));
    }
}

pub(in crate::ui) fn heading(pen: &mut Pen, title: &str) {
    let theme = pen.canvas.theme;
    let row = pen.take(1);
    let row = pen.canvas.write_right(row, theme.lang.tally_heading(), theme.palette.quiet);
    pen.canvas.write(row, title, theme.palette.accent.bold());
}

/// One person's place, name and figures. Returns the room between the name and the figures.
pub(in crate::ui) fn row(
    canvas: &mut Canvas,
    area: Rect,
    standings: &Standings,
    standing: &Standing,
    style: Style,
) -> Rect {
    let theme = canvas.theme;
    let mut rest = canvas.write_right(area, &figures(standing.total), style);
    // Before any win, everyone would be first.
    if !standings.leaders().is_empty() {
        let digits = standings.rows.len().to_string().len();
        let place = format!("{:>digits$}.", standing.place);
        rest = indent(canvas.write(rest, &place, theme.palette.quiet.patch(style)), 1);
    }
    canvas.write(rest, &theme.lang.entrant(standing), style.bold())
}

/// In columns under the heading.
pub(in crate::ui) fn figures(Tally { won, drawn, lost }: Tally) -> String {
    format!("{won} {drawn:>5} {lost:>5}")
}
