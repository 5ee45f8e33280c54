//! A lesson.

use ratatui::style::Style;

use super::{
    board::{self, Scene},
    canvas::Canvas,
    keybar::Prompt,
    layout::Layout,
    stage::{Stage, cursor_message},
};
use crate::{
    rules::Colour,
    text::Lesson,
    ui::{app::App, screens::Practice},
};

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, app: &App, practice: &Practice) {
    let (theme, lang) = (canvas.theme, canvas.theme.lang);
    let (text, solved) = (lang.lesson(practice.lesson), practice.solution.is_some());
    let scene = Scene {
        last: practice.solution,
        ghost: (!solved).then_some((practice.cursor.slot, Colour::Red)),
        mark_threats: solved,
        ..Scene::new(practice.position)
    };
    board::draw(canvas, &layout.grid, &scene);
    board::targets(canvas, &layout.grid, scene.facing);

    let mut prompts =
        vec![Prompt::enter(lang, lang.key_next()), Prompt::escape(lang, lang.key_back(), 2)];
    let mut message = text.praise.into();
    if !solved {
        let keys = [
            Prompt::arrows("←↑↓→", lang.key_move(), None, 1),
            Prompt::enter(lang, lang.key_place()),
        ];
        prompts.splice(..1, keys);
        message = app
            .notice
            .clone()
            .unwrap_or_else(|| cursor_message(canvas, &practice.cursor, &practice.position));
    }
    let stage = Stage {
        heading: lang.lesson_number(practice.lesson as usize + 1, Lesson::ALL.len()),
        banner: (text.title.into(), String::new()),
        banner_style: theme.palette.shades[Colour::Red].text,
        message,
        message_style: theme.palette.accent,
        prompts,
        typing: practice.cursor.typed.is_some(),
    };
    let free = stage.draw(canvas, layout);
    let mut pen = canvas.pen(free);
    pen.gap(0);
    pen.paragraph(if solved { lang.lesson_next() } else { text.task }, Style::new());
}
