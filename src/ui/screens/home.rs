//! The start screen.

use ratatui::{layout::Rect, style::Style};

use super::{
    menu::{Item, Kind, Menu},
    menus::preview,
};
use crate::{
    board::{Arrow, Grid, Scene},
    engine::Level,
    learning::lessons,
    series::{Mode, Player, Seat, Series},
    settings::{Setting, Settings},
    store::Entry,
    ui::{
        route::Route,
        screen::Context,
        widgets::{Canvas, centred, title},
    },
};

const MENU_WIDTH: u16 = 38;
const GAP: u16 = 6;

/// `recent` is the match that it offers to continue.
pub(in crate::ui) fn home(recent: Option<Entry>) -> Menu {
    let (preview, showcase) = (
        recent.as_ref().and_then(preview),
        Scene::new(lessons::showcase()),
    );
    Menu::new(
        Kind::Root,
        move |settings| items(recent.as_ref(), settings),
        move |canvas, cx, selected, rows| {
            scenery(
                canvas,
                cx,
                &preview.filter(|_| selected == 0).unwrap_or(showcase),
                rows,
            )
        },
    )
}

fn items(recent: Option<&Entry>, settings: &Settings) -> Vec<Item> {
    let lang = settings.lang;
    let resume = recent.and_then(|entry| {
        let series = entry.series()?;
        let (game, moves) = (
            lang.game_number(series.number(), None),
            lang.moves(series.game().moves().len()),
        );
        let about = format!("{}\n{game}, {moves}", lang.score(series, MENU_WIDTH.into()));
        Some(Item::new(lang.continue_match(), Route::Resume(entry.path.clone())).about(about))
    });
    let singles = settings.terms(Mode::Singles);
    let doubles = settings.terms(Mode::Doubles);
    let begin = |terms| Route::Begin(Series::new(terms, Seat::Red));
    let mut solo = singles.clone();
    solo.seating[Seat::White] = Player::computer(settings.level);
    let level = |arrow: Arrow| Setting::Level(arrow.choose(settings.level, &Level::ALL));
    let rest = [
        Item::new(lang.play_singles(), begin(singles.clone())).about(lang.about_singles()),
        Item::new(lang.play_doubles(), begin(doubles)).about(lang.about_doubles()),
        Item::new(lang.play_computer(), begin(solo))
            .adjusting(lang.level(settings.level), level)
            .about(lang.about_computer()),
        Item::new(lang.evening(), Route::Guests).about(lang.about_evening()),
        Item::new(lang.set_up(), Route::SetUp(singles)).about(lang.about_set_up()),
        Item::new(lang.learn(), Route::Learn).about(lang.about_learn()),
        Item::new(lang.past_matches(), Route::Archive).about(lang.about_past_matches()),
        Item::new(lang.settings(), Route::Settings),
    ];
    resume.into_iter().chain(rest).collect()
}

/// The title, the aim of the game, and a board beside the menu, as far as there is room.
fn scenery(canvas: &mut Canvas, cx: &Context, scene: &Scene, items: u16) -> Rect {
    const ABOUT_ROWS: u16 = 2;
    const ABOVE_BOARD: u16 = 9;
    let (page, mut pen) = (cx.layout.page, canvas.pen(cx.layout.page));
    let fits = |grid: &Grid| {
        grid.area.height + ABOVE_BOARD <= page.height
            && grid.area.width + GAP + MENU_WIDTH <= page.width
    };
    let grid = (1..=Grid::LARGEST_PITCH).rev().map(Grid::bare).find(fits);
    let rows = grid.map_or(0, |it| it.area.height).max(items + ABOUT_ROWS);
    title::draw(&mut pen, rows + grid.map_or(0, |_| 3));
    if pen.area.height > rows + pen.rows_for(cx.lang.tagline()) {
        pen.gap(usize::from(rows + pen.rows_for(cx.lang.tagline())) + 1);
        pen.centred(cx.lang.tagline(), Style::new());
    }
    pen.take(pen.area.height.saturating_sub(rows).div_ceil(3));
    pen.canvas.keys = cx.layout.keys(Rect {
        x: cx.layout.sheet.x,
        width: cx.layout.sheet.width,
        ..page
    });
    let Some(grid) = grid else {
        return centred(pen.area, MENU_WIDTH + 2);
    };
    let area = centred(pen.area, grid.area.width + GAP + MENU_WIDTH);
    canvas.board(&grid.at(area.x, area.y), scene);
    canvas.keys = cx.layout.keys(area);
    let down = grid.area.height.saturating_sub(items + ABOUT_ROWS) / 2;
    Rect::new(
        area.right() - MENU_WIDTH,
        area.y + down,
        MENU_WIDTH,
        area.height - down,
    )
}
