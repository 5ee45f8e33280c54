//! A list of things to do, beside a board where there is room for both.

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

/// What one menu has that the others do not.
pub(in crate::ui) trait Page {
    /// Whether Esc goes back.
    const CLOSES: bool = true;
    /// Whether it asks a question, whose answers are No and then Yes.
    const ASKS: bool = false;
    const IGNORES_REPEATS: bool = Self::ASKS;

    fn items(&self, settings: &Settings) -> Vec<Item>;
    fn heading(&self, pen: &mut Pen);
    fn backdrop(&self, selected: usize) -> Option<Scene>;
}

pub(in crate::ui) struct Item {
    label: String,
    /// A line on the item, for when it is selected.
    about: String,
    route: Route,
    /// For a setting: its value, and the setting that comes before it.
    value: Option<(&'static str, Setting)>,
}

impl Item {
    pub fn new(label: impl Into<String>, route: Route) -> Self {
        Self { label: label.into(), about: String::new(), route, value: None }
    }

    pub fn setting(label: &str, value: &'static str, changed: impl Fn(Arrow) -> Setting) -> Self {
        Self {
            value: Some((value, changed(Arrow::Left))),
            ..Self::new(label, Route::Set(changed(Arrow::Right)))
        }
    }

    pub fn about(self, about: impl Into<String>) -> Self {
        Self { about: about.into(), ..self }
    }
}

pub(in crate::ui) struct Menu<P> {
    page: P,
    list: List,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    List(Step),
    Yes,
    Back,
}

impl<P: Page> Menu<P> {
    pub fn new(page: P) -> Self {
        Self { page, list: List::default() }
    }

    fn route(&self, chosen: Chosen, cx: &Context) -> Option<Route> {
        let item = self.page.items(cx.settings).into_iter().nth(self.list.selected)?;
        match chosen {
            Chosen::Activate => Some(item.route),
            Chosen::Adjust(Arrow::Left) => item.value.map(|(_, before)| Route::Set(before)),
            Chosen::Adjust(_) => item.value.and(Some(item.route)),
        }
    }
}

impl<P: Page> Controls for Menu<P> {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let adjusts = self.page.items(cx.settings).iter().any(|item| item.value.is_some());
        let adjust = |arrow| Action::List(Step::Arrow(arrow));
        List::keys(cx.lang, cx.lang.key_select(), Action::List)
            .when(adjusts, |keys| {
                keys.arrows(
                    &[Arrow::Left, Arrow::Right],
                    adjust,
                    cx.lang.key_change(),
                    Listed::Often,
                )
            })
            .when(P::CLOSES, |keys| {
                keys.key(Key::Escape, Action::Back, cx.lang.key_back(), Listed::Always)
            })
            .when(P::ASKS, |keys| {
                let yes = ['y', 'o'].map(|letter| (Key::Char(letter), Action::Yes));
                keys.group(yes, cx.lang.key_yes(), Listed::InHelp).letter(
                    'n',
                    Action::Back,
                    cx.lang.key_no(),
                    Listed::InHelp,
                )
            })
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        let mut items = self.page.items(cx.settings);
        match action {
            Action::List(step) => {
                self.list.step(step, items.len()).and_then(|it| self.route(it, cx))
            }
            Action::Yes => items.pop().map(|item| item.route),
            Action::Back => Some(Route::Back),
        }
    }
}

impl<P: Page> Screen for Menu<P> {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        self.list.point(gesture).and_then(|chosen| self.route(chosen, cx))
    }

    fn ignores_repeats(&self) -> bool {
        P::IGNORES_REPEATS
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (palette, layout, items) =
            (&canvas.theme.palette, cx.layout, self.page.items(cx.settings));
        let scene = self.page.backdrop(self.list.selected).filter(|_| !layout.is_stacked());
        if let Some(scene) = &scene {
            canvas.board(&layout.grid, scene);
        }
        let mut pen = canvas.pen(if scene.is_some() { layout.panel } else { layout.sheet });
        pen.take(u16::from(scene.is_some()));
        let about = items.get(self.list.selected).map_or("", |item| &item.about);
        self.page.heading(&mut pen);
        pen.gap(items.len() + 2);
        for (index, item) in items.iter().enumerate() {
            let (mut row, style) = pen.item(index, index == self.list.selected);
            if let Some((value, _)) = item.value {
                row = pen.choice(row, index, value, style);
            }
            pen.canvas.write(row, &item.label, style);
        }
        pen.gap(2);
        pen.paragraph(
            cx.notice.unwrap_or(about),
            cx.notice.map_or(palette.quiet, |_| palette.accent),
        );
    }
}
