//! Drawing. Views only borrow the state, and the code that draws a thing also marks it for the mouse.

mod archive;
mod board;
mod canvas;
mod help;
mod keybar;
mod layout;
mod menu;
mod moves;
mod panel;
mod pen;
mod practice;
mod replay;
mod setup;
mod stage;
mod table;

pub(super) use layout::Layout;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use self::{
    board::Scene,
    canvas::{Canvas, Surface},
    layout::Grid,
};
use super::{
    app::App,
    event::Target,
    screens::Screen,
    theme::{Display, Theme},
};
use crate::{
    rules::Position as Board,
    settings::{Lang, ThemeName},
    text::{Charset, Topic, wrap},
};

/// Draws the app, and returns where the terminal's own cursor belongs.
pub(super) fn draw(app: &App, buffer: &mut Buffer) -> Option<Position> {
    visit(app, Surface::Buffer(buffer)).0
}

/// What the mouse points at.
pub(super) fn target_at(app: &App, at: Position) -> Option<Target> {
    visit(app, Surface::Probe(at)).1
}

fn visit(app: &App, surface: Surface) -> (Option<Position>, Option<Target>) {
    let layout = Layout::new(app.size);
    let thin = layout.as_ref().is_some_and(|layout| layout.grid.is_thin());
    let theme = Theme::new(app.settings.theme, app.display, app.settings.lang, thin);
    let canvas = &mut Canvas::new(surface, &theme);
    let area = Rect::from((Position::ORIGIN, app.size));
    canvas.clear();
    match (&layout, &app.screen) {
        (None, _) => {
            let words = theme.lang.too_small(Layout::SMALLEST.width, Layout::SMALLEST.height);
            canvas.pen(area).paragraph(&words, theme.palette.accent);
        }
        (Some(layout), Screen::Table(it)) => table::draw(canvas, layout, app, it),
        (Some(layout), Screen::Menu(it)) => menu::draw(canvas, layout, app, it),
        (Some(layout), Screen::Setup(it)) => setup::draw(canvas, layout, app, it),
        (Some(layout), &Screen::Help(it)) => help::draw(canvas, layout, it),
        (Some(layout), Screen::Archive(it)) => archive::draw(canvas, layout, app, it),
        (Some(layout), Screen::Replay(it)) => replay::draw(canvas, layout, app, it),
        (Some(layout), Screen::Practice(it)) => practice::draw(canvas, layout, app, it),
    }
    (canvas.cursor, canvas.hit)
}

/// The board as lines of plain text, drawn by the code that draws the screen.
pub(crate) fn diagram(position: &Board, charset: Charset, lang: Lang) -> String {
    let theme = Theme::new(ThemeName::Mono, Display { charset, ..Display::default() }, lang, true);
    let grid = Grid::new(1, Position::ORIGIN);
    let mut buffer = Buffer::empty(grid.area);
    board::draw(
        &mut Canvas::new(Surface::Buffer(&mut buffer), &theme),
        &grid,
        &Scene::new(*position),
    );
    lines(&buffer)
}

/// The rules as plain text, with their diagrams.
pub(crate) fn rules(charset: Charset, lang: Lang) -> String {
    const WIDTH: usize = 76;
    let pages = Topic::ALL.map(|topic| {
        let (title, text) = lang.topic(topic);
        let picture = topic
            .diagram()
            .map(|position| format!("\n\n{}", diagram(&position, charset, lang).trim_end()));
        format!(
            "{}\n\n{}{}",
            title.to_uppercase(),
            wrap(text, WIDTH).join("\n"),
            picture.unwrap_or_default()
        )
    });
    pages.join("\n\n")
}

/// A buffer's text, without the spaces at the ends of lines.
pub(super) fn lines(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}
