//! The end of a round, which offers another round or the result.

use ratatui::{layout::Rect, style::Style};

use crate::{
    series::{Attendance, Round, Standings},
    settings::Settings,
    ui::{
        Context, Route,
        screens::menu::{Item, Menu, MenuKind},
        widgets::{Canvas, standings},
    },
};

pub(in crate::ui) fn round_end(round: Round, standings: Standings) -> Menu {
    let items = |settings: &Settings| {
        vec![
            Item::new(settings.lang.another_round(), Route::AnotherRound),
            Item::new(
                settings.lang.see_the_result(),
                Route::Attend(Attendance::End),
            ),
        ]
    };
    Menu::new(MenuKind::Outcome, items, move |canvas, cx, items| {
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
    let title = cx.lang.round_is_over(round.number);
    pen.banner(&title, lit, !cx.layout.is_stacked());
    let news = if round.is_partial {
        Some(cx.lang.not_everyone_met().to_owned())
    } else {
        cx.lang.ties(standings)
    };
    if let Some(news) = news {
        let rows = pen.rows_for(&news).min(4);
        pen.part(rows).centred(&news, Style::new());
    }
    pen.gap(standings.rows.len() + usize::from(items) + 2);
    let rows = standings
        .rows
        .len()
        .min(pen.area.height.saturating_sub(items + 2).into());
    let mut table = pen.part(1 + rows as u16);
    standings::draw(&mut table, cx.lang.standings(), standings, None);
    pen.gap(items.into());
    pen.area
}
