//! The pages of keys and rules.

use ratatui::style::Style;

use super::{
    board::{self, Scene},
    canvas::{Canvas, indent},
    keybar::{self, Prompt},
    layout::Layout,
    pen::Pen,
};
use crate::{
    text::Topic,
    ui::{event::Arrow, screens::Help},
};

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, help: Help) {
    let (theme, lang) = (canvas.theme, canvas.theme.lang);
    let (pages, index) = help.pages(layout.is_stacked());
    let diagram_only = pages[index].diagram_only;
    let diagram =
        help.topic.and_then(Topic::diagram).filter(|_| diagram_only || !layout.is_stacked());
    if let Some(position) = diagram {
        board::draw(canvas, &layout.grid, &Scene::new(position));
    }
    let (title, text) = help.topic.map_or((lang.keys_title(), ""), |topic| lang.topic(topic));
    let mut pen =
        canvas.pen(if diagram.is_some() && !diagram_only { layout.panel } else { layout.sheet });
    let row = pen.take(1);
    let row =
        pen.canvas.write_right(row, &format!("{}/{}", index + 1, pages.len()), theme.palette.quiet);
    pen.canvas.write(row, title, theme.palette.accent.bold());
    match help.topic {
        None => keys(&mut pen),
        Some(_) if diagram_only => {}
        Some(_) => {
            pen.gap(pen.rows_for(text).into());
            pen.paragraph(text, Style::new());
        }
    }
    let next = if help.topic.is_none() { lang.key_rules() } else { lang.key_next() };
    let prompts = vec![
        Prompt::arrows("←", lang.key_previous(), Some(Arrow::Left), 1),
        Prompt::arrows("→", next, Some(Arrow::Right), 0),
        Prompt::escape(lang, lang.key_back(), 0),
    ];
    keybar::draw(canvas, layout.keys, prompts);
}

fn keys(pen: &mut Pen) {
    const KEY_COLUMN: u16 = 15;
    let lang = pen.canvas.theme.lang;
    let table = lang.key_table();
    let needed = table.len() + usize::from(pen.rows_for(lang.tagline()));
    pen.gap(needed + 1);
    for (key, does) in table {
        let row = pen.take(1);
        pen.canvas.write(row, key, Style::new().bold());
        pen.canvas.write(indent(row, KEY_COLUMN), does, Style::new());
    }
    pen.gap(needed - table.len());
    pen.paragraph(lang.tagline(), pen.canvas.theme.palette.accent);
}
