//! Past matches.

use std::{path::Path, rc::Rc};

use ratatui::style::Style;

use super::menu::{Item, Page};
use crate::{
    board::Scene,
    settings::Settings,
    store::Entry,
    text::Paths,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::{Question, Route},
        screen::{Context, Controls, Screen},
        widgets::{Canvas, Chosen, List, Pen, Step, indent},
    },
};

const DATE_WIDTH: u16 = 10;

pub(in crate::ui) struct Archive {
    entries: Vec<Rc<Entry>>,
    list: List,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    Back,
}

impl Archive {
    pub fn new(entries: Vec<Rc<Entry>>) -> Self {
        Self { entries, list: List::default() }
    }

    /// Selects the match that is now where this one was.
    pub fn near(mut self, path: &Path) -> Self {
        let newer = self.entries.partition_point(|entry| entry.path.as_os_str() > path.as_os_str());
        self.list.step(Step::To(newer), self.entries.len());
        self
    }

    fn rows(cx: &Context) -> usize {
        usize::from(cx.layout.sheet.height) - 4
    }

    fn route(&self, chosen: Option<Chosen>) -> Option<Route> {
        chosen?;
        Some(self.entries.get(self.list.selected).cloned().map_or(Route::Back, Route::Saved))
    }
}

impl Controls for Archive {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (at, rows) = (self.list.selected, Self::rows(cx));
        let pages = [(Key::PageUp, at.saturating_sub(rows)), (Key::PageDown, at + rows)];
        List::keys(cx.lang, cx.lang.key_select(), Action::List)
            .group(
                pages.map(|(key, row)| (key, Action::List(Step::To(row)))),
                cx.lang.key_page(),
                Listed::IfRoom,
            )
            .key(Key::Escape, Action::Back, cx.lang.key_back(), Listed::Always)
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Route> {
        let Action::List(step) = action else { return Some(Route::Back) };
        let chosen = self.list.step(step, self.entries.len());
        self.route(chosen)
    }
}

impl Screen for Archive {
    fn gesture(&mut self, gesture: Gesture, _: &Context) -> Option<Route> {
        let chosen = self.list.point(gesture);
        self.route(chosen)
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, lang, rows) = (&canvas.theme.palette, cx.lang, Self::rows(cx));
        let (page, mut pen) = (self.list.selected / rows, canvas.pen(cx.layout.sheet));
        if self.entries.len() > rows {
            pen.canvas.write_right(
                pen.area,
                &format!("{}/{}", page + 1, self.entries.len().div_ceil(rows)),
                palette.quiet,
            );
        }
        pen.title(lang.past_matches());
        pen.gap(0);
        if self.entries.is_empty() {
            pen.paragraph(lang.no_past_matches(), Style::new());
        }
        for (index, entry) in self.entries.iter().enumerate().skip(page * rows).take(rows) {
            let (row, style) = pen.item(index, index == self.list.selected);
            let canvas = &mut *pen.canvas;
            let Ok(record) = entry.record() else {
                let row = canvas.write_right(row, lang.damaged(), style);
                canvas.write(
                    row,
                    &entry.path.file_name().unwrap_or_default().to_string_lossy(),
                    style,
                );
                continue;
            };
            let state = if record.series.is_unfinished() { lang.unfinished() } else { "" };
            let row = canvas.write_right(row, state, style);
            canvas.write(row, &canvas.fit(&record.date().unwrap_or_default(), DATE_WIDTH), style);
            let row = indent(row, DATE_WIDTH + 1);
            canvas.write(row, &lang.score(&record.series, row.width.into()), style);
        }
        pen.paragraph(cx.notice.unwrap_or_default(), palette.accent);
    }
}

/// What can be done with one of them.
pub(in crate::ui) struct SavedMatch(pub Rc<Entry>);

impl Page for SavedMatch {
    fn items(&self, settings: &Settings) -> Vec<Item> {
        let (lang, entry) = (settings.lang, || Rc::clone(&self.0));
        let mut items = vec![
            Item::new(lang.resume(), Route::Resume(self.0.path.clone())),
            Item::new(lang.replay_title(), Route::Replay(entry())),
            Item::new(lang.delete(), Route::Ask(Question::Delete(entry()))),
            Item::new(lang.back(), Route::Back),
        ];
        if self.0.record().is_err() {
            items.drain(..2);
        }
        items
    }

    fn heading(&self, pen: &mut Pen) {
        let lang = pen.canvas.theme.lang;
        pen.title(&match self.0.record() {
            Ok(record) => lang.score(&record.series, pen.area.width.into()),
            Err(error) => lang.load_error(error, Paths::FileName),
        });
    }

    fn backdrop(&self, _: usize) -> Option<Scene> {
        let game = self.0.series()?.game();
        game.running_clock().is_none().then(|| Scene::new(*game.position()))
    }
}
