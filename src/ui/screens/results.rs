//! The end of a match.

use ratatui::{
    layout::{Rect, Size},
    style::Style,
};

use super::menu::{Item, Menu, MenuKind};
use crate::{
    board::{Grid, MINIATURE, Scene},
    series::{Decision, Game, Series, Terms},
    session::Command,
    settings::Lang,
    ui::{
        route::Route,
        screen::Context,
        widgets::{Canvas, Pen, centred, winners_headline},
    },
};

const MENU_WIDTH: u16 = 24;
/// With more rows than this left, there is room for gaps.
const ROOMY: usize = 20;
/// A taller page has the rest as margins.
const TALLEST: u16 = 36;

/// The columns between two boards.
const GAP: u16 = 2;
/// The rows that go with each board: its caption, and a blank one below.
const EXTRA_ROWS: u16 = 2;
const LARGEST_PITCH: u16 = 2;

pub(in crate::ui) fn results(series: Series) -> Menu {
    let terms = series.terms().clone();
    let can_change_partners = series.can_change_partners();
    Menu::new(
        MenuKind::Outcome,
        move |settings| items(&terms, can_change_partners, settings.lang),
        move |canvas, cx, _, item_count| scenery(canvas, cx, &series, item_count),
    )
}

fn items(terms: &Terms, can_change_partners: bool, lang: Lang) -> Vec<Item> {
    let mut items = vec![Item::new(lang.rematch(), Route::Command(Command::Rematch))];
    if can_change_partners {
        let route = Route::Command(Command::ChangePartners);
        items.push(Item::new(lang.change_partners(), route));
    }
    items.push(Item::new(lang.replay_title(), Route::LookBack));
    items.push(Item::new(lang.new_match(), Route::SetUp(terms.clone())));
    items.push(Item::new(lang.start_screen(), Route::Home));
    items
}

/// Draws the winners, the score, and a board of each game. Returns the area left for the items.
fn scenery(canvas: &mut Canvas, cx: &Context, series: &Series, item_count: u16) -> Rect {
    let page = cx.layout.page;
    canvas.keys = cx.layout.keys(Rect {
        x: cx.layout.sheet.x,
        width: cx.layout.sheet.width,
        ..page
    });
    let mut pen = canvas.pen(page);
    pen.take(page.height.saturating_sub(TALLEST) / 2);
    draw_decision(&mut pen, cx, series);
    pen.gap(ROOMY);
    let score = cx.lang.score(&series.summary(), page.width.into());
    pen.centred(&score, Style::new().bold());
    pen.gap(ROOMY);
    draw_games(&mut pen, series, item_count);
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
    let middle_row = Rect {
        y: banner.y + banner.height / 2,
        ..banner
    };
    pen.canvas.tint(banner, style);
    pen.canvas.write_centred(middle_row, &words, style);
}

/// How boards of one size fill an area, in rows.
struct Gallery {
    /// `None` for miniatures.
    grid: Option<Grid>,
    /// What each board takes, with its caption and the gaps to its right and below it.
    tile: Size,
    boards_per_row: usize,
    capacity: usize,
}

impl Gallery {
    fn new(grid: Option<Grid>, room: Size) -> Self {
        let board = match grid {
            Some(grid) => grid.area.as_size(),
            None => MINIATURE,
        };
        let tile = Size::new(board.width + GAP, board.height + EXTRA_ROWS);
        // The last board of a row needs no gap beside it, and the last row none below it.
        let boards_per_row = usize::from((room.width + GAP) / tile.width);
        let rows = usize::from((room.height + 1) / tile.height);
        Self {
            grid,
            tile,
            boards_per_row,
            capacity: boards_per_row * rows,
        }
    }

    /// The largest boards that show every game, or else miniatures.
    fn fitting(games: usize, room: Size) -> Self {
        for pitch in (1..=LARGEST_PITCH).rev() {
            let gallery = Self::new(Some(Grid::bare(pitch)), room);
            if gallery.capacity >= games {
                return gallery;
            }
        }
        Self::new(None, room)
    }

    fn draw_game(&self, canvas: &mut Canvas, area: Rect, game: &Game, number: usize) {
        let scene = Scene::new(*game.position());
        let under_caption = Rect {
            y: area.y + 1,
            ..area
        };
        match self.grid {
            Some(grid) => canvas.board(&grid.at(under_caption.x, under_caption.y), &scene),
            None => canvas.miniature(under_caption, &scene),
        }
        draw_caption(canvas, area, game, number);
    }
}

/// As many of the latest games as fit above the items.
fn draw_games(pen: &mut Pen, series: &Series, item_count: u16) {
    let room = Size::new(pen.area.width, pen.area.height - item_count);
    let gallery = Gallery::fitting(series.number(), room);
    let tile = gallery.tile;
    let left_out = series.number().saturating_sub(gallery.capacity);
    let numbered: Vec<_> = series.games().zip(1..).skip(left_out).collect();
    for row in numbered.chunks(gallery.boards_per_row) {
        let height = tile.height.min(pen.area.height - item_count);
        let width = tile.width * row.len() as u16 - GAP;
        let mut area = centred(pen.take(height), width);
        area.width = tile.width - GAP;
        for &(game, number) in row {
            gallery.draw_game(pen.canvas, area, game, number);
            area.x += tile.width;
        }
    }
}

/// The game's number, its winner, and how they won if that fits.
fn draw_caption(canvas: &mut Canvas, row: Rect, game: &Game, number: usize) {
    let palette = &canvas.theme.palette;
    let lang = canvas.theme.lang;
    let rest = canvas.write(row, &format!("{number}. "), palette.quiet);
    let Some(ending) = game.ending() else {
        canvas.write(rest, "-", palette.quiet);
        return;
    };
    let Some(winner) = ending.winner() else {
        canvas.write(rest, lang.drawn(), palette.quiet);
        return;
    };
    let team = lang.team(&game.terms().seating, winner);
    let rest = canvas.write(rest, &team, palette.shades[winner].text);
    let how = lang.won_how(ending);
    if canvas.width(how) < rest.width {
        canvas.write(rest, &format!(" {how}"), palette.quiet);
    }
}
