//! Choosing a slot: by keys, by mouse, or by name.

use crate::{
    board::{Arrow, Facing, Stride},
    rules::{Cell, Position, Slot},
    settings::{Lang, Settings},
    ui::{
        input::{Gesture, Key, Target},
        keys::{Keymap, Listed},
    },
};

/// The keys at the corners of a keypad, and the way that each points.
const DIAGONALS: [(Key, Stride); 4] = [
    (Key::Home, Stride::Diagonal(Arrow::Up, Arrow::Left)),
    (Key::PageUp, Stride::Diagonal(Arrow::Up, Arrow::Right)),
    (Key::End, Stride::Diagonal(Arrow::Down, Arrow::Left)),
    (Key::PageDown, Stride::Diagonal(Arrow::Down, Arrow::Right)),
];

#[derive(Clone, Debug)]
pub(in crate::ui) struct Cursor {
    pub cell: Cell,
    /// What has been typed after `:`, while that prompt is open.
    pub typed: Option<String>,
    /// Whether a tap brought it here, so that another may place.
    tapped: bool,
}

/// What a key does to the cursor.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Aim {
    Move(Stride),
    Choose,
    Prompt,
    Erase,
    Cancel,
}

/// The cell that a player asked for, or the words that say why it is none.
pub(in crate::ui) type Choice = Result<Cell, String>;

impl Cursor {
    const LONGEST_NAME: usize = 8;

    pub fn at(slot: Slot) -> Self {
        Self {
            cell: slot.cell(),
            typed: None,
            tapped: false,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    pub fn keys<A: Copy>(&self, lang: Lang, action: fn(Aim) -> A) -> Keymap<A> {
        let go = |stride| action(Aim::Move(stride));
        let keys = Keymap::new()
            .arrows(
                &Arrow::ALL,
                |arrow| go(Stride::One(arrow)),
                lang.key_move(),
                Listed::Usually,
            )
            .key(
                Key::Enter,
                action(Aim::Choose),
                lang.key_place(),
                Listed::Always,
            );
        if self.is_typing() {
            return keys
                .key(
                    Key::Escape,
                    action(Aim::Cancel),
                    lang.key_back(),
                    Listed::Always,
                )
                .unlisted([(Key::Backspace, action(Aim::Erase))]);
        }
        keys.group(
            Arrow::ALL.map(|it| (Key::Shifted(it), go(Stride::Two(it)))),
            lang.key_leap(),
            Listed::IfRoom,
        )
        .group(
            DIAGONALS.map(|(key, stride)| (key, go(stride))),
            lang.key_diagonal(),
            Listed::InHelp,
        )
        .letter(':', action(Aim::Prompt), lang.key_by_name(), Listed::InHelp)
    }

    pub fn aim(&mut self, aim: Aim, facing: Facing, lang: Lang) -> Option<Choice> {
        self.tapped = false;
        match (aim, self.typed.take()) {
            (Aim::Move(stride), _) => self.cell = facing.step(self.cell, stride),
            (Aim::Choose, None) if self.cell.square().is_some() => {
                return Some(Err(lang.step_off().into()));
            }
            (Aim::Choose, None) => return Some(Ok(self.cell)),
            (Aim::Choose, Some(name)) if !name.is_empty() => {
                return Some(name.parse().map_err(|_| lang.not_a_slot_name(&name)));
            }
            (Aim::Prompt, _) => self.typed = Some(String::new()),
            (Aim::Erase, Some(mut name)) => self.typed = name.pop().map(|_| name),
            _ => {}
        }
        None
    }

    pub fn point(&mut self, gesture: Gesture, settings: &Settings) -> Option<Choice> {
        match (gesture, &mut self.typed) {
            (Gesture::Click(Target::Cell(cell)), _) => {
                let places = !settings.tap_twice || (self.tapped && self.cell == cell);
                *self = Self {
                    cell,
                    typed: None,
                    tapped: !places,
                };
                return places.then_some(Ok(cell));
            }
            (Gesture::Hover(Target::Cell(cell)), None) if !settings.tap_twice => self.cell = cell,
            (Gesture::Text(text), Some(name)) => {
                let room = Self::LONGEST_NAME.saturating_sub(name.chars().count());
                name.extend(
                    text.chars()
                        .filter(|&c| c != ':' && !c.is_whitespace() && !c.is_control())
                        .take(room),
                );
                // The cursor follows the name, as a preview.
                self.cell = name.parse().unwrap_or(self.cell);
            }
            _ => {}
        }
        None
    }

    /// The name being typed, or the call for a second tap.
    pub fn prompt(&self, position: &Position, lang: Lang) -> Option<String> {
        if let Some(typed) = &self.typed {
            return Some(format!("{} {typed}", lang.slot_prompt()));
        }
        if self.tapped && self.describe(position, lang).is_some() {
            return Some(lang.tap_again().into());
        }
        None
    }

    /// What a piece would join here, if the mover may place one.
    pub fn describe(&self, position: &Position, lang: Lang) -> Option<String> {
        let slot = Slot::try_from(self.cell).ok()?;
        let squares = position.joins(slot).ok()?;
        Some(lang.joins(slot, squares))
    }
}
