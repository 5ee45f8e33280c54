//! How every menu works. Each menu supplies its items, and the scenery to draw around them.

use ratatui::{layout::Rect, style::Style};

use crate::{
    board::{Arrow, Scene},
    settings::{Setting, Settings},
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, Chosen, List, Pen, Step},
    },
};

/// The rows to leave under the items, for the line on the selected one.
const ABOUT_ROWS: u16 = 2;

pub(super) struct Item {
    label: String,
    /// A line on the item, for when it is selected.
    about: String,
    route: Route,
    value: Option<ItemValue>,
    /// What takes its place while the menu is switched.
    alternative: Option<Box<Item>>,
}

/// A value shown beside an item's label, which the left and right arrows change.
struct ItemValue {
    text: String,
    change: ValueChange,
}

enum ValueChange {
    Setting {
        on_left: Setting,
        on_right: Setting,
    },
    /// Between the menu's items and their alternatives. That lasts only while the menu is open.
    Switch,
}

impl Item {
    pub fn new(label: impl Into<String>, route: Route) -> Self {
        Self {
            label: label.into(),
            about: String::new(),
            route,
            value: None,
            alternative: None,
        }
    }

    /// An item that is only a value. Choosing it does what the right arrow does.
    pub fn setting(label: &str, value: &'static str, changed: impl Fn(Arrow) -> Setting) -> Self {
        let route = Route::ChangeSettings(vec![changed(Arrow::Right)]);
        Self::new(label, route).adjusting(value, changed)
    }

    /// Adds a value. `changed` gives the setting that each arrow leads to.
    pub fn adjusting(mut self, text: &str, changed: impl Fn(Arrow) -> Setting) -> Self {
        let change = ValueChange::Setting {
            on_left: changed(Arrow::Left),
            on_right: changed(Arrow::Right),
        };
        self.value = Some(ItemValue {
            text: text.into(),
            change,
        });
        self
    }

    /// Adds a value whose arrows switch the menu.
    pub fn switching(mut self, text: impl Into<String>) -> Self {
        self.value = Some(ItemValue {
            text: text.into(),
            change: ValueChange::Switch,
        });
        self
    }

    pub fn when_switched(self, alternative: Self) -> Self {
        Self {
            alternative: Some(alternative.into()),
            ..self
        }
    }

    fn switched(mut self) -> Self {
        self.alternative
            .take()
            .map_or(self, |alternative| *alternative)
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
    /// There is nothing to go back to.
    Root,
    /// It follows a result, which a repeated press must not skip.
    Outcome,
    /// Its items are No and then Yes.
    Confirmation,
}

/// Draws everything but the items, and returns the area left for them.
/// It is given the index of the selected item, and the number of items.
type Scenery = dyn Fn(&mut Canvas, &Context, usize, u16) -> Rect;
/// Items are made afresh each time, since the language and the settings may have changed.
type Items = dyn Fn(&Settings) -> Vec<Item>;

pub(in crate::ui) struct Menu {
    kind: MenuKind,
    items: Box<Items>,
    scenery: Box<Scenery>,
    list: List,
    is_switched: bool,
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
        scenery: impl Fn(&mut Canvas, &Context, usize, u16) -> Rect + 'static,
    ) -> Self {
        Self {
            kind,
            items: Box::new(items),
            scenery: Box::new(scenery),
            list: List::default(),
            is_switched: false,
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
        Self::new(kind, items, move |canvas, cx, _, item_count| {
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

    fn items(&self, settings: &Settings) -> Vec<Item> {
        let items = (self.items)(settings);
        if !self.is_switched {
            return items;
        }
        items.into_iter().map(Item::switched).collect()
    }

    fn route(&mut self, chosen: Option<Chosen>, items: Vec<Item>) -> Option<Route> {
        let item = items.into_iter().nth(self.list.selected)?;
        match chosen? {
            Chosen::Activate => Some(item.route),
            Chosen::Adjust(arrow) => {
                let ValueChange::Setting { on_left, on_right } = item.value?.change else {
                    self.is_switched = !self.is_switched;
                    return None;
                };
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
        let items = self.items(cx.settings);
        let selected = items.get(self.list.selected);
        let mut keys = List::keys(lang, lang.key_select(), Action::List);
        if selected.is_some_and(|item| item.value.is_some()) {
            let arrows = [Arrow::Left, Arrow::Right];
            let adjust = |arrow| Action::List(Step::Arrow(arrow));
            keys = keys.arrows(&arrows, adjust, lang.key_change(), Listed::Often);
        }
        if self.offers_standings {
            keys = keys.letter(
                's',
                Action::Standings,
                lang.key_standings(),
                Listed::Usually,
            );
        }
        if self.kind != MenuKind::Root {
            keys = keys.key(Key::Escape, Action::Back, lang.key_back(), Listed::Always);
        }
        if self.kind == MenuKind::Confirmation {
            // "Yes" and "oui" both work, whatever the language.
            let yes = ['y', 'o'].map(|letter| (Key::Char(letter), Action::Yes));
            keys = keys.group(yes, lang.key_yes(), Listed::InHelp);
            keys = keys.letter('n', Action::Back, lang.key_no(), Listed::InHelp);
        }
        keys
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        let mut items = self.items(cx.settings);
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
        let items = self.items(cx.settings);
        let chosen = self.list.point(gesture, items.len());
        self.route(chosen, items)
    }

    fn ignores_repeats(&self) -> bool {
        matches!(self.kind, MenuKind::Outcome | MenuKind::Confirmation)
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let palette = &canvas.theme.palette;
        let items = self.items(cx.settings);
        let area = (self.scenery)(canvas, cx, self.list.selected, items.len() as u16);
        let mut pen = canvas.pen(area);
        for (index, item) in items.iter().enumerate() {
            let (mut row, style) = pen.item(index, index == self.list.selected);
            if let Some(value) = &item.value {
                row = pen.choice(row, index, &value.text, style);
            }
            pen.canvas.write(row, &item.label, style);
        }
        if let Some(notice) = cx.notice {
            draw_footnote(&mut pen, notice, palette.accent);
        } else if let Some(item) = items.get(self.list.selected) {
            draw_footnote(&mut pen, &item.about, palette.quiet);
        }
    }
}

fn draw_footnote(pen: &mut Pen, text: &str, style: Style) {
    pen.gap(pen.rows_for(text).into());
    pen.paragraph(text, style);
}
