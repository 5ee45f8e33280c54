//! The start screen.

use ratatui::{layout::Rect, style::Style};

use super::{
    menu::{Item, Menu, MenuKind},
    saved_match::preview,
};
use crate::{
    board::{Arrow, Grid, Scene},
    engine::Level,
    learning::lessons,
    series::{LastTerms, Mode, Seat, Seating, Series},
    settings::{Lang, Setting, Settings},
    store::Entry,
    typeset::{clip, columns, wrap},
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
/// The rows under the items, for what the selected one will set up.
const ABOUT_ROWS: u16 = 4;
/// The columns between the board and the menu.
const GAP: u16 = 6;
/// The rows that a board must leave for the title and the aim of the game.
const ABOVE_BOARD: u16 = 9;
/// The rows that the title must leave between itself and a board.
const BELOW_TITLE: u16 = 3;

/// `recent` is the match that it offers to continue.
pub(in crate::ui) fn home(recent: Option<Entry>, last: LastTerms) -> Menu {
    let recent_board = recent.as_ref().and_then(preview);
    let showcase = Scene::new(lessons::showcase());
    Menu::new(
        MenuKind::Root,
        move |settings| items(recent.as_ref(), &last, settings),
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

fn items(recent: Option<&Entry>, last: &LastTerms, settings: &Settings) -> Vec<Item> {
    let lang = settings.lang;
    let mut items = Vec::new();
    if let Some(entry) = recent
        && let Some(item) = continue_match(entry, lang)
    {
        items.push(item);
    }
    items.extend([
        play_people(last, Mode::Singles, lang),
        play_people(last, Mode::Doubles, lang),
        play_computer(last, settings),
        Item::new(lang.evening(), Route::Guests).about(lang.about_evening()),
        Item::new(lang.set_up(), Route::SetUp(last.to_set_up())).about(lang.about_set_up()),
        Item::new(lang.learn(), Route::Learn).about(lang.about_learn()),
        Item::new(lang.past_matches_and_standings(), Route::Archive)
            .about(lang.about_past_matches()),
        Item::new(lang.settings(), Route::Settings),
    ]);
    items
}

/// `None` if the match could not be read.
fn continue_match(entry: &Entry, lang: Lang) -> Option<Item> {
    let series = entry.series()?;
    let score = lang.score(&series.summary(), LINE_WIDTH);
    let item = Item::new(lang.continue_match(), Route::Resume(entry.path.clone()));
    let mut about = format!("{score}\n{}", lang.progress(series));
    if series.game().ending().is_some() && series.evening().is_none() {
        let starter =
            lang.player_at_sentence_start(&series.terms().seating, series.game().next_starter());
        about += &format!("\n{}", lang.next_starter(&clip(&starter, LINE_WIDTH)));
    }
    Some(item.about(about))
}

/// An item that says what it will set up. If anyone has a name, its arrows offer guests with none.
fn play_people(last: &LastTerms, mode: Mode, lang: Lang) -> Item {
    let (label, about) = match mode {
        Mode::Singles => (lang.play_singles(), lang.about_singles()),
        Mode::Doubles => (lang.play_doubles(), lang.about_doubles()),
    };
    let plain_game = Series::new(Seating::of(mode).into(), Seat::Red);
    let for_guests = Item::new(label, Route::Play(plain_game));
    let series = last.between_people(mode);
    let seating = &series.terms().seating;
    if !seating.has_named_person() {
        return for_guests.about(about);
    }
    let names = lang.names_at(seating, LINE_WIDTH - AROUND_A_VALUE - columns(label));
    let about = describe(&series, lang.arrows_for_guests(), lang);
    let for_guests = for_guests.switching(lang.guests());
    Item::new(label, Route::Play(series))
        .switching(names)
        .about(about)
        .when_switched(for_guests.about(lang.about_guests()))
}

/// An item that seats the last person to play, or a guest while the menu is switched to guests.
fn play_computer(last: &LastTerms, settings: &Settings) -> Item {
    let with_last_person = last.against_computer(settings.level);
    let with_guest = LastTerms::default().against_computer(settings.level);
    computer_row(with_last_person, settings).when_switched(computer_row(with_guest, settings))
}

/// The row names the person, where there is room for enough of the name.
fn computer_row(series: Series, settings: &Settings) -> Item {
    const SHORTEST_NAME: usize = 3;
    let lang = settings.lang;
    let level = lang.level(settings.level);
    let seating = &series.terms().seating;
    let mut label = lang.play_computer().to_owned();
    let taken = AROUND_A_VALUE + columns(&lang.seated_as(&label, "")) + columns(level);
    let room = LINE_WIDTH.saturating_sub(taken);
    if let Some(seat) = seating
        .seats()
        .find(|&seat| seating[seat].is_named_person())
        && room >= SHORTEST_NAME
    {
        label = lang.seated_as(&label, &clip(&lang.player(seating, seat), room));
    }
    let about = describe(&series, lang.about_computer(), lang);
    let next_level = |arrow: Arrow| Setting::Level(arrow.choose(settings.level, &Level::ALL));
    Item::new(label, Route::Play(series))
        .adjusting(level, next_level)
        .about(about)
}

/// Who will play and on what terms, and if those are short, what the arrows do.
fn describe(series: &Series, arrows: &str, lang: Lang) -> String {
    let teams = lang.teams_at(&series.terms().seating, LINE_WIDTH);
    let terms = lang.terms(series.game());
    match wrap(&terms, LINE_WIDTH).len() {
        1 => format!("{teams}\n{terms}\n{arrows}"),
        2 | 3 => format!("{teams}\n{terms}"),
        _ => format!("{teams}\n{}", terms.replace('\n', " ")),
    }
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
