//! Choosing a slot: by arrows, by mouse, or by name.

use crate::{
    board::{Arrow, Facing},
    rules::{Cell, Position, Slot},
    session::Refusal,
    settings::Lang,
    ui::{
        input::{Gesture, Key, Target},
        keys::{Keymap, Listed},
    },
};

#[derive(Clone, Debug)]
pub(in crate::ui) struct Cursor {
    pub slot: Slot,
    /// What has been typed after `:`, while that prompt is open.
    pub typed: Option<String>,
}

/// What a key does to the cursor.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Aim {
    Step(Arrow),
    Choose,
    Prompt,
    Erase,
    Cancel,
}

/// The cell that a player asked for, or the words that say why it is none.
pub(in crate::ui) type Choice = Result<Cell, String>;

impl Cursor {
    const LONGEST_NAME: usize = 8;

    pub fn new() -> Self {
        Self { slot: Slot::CENTRE, typed: None }
    }

    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    pub fn keys<A: Copy>(&self, lang: Lang, action: fn(Aim) -> A) -> Keymap<A> {
        const ARROWS: [Arrow; 4] = [Arrow::Left, Arrow::Up, Arrow::Down, Arrow::Right];
        let keys = Keymap::new()
            .arrows(&ARROWS, |arrow| action(Aim::Step(arrow)), lang.key_move(), Listed::Usually)
            .key(Key::Enter, action(Aim::Choose), lang.key_place(), Listed::Always);
        if self.is_typing() {
            keys.key(Key::Escape, action(Aim::Cancel), lang.key_back(), Listed::Always)
                .unlisted([(Key::Backspace, action(Aim::Erase))])
        } else {
            keys.letter(':', action(Aim::Prompt), lang.key_by_name(), Listed::InHelp)
        }
    }

    pub fn aim(&mut self, aim: Aim, facing: Facing, lang: Lang) -> Option<Choice> {
        match (aim, self.typed.take()) {
            (Aim::Step(arrow), _) => self.slot = facing.step(self.slot, arrow),
            (Aim::Choose, None) => return Some(Ok(self.slot.cell())),
            (Aim::Choose, Some(name)) if !name.is_empty() => {
                return Some(name.parse().map_err(|_| lang.not_a_slot_name(&name)));
            }
            (Aim::Prompt, _) => self.typed = Some(String::new()),
            (Aim::Erase, Some(mut name)) => self.typed = name.pop().map(|_| name),
            _ => {}
        }
        None
    }

    pub fn point(&mut self, gesture: Gesture) -> Option<Choice> {
        match (gesture, &mut self.typed) {
            (Gesture::Click(Target::Cell(cell)), _) => {
                *self = Self { slot: cell.try_into().unwrap_or(self.slot), typed: None };
                return Some(Ok(cell));
            }
            (Gesture::Hover(Target::Cell(cell)), None) => {
                self.slot = cell.try_into().unwrap_or(self.slot)
            }
            (Gesture::Text(text), Some(name)) => {
                let room = Self::LONGEST_NAME.saturating_sub(name.chars().count());
                name.extend(
                    text.chars()
                        .filter(|&c| c != ':' && !c.is_whitespace() && !c.is_control())
                        .take(room),
                );
                // The cursor follows the name, as a preview.
                self.slot = name.parse().unwrap_or(self.slot);
            }
            _ => {}
        }
        None
    }

    /// The name being typed, or what a piece would do here.
    pub fn describe(&self, position: &Position, lang: Lang) -> String {
        match (&self.typed, position.joins(self.slot), position.piece_at(self.slot)) {
            (Some(typed), ..) => format!("{} {typed}", lang.slot_prompt()),
            (None, Ok(ends), _) => lang.joins(self.slot, ends),
            (None, _, Some(colour)) => lang.taken_by(self.slot, lang.colour(colour)),
            (None, Err(why), None) => lang.refusal(Refusal::Illegal(self.slot.cell(), why)),
        }
    }
}
