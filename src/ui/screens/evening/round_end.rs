//! The end of a round, which offers another round or the result.

use ratatui::{layout::Rect, style::Style};

use crate::{
    series::{Attendance, Round, Standing, Standings},
    settings::Settings,
    ui::{
        route::Route,
        screen::Context,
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
    pen.banner(
        &cx.lang.round_is_over(round.number),
        lit,
        !cx.layout.is_stacked(),
    );
    let news = if round.is_partial {
        Some(cx.lang.not_everyone_met().to_owned())
    } else {
        cx.lang.ties(standings)
    };
    if let Some(news) = news {
        let area = pen.take(pen.rows_for(&news).min(4));
        pen.canvas.pen(area).centred(&news, Style::new());
    }
    pen.gap(standings.rows.len() + usize::from(items) + 2);
    let rows = standings
        .rows
        .len()
        .min(pen.area.height.saturating_sub(items + 2).into());
    let table = pen.take(1 + rows as u16);
    let no_remark = |_: &Standing| String::new();
    standings::draw(
        &mut pen.canvas.pen(table),
        cx.lang.standings(),
        standings,
        None,
        no_remark,
    );
    pen.gap(items.into());
    pen.area
}
