//! The one way onto the screen. All text passes through here, and is made safe.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
    style::Style,
};
use unicode_width::UnicodeWidthStr;

use super::pen::Pen;
use crate::{
    text::clip,
    ui::{
        event::Target,
        theme::{Pattern, Theme},
    },
};

pub(super) enum Surface<'a> {
    Buffer(&'a mut Buffer),
    /// Draws nothing, and only finds out what is at this place.
    Probe(Position),
}

pub(super) struct Canvas<'a> {
    surface: Surface<'a>,
    pub theme: &'a Theme,
    pub cursor: Option<Position>,
    pub hit: Option<Target>,
}

impl<'a> Canvas<'a> {
    pub fn new(surface: Surface<'a>, theme: &'a Theme) -> Self {
        Self { surface, theme, cursor: None, hit: None }
    }

    pub fn pen(&mut self, area: Rect) -> Pen<'_, 'a> {
        Pen { canvas: self, area }
    }

    /// Where the mouse is, if it is being looked for in this area.
    pub fn probe(&self, area: Rect) -> Option<Position> {
        match self.surface {
            Surface::Probe(at) if area.contains(at) => Some(at),
            _ => None,
        }
    }

    /// Makes an area answer to the mouse, over anything marked before.
    pub fn target(&mut self, area: Rect, target: Target) {
        self.hit = self.probe(area).map(|_| target).or(self.hit);
    }

    /// Begins a frame.
    pub fn clear(&mut self) {
        if let Surface::Buffer(buffer) = &mut self.surface {
            let mut blank = Cell::EMPTY;
            blank.set_style(self.theme.palette.screen);
            buffer.content.fill(blank);
        }
    }

    pub fn tint(&mut self, area: Rect, style: Style) {
        if let Surface::Buffer(buffer) = &mut self.surface {
            buffer.set_style(area, style);
        }
    }

    pub fn fill(&mut self, area: Rect, [left, middle, right]: Pattern, style: Style) {
        for at in area.positions() {
            let inner = if at.x + 1 == area.right() { right } else { middle };
            self.put(at, if at.x == area.x { left } else { inner }, style);
        }
    }

    fn put(&mut self, at: Position, c: char, style: Style) {
        if let Surface::Buffer(buffer) = &mut self.surface
            && let Some(cell) = buffer.cell_mut(at)
        {
            cell.set_char(c).set_style(style);
        }
    }

    /// The columns that the text takes on this terminal.
    pub fn width(&self, text: &str) -> u16 {
        self.theme.charset.show(text).width().try_into().unwrap_or(u16::MAX)
    }

    /// The text as it would be drawn in so many columns.
    pub fn fit(&self, text: &str, width: u16) -> String {
        let charset = self.theme.charset;
        charset.show(&clip(&charset.show(text), width.into())).into_owned()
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
            for (x, c) in (area.x..).zip(text.chars()) {
                self.put(Position::new(x, area.y), c, style);
            }
            return indent(Rect { height: 1, ..area }, text.len() as u16);
        }
        let text = self.fit(text, area.width);
        if let Surface::Buffer(buffer) = &mut self.surface
            && buffer.area.contains(area.as_position())
        {
            buffer.set_stringn(area.x, area.y, &text, area.width.into(), style);
        }
        indent(Rect { height: 1, ..area }, self.width(&text))
    }

    /// Writes at the right end of a row, and returns the part to the left, less one space.
    pub fn write_right(&mut self, row: Rect, text: &str, style: Style) -> Rect {
        let start = row.width.saturating_sub(self.width(text));
        self.write(indent(row, start), text, style);
        Rect { width: start.saturating_sub(u16::from(!text.is_empty())), ..row }
    }
}

/// The area without its first columns.
pub(super) fn indent(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}
