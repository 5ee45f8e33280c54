//! A line of text with a caret.

use ratatui::{layout::Rect, style::Style};
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::Canvas;
use crate::{board::Arrow, series::Name, ui::input::Key};

#[derive(Clone, Default)]
pub(in crate::ui) struct TextField {
    text: String,
    /// `None` until the field is edited. Typing then replaces the whole text.
    caret: Option<usize>,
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
        }
    }

    pub fn of_name(name: Option<&Name>) -> Self {
        Self::new(name.map_or("", Name::as_str))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_edited(&self) -> bool {
        self.caret.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.caret.is_none_or(|at| at == self.text.len())
    }

    pub fn leave(&mut self) {
        self.caret = None;
    }

    pub fn insert(&mut self, text: &str) {
        let at = *self.caret.get_or_insert_with(|| {
            self.text.clear();
            0
        });
        let room = Self::LONGEST.saturating_sub(self.text.chars().count());
        let typed: String = text.chars().filter_map(Name::keep).take(room).collect();
        self.text.insert_str(at, &typed);
        self.caret = Some(at + typed.len());
    }

    pub fn edit(&mut self, edit: Edit) {
        let at = self.caret.unwrap_or(self.text.len());
        let before = at
            - self.text[..at]
                .graphemes(true)
                .next_back()
                .map_or(0, str::len);
        let after = at + self.text[at..].graphemes(true).next().map_or(0, str::len);
        let erased = match edit {
            Edit::Left => before..before,
            Edit::Right => after..after,
            Edit::Start => 0..0,
            Edit::End => self.text.len()..self.text.len(),
            Edit::Backspace => before..at,
            Edit::Delete if self.is_edited() => at..after,
            Edit::Delete | Edit::Clear => 0..self.text.len(),
        };
        self.caret = Some(erased.start);
        self.text.drain(erased);
    }

    /// With the focus, a long text scrolls to keep the caret in sight.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, style: Style, focused: bool) {
        let (before, after) = self.text.split_at(self.caret.unwrap_or(self.text.len()));
        let tails = before
            .grapheme_indices(true)
            .rev()
            .map(|(at, _)| &before[at..]);
        let tail = tails
            .take_while(|tail| focused && canvas.width(tail) < area.width)
            .last();
        let rest = canvas.write(area, tail.unwrap_or(before), style.bold());
        if focused {
            canvas.cursor = Some(rest.as_position());
        }
        let rest = canvas.write(rest, after, style.bold());
        canvas.fill(
            rest,
            '_',
            if focused {
                style
            } else {
                canvas.theme.palette.quiet
            },
        );
    }
}
