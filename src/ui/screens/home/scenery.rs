//! What surrounds the start screen's menu.

use ratatui::{layout::Rect, style::Style};

use crate::{
    board::{Grid, Scene},
    settings::Lang,
    ui::{
        Context,
        widgets::{Canvas, Layout, Pen, centred, indent, row_at, skip_rows, title},
    },
};

const NARROWEST_MENU: u16 = 38;
/// Enough for four names of four letters, in French.
const WIDEST_MENU: u16 = 44;
/// The rows under the items, for what the selected one will set up.
pub(super) const ABOUT_ROWS: u16 = 3;
/// A blank row above those, and one between them and the keys.
const AIR: u16 = 2;
/// The columns between the board and the menu.
const GAP: u16 = 6;
/// The rows that a board must leave for the title and the aim of the game.
const ABOVE_BOARD: u16 = 9;
/// The rows that the title must leave between itself and a board.
const BELOW_TITLE: u16 = 1;

pub(super) fn menu_width(page: Rect) -> u16 {
    let beside = largest_grid(page).map_or(0, |grid| grid.area.width + GAP);
    WIDEST_MENU.min(page.width - beside)
}

/// Draws the title, the aim of the game, and a board beside the menu, as far as there is room.
/// Returns the area left for the items.
pub(super) fn draw(canvas: &mut Canvas, cx: &Context, scene: &Scene, item_count: u16) -> Rect {
    let page = cx.layout.page;
    let menu_rows = item_count + ABOUT_ROWS + AIR;
    let width = menu_width(page);
    let mut pen = canvas.pen(page);
    let Some(grid) = largest_grid(page) else {
        title::draw(&mut pen, menu_rows);
        draw_tagline(&mut pen, cx.lang, menu_rows);
        pen.canvas.keys = row_at(cx.layout.sheet, page.bottom());
        return centred(pen.area, width);
    };
    let body_rows = grid.area.height.max(menu_rows);
    title::draw(&mut pen, body_rows + BELOW_TITLE);
    draw_tagline(&mut pen, cx.lang, body_rows);
    let body = centred(pen.area, grid.area.width + GAP + width);
    canvas.board(&grid.at(body.x, body.y), scene);
    canvas.keys = Layout::key_row_below(body);
    let above_menu = grid.area.height.saturating_sub(menu_rows) / 2;
    skip_rows(indent(body, body.width - width), above_menu)
}

/// The largest board that fits beside the menu and under the title.
fn largest_grid(page: Rect) -> Option<Grid> {
    let fits = |grid: &Grid| {
        grid.area.height + ABOVE_BOARD <= page.height
            && grid.area.width + GAP + NARROWEST_MENU <= page.width
    };
    (1..=Grid::LARGEST_PITCH).rev().map(Grid::bare).find(fits)
}

/// Draws the aim of the game if that leaves `body_rows`, and then skips a third of the spare rows.
fn draw_tagline(pen: &mut Pen, lang: Lang, body_rows: u16) {
    let needed = body_rows + pen.rows_for(lang.tagline());
    if pen.area.height >= needed {
        pen.gap(usize::from(needed) + 1);
        pen.centred(lang.tagline(), Style::new());
    }
    let spare_rows = pen.area.height.saturating_sub(body_rows);
    pen.take(spare_rows.div_ceil(3));
}
