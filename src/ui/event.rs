//! What goes into the app, and what it asks for in return.

use std::{path::PathBuf, time::Duration};

use ratatui::layout::{Position, Size};

use crate::{
    engine::Advice,
    record::Record,
    rules::Cell,
    session::Job,
    settings::Setting,
    store::{Entry, LoadError, Page, SaveError, Saved},
};

#[derive(Debug, PartialEq)]
pub(super) enum Event {
    Key(Key),
    Paste(String),
    Hover(Position),
    Click(Position),
    Resize(Size),
    Interrupt,
    Suspend,
    Elapsed(Duration),
    Answer(Job, Advice),
    Saved(Result<Saved, SaveError>),
    NotRemembered(SaveError),
    Opened(Box<Record>),
    Found(Option<Box<Entry>>),
    Listed(Page),
    Failed(LoadError),
}

#[derive(Debug, PartialEq)]
pub(super) enum Effect {
    /// Later saves are of a new match.
    Begin,
    Save(Record),
    Remember(Vec<Setting>),
    Open(PathBuf),
    FindUnfinished,
    List(usize),
    Delete(PathBuf),
    Quit,
}

/// An event as a screen sees it, with the mouse resolved to what it points at.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Input {
    Key(Key),
    Paste(String),
    Hover(Target),
    Click(Target),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Cell(Cell),
    Row(usize),
    /// The arrow on one side of a row's value.
    Adjust(usize, Arrow),
    Key(Key),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Key {
    Arrow(Arrow),
    Enter,
    Escape,
    Backspace,
    ClearLine,
    Tab,
    BackTab,
    Home,
    End,
    PageUp,
    PageDown,
    Char(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

impl Key {
    /// What the key means outside a text field.
    pub fn as_command(self) -> Self {
        let Self::Char(c) = self else { return self };
        match c.to_ascii_lowercase() {
            'h' => Self::Arrow(Arrow::Left),
            'j' => Self::Arrow(Arrow::Down),
            'k' => Self::Arrow(Arrow::Up),
            'l' => Self::Arrow(Arrow::Right),
            ' ' => Self::Enter,
            c => Self::Char(c),
        }
    }
}

impl Arrow {
    /// The index before or after this one, going round.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        let step = if matches!(self, Self::Left | Self::Up) { count.saturating_sub(1) } else { 1 };
        (index + step) % count.max(1)
    }

    /// The choice before or after this one, going round.
    pub fn choose<T: Copy + PartialEq>(self, current: T, choices: &[T]) -> T {
        let index = choices.iter().position(|&it| it == current);
        choices[index.map_or(0, |index| self.cycle(index, choices.len()))]
    }
}
