//! A lesson being played.

use std::ops::ControlFlow;

use crate::{
    rules::{Colour, Position, Slot},
    settings::Lang,
    text::Lesson,
    ui::{
        action::Action,
        cursor::Cursor,
        event::{Input, Key},
        facing::Facing,
    },
};

pub(in crate::ui) struct Practice {
    pub lesson: Lesson,
    pub position: Position,
    pub cursor: Cursor,
    /// The move that solved the lesson.
    pub solution: Option<Slot>,
}

impl Practice {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson, position: lesson.position(), cursor: Cursor::new(), solution: None }
    }

    pub fn update(&mut self, input: &Input, lang: Lang) -> Option<Action> {
        if self.solution.is_none()
            && let ControlFlow::Break(choice) = self.cursor.update(input, Facing::default(), lang)
        {
            let tried = choice?.and_then(|slot| self.attempt(slot, lang));
            return Some(tried.map_or_else(Action::Say, |()| Action::Hush));
        }
        match input {
            Input::Key(Key::Escape) => Some(Action::Close),
            Input::Key(Key::Enter) => Some(Action::NextLesson(self.lesson)),
            _ => None,
        }
    }

    fn attempt(&mut self, slot: Slot, lang: Lang) -> Result<(), String> {
        let mut after = self.position;
        after.play(slot).map_err(|why| lang.refusal(slot.cell(), why))?;
        let solved = match self.lesson {
            Lesson::Place => true,
            Lesson::Connect | Lesson::Ring | Lesson::EdgeRing => after.outcome().is_some(),
            Lesson::Block => after.threats(Colour::White).next().is_none(),
            Lesson::DoubleThreat => after.threats(Colour::Red).count() > 1,
        };
        if !solved {
            return Err(lang.not_that_slot(slot, lang.lesson(self.lesson).miss));
        }
        (self.position, self.solution) = (after, Some(slot));
        Ok(())
    }
}
