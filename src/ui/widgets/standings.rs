//! A table of standings.

use super::{list::List, pen::Pen};
use crate::series::{Standing, Tally};

/// `remark` gives any words to put after a name.
pub(in crate::ui) fn draw(
    pen: &mut Pen,
    title: &str,
    ranked: &[&Standing],
    list: &List,
    remark: impl Fn(&Standing) -> String,
) {
    let (palette, lang, row) = (&pen.canvas.theme.palette, pen.canvas.theme.lang, pen.take(1));
    let row = pen.canvas.write_right(row, lang.tally_heading(), palette.quiet);
    pen.canvas.write(row, title, palette.accent.bold());
    for (index, standing) in list.in_sight(ranked, pen.area.height) {
        let (row, style) = pen.item(index, index == list.selected);
        let row = pen.canvas.write_right(row, &figures(standing.total), style);
        let row = pen.canvas.write(row, &lang.entrant(standing), style.bold());
        pen.canvas.write(row, &remark(standing), palette.quiet.patch(style));
    }
}

/// In columns under the heading.
pub(in crate::ui) fn figures(Tally { won, drawn, lost }: Tally) -> String {
    format!("{won} {drawn:>5} {lost:>5}")
}
