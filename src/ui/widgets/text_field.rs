//! A line of text with a caret.

use std::ops::Range;

use ratatui::{layout::Rect, style::Style};
use unicode_segmentation::UnicodeSegmentation;

use super::Canvas;
use crate::{board::Arrow, printable::printable, series::Name, ui::Key};

#[derive(Clone, Default)]
pub(in crate::ui) struct TextField {
    text: String,
    /// An index of a byte in the text. It is `None` until the field is edited, and while it is,
    /// typing replaces the whole text.
    caret: Option<usize>,
    /// A known name, which is shown and taken in place of the text.
    pub completion: Option<Name>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Edit {
    Left,
    Right,
    Start,
    End,
    Backspace,
    Delete,
    Clear,
}

impl Edit {
    pub const CARET_KEYS: [(Key, Self); 4] = [
        (Key::Arrow(Arrow::Left), Self::Left),
        (Key::Arrow(Arrow::Right), Self::Right),
        (Key::Home, Self::Start),
        (Key::End, Self::End),
    ];
    pub const ERASING_KEYS: [(Key, Self); 3] = [
        (Key::Backspace, Self::Backspace),
        (Key::Delete, Self::Delete),
        (Key::ClearLine, Self::Clear),
    ];
}

impl TextField {
    const LONGEST: usize = 200;

    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            caret: None,
            completion: None,
        }
    }

    pub fn of_name(name: Option<&Name>) -> Self {
        Self::new(name.map_or("", Name::as_str))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name that the field shows.
    pub fn name(&self) -> Option<Name> {
        self.completion.clone().or_else(|| Name::new(&self.text))
    }

    pub fn is_edited(&self) -> bool {
        self.caret.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.caret.is_none_or(|at| at == self.text.len())
    }

    pub fn leave(&mut self) {
        self.take_completion();
        self.caret = None;
    }

    /// Makes the text what is shown.
    pub fn take_completion(&mut self) {
        if let Some(name) = self.completion.take()
            && name.as_str() != self.text
        {
            self.text = name.as_str().into();
            self.caret = Some(self.text.len());
        }
    }

    pub fn insert(&mut self, text: &str) {
        if !self.is_edited() {
            self.text.clear();
        }
        let at = self.caret_or_end();
        let room = Self::LONGEST.saturating_sub(self.text.chars().count());
        let typed: String = text.chars().filter_map(printable).take(room).collect();
        self.text.insert_str(at, &typed);
        self.caret = Some(at + typed.len());
    }

    fn caret_or_end(&self) -> usize {
        self.caret.unwrap_or(self.text.len())
    }

    pub fn edit(&mut self, edit: Edit) {
        let at = self.caret_or_end();
        let (before, after) = self.text.split_at(at);
        let previous = at - before.graphemes(true).next_back().map_or(0, str::len);
        let next = at + after.graphemes(true).next().map_or(0, str::len);
        let end = self.text.len();
        match edit {
            Edit::Left => self.caret = Some(previous),
            Edit::Right => self.caret = Some(next),
            Edit::Start => self.caret = Some(0),
            Edit::End => self.caret = Some(end),
            Edit::Backspace => self.erase(previous..at),
            Edit::Delete if self.is_edited() => self.erase(at..next),
            Edit::Delete | Edit::Clear => self.erase(0..end),
        }
    }

    fn erase(&mut self, bytes: Range<usize>) {
        self.caret = Some(bytes.start);
        self.text.drain(bytes);
    }

    /// With the focus, a long text scrolls to keep the caret in sight. What a completion adds to the
    /// text is underlined. Returns the room after the text.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, style: Style, focused: bool) -> Rect {
        let shown = self.completion.as_ref().map_or(&*self.text, Name::as_str);
        let typed = self.text[..self.caret_or_end()].graphemes(true).count();
        let caret = shown.graphemes(true).take(typed).map(str::len).sum();
        let (mut before, after) = shown.split_at(caret);
        if focused {
            before = end_that_fits(canvas, before, area.width);
        }
        let rest = canvas.write(area, before, style.bold());
        if focused {
            canvas.cursor = Some(rest.as_position());
        }
        let after_style = if self.is_at_end() {
            style.underlined()
        } else {
            style.bold()
        };
        let rest = canvas.write(rest, after, after_style);
        let blank_style = if focused {
            style
        } else {
            canvas.theme.palette.quiet
        };
        canvas.fill(rest, '_', blank_style);
        rest
    }
}

/// The longest end of a text that leaves a column for the caret. If none does, the whole text.
fn end_that_fits<'a>(canvas: &Canvas, text: &'a str, width: u16) -> &'a str {
    let mut longest = text;
    for (start, _) in text.grapheme_indices(true).rev() {
        let end = &text[start..];
        if canvas.width(end) >= width {
            break;
        }
        longest = end;
    }
    longest
}
