//! The list of past matches.

use super::{RowInput, select};
use crate::{
    store::Page,
    ui::{
        action::Action,
        event::{Arrow, Input, Key},
    },
};

#[derive(Default)]
pub(in crate::ui) struct Archive {
    pub page: Page,
    pub selected: usize,
}

impl Archive {
    pub fn show(&mut self, page: Page) {
        self.selected = self.selected.min(page.entries.len().saturating_sub(1));
        self.page = page;
    }

    pub fn update(&mut self, input: &Input) -> Option<Action> {
        let Page { index, pages, ref entries } = self.page;
        let turn = |arrow: Arrow| Some(Action::List(arrow.cycle(index, pages)));
        match *input {
            Input::Key(Key::Escape) => Some(Action::Close),
            Input::Key(Key::PageUp) => turn(Arrow::Up),
            Input::Key(Key::PageDown) => turn(Arrow::Down),
            Input::Key(Key::Arrow(Arrow::Up)) if self.selected == 0 && pages > 1 => {
                self.selected = usize::MAX;
                turn(Arrow::Up)
            }
            Input::Key(Key::Arrow(Arrow::Down)) if self.selected + 1 >= entries.len() => {
                self.selected = 0;
                turn(Arrow::Down)
            }
            _ => match select(&mut self.selected, entries.len(), input)? {
                RowInput::Activate => {
                    Some(entries.get(self.selected).cloned().map_or(Action::Close, Action::Inspect))
                }
                RowInput::Adjust(arrow) => turn(arrow),
            },
        }
    }
}
