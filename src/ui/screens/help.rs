//! The pages of keys and rules.

use crate::{
    text::Topic,
    ui::{
        action::Action,
        event::{Arrow, Input, Key},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) struct Help {
    /// `None` for the page of keys.
    pub topic: Option<Topic>,
    /// On a small screen, a diagram has a page to itself, after its text.
    pub diagram_only: bool,
}

impl Help {
    pub const KEYS: Self = Self { topic: None, diagram_only: false };
    pub const RULES: Self = Self { topic: Some(Topic::Piece), diagram_only: false };

    /// The pages in order, and the index of this one.
    pub fn pages(self, stacked: bool) -> (Vec<Self>, usize) {
        let mut pages = vec![Self::KEYS];
        for topic in Topic::ALL {
            pages.push(Self { topic: Some(topic), diagram_only: false });
            if stacked && topic.diagram().is_some() {
                pages.push(Self { topic: Some(topic), diagram_only: true });
            }
        }
        let here = Self { diagram_only: self.diagram_only && stacked, ..self };
        let index = pages.iter().position(|&page| page == here).unwrap_or(0);
        (pages, index)
    }

    pub fn update(&mut self, input: &Input, stacked: bool) -> Option<Action> {
        let (pages, index) = self.pages(stacked);
        let arrow = match *input {
            Input::Key(Key::Escape | Key::Char('?')) => return Some(Action::Close),
            Input::Key(Key::Enter) if index + 1 == pages.len() => return Some(Action::Close),
            Input::Key(Key::Arrow(arrow)) => arrow,
            Input::Key(Key::Enter | Key::Tab | Key::PageDown) => Arrow::Right,
            Input::Key(Key::Backspace | Key::BackTab | Key::PageUp) => Arrow::Left,
            _ => return None,
        };
        *self = pages[arrow.cycle(index, pages.len())];
        None
    }
}
