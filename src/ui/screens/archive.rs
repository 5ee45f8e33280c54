//! Past matches.

use std::{path::Path, rc::Rc};

use ratatui::{layout::Rect, style::Style};

use super::saved_match::preview;
use crate::{
    board::{Grid, MINIATURE},
    store::Entry,
    text::Paths,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, Chosen, Layout, List, Pen, Step, indent},
    },
};

const LIST_WIDTH: u16 = 52;

pub(in crate::ui) struct Archive {
    entries: Vec<Rc<Entry>>,
    list: List,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    Standings,
    Back,
}

impl Archive {
    pub fn new(entries: Vec<Rc<Entry>>) -> Self {
        Self {
            entries,
            list: List::default(),
        }
    }

    /// Selects the match that is now where this one was.
    pub fn near(mut self, path: &Path) -> Self {
        let newer = self
            .entries
            .partition_point(|entry| entry.path.as_os_str() > path.as_os_str());
        self.list.step(Step::To(newer), self.entries.len());
        self
    }

    /// The list, and the preview with its board: beside it, or in miniature below.
    fn arrange(layout: &Layout) -> (Rect, Rect, Option<Grid>) {
        let area = Rect {
            y: layout.page.y + 1,
            height: layout.page.height - 1,
            ..layout.page
        };
        let fits = |grid: &Grid| {
            grid.area.width + 2 + LIST_WIDTH <= area.width && grid.area.height + 6 <= area.height
        };
        let Some(grid) = (1..=Grid::LARGEST_PITCH).rev().map(Grid::bare).find(fits) else {
            let list = Rect {
                height: area.height - MINIATURE.height,
                ..area
            };
            return (
                list,
                Rect {
                    y: list.bottom(),
                    height: MINIATURE.height,
                    ..area
                },
                None,
            );
        };
        let list = Rect {
            width: area.width - grid.area.width - 2,
            ..area
        };
        (list, indent(area, list.width + 2), Some(grid))
    }

    fn route(&self, chosen: Option<Chosen>) -> Option<Route> {
        chosen?;
        Some(
            self.entries
                .get(self.list.selected)
                .cloned()
                .map_or(Route::Back, Route::SavedMatch),
        )
    }
}

impl Controls for Archive {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (at, rows) = (
            self.list.selected,
            usize::from(Self::arrange(cx.layout).0.height),
        );
        let pages = [
            (Key::PageUp, at.saturating_sub(rows)),
            (Key::PageDown, at + rows),
        ];
        List::keys(cx.lang, cx.lang.key_select(), Action::List)
            .group(
                pages.map(|(key, row)| (key, Action::List(Step::To(row)))),
                cx.lang.key_page(),
                Listed::IfRoom,
            )
            .letter(
                's',
                Action::Standings,
                cx.lang.key_standings(),
                Listed::Usually,
            )
            .key(
                Key::Escape,
                Action::Back,
                cx.lang.key_back(),
                Listed::Always,
            )
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Route> {
        match action {
            Action::List(step) => {
                let chosen = self.list.step(step, self.entries.len());
                self.route(chosen)
            }
            Action::Standings => Some(Route::AllTime),
            Action::Back => Some(Route::Back),
        }
    }
}

impl Screen for Archive {
    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Route> {
        let chosen = self.list.point(gesture, self.entries.len());
        self.route(chosen)
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, lang, selected) = (&canvas.theme.palette, cx.lang, self.list.selected);
        let (list, mut details, grid) = Self::arrange(cx.layout);
        canvas.keys = cx.layout.keys(cx.layout.page);
        canvas.pen(cx.layout.page).title(lang.past_matches());
        let Some(entry) = self.entries.get(selected) else {
            return canvas
                .pen(list)
                .paragraph(lang.no_past_matches(), Style::new());
        };
        canvas.write_right(
            Rect {
                y: list.y - 1,
                ..list
            },
            &format!("{}/{}", selected + 1, self.entries.len()),
            palette.quiet,
        );
        let mut pen = canvas.pen(list);
        for (index, entry) in self.list.in_sight(&self.entries, list.height) {
            let (row, style) = pen.item(index, index == selected);
            summary(pen.canvas, row, entry, style);
        }
        match (preview(entry), grid) {
            (Some(scene), Some(grid)) => {
                canvas.board(&grid.at(details.x, details.y), &scene);
                details = Rect {
                    y: details.y + grid.area.height + 1,
                    height: details.height - grid.area.height - 1,
                    ..details
                };
            }
            (Some(scene), None) => {
                canvas.miniature(details, &scene);
                details = indent(details, MINIATURE.width + 1);
            }
            (None, _) => {}
        }
        match cx.notice {
            Some(notice) => canvas.pen(details).paragraph(notice, palette.accent),
            None => describe(&mut canvas.pen(details), entry),
        }
    }
}

fn summary(canvas: &mut Canvas, row: Rect, entry: &Entry, style: Style) {
    let (lang, form) = (
        canvas.theme.lang,
        if row.width < LIST_WIDTH - 2 {
            "%m-%d %H:%M "
        } else {
            "%Y-%m-%d %H:%M  "
        },
    );
    let time = entry
        .time()
        .map(|time| time.format(form).to_string())
        .unwrap_or_default();
    let row = canvas.write(row, &time, canvas.theme.palette.quiet.patch(style));
    canvas.write(
        row,
        &entry
            .series()
            .map_or(lang.damaged().into(), |it| lang.score(it, row.width.into())),
        style,
    );
}

fn describe(pen: &mut Pen, entry: &Entry) {
    let (palette, lang) = (&pen.canvas.theme.palette, pen.canvas.theme.lang);
    let series = match entry.record() {
        Ok(record) => &record.series,
        Err(error) => {
            return pen.paragraph(&lang.load_error(error, Paths::FileName), palette.accent);
        }
    };
    let seating = &series.terms().seating;
    for seat in seating.seats() {
        pen.line(
            &lang.player_in_full(seating, seat),
            palette.shades[seat.colour()].text,
        );
    }
    let (game, moves) = (
        lang.game_number(series.number(), None),
        lang.moves(series.game().moves().len()),
    );
    pen.line(&format!("{game}, {moves}"), palette.quiet);
    pen.line(
        if series.is_unfinished() {
            lang.unfinished()
        } else {
            ""
        },
        palette.accent,
    );
}
