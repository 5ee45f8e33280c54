//! A table of standings.

use super::{List, Pen};
use crate::series::{Standing, Standings, Tally};

/// What a row takes besides its place and name: the cursor, the figures, and a space before them.
const CURSOR_AND_FIGURES: u16 = 16;

/// The heading, and as many rows as fit. With no list, it shows the top and has no cursor.
pub(in crate::ui) fn draw(pen: &mut Pen, title: &str, standings: &Standings, list: Option<&List>) {
    draw_with_remarks(pen, title, standings, list, |_| String::new());
}

/// `remark` gives any words to put after a name.
pub(in crate::ui) fn draw_with_remarks(
    pen: &mut Pen,
    title: &str,
    standings: &Standings,
    list: Option<&List>,
    remark: impl Fn(&Standing) -> String,
) {
    let theme = pen.canvas.theme;
    draw_heading(pen, title);

    let top = List::default();
    let in_sight: Vec<_> = list
        .unwrap_or(&top)
        .in_sight(&standings.rows, pen.area.height)
        .collect();
    for (_, standing) in &in_sight {
        pen.canvas.introduce(&theme.lang.entrant(standing));
    }
    let place_width = format!("{}. ", standings.rows.len()).len() as u16;
    let name_room = pen
        .area
        .width
        .saturating_sub(CURSOR_AND_FIGURES + place_width);
    let names_fit = in_sight
        .iter()
        .all(|(_, standing)| pen.canvas.width(&theme.lang.entrant(standing)) <= name_room);
    // Places give way to long names. Nor do they show before any win, when everyone is first.
    let shows_places = names_fit && !standings.leaders().is_empty();
    for (index, standing) in in_sight {
        let (row, style) = pen.row_of(list, index);
        let quiet = theme.palette.quiet.patch(style);
        let figures = match standing.place {
            Some(_) => figures(standing.total),
            None => format!("– {:>5} {:>5}", '–', '–'),
        };
        let mut rest = pen.canvas.write_right(row, &figures, style);
        if shows_places {
            let place = standing
                .place
                .map_or(String::new(), |place| format!("{place}. "));
            let place = format!("{place:>width$}", width = usize::from(place_width));
            rest = pen.canvas.write(rest, &place, quiet);
        }
        rest = pen
            .canvas
            .write_name(rest, &theme.lang.entrant(standing), style.bold());
        pen.canvas.write(rest, &remark(standing), quiet);
    }
}

/// The names of the columns give way to a long title.
pub(in crate::ui) fn draw_heading(pen: &mut Pen, title: &str) {
    let theme = pen.canvas.theme;
    let row = pen.take(1);
    let rest = pen.canvas.write(row, title, theme.palette.accent.bold());
    let columns = theme.lang.tally_heading();
    if pen.canvas.width(columns) < rest.width {
        pen.canvas.write_right(rest, columns, theme.palette.quiet);
    }
}

/// In columns under the heading.
pub(in crate::ui) fn figures(Tally { won, drawn, lost }: Tally) -> String {
    format!("{won} {drawn:>5} {lost:>5}")
}

/// Says why equal records have different places, if any do and there is room.
pub(in crate::ui) fn explain_places(pen: &mut Pen, standings: &Standings) {
    let theme = pen.canvas.theme;
    let words = theme.lang.equals_ranked_apart();
    let rows = pen.rows_for(words);
    if standings.ranks_equals_apart() && rows <= pen.area.height {
        pen.gap(rows.into());
        pen.paragraph(words, theme.palette.quiet);
    }
}
