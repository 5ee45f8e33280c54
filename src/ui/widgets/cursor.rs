//! Choosing a slot: by keys, by mouse, or by name.

use crate::{
    board::{Arrow, Facing, Stride},
    rules::{Cell, Position, Slot},
    settings::{Lang, Settings},
    ui::{Gesture, Key, Keymap, Listed, Target},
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
        let step = |arrow| go(Stride::One(arrow));
        let choose = action(Aim::Choose);
        let keys = Keymap::new()
            .arrows(&Arrow::ALL, step, lang.key_move(), Listed::Usually)
            .key(Key::Enter, choose, lang.key_place(), Listed::Always);
        if self.is_typing() {
            return keys
                .back(action(Aim::Cancel), lang, Listed::Always)
                .unlisted([(Key::Backspace, action(Aim::Erase))]);
        }
        let leaps = Arrow::ALL.map(|arrow| (Key::Shifted(arrow), go(Stride::Two(arrow))));
        let diagonals = DIAGONALS.map(|(key, stride)| (key, go(stride)));
        keys.group(leaps, lang.key_leap(), Listed::IfRoom)
            .group(diagonals, lang.key_diagonal(), Listed::InHelp)
            .letter(':', action(Aim::Prompt), lang.key_by_name(), Listed::InHelp)
    }

    pub fn aim(&mut self, aim: Aim, facing: Facing, lang: Lang) -> Option<Choice> {
        self.tapped = false;
        // Each of these keys closes the prompt, unless it opens it again below.
        let typed = self.typed.take();
        match aim {
            Aim::Move(stride) => self.cell = facing.step(self.cell, stride),
            Aim::Choose => return self.choose(typed, lang),
            Aim::Prompt => self.typed = Some(String::new()),
            Aim::Erase => self.typed = without_last_character(typed?),
            Aim::Cancel => {}
        }
        None
    }

    /// The cell that was typed, or else the one under the cursor. An empty prompt chooses nothing.
    fn choose(&self, typed: Option<String>, lang: Lang) -> Option<Choice> {
        if let Some(name) = typed {
            if name.is_empty() {
                return None;
            }
            return Some(name.parse().map_err(|_| lang.not_a_slot_name(&name)));
        }
        if self.cell.square().is_some() {
            return Some(Err(lang.step_off().into()));
        }
        Some(Ok(self.cell))
    }

    pub fn point(&mut self, gesture: Gesture, settings: &Settings) -> Option<Choice> {
        let follows_mouse = !self.is_typing() && !settings.tap_twice;
        match gesture {
            Gesture::Click(Target::Cell(cell)) => return self.click(cell, settings),
            Gesture::Hover(Target::Cell(cell)) if follows_mouse => self.cell = cell,
            Gesture::Text(text) => self.type_text(text),
            _ => {}
        }
        None
    }

    fn click(&mut self, cell: Cell, settings: &Settings) -> Option<Choice> {
        let is_second_tap = self.tapped && self.cell == cell;
        self.cell = cell;
        self.typed = None;
        if settings.tap_twice && !is_second_tap {
            self.tapped = true;
            return None;
        }
        self.tapped = false;
        Some(Ok(cell))
    }

    /// Adds to the name at the prompt, if that is open.
    fn type_text(&mut self, text: &str) {
        let Some(name) = &mut self.typed else {
            return;
        };
        let room = Self::LONGEST_NAME.saturating_sub(name.chars().count());
        let accepted = text.chars().filter(|&typed| belongs_in_name(typed));
        name.extend(accepted.take(room));
        // The cursor follows the name, as a preview.
        if let Ok(cell) = name.parse() {
            self.cell = cell;
        }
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

/// `None` if there is nothing left to erase, which closes the prompt.
fn without_last_character(mut name: String) -> Option<String> {
    name.pop()?;
    Some(name)
}

fn belongs_in_name(character: char) -> bool {
    character != ':' && !character.is_whitespace() && !character.is_control()
}
