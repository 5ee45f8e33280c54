//! A list of things to do.

use ratatui::layout::Rect;

use crate::{
    board::{Arrow, Scene},
    settings::{Setting, Settings},
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, Chosen, List, Step},
    },
};

pub(super) struct Item {
    label: String,
    /// A line on the item, for when it is selected.
    about: String,
    route: Route,
    /// A value that the arrows change, with the settings before it and after it.
    value: Option<(&'static str, [Setting; 2])>,
}

impl Item {
    pub fn new(label: impl Into<String>, route: Route) -> Self {
        Self {
            label: label.into(),
            about: String::new(),
            route,
            value: None,
        }
    }

    pub fn setting(label: &str, value: &'static str, changed: impl Fn(Arrow) -> Setting) -> Self {
        Self::new(label, Route::Set(changed(Arrow::Right))).adjusting(value, changed)
    }

    pub fn adjusting(self, value: &'static str, changed: impl Fn(Arrow) -> Setting) -> Self {
        Self {
            value: Some((value, [Arrow::Left, Arrow::Right].map(changed))),
            ..self
        }
    }

    pub fn about(self, about: impl Into<String>) -> Self {
        Self {
            about: about.into(),
            ..self
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Plain,
    /// There is nothing to go back to.
    Root,
    /// It follows a result, which a repeated press must not skip.
    Outcome,
    /// Its items are No and then Yes.
    Question,
}

/// Draws all but the items, given which is selected and how many there are, and returns their room.
type Scenery = dyn Fn(&mut Canvas, &Context, usize, u16) -> Rect;
/// Items are made afresh each time, since the language and the settings may have changed.
type Items = dyn Fn(&Settings) -> Vec<Item>;

pub(in crate::ui) struct Menu {
    kind: Kind,
    items: Box<Items>,
    scenery: Box<Scenery>,
    list: List,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    Yes,
    Back,
}

impl Menu {
    pub(super) fn new(
        kind: Kind,
        items: impl Fn(&Settings) -> Vec<Item> + 'static,
        scenery: impl Fn(&mut Canvas, &Context, usize, u16) -> Rect + 'static,
    ) -> Self {
        Self {
            kind,
            items: Box::new(items),
            scenery: Box::new(scenery),
            list: List::default(),
        }
    }

    /// A menu under a title, beside a board if there is one and room for both.
    pub(super) fn titled(
        kind: Kind,
        backdrop: Option<Scene>,
        title: impl Fn(&Context) -> String + 'static,
        items: impl Fn(&Settings) -> Vec<Item> + 'static,
    ) -> Self {
        Self::new(kind, items, move |canvas, cx, _, rows| {
            let mut area = cx.layout.sheet;
            if let Some(scene) = backdrop.filter(|_| !cx.layout.is_stacked()) {
                canvas.board(&cx.layout.grid, &scene);
                (area, canvas.keys) = (cx.layout.panel, cx.layout.board_keys);
            }
            let mut pen = canvas.pen(area);
            pen.title(&title(cx));
            pen.gap(usize::from(rows) + 2);
            pen.area
        })
    }

    pub(super) fn selecting(self, index: usize) -> Self {
        Self {
            list: List::at(index),
            ..self
        }
    }

    fn route(&self, chosen: Option<Chosen>, items: Vec<Item>) -> Option<Route> {
        let item = items.into_iter().nth(self.list.selected)?;
        match chosen? {
            Chosen::Activate => Some(item.route),
            Chosen::Adjust(arrow) => item.value.map(|(_, [before, after])| {
                Route::Set(if arrow == Arrow::Left { before } else { after })
            }),
        }
    }
}

impl Controls for Menu {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let adjusts = (self.items)(cx.settings)
            .get(self.list.selected)
            .is_some_and(|item| item.value.is_some());
        let (lang, adjust) = (cx.lang, |arrow| Action::List(Step::Arrow(arrow)));
        List::keys(lang, lang.key_select(), Action::List)
            .when(adjusts, |keys| {
                keys.arrows(
                    &[Arrow::Left, Arrow::Right],
                    adjust,
                    lang.key_change(),
                    Listed::Often,
                )
            })
            .when(self.kind != Kind::Root, |keys| {
                keys.key(Key::Escape, Action::Back, lang.key_back(), Listed::Always)
            })
            .when(self.kind == Kind::Question, |keys| {
                let yes = ['y', 'o'].map(|letter| (Key::Char(letter), Action::Yes));
                keys.group(yes, lang.key_yes(), Listed::InHelp).letter(
                    'n',
                    Action::Back,
                    lang.key_no(),
                    Listed::InHelp,
                )
            })
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        let mut items = (self.items)(cx.settings);
        match action {
            Action::List(step) => {
                let chosen = self.list.step(step, items.len());
                self.route(chosen, items)
            }
            Action::Yes => items.pop().map(|item| item.route),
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
        matches!(self.kind, Kind::Outcome | Kind::Question)
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, items) = (&canvas.theme.palette, (self.items)(cx.settings));
        let area = (self.scenery)(canvas, cx, self.list.selected, items.len() as u16);
        let mut pen = canvas.pen(area);
        for (index, item) in items.iter().enumerate() {
            let (mut row, style) = pen.item(index, index == self.list.selected);
            if let Some((value, _)) = item.value {
                row = pen.choice(row, index, value, style);
            }
            pen.canvas.write(row, &item.label, style);
        }
        let about = cx
            .notice
            .or(items.get(self.list.selected).map(|item| &*item.about))
            .unwrap_or_default();
        pen.gap(pen.rows_for(about).into());
        pen.paragraph(about, cx.notice.map_or(palette.quiet, |_| palette.accent));
    }
}
