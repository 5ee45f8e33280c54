//! What goes into the app.

use std::time::Duration;

use ratatui::layout::{Position, Size};

use crate::{
    board::Arrow,
    rules::Cell,
    session::{Job, JobResult},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Event {
    Key(Key),
    Paste(String),
    Hover(Position),
    Click(Position),
    Scroll(Arrow),
    /// The window has gained the focus, or lost it.
    Focus(bool),
    Resize(Size),
    /// The screen may have been resized or spoilt.
    Redraw,
    /// The terminal draws lines and blocks two columns wide, as East Asian ones can.
    #[cfg_attr(windows, allow(dead_code, reason = "only Unix asks the terminal"))]
    WideGlyphs,
    Quit,
    Suspend,
    Continue,
    Elapsed(Duration),
    JobDone(Job, Box<JobResult>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Key {
    Arrow(Arrow),
    Shifted(Arrow),
    Enter,
    Escape,
    Backspace,
    Delete,
    ClearLine,
    Tab,
    BackTab,
    Home,
    End,
    PageUp,
    PageDown,
    Char(char),
}

/// Input that no key binding stands for: text for a field, and the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture<'a> {
    Text(&'a str),
    Hover(Target),
    Click(Target),
    Scroll(Arrow),
}

/// What the mouse points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Cell(Cell),
    Row(usize),
    /// The arrow on one side of a row's value.
    Adjust(usize, Arrow),
    Key(Key),
}

impl Event {
    /// What a character means when Ctrl is held.
    pub fn control(c: char) -> Option<Self> {
        Some(match c.to_ascii_lowercase() {
            'c' => Self::Quit,
            'z' => Self::Suspend,
            'l' => Self::Redraw,
            'h' => Self::Key(Key::Backspace),
            'i' => Self::Key(Key::Tab),
            'j' | 'm' => Self::Key(Key::Enter),
            'u' => Self::Key(Key::ClearLine),
            _ => return None,
        })
    }
}

impl Key {
    /// The characters that stand in for other keys outside a text field.
    pub const ALIASES: [(char, Self); 5] = [
        ('h', Self::Arrow(Arrow::Left)),
        ('j', Self::Arrow(Arrow::Down)),
        ('k', Self::Arrow(Arrow::Up)),
        ('l', Self::Arrow(Arrow::Right)),
        (' ', Self::Enter),
    ];

    /// What the key means outside a text field.
    pub fn as_command(self) -> Self {
        let Self::Char(typed) = self else { return self };
        let letter = typed.to_ascii_lowercase();
        match Self::ALIASES.iter().find(|&&(alias, _)| alias == letter) {
            Some(&(_, key)) => key,
            None => Self::Char(letter),
        }
    }
}
