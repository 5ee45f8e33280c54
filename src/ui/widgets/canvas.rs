//! The one way onto the screen. All text passes through here, and is made safe.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
    style::Style,
};

use super::{Pen, centred, first_columns, indent};
use crate::{
    board::{self, Brush, Grid, Scene, Theme},
    rules::Colour,
    series::Seating,
    typeset::{clip, clip_apart, columns},
    ui::Target,
};

pub(in crate::ui) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    mouse: Option<Position>,
    /// Where the terminal's own cursor belongs.
    pub cursor: Option<Position>,
    /// Where the key bar goes, once the screen has been drawn.
    pub keys: Rect,
    /// Whether that is a corner, with room only for the keys that lead on and back.
    pub has_few_keys: bool,
    /// What the mouse points at.
    pub hit: Option<Target>,
    /// The names on this screen, as they are shown. No two may look alike once they are cut.
    names: Vec<String>,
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
            has_few_keys: false,
            hit: None,
            names: Vec::new(),
            dropped_text: false,
        }
    }

    pub fn pen(&mut self, area: Rect) -> Pen<'_, 'a> {
        Pen { canvas: self, area }
    }

    fn is_under_mouse(&self, area: Rect) -> bool {
        self.mouse.is_some_and(|mouse| area.contains(mouse))
    }

    /// Makes an area answer to the mouse, over anything marked before.
    pub fn target(&mut self, area: Rect, target: Target) {
        if self.is_under_mouse(area) {
            self.hit = Some(target);
        }
    }

    /// Blanks an area. What was there no longer answers to the mouse.
    pub fn erase(&mut self, area: Rect) {
        self.fill(area, ' ', Style::reset().patch(self.theme.palette.screen));
        if self.is_under_mouse(area) {
            self.hit = None;
        }
    }

    pub fn board(&mut self, grid: &Grid, scene: &Scene) {
        if let Some(cursor) = board::draw(self.buffer, grid, self.theme, scene) {
            self.cursor = Some(cursor);
        }
    }

    /// Makes the board answer to the mouse.
    pub fn cells(&mut self, grid: Grid) {
        if let Some(mouse) = self.mouse
            && let Some(cell) = grid.cell_at(mouse)
        {
            self.hit = Some(Target::Cell(cell));
        }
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
        let width = columns(&self.theme.charset.show(text));
        width.try_into().unwrap_or(u16::MAX)
    }

    /// The text as it would be drawn in so many columns.
    pub fn fit(&self, text: &str, width: u16) -> String {
        let charset = self.theme.charset;
        let shown = charset.show(text);
        let clipped = clip(&shown, width.into());
        // Clipping may add an ellipsis, which this terminal may lack too.
        charset.show(&clipped).into_owned()
    }

    /// Makes a name known, so that no other is cut to look like it.
    pub fn introduce(&mut self, name: &str) {
        self.names.push(self.theme.charset.show(name).into_owned());
    }

    /// The same for everyone at a table, and for their teams.
    pub fn introduce_table(&mut self, seating: &Seating) {
        let lang = self.theme.lang;
        for seat in seating.seats() {
            self.introduce(&lang.player(seating, seat));
        }
        for colour in Colour::ALL {
            self.introduce(&lang.team(seating, colour));
        }
    }

    /// A name as it would be drawn in so many columns.
    pub fn shorten(&self, name: &str, width: u16) -> String {
        let charset = self.theme.charset;
        let clipped = clip_apart(&charset.show(name), width.into(), &self.names);
        charset.show(&clipped).into_owned()
    }

    /// Like `write`, for a name.
    pub fn write_name(&mut self, area: Rect, name: &str, style: Style) -> Rect {
        self.write(area, &self.shorten(name, area.width), style)
    }

    /// A phrase of at most `width` columns, made so by shortening the name in it.
    pub fn fit_name(&self, name: &str, width: u16, phrase: impl Fn(&str) -> String) -> String {
        let room_for_name = width.saturating_sub(self.width(&phrase("")));
        phrase(&self.shorten(name, room_for_name))
    }

    /// Writes on the area's first row, and returns the part of that row to the right of the text.
    pub fn write(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        if area.is_empty() {
            return area;
        }
        let row = Rect { height: 1, ..area };
        // Nearly all text is plain and fits, and needs no search for the bounds of characters.
        if text.len() <= row.width.into() && is_printable_ascii(text) {
            self.brush().text(row.x, row.y, text, style);
            return indent(row, text.len() as u16);
        }
        let text = self.fit(text, row.width);
        if self.buffer.area.contains(row.as_position()) {
            let full_style = self.buffer[row.as_position()].style().patch(style);
            let (end, _) = self
                .buffer
                .set_stringn(row.x, row.y, &text, row.width.into(), style);
            // `set_stringn` resets the style of a wide character's second column, which may show.
            let written = first_columns(row, end - row.x);
            self.tint(written, full_style);
        }
        indent(row, self.width(&text))
    }

    pub fn write_centred(&mut self, row: Rect, text: &str, style: Style) {
        self.write(centred(row, self.width(text)), text, style);
    }

    /// Writes at the right end of a row, and returns the part to the left, less one space.
    pub fn write_right(&mut self, row: Rect, text: &str, style: Style) -> Rect {
        let start = row.width.saturating_sub(self.width(text));
        self.write(indent(row, start), text, style);
        let space = if text.is_empty() { 0 } else { 1 };
        first_columns(row, start.saturating_sub(space))
    }
}

fn is_printable_ascii(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}
