//! The end of a match.

use ratatui::{layout::Rect, style::Style};

use super::menu::{Item, Menu, MenuKind};
use crate::{
    series::{Decision, Series},
    session::{Command, Match},
    settings::Lang,
    ui::{
        Context, Route,
        widgets::{Canvas, Pen, centred, gallery, skip_rows, winners_headline},
    },
};

const MENU_WIDTH: u16 = 24;
/// With more rows than this left, there is room for gaps.
const ROOMY: usize = 20;

pub(in crate::ui) fn results(can_change_partners: bool) -> Menu {
    Menu::new(
        MenuKind::Outcome,
        move |settings| items(can_change_partners, settings.lang),
        scenery,
    )
    .offering_standings()
}

fn items(can_change_partners: bool, lang: Lang) -> Vec<Item> {
    let mut items = vec![Item::new(lang.rematch(), Route::Command(Command::Rematch))];
    if can_change_partners {
        let route = Route::Command(Command::ChangePartners);
        items.push(Item::new(lang.change_partners(), route));
    }
    items.push(Item::new(lang.replay_title(), Route::LookBack));
    items.push(Item::new(lang.new_match(), Route::SetUp));
    items.push(Item::new(lang.start_screen(), Route::Home));
    items
}

/// Draws the winners, the score, and a board of each game. Returns the area left for the items.
fn scenery(canvas: &mut Canvas, cx: &Context, item_count: u16) -> Rect {
    let page = cx.layout.page;
    let Some(series) = cx.current.map(Match::series) else {
        return page;
    };
    canvas.introduce_table(&series.terms().seating);
    let mut pen = gallery::page(canvas, cx.layout);
    draw_decision(&mut pen, cx, series);
    pen.gap(ROOMY);
    let score = cx.lang.score(&series.summary(), page.width.into());
    pen.centred(&score, Style::new().bold());
    if let Some(overall) = cx.current.and_then(Match::overall) {
        let accent = pen.canvas.theme.palette.accent;
        let lines = cx.lang.overall_score(&overall, page.width.into());
        let one_line = lines.replace('\n', "   ");
        let fits = pen.canvas.width(&one_line) <= page.width;
        pen.centred(if fits { &one_line } else { &lines }, accent);
    }
    pen.gap(ROOMY);
    gallery::draw(&mut pen, series, item_count);
    pen.gap(item_count.into());
    centred(pen.area, MENU_WIDTH)
}

fn draw_decision(pen: &mut Pen, cx: &Context, series: &Series) {
    let seating = &series.terms().seating;
    let decision = series.decision().unwrap_or(Decision::Tied);
    let phrase = |team: &str| cx.lang.decision(seating, decision, team);
    let width = cx.layout.page.width - 2;
    let (words, style) = winners_headline(pen.canvas, seating, decision.winner(), width, phrase);
    let banner = pen.take(if cx.layout.is_stacked() { 1 } else { 3 });
    let middle_row = skip_rows(banner, banner.height / 2);
    pen.canvas.tint(banner, style);
    pen.canvas.write_centred(middle_row, &words, style);
}
