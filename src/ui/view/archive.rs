//! The list of past matches.

use ratatui::style::Style;

use super::{
    canvas::{Canvas, indent},
    keybar::{self, Prompt},
    layout::Layout,
};
use crate::ui::{app::App, event::Arrow, screens::Archive};

const DATE_WIDTH: u16 = 10;

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, app: &App, archive: &Archive) {
    let (palette, lang, page) = (&canvas.theme.palette, canvas.theme.lang, &archive.page);
    let mut prompts = vec![
        Prompt::arrows("↑↓", lang.key_choose(), None, 2),
        Prompt::enter(lang, lang.key_select()),
    ];
    let mut pen = canvas.pen(layout.sheet);
    let row = pen.take(1);
    pen.canvas.write(row, lang.past_matches(), palette.accent.bold());
    if page.pages > 1 {
        pen.canvas.write_right(row, &format!("{}/{}", page.index + 1, page.pages), palette.quiet);
        prompts.push(Prompt::arrows("←→", lang.key_page(), Some(Arrow::Right), 1));
    }
    pen.gap(0);
    if page.entries.is_empty() {
        pen.paragraph(lang.no_past_matches(), Style::new());
        prompts.clear();
    }
    for (index, entry) in page.entries.iter().enumerate() {
        let (row, style) = pen.item(index, index == archive.selected);
        let canvas = &mut *pen.canvas;
        let Ok(record) = &entry.record else {
            let row = canvas.write_right(row, lang.damaged(), style);
            canvas.write(row, &entry.path.file_name().unwrap_or_default().to_string_lossy(), style);
            continue;
        };
        let state = if record.series.is_unfinished() { lang.unfinished() } else { "" };
        let row = canvas.write_right(row, state, style);
        canvas.write(row, &canvas.fit(&record.date().unwrap_or_default(), DATE_WIDTH), style);
        let row = indent(row, DATE_WIDTH + 1);
        canvas.write(row, &lang.score(&record.series, row.width.into()), style);
    }
    pen.paragraph(app.notice.as_deref().unwrap_or_default(), palette.accent);
    prompts.push(Prompt::escape(lang, lang.key_back(), 0));
    keybar::draw(canvas, layout.keys, prompts);
}
