//! Past matches.

use std::sync::Arc;

use ratatui::{layout::Rect, style::Style};

use super::saved_match::preview;
use crate::{
    board::{Grid, MINIATURE},
    settings::Settings,
    store::{Entry, Memory},
    text::Paths,
    ui::{
        Context, Controls, Gesture, Key, Keymap, Listed, Route, Screen,
        widgets::{
            Canvas, Chosen, Layout, List, Pen, Step, first_columns, first_rows, indent, row_at,
            skip_rows,
        },
    },
};

/// The least width of the list, where it has a board beside it.
const LIST_WIDTH: u16 = 52;
/// The columns between the list and that board.
const GAP: u16 = 2;
/// The rows under that board, for the players and the state of the match.
const DETAILS_ROWS: u16 = 6;

#[derive(Default)]
pub(in crate::ui) struct Archive {
    /// `None` while the saves are being read, and none is known.
    entries: Option<Vec<Arc<Entry>>>,
    list: List,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    Standings,
    Back,
}

/// Where the parts of the screen go.
struct Panes {
    list: Rect,
    /// For the selected match: its board and its details.
    preview: Rect,
    /// The board, if it fits beside the list. If not, the preview is below, with a miniature.
    grid: Option<Grid>,
}

impl Panes {
    fn new(layout: &Layout) -> Self {
        let under_title = skip_rows(layout.page, 1);
        let fits = |grid: &Grid| {
            grid.area.width + GAP + LIST_WIDTH <= under_title.width
                && grid.area.height + DETAILS_ROWS <= under_title.height
        };
        match (1..=Grid::LARGEST_PITCH).rev().map(Grid::bare).find(fits) {
            Some(grid) => Self::side_by_side(under_title, grid),
            None => Self::stacked(under_title),
        }
    }

    fn side_by_side(area: Rect, grid: Grid) -> Self {
        let list = first_columns(area, area.width - grid.area.width - GAP);
        Self {
            list,
            preview: indent(area, list.width + GAP),
            grid: Some(grid),
        }
    }

    fn stacked(area: Rect) -> Self {
        let list = first_rows(area, area.height - MINIATURE.height);
        let preview = skip_rows(area, list.height);
        Self {
            list,
            preview,
            grid: None,
        }
    }

    /// Draws the match's board if it may be shown, and returns the area left for its details.
    fn draw_board(&self, canvas: &mut Canvas, entry: &Entry) -> Rect {
        let area = self.preview;
        let Some(scene) = preview(entry) else {
            return area;
        };
        let Some(grid) = self.grid else {
            canvas.miniature(area, &scene);
            return indent(area, MINIATURE.width + 1);
        };
        canvas.board(&grid.at(area.x, area.y), &scene);
        skip_rows(area, grid.area.height + 1)
    }
}

impl Archive {
    fn selected(&self) -> Option<&Arc<Entry>> {
        self.entries.as_ref()?.get(self.list.selected)
    }

    fn count(&self) -> usize {
        self.entries.as_ref().map_or(0, Vec::len)
    }

    fn route(&self, chosen: Option<Chosen>) -> Option<Route> {
        chosen?;
        match self.entries.as_ref()?.get(self.list.selected) {
            Some(entry) => Some(Route::SavedMatch(Arc::clone(entry))),
            None => Some(Route::Back),
        }
    }
}

impl Controls for Archive {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let selected = self.list.selected;
        let page_rows = usize::from(Panes::new(cx.layout).list.height);
        let page_up = Action::List(Step::To(selected.saturating_sub(page_rows)));
        let page_down = Action::List(Step::To(selected + page_rows));
        let paging = [(Key::PageUp, page_up), (Key::PageDown, page_down)];
        List::keys(lang, lang.key_select(), Action::List)
            .group(paging, lang.key_page(), Listed::IfRoom)
            .letter('s', Action::Standings, lang.key_standings(), Listed::Always)
            .back(Action::Back, lang, Listed::Always)
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Route> {
        match action {
            Action::List(step) => {
                let chosen = self.list.step(step, self.count());
                self.route(chosen)
            }
            Action::Standings => Some(Route::AllTime),
            Action::Back => Some(Route::Back),
        }
    }
}

