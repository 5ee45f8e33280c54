//! Choosing a slot: by arrows, by mouse, or by name.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    event::{Input, Key, Target},
    facing::Facing,
};
use crate::{
    rules::{Cell, Slot},
    settings::Lang,
};

#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub slot: Slot,
    /// What has been typed after `:`, while that prompt is open.
    pub typed: Option<String>,
}

/// The slot that a player asked for, or the words that say why it is none.
pub(super) type Choice = Result<Slot, String>;

impl Cursor {
    const LONGEST_NAME: usize = 8;

    pub fn new() -> Self {
        Self { slot: Slot::CENTRE, typed: None }
    }

    /// Breaks with any choice made if the input was for the cursor, and continues if it was not.
    pub fn update(
        &mut self,
        input: &Input,
        facing: Facing,
        lang: Lang,
    ) -> ControlFlow<Option<Choice>> {
        match (input, &mut self.typed) {
            (&Input::Click(Target::Cell(cell)), _) => return Break(Some(self.choose(cell, lang))),
            (Input::Key(Key::Enter), None) => return Break(Some(Ok(self.slot))),
            (Input::Key(Key::Enter), Some(name)) if !name.is_empty() => {
                let cell = name.parse().map_err(|_| lang.not_a_slot_name(name));
                self.typed = None;
                return Break(Some(cell.and_then(|cell| self.choose(cell, lang))));
            }
            (&Input::Hover(Target::Cell(cell)), None) => {
                self.slot = cell.try_into().unwrap_or(self.slot)
            }
            (&Input::Key(Key::Arrow(arrow)), _) => {
                *self = Self { slot: facing.step(self.slot, arrow), typed: None };
            }
            (Input::Key(Key::Char(':')), _) => self.typed = Some(String::new()),
            (&Input::Key(Key::Char(c)), Some(_)) => self.type_in([c].into_iter()),
            (Input::Paste(text), Some(_)) => self.type_in(text.chars()),
            (Input::Key(Key::Backspace), Some(name)) if !name.is_empty() => _ = name.pop(),
            (Input::Key(_), Some(_)) => self.typed = None,
            _ => return Continue(()),
        }
        Break(None)
    }

    fn choose(&mut self, cell: Cell, lang: Lang) -> Choice {
        let slot = cell.try_into().map_err(|why| lang.refusal(cell, why))?;
        *self = Self { slot, typed: None };
        Ok(slot)
    }

    /// The cursor follows the name, as a preview.
    fn type_in(&mut self, text: impl Iterator<Item = char>) {
        let name = self.typed.get_or_insert_default();
        let room = Self::LONGEST_NAME.saturating_sub(name.chars().count());
        name.extend(text.filter(|c| !c.is_whitespace() && !c.is_control()).take(room));
        self.slot = name.parse().unwrap_or(self.slot);
    }
}
