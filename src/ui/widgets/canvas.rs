//! The one way onto the screen. All text passes through here, and is made safe.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
    style::Style,
};
use unicode_width::UnicodeWidthStr;

use crate::{
    board::{self, Brush, Grid, Scene, Theme},
    typeset::clip,
    ui::input::Target,
};

pub(in crate::ui) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    mouse: Option<Position>,
    /// Where the terminal's own cursor belongs.
    pub cursor: Option<Position>,
    /// Where the key bar goes, once the screen has been drawn.
    pub keys: Rect,
    /// What the mouse points at.
    pub hit: Option<Target>,
    /// Whether a paragraph or an item found no room at all. Tests look for that.
    pub dropped_text: bool,
}

impl<'a> Canvas<'a> {
    /// Begins a frame.
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme, mouse: Option<Position>) -> Self {
        let mut blank = Cell::EMPTY;
        blank.set_style(theme.palette.screen);
        buffer.content.fill(blank);
        Self {
            buffer,
            theme,
            mouse,
            cursor: None,
            keys: Rect::ZERO,
            hit: None,
            dropped_text: false,
        }
    }

    /// Makes an area answer to the mouse, over anything marked before.
    pub fn target(&mut self, area: Rect, target: Target) {
        self.hit = self
            .mouse
            .filter(|&at| area.contains(at))
            .map(|_| target)
            .or(self.hit);
    }

    pub fn erase(&mut self, area: Rect) {
        self.fill(area, ' ', Style::reset().patch(self.theme.palette.screen));
        self.hit
            .take_if(|_| self.mouse.is_some_and(|at| area.contains(at)));
    }

    pub fn board(&mut self, grid: &Grid, scene: &Scene) {
        self.cursor = board::draw(self.buffer, grid, self.theme, scene).or(self.cursor);
    }

    /// Makes the board answer to the mouse.
    pub fn cells(&mut self, grid: Grid) {
        self.hit = self
            .mouse
            .and_then(|at| grid.cell_at(at))
            .map(Target::Cell)
            .or(self.hit);
    }

    pub fn miniature(&mut self, area: Rect, scene: &Scene) {
        board::draw_miniature(self.buffer, area, self.theme, scene);
    }

    pub fn brush(&mut self) -> Brush<'_> {
        Brush(self.buffer)
    }

    pub fn tint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        self.brush().fill(area, glyph, style);
    }

    /// The columns that the text takes on this terminal.
    pub fn width(&self, text: &str) -> u16 {
        let shown = self.theme.charset.show(text);
        (if shown.is_ascii() {
            shown.len()
        } else {
            shown.width()
        })
        .try_into()
        .unwrap_or(u16::MAX)
    }

    /// The text as it would be drawn in so many columns.
    pub fn fit(&self, text: &str, width: u16) -> String {
        let charset = self.theme.charset;
        charset
            .show(&clip(&charset.show(text), width.into()))
            .into_owned()
    }

    /// A phrase of at most `width` columns, made so by shortening the name in it.
    pub fn fit_name(&self, name: &str, width: u16, phrase: impl Fn(&str) -> String) -> String {
        phrase(&self.fit(name, width.saturating_sub(self.width(&phrase("")))))
    }

    /// Writes on the area's first row, and returns the part of that row to the right of the text.
    pub fn write(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        if area.is_empty() {
            return area;
        }
        // Nearly all text is plain and fits, and needs no search for the bounds of characters.
        if text.len() <= area.width.into() && text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            self.brush().text(area.x, area.y, text, style);
            return indent(Rect { height: 1, ..area }, text.len() as u16);
        }
        let text = self.fit(text, area.width);
        if self.buffer.area.contains(area.as_position()) {
            let behind = self.buffer[area.as_position()].style().patch(style);
            let (end, _) = self
                .buffer
                .set_stringn(area.x, area.y, &text, area.width.into(), style);
            // That resets the second column of a wide character, which may show.
            self.tint(
                Rect {
                    width: end - area.x,
                    height: 1,
                    ..area
                },
                behind,
            );
        }
        indent(Rect { height: 1, ..area }, self.width(&text))
    }

    pub fn write_centred(&mut self, row: Rect, text: &str, style: Style) {
        self.write(centred(row, self.width(text)), text, style);
    }

    /// Writes at the right end of a row, and returns the part to the left, less one space.
    pub fn write_right(&mut self, row: Rect, text: &str, style: Style) -> Rect {
        let start = row.width.saturating_sub(self.width(text));
        self.write(indent(row, start), text, style);
        Rect {
            width: start.saturating_sub(u16::from(!text.is_empty())),
            ..row
        }
    }
}

/// The area without its first columns.
pub(in crate::ui) fn indent(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect {
        x: area.x + columns,
        width: area.width - columns,
        ..area
    }
}

/// The middle columns of an area.
pub(in crate::ui) fn centred(area: Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    Rect {
        x: area.x + (area.width - width) / 2,
        width,
        ..area
    }
}