impl Screen for Archive {
    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Route> {
        let chosen = self.list.point(gesture, self.count());
        self.route(chosen)
    }

    fn is_loading(&self) -> bool {
        self.entries.is_none()
    }

    /// A large folder takes a moment to read, in which the keys work on its latest matches.
    fn remember(&mut self, memory: &Memory, _: &Settings) {
        if !memory.is_whole {
            let recent = Vec::from_iter(memory.recent().cloned());
            if self.entries.is_none() && !recent.is_empty() {
                self.entries = Some(recent);
            }
            return;
        }
        let entries = memory.saves.clone();
        if self.list.selected > 0
            && let Some(selected) = self.selected()
            && let Some(place) = entries.iter().position(|entry| entry.path == selected.path)
        {
            self.list.selected = place;
        }
        self.list.step(Step::To(self.list.selected), entries.len());
        self.entries = Some(entries);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let palette = &canvas.theme.palette;
        let lang = cx.lang;
        let selected = self.list.selected;
        let panes = Panes::new(cx.layout);
        let list = panes.list;
        canvas.keys = Layout::key_row_below(cx.layout.page);
        canvas.pen(cx.layout.page).title(lang.past_matches());
        // The wait is nearly always too short for words to be read, and they would only flicker.
        let Some(entries) = &self.entries else {
            return;
        };
        let Some(entry) = entries.get(selected) else {
            return canvas
                .pen(list)
                .paragraph(lang.no_past_matches(), Style::new());
        };
        let title_row = row_at(list, list.y - 1);
        let count = format!("{}/{}", selected + 1, entries.len());
        let rest = canvas.write_right(title_row, &count, palette.quiet);
        let mut in_sight = self.list.in_sight(entries, list.height);
        if list.width < LIST_WIDTH && in_sight.any(|(_, entry)| entry.is_unfinished()) {
            canvas.write_right(rest, &format!("* {} ", lang.unfinished()), palette.accent);
        }
        let mut pen = canvas.pen(list);
        for (index, entry) in self.list.in_sight(entries, list.height) {
            let (row, style) = pen.item(index, index == selected);
            draw_summary(pen.canvas, row, entry, style);
        }
        let details = panes.draw_board(canvas, entry);
        match cx.notice {
            Some(notice) => canvas.pen(details).paragraph(notice, palette.accent),
            None => draw_details(&mut canvas.pen(details), entry),
        }
    }
}

fn draw_summary(canvas: &mut Canvas, row: Rect, entry: &Entry, style: Style) {
    let lang = canvas.theme.lang;
    // A row is narrower than its list by the mark of the selection.
    let is_narrow = row.width < LIST_WIDTH - 2;
    let (format, gap) = if is_narrow {
        (lang.short_date_format(), 1)
    } else {
        (lang.date_format(), 2)
    };
    let quiet = canvas.theme.palette.quiet.patch(style);
    let mut rest = row;
    if let Some(time) = entry.stamp.played {
        rest = indent(
            canvas.write(rest, &lang.date_and_time(time, format), quiet),
            gap,
        );
    }
    if let Some(series) = entry.series().filter(|series| series.is_unfinished()) {
        let mark = if is_narrow {
            "*"
        } else {
            lang.unfinished_mark(series)
        };
        rest = canvas.write_right(rest, mark, canvas.theme.palette.accent.patch(style));
    }
    let score = match entry.series() {
        Some(series) => lang.score(&series.summary(), rest.width.into()),
        None => lang.damaged().into(),
    };
    canvas.write(rest, &score, style);
}

fn draw_details(pen: &mut Pen, entry: &Entry) {
    let palette = &pen.canvas.theme.palette;
    let lang = pen.canvas.theme.lang;
    let series = match &entry.contents {
        Ok(series) => series,
        Err(error) => {
            return pen.paragraph(&lang.load_error(error, Paths::FileName), palette.accent);
        }
    };
    let seating = &series.terms().seating;
    pen.canvas.introduce_table(seating);
    for seat in seating.seats() {
        let row = pen.take(1);
        let style = palette.shades[seat.colour()].text;
        pen.canvas
            .write_name(row, &lang.player_in_full(seating, seat), style);
    }
    pen.paragraph(&lang.progress(series), palette.quiet);
}
