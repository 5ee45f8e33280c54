//! Writing down an area, row by row.

use ratatui::{layout::Rect, style::Style};

use super::{Canvas, List, first_rows, indent, skip_rows};
use crate::{board::Arrow, typeset::wrap, ui::Target};

/// The columns before a row of a list, for the mark on the selected one.
const ITEM_INDENT: u16 = 2;

pub(in crate::ui) struct Pen<'c, 'a> {
    pub canvas: &'c mut Canvas<'a>,
    /// What is left to write on.
    pub area: Rect,
}

impl<'a> Pen<'_, 'a> {
    /// Takes the next rows, or as many as there are.
    pub fn take(&mut self, rows: u16) -> Rect {
        let taken = first_rows(self.area, rows);
        self.area = skip_rows(self.area, rows);
        taken
    }

    /// A pen for the next rows alone.
    pub fn part(&mut self, rows: u16) -> Pen<'_, 'a> {
        let area = self.take(rows);
        self.canvas.pen(area)
    }

    /// Takes the last rows.
    pub fn take_last(&mut self, rows: u16) -> Rect {
        let taken = skip_rows(self.area, self.area.height.saturating_sub(rows));
        self.area.height -= taken.height;
        taken
    }

    /// Leaves a blank row, if the rows still needed allow it.
    pub fn gap(&mut self, needed: usize) {
        if usize::from(self.area.height) > needed {
            self.take(1);
        }
    }

    pub fn line(&mut self, text: &str, style: Style) {
        let row = self.take(1);
        self.canvas.write(row, text, style);
    }

    /// The rows that `paragraph` would take.
    pub fn rows_for(&self, text: &str) -> u16 {
        let text = self.canvas.theme.charset.show(text);
        let rows = wrap(&text, self.area.width.into()).len();
        rows.try_into().unwrap_or(u16::MAX)
    }

    /// Wraps text, and ends it with `…` if the rows run out.
    pub fn paragraph(&mut self, text: &str, style: Style) {
        let text = self.canvas.theme.charset.show(text);
        let lines = wrap(&text, self.area.width.into());
        if self.area.is_empty() && !text.is_empty() {
            self.canvas.dropped_text = true;
        }
        for (index, line) in lines.iter().enumerate() {
            let is_cut = self.area.height == 1 && index + 1 < lines.len();
            if is_cut {
                self.line(&format!("{line}…"), style);
            } else {
                self.line(line, style);
            }
        }
    }

    /// Wraps text, with each line in the middle.
    pub fn centred(&mut self, text: &str, style: Style) {
        let text = self.canvas.theme.charset.show(text);
        for line in wrap(&text, self.area.width.into()) {
            let row = self.take(1);
            if row.is_empty() && !line.is_empty() {
                self.canvas.dropped_text = true;
            }
            self.canvas.write_centred(row, line, style);
        }
    }

    pub fn title(&mut self, text: &str) {
        self.paragraph(text, self.canvas.theme.palette.accent.bold());
    }

    /// A band of colour with one or two rows of text in its middle.
    pub fn banner(&mut self, text: &str, style: Style, has_margins: bool) {
        let rows = self.rows_for(text).min(2);
        let margin = if has_margins { 1 } else { 0 };
        let band = self.take(rows + 2 * margin);
        self.canvas.tint(band, style);
        let middle = first_rows(skip_rows(band, margin), rows);
        self.canvas.pen(middle).centred(text, style);
    }

    /// Begins a row of a list. Returns the room on it, and the style for its text.
    pub fn item(&mut self, index: usize, selected: bool) -> (Rect, Style) {
        let row = self.take(1);
        let style = if selected {
            self.canvas.theme.palette.accent.reversed()
        } else {
            Style::new()
        };
        if row.is_empty() {
            self.canvas.dropped_text = true;
        }
        self.canvas.tint(row, style);
        self.canvas.target(row, Target::Row(index));
        if selected && !row.is_empty() {
            self.canvas.write(row, "›", style);
            self.canvas.cursor = Some(row.as_position());
        }
        (indent(row, ITEM_INDENT), style)
    }

    /// The same for a table, whose rows can be chosen only if it has a list.
    pub fn row_of(&mut self, list: Option<&List>, index: usize) -> (Rect, Style) {
        match list {
            Some(list) => self.item(index, index == list.selected),
            None => (indent(self.take(1), ITEM_INDENT), Style::new()),
        }
    }

    /// Puts a value between arrows at the end of a row, and returns the room to its left.
    pub fn choice(&mut self, row: Rect, index: usize, value: &str, style: Style) -> Rect {
        let text = format!("‹ {value} ›");
        let shown = indent(row, row.width.saturating_sub(self.canvas.width(&text)));
        // A click anywhere on the value goes forward, except on the left arrow.
        let left_arrow = Rect { width: 2, ..shown };
        self.canvas
            .target(shown, Target::Adjust(index, Arrow::Right));
        self.canvas
            .target(left_arrow, Target::Adjust(index, Arrow::Left));
        self.canvas.write_right(row, &text, style)
    }
}
