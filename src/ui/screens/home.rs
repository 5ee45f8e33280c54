//! The start screen.

use ratatui::{layout::Rect, style::Style};

use super::{
    menu::{ABOUT_ROWS, Item, Menu, MenuKind},
    saved_match::preview,
};
use crate::{
    board::{Arrow, Grid, Scene},
    engine::Level,
    learning::lessons,
    series::{Mode, Player, Seat, Series, Terms},
    settings::{Lang, Setting, Settings},
    store::Entry,
    typeset::columns,
    ui::{
        route::Route,
        screen::Context,
        widgets::{Canvas, Layout, Pen, centred, title},
    },
};

const MENU_WIDTH: u16 = 38;
const LINE_WIDTH: usize = MENU_WIDTH as usize;
/// What an item's row takes besides its label and its value: the cursor, the arrows, and spaces.
const AROUND_A_VALUE: usize = 7;
/// The columns between the board and the menu.
const GAP: u16 = 6;
/// The rows that a board must leave for the title and the aim of the game.
const ABOVE_BOARD: u16 = 9;
/// The rows that the title must leave between itself and a board.
const BELOW_TITLE: u16 = 3;

/// `recent` is the match that it offers to continue.
pub(in crate::ui) fn home(recent: Option<Entry>) -> Menu {
    let recent_board = recent.as_ref().and_then(preview);
    let showcase = Scene::new(lessons::showcase());
    Menu::new(
        MenuKind::Root,
        move |settings| items(recent.as_ref(), settings),
        move |canvas, cx, selected, item_count| {
            // Where there is a match to continue, that is the first item.
            let scene = match &recent_board {
                Some(board) if selected == 0 => board,
                _ => &showcase,
            };
            scenery(canvas, cx, scene, item_count)
        },
    )
    .offering_standings()
}

fn items(recent: Option<&Entry>, settings: &Settings) -> Vec<Item> {
    let lang = settings.lang;
    let with_names = settings.terms(Mode::Singles);
    let mut items = Vec::new();
    if let Some(entry) = recent
        && let Some(item) = continue_match(entry, lang)
    {
        items.push(item);
    }
    items.extend([
        play_people(
            lang.play_singles(),
            lang.about_singles(),
            with_names.clone(),
            lang,
        ),
        play_people(
            lang.play_doubles(),
            lang.about_doubles(),
            settings.terms(Mode::Doubles),
            lang,
        ),
        play_computer(with_names, settings).or(play_computer(Terms::default(), settings)),
        Item::new(lang.evening(), Route::Guests).about(lang.about_evening()),
        Item::new(lang.set_up(), Route::SetUp(settings.terms_to_set_up()))
            .about(lang.about_set_up()),
        Item::new(lang.learn(), Route::Learn).about(lang.about_learn()),
        Item::new(lang.past_matches_and_standings(), Route::Archive)
            .about(lang.about_past_matches()),
        Item::new(lang.settings(), Route::Settings),
    ]);
    items
}

fn play(terms: Terms) -> Route {
    Route::Play(Series::new(terms, Seat::Red))
}

/// `None` if the match could not be read.
fn continue_match(entry: &Entry, lang: Lang) -> Option<Item> {
    let series = entry.series()?;
    let score = lang.score(&series.summary(), LINE_WIDTH);
    let game = lang.game_number(series.number(), None);
    let progress = match series.game().ending() {
        Some(_) => lang.finished().into(),
        None => lang.moves(series.game().moves().len()),
    };
    let item = Item::new(lang.continue_match(), Route::Resume(entry.path.clone()));
    Some(item.about(format!("{score}\n{game}, {progress}")))
}

/// An item that says whom it will seat. If they have names, its arrows offer guests with none.
fn play_people(label: &str, about: &str, terms: Terms, lang: Lang) -> Item {
    let seating = &terms.seating;
    let mut guests = Terms::default();
    guests.seating.mode = seating.mode;
    if seating.seats().all(|seat| seating[seat].name.is_none()) {
        return Item::new(label, play(guests)).about(about);
    }
    let for_guests = Item::new(label, play(guests))
        .switching(lang.guests())
        .about(lang.about_guests());

    let names = lang.names_at(seating, LINE_WIDTH - AROUND_A_VALUE - columns(label));
    let teams = lang.teams_at(seating, LINE_WIDTH);
    Item::new(label, play(terms))
        .switching(names)
        .about(format!("{teams}\n{}", lang.arrows_for_guests()))
        .or(for_guests)
}

/// The computer takes White's seat in these terms.
fn play_computer(mut terms: Terms, settings: &Settings) -> Item {
    let lang = settings.lang;
    terms.seating[Seat::White] = Player::computer(settings.level);
    let teams = lang.teams_at(&terms.seating, LINE_WIDTH);
    let next_level = |arrow: Arrow| Setting::Level(arrow.choose(settings.level, &Level::ALL));
    Item::new(lang.play_computer(), play(terms))
        .adjusting(lang.level(settings.level), next_level)
        .about(format!("{teams}\n{}", lang.about_computer()))
}

/// Draws the title, the aim of the game, and a board beside the menu, as far as there is room.
/// Returns the area left for the items.
fn scenery(canvas: &mut Canvas, cx: &Context, scene: &Scene, item_count: u16) -> Rect {
    let page = cx.layout.page;
    let menu_rows = item_count + ABOUT_ROWS;
    let mut pen = canvas.pen(page);
    let Some(grid) = largest_grid(page) else {
        title::draw(&mut pen, menu_rows);
        draw_tagline(&mut pen, cx.lang, menu_rows);
        pen.canvas.keys = Layout::key_row_below(Rect {
            x: cx.layout.sheet.x,
            width: cx.layout.sheet.width,
            ..page
        });
        return centred(pen.area, MENU_WIDTH + 2);
    };
    let body_rows = grid.area.height.max(menu_rows);
    title::draw(&mut pen, body_rows + BELOW_TITLE);
    draw_tagline(&mut pen, cx.lang, body_rows);
    let body = centred(pen.area, grid.area.width + GAP + MENU_WIDTH);
    canvas.board(&grid.at(body.x, body.y), scene);
    canvas.keys = Layout::key_row_below(body);
    let above_menu = grid.area.height.saturating_sub(menu_rows) / 2;
    Rect {
        x: body.right() - MENU_WIDTH,
        y: body.y + above_menu,
        width: MENU_WIDTH,
        height: body.height - above_menu,
    }
}

/// The largest board that fits beside the menu and under the title.
fn largest_grid(page: Rect) -> Option<Grid> {
    let fits = |grid: &Grid| {
        grid.area.height + ABOVE_BOARD <= page.height
            && grid.area.width + GAP + MENU_WIDTH <= page.width
    };
    (1..=Grid::LARGEST_PITCH).rev().map(Grid::bare).find(fits)
}

/// Draws the aim of the game if that leaves `body_rows`, and then skips a third of the spare rows.
fn draw_tagline(pen: &mut Pen, lang: Lang, body_rows: u16) {
    let needed = body_rows + pen.rows_for(lang.tagline());
    if pen.area.height > needed {
        pen.gap(usize::from(needed) + 1);
        pen.centred(lang.tagline(), Style::new());
    }
    let spare_rows = pen.area.height.saturating_sub(body_rows);
    pen.take(spare_rows.div_ceil(3));
}
