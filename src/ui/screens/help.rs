//! The pages of keys and rules.

use ratatui::style::Style;

use crate::{
    board::{Arrow, Scene},
    learning::RulePage,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed, Prompt},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, Layout, Pen, indent},
    },
};

pub(in crate::ui) struct Help {
    /// The keys of the screen beneath.
    prompts: Vec<Prompt>,
    page: Sheet,
}

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Keys,
    Rule(RulePage),
    /// On a small screen, a diagram has a page to itself, after its text.
    Diagram(RulePage),
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    Turn(Arrow),
    NextOrClose,
    Close,
}

impl Help {
    pub fn new(prompts: Vec<Prompt>) -> Self {
        Self {
            prompts,
            page: Sheet::Keys,
        }
    }

    pub fn rules() -> Self {
        Self {
            prompts: Vec::new(),
            page: Sheet::Rule(RulePage::Piece),
        }
    }

    /// The pages in order, and the index of this one.
    fn pages(&self, layout: &Layout) -> (Vec<Sheet>, usize) {
        let mut pages = Vec::from_iter((!self.prompts.is_empty()).then_some(Sheet::Keys));
        for rule in RulePage::ALL {
            pages.push(Sheet::Rule(rule));
            pages.extend(
                rule.diagram()
                    .filter(|_| layout.is_stacked())
                    .map(|_| Sheet::Diagram(rule)),
            );
        }
        let here = match self.page {
            Sheet::Diagram(rule) if !layout.is_stacked() => Sheet::Rule(rule),
            page => page,
        };
        let index = pages.iter().position(|&page| page == here).unwrap_or(0);
        (pages, index)
    }

    fn draw_keys(&self, pen: &mut Pen) {
        let lang = pen.canvas.theme.lang;
        let labels: Vec<_> = self
            .prompts
            .iter()
            .map(|prompt| prompt.full_label(lang))
            .collect();
        let column = labels
            .iter()
            .map(|label| pen.canvas.width(label))
            .max()
            .unwrap_or(0)
            + 2;
        pen.gap(labels.len());
        for (label, prompt) in labels.iter().zip(&self.prompts) {
            pen.canvas.write(pen.area, label, Style::new().bold());
            let row = indent(pen.take(1), column);
            pen.canvas.pen(row).paragraph(prompt.does, Style::new());
        }
        if pen.area.height > pen.rows_for(lang.tagline()) {
            pen.gap(0);
            pen.paragraph(lang.tagline(), pen.canvas.theme.palette.accent);
        }
    }
}

impl Controls for Help {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (lang, back, on) = (
            cx.lang,
            Action::Turn(Arrow::Left),
            Action::Turn(Arrow::Right),
        );
        let next = if self.page == Sheet::Keys {
            lang.key_rules()
        } else {
            lang.key_next()
        };
        Keymap::new()
            .arrows(
                &[Arrow::Left],
                Action::Turn,
                lang.key_previous(),
                Listed::Usually,
            )
            .arrows(&[Arrow::Right], Action::Turn, next, Listed::Always)
            .key(Key::Escape, Action::Close, lang.key_back(), Listed::Always)
            .letter('?', Action::Close, lang.key_back(), Listed::InHelp)
            .unlisted(
                [
                    Key::Arrow(Arrow::Up),
                    Key::Backspace,
                    Key::BackTab,
                    Key::PageUp,
                ]
                .map(|key| (key, back)),
            )
            .unlisted([Key::Arrow(Arrow::Down), Key::Tab, Key::PageDown].map(|key| (key, on)))
            .unlisted([(Key::Enter, Action::NextOrClose)])
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        let (pages, index) = self.pages(cx.layout);
        match action {
            Action::Turn(arrow) => self.page = pages[arrow.cycle(index, pages.len())],
            Action::NextOrClose if index + 1 < pages.len() => self.page = pages[index + 1],
            Action::NextOrClose | Action::Close => return Some(Route::Back),
        }
        None
    }
}

impl Screen for Help {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        if let (Gesture::Scroll(arrow), (pages, index)) = (gesture, self.pages(cx.layout)) {
            self.page = pages[arrow.nudge(index, pages.len())];
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (lang, layout, (pages, index)) = (cx.lang, cx.layout, self.pages(cx.layout));
        let ((title, text), diagram) = match pages[index] {
            Sheet::Keys => ((lang.keys_title(), ""), None),
            Sheet::Rule(rule) => (
                lang.rule_page(rule),
                rule.diagram().filter(|_| !layout.is_stacked()),
            ),
            Sheet::Diagram(rule) => ((lang.rule_page(rule).0, ""), rule.diagram()),
        };
        if let Some(position) = diagram {
            canvas.board(&layout.grid, &Scene::new(position));
            canvas.keys = layout.board_keys;
        }
        let mut pen = canvas.pen(if diagram.is_some() && !text.is_empty() {
            layout.panel
        } else {
            layout.sheet
        });
        pen.canvas.write_right(
            pen.area,
            &format!("{}/{}", index + 1, pages.len()),
            pen.canvas.theme.palette.quiet,
        );
        pen.title(title);
        if pages[index] == Sheet::Keys {
            return self.draw_keys(&mut pen);
        }
        pen.gap(pen.rows_for(text).into());
        pen.paragraph(text, Style::new());
    }
}
