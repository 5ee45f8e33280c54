//! How every menu works. Each menu supplies its items, and the scenery to draw around them.

use ratatui::{layout::Rect, style::Style};

use crate::{
    board::{Arrow, Scene},
    settings::{Setting, Settings},
    ui::{
        Context, Controls, Gesture, Key, Keymap, Listed, Route, Screen,
        widgets::{Canvas, Chosen, List, Pen, Step},
    },
};

/// The rows to leave under the items, for the line on the selected one.
const ABOUT_ROWS: u16 = 2;

pub(super) struct Item {
    label: String,
    /// A line on the item, for when it is selected.
    about: String,
    pub route: Route,
    /// Shown beside the label, for the left and right arrows to change.
    value: Option<String>,
    /// The setting that each of those arrows leads to.
    settings: Option<[Setting; 2]>,
}

impl Item {
    pub fn new(label: impl Into<String>, route: Route) -> Self {
        Self {
            label: label.into(),
            about: String::new(),
            route,
            value: None,
            settings: None,
        }
    }

    /// An item that is only a value. Choosing it does what the right arrow does.
    pub fn setting(label: &str, value: &'static str, changed: impl Fn(Arrow) -> Setting) -> Self {
        let route = Route::ChangeSettings(vec![changed(Arrow::Right)]);
        Self::new(label, route).adjusting(value, changed)
    }

    /// Adds a value. `changed` gives the setting that each arrow leads to.
    pub fn adjusting(mut self, text: &str, changed: impl Fn(Arrow) -> Setting) -> Self {
        self.settings = Some([Arrow::Left, Arrow::Right].map(changed));
        self.showing(text)
    }

    pub fn showing(mut self, value: impl Into<String>) -> Self {
        self.value = Some(value.into());
        self
    }

    pub fn about(self, about: impl Into<String>) -> Self {
        Self {
            about: about.into(),
            ..self
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum MenuKind {
    Plain,
    /// It has a result or a question, which a repeated press must not skip.
    Outcome,
    /// Its items are No and then Yes.
    Confirmation,
}

/// Draws everything but the items, and returns the area left for them.
/// It is given the number of items.
type Scenery = dyn Fn(&mut Canvas, &Context, u16) -> Rect;
/// Items are made afresh each time, since the language and the settings may have changed.
type Items = dyn Fn(&Settings) -> Vec<Item>;

pub(in crate::ui) struct Menu {
    kind: MenuKind,
    items: Box<Items>,
    scenery: Box<Scenery>,
    list: List,
    /// Whether `s` opens the standings of all time.
    offers_standings: bool,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    Yes,
    Standings,
    Back,
}

impl Menu {
    pub(super) fn new(
        kind: MenuKind,
        items: impl Fn(&Settings) -> Vec<Item> + 'static,
        scenery: impl Fn(&mut Canvas, &Context, u16) -> Rect + 'static,
    ) -> Self {
        Self {
            kind,
            items: Box::new(items),
            scenery: Box::new(scenery),
            list: List::default(),
            offers_standings: false,
        }
    }

    /// A menu under a title, beside a board if there is one and room for both.
    pub(super) fn titled(
        kind: MenuKind,
        backdrop: Option<Scene>,
        title: impl Fn(&Context) -> String + 'static,
        items: impl Fn(&Settings) -> Vec<Item> + 'static,
    ) -> Self {
        Self::new(kind, items, move |canvas, cx, item_count| {
            draw_title_and_backdrop(canvas, cx, &title(cx), backdrop.as_ref(), item_count)
        })
    }

    pub(super) fn selecting(self, index: usize) -> Self {
        Self {
            list: List::at(index),
            ..self
        }
    }

    pub(super) fn offering_standings(self) -> Self {
        Self {
            offers_standings: true,
            ..self
        }
    }

    fn route(&mut self, chosen: Option<Chosen>, items: Vec<Item>) -> Option<Route> {
        let item = items.into_iter().nth(self.list.selected)?;
        match chosen? {
            Chosen::Activate => Some(item.route),
            Chosen::Adjust(arrow) => {
                let [on_left, on_right] = item.settings?;
                let setting = match arrow {
                    Arrow::Left => on_left,
                    _ => on_right,
                };
                Some(Route::ChangeSettings(vec![setting]))
            }
        }
    }
}

/// Returns the area left for the items.
fn draw_title_and_backdrop(
    canvas: &mut Canvas,
    cx: &Context,
    title: &str,
    backdrop: Option<&Scene>,
    item_count: u16,
) -> Rect {
    let mut area = cx.layout.sheet;
    if let Some(scene) = backdrop
        && !cx.layout.is_stacked()
    {
        canvas.board(&cx.layout.grid, scene);
        canvas.keys = cx.layout.board_keys;
        area = cx.layout.panel;
    }
    let mut pen = canvas.pen(area);
    pen.title(title);
    pen.gap(usize::from(item_count + ABOUT_ROWS));
    pen.area
}

impl Controls for Menu {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let items = (self.items)(cx.settings);
        let selected = items.get(self.list.selected);
        let mut keys = List::keys(lang, lang.key_select(), Action::List);
        if selected.is_some_and(|item| item.value.is_some()) {
            keys = List::with_adjusting_keys(keys, lang, Action::List);
        }
        if self.offers_standings {
            let standings = lang.key_standings();
            keys = keys.letter('s', Action::Standings, standings, Listed::Usually);
        }
        keys = keys.back(Action::Back, lang, Listed::Always);
        if self.kind == MenuKind::Confirmation {
            // "Yes" and "oui" both work, whatever the language.
            let yes = ['y', 'o'].map(|letter| (Key::Char(letter), Action::Yes));
            keys = keys.group(yes, lang.key_yes(), Listed::InHelp);
            keys = keys.letter('n', Action::Back, lang.key_no(), Listed::InHelp);
        }
        keys
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        let mut items = (self.items)(cx.settings);
        match action {
            Action::List(step) => {
                let chosen = self.list.step(step, items.len());
                self.route(chosen, items)
            }
            Action::Yes => items.pop().map(|item| item.route),
            Action::Standings => Some(Route::AllTime),
            Action::Back => Some(Route::Back),
        }
    }
}

impl Screen for Menu {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        let items = (self.items)(cx.settings);
        let chosen = self.list.point(gesture, items.len());
        self.route(chosen, items)
    }

    fn ignores_repeats(&self) -> bool {
        matches!(self.kind, MenuKind::Outcome | MenuKind::Confirmation)
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let items = (self.items)(cx.settings);
        let area = (self.scenery)(canvas, cx, items.len() as u16);
        let quiet = canvas.theme.palette.quiet;
        draw_items(&mut canvas.pen(area), &items, &self.list, cx.notice, quiet);
    }
}

/// Draws the items, and under them any notice, or else the line on the selected one in this style.
pub(super) fn draw_items(
    pen: &mut Pen,
    items: &[Item],
    list: &List,
    notice: Option<&str>,
    about: Style,
) {
    let palette = &pen.canvas.theme.palette;
    for (index, item) in items.iter().enumerate() {
        let (mut row, style) = pen.item(index, index == list.selected);
        if let Some(value) = &item.value {
            row = pen.choice(row, index, value, style);
        }
        pen.canvas.write(row, &item.label, style);
    }
    if let Some(notice) = notice {
        draw_footnote(pen, notice, palette.accent);
    } else if let Some(item) = items.get(list.selected) {
        draw_footnote(pen, &item.about, about);
    }
}

fn draw_footnote(pen: &mut Pen, text: &str, style: Style) {
    pen.gap(pen.rows_for(text).into());
    pen.paragraph(text, style);
}
