//! The pages of keys and rules.

use ratatui::style::Style;

use crate::{
    board::{Arrow, Scene},
    learning::RulePage,
    rules::Position,
    ui::{
        Context, Controls, Gesture, Key, Keymap, Listed, Prompt, Route, Screen,
        widgets::{Canvas, Layout, Pen, indent},
    },
};

pub(in crate::ui) struct Help {
    /// The keys of the screen beneath.
    prompts: Vec<Prompt>,
    page: HelpPage,
}

#[derive(Clone, Copy, PartialEq)]
enum HelpPage {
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
            page: HelpPage::Keys,
        }
    }

    pub fn rules() -> Self {
        Self {
            prompts: Vec::new(),
            page: HelpPage::Rule(RulePage::Piece),
        }
    }

    fn pages(&self, layout: &Layout) -> Vec<HelpPage> {
        let mut pages = Vec::new();
        if !self.prompts.is_empty() {
            pages.push(HelpPage::Keys);
        }
        for &rule in RulePage::ALL {
            pages.push(HelpPage::Rule(rule));
            if layout.is_stacked() && rule.diagram().is_some() {
                pages.push(HelpPage::Diagram(rule));
            }
        }
        pages
    }

    /// Where the open page is among these.
    fn index_in(&self, pages: &[HelpPage], layout: &Layout) -> usize {
        let open = match self.page {
            // The screen has grown since, so the diagram is now beside its text.
            HelpPage::Diagram(rule) if !layout.is_stacked() => HelpPage::Rule(rule),
            page => page,
        };
        pages.iter().position(|&page| page == open).unwrap_or(0)
    }

    fn draw_keys(&self, pen: &mut Pen) {
        let lang = pen.canvas.theme.lang;
        let labels: Vec<_> = self
            .prompts
            .iter()
            .map(|prompt| prompt.full_label(lang))
            .collect();
        let widths = labels.iter().map(|label| pen.canvas.width(label));
        let column = widths.max().unwrap_or(0) + 2;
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
        let lang = cx.lang;
        let back = Action::Turn(Arrow::Left);
        let on = Action::Turn(Arrow::Right);
        let other_back_keys = [
            Key::Arrow(Arrow::Up),
            Key::Backspace,
            Key::BackTab,
            Key::PageUp,
        ];
        let other_on_keys = [Key::Arrow(Arrow::Down), Key::Tab, Key::PageDown];
        let next = if self.page == HelpPage::Keys {
            lang.key_rules()
        } else {
            lang.key_next()
        };
        let left = Key::Arrow(Arrow::Left);
        Keymap::new()
            .key(left, back, lang.key_previous(), Listed::Usually)
            .key(Key::Arrow(Arrow::Right), on, next, Listed::Always)
            .back(Action::Close, lang, Listed::Always)
            .letter('?', Action::Close, lang.key_back(), Listed::InHelp)
            .unlisted(other_back_keys.map(|key| (key, back)))
            .unlisted(other_on_keys.map(|key| (key, on)))
            .unlisted([(Key::Enter, Action::NextOrClose)])
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        let pages = self.pages(cx.layout);
        let index = self.index_in(&pages, cx.layout);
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
        if let Gesture::Scroll(arrow) = gesture {
            let pages = self.pages(cx.layout);
            let index = self.index_in(&pages, cx.layout);
            self.page = pages[arrow.nudge(index, pages.len())];
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let layout = cx.layout;
        let pages = self.pages(layout);
        let index = self.index_in(&pages, layout);
        let number = format!("{}/{}", index + 1, pages.len());
        match pages[index] {
            HelpPage::Keys => {
                let mut pen = canvas.pen(layout.sheet);
                draw_heading(&mut pen, cx.lang.keys_title(), &number);
                self.draw_keys(&mut pen);
            }
            HelpPage::Rule(rule) => {
                let text = cx.lang.rule_text(rule);
                let mut area = layout.sheet;
                if let Some(position) = rule.diagram()
                    && !layout.is_stacked()
                {
                    draw_diagram(canvas, layout, position);
                    area = layout.panel;
                }
                let mut pen = canvas.pen(area);
                draw_heading(&mut pen, cx.lang.rule_title(rule), &number);
                pen.gap(pen.rows_for(text).into());
                pen.paragraph(text, Style::new());
            }
            HelpPage::Diagram(rule) => {
                let title = cx.lang.rule_title(rule);
                if let Some(position) = rule.diagram() {
                    draw_diagram(canvas, layout, position);
                }
                draw_heading(&mut canvas.pen(layout.sheet), title, &number);
            }
        }
    }
}

fn draw_heading(pen: &mut Pen, title: &str, page_number: &str) {
    let quiet = pen.canvas.theme.palette.quiet;
    pen.canvas.write_right(pen.area, page_number, quiet);
    pen.title(title);
}

fn draw_diagram(canvas: &mut Canvas, layout: &Layout, position: Position) {
    canvas.board(&layout.grid, &Scene::new(position));
    canvas.keys = layout.board_keys;
}
