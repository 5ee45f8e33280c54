//! The boards of a match or an evening, side by side.

use ratatui::layout::{Rect, Size};

use super::{Canvas, Layout, Pen, centred, row_at, skip_rows};
use crate::{
    board::{Grid, MINIATURE, Scene},
    series::{Game, Series},
};

/// The rows that the smallest board takes, with its caption.
pub(in crate::ui) const FEWEST_ROWS: u16 = MINIATURE.height + 1;
/// A taller page has the rest as margins.
const TALLEST: u16 = 36;

/// The columns between two boards.
const GAP: u16 = 2;
/// The rows that go with each board: its caption, and a blank one below.
const EXTRA_ROWS: u16 = 2;
const LARGEST_PITCH: u16 = 2;
/// An evening has many games, and its boards do not shrink to show more than so many of the latest.
const GAMES_OF_AN_EVENING: usize = 3;

/// The page of a screen that has a gallery, with the keys placed below it.
pub(in crate::ui) fn page<'c, 'a>(canvas: &'c mut Canvas<'a>, layout: &Layout) -> Pen<'c, 'a> {
    let page = layout.page;
    canvas.keys = row_at(layout.sheet, page.bottom());
    let mut pen = canvas.pen(page);
    pen.take(page.height.saturating_sub(TALLEST) / 2);
    pen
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
        // The last board of a row needs no gap beside it. Only a miniature needs none below it,
        // since any other board has its lip there.
        let boards_per_row = usize::from((room.width + GAP) / tile.width);
        let rows = usize::from((room.height + u16::from(grid.is_none())) / tile.height);
        Self {
            grid,
            tile,
            boards_per_row,
            capacity: boards_per_row * rows,
        }
    }

    /// The largest boards that show so many games, or else miniatures.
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
        let under_caption = skip_rows(area, 1);
        match self.grid {
            Some(grid) => canvas.board(&grid.at(under_caption.x, under_caption.y), &scene),
            None => canvas.miniature(under_caption, &scene),
        }
        // A miniature has no room for the word "game", and a bare number would read as a place.
        let mut caption = area;
        if self.grid.is_some() {
            let theme = canvas.theme;
            let heading = theme
                .lang
                .labelled(theme.lang.game_number(number, None), "");
            caption = canvas.write(area, &heading, theme.palette.quiet);
        }
        draw_result(canvas, caption, game);
    }
}

/// As many of the latest finished games as fit, with so many rows left below them.
pub(in crate::ui) fn draw(pen: &mut Pen, series: &Series, rows_below: u16) {
    let room = Size::new(pen.area.width, pen.area.height.saturating_sub(rows_below));
    let mut numbered: Vec<_> = series.games().zip(1..).collect();
    numbered.retain(|(game, _)| game.ending().is_some());
    let most_wanted = if series.evening().is_some() {
        GAMES_OF_AN_EVENING
    } else {
        usize::MAX
    };
    let gallery = Gallery::fitting(numbered.len().min(most_wanted), room);
    let tile = gallery.tile;
    let left_out = numbered.len().saturating_sub(gallery.capacity);
    for row in numbered[left_out..].chunks(gallery.boards_per_row) {
        let height = tile.height.min(pen.area.height - rows_below);
        let width = tile.width * row.len() as u16 - GAP;
        let mut area = centred(pen.take(height), width);
        area.width = tile.width - GAP;
        for &(game, number) in row {
            gallery.draw_game(pen.canvas, area, game, number);
            area.x += tile.width;
        }
    }
}

/// The game's winner. If it fits, whom they beat at an evening, or else how they won.
fn draw_result(canvas: &mut Canvas, row: Rect, game: &Game) {
    let palette = &canvas.theme.palette;
    let lang = canvas.theme.lang;
    let Some(ending) = game.ending() else { return };
    let Some(winner) = ending.winner() else {
        canvas.write(row, lang.drawn(), palette.quiet);
        return;
    };
    let terms = game.terms();
    let team = lang.team(&terms.seating, winner);
    let rest = canvas.write_name(row, &team, palette.shades[winner].text);
    let wins = lang.wins(&terms.seating, winner);
    let mut details = vec![format!(" {}", lang.won_how(ending)), format!(" {wins}")];
    if terms.evening.is_some() {
        let losers = lang.team(&terms.seating, !winner);
        details.insert(0, format!(" {} {losers}", lang.beat_heading()));
    }
    if let Some(words) = details
        .iter()
        .find(|words| canvas.width(words) <= rest.width)
    {
        canvas.write(rest, words, palette.quiet);
    }
}
