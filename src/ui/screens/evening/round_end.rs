//! The end of a round, which offers another round or the result.

use ratatui::{layout::Rect, style::Style};

use crate::{
    series::{Attendance, Round, Standings},
    settings::Settings,
    ui::{
        route::Route,
        screen::Context,
        screens::menu::{Item, Kind, Menu},
        widgets::{Canvas, indent, standings},
    },
};

pub(in crate::ui) fn round_end(round: Round, standings: Standings) -> Menu {
    let items = |settings: &Settings| {
        vec![
            Item::new(settings.lang.another_round(), Route::AnotherRound),
            Item::new(settings.lang.see_the_result(), Route::Attend(Attendance::End)),
        ]
    };
    Menu::new(Kind::Outcome, items, move |canvas, cx, _, items| {
        scenery(canvas, cx, round, &standings, items)
    })
}

/// Draws the news and the top of the standings, and returns the room for the items.
fn scenery(
    canvas: &mut Canvas,
    cx: &Context,
    round: Round,
    standings: &Standings,
    items: u16,
) -> Rect {
    let lit = canvas.theme.palette.accent.reversed().bold();
    let mut pen = canvas.pen(cx.layout.sheet);
    pen.banner(&cx.lang.round_is_over(round.number), lit, !cx.layout.is_stacked());
    pen.gap(standings.rows.len() + usize::from(items) + 2);
    standings::heading(&mut pen, cx.lang.standings());
    let room = pen.area.height.saturating_sub(items + 1);
    for standing in standings.rows.iter().take(room.into()) {
        let row = indent(pen.take(1), 2);
        standings::row(pen.canvas, row, standings, standing, Style::new());
    }
    pen.gap(items.into());
    pen.area
}
