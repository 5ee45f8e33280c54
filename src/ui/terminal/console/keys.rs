//! What the console's key records mean.

use crate::{
    board::Arrow,
    ui::input::{Event, Key},
};

// Windows calls these virtual keys.
const BACKSPACE: u16 = 0x08;
const TAB: u16 = 0x09;
pub(super) const ENTER: u16 = 0x0d;
pub(super) const ALT: u16 = 0x12;
const ESCAPE: u16 = 0x1b;
const PAGE_UP: u16 = 0x21;
const PAGE_DOWN: u16 = 0x22;
const END: u16 = 0x23;
const HOME: u16 = 0x24;
pub(super) const LEFT: u16 = 0x25;
const UP: u16 = 0x26;
const RIGHT: u16 = 0x27;
const DOWN: u16 = 0x28;
const DELETE: u16 = 0x2e;

/// A key going down or coming up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stroke {
    pub is_down: bool,
    pub key: u16,
    /// A unit of UTF-16, or 0 if the key types nothing.
    pub text: u16,
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

#[derive(Default)]
pub(super) struct Keys {
    /// The first half of a character that takes two strokes, as an emoji does.
    first_half: Option<u16>,
}

impl Keys {
    pub fn read(&mut self, stroke: Stroke) -> Option<Event> {
        if !stroke.is_down {
            // The character of an Alt code comes as Alt is let go. No other release counts.
            if stroke.key == ALT {
                return self.typed(stroke.text);
            }
            return None;
        }
        // These are the digits of an Alt code, or a short cut that the game does not have. AltGr
        // arrives as Ctrl and Alt together, and does type.
        if stroke.alt && !stroke.control {
            return None;
        }
        match named_key(stroke) {
            Some(key) => Some(Event::Key(key)),
            None => self.typed(stroke.text),
        }
    }

    fn typed(&mut self, unit: u16) -> Option<Event> {
        match unit {
            0 => None,
            // Ctrl-A to Ctrl-Z.
            1..=26 => Event::control(char::from(b'a' + unit as u8 - 1)),
            0xd800..0xdc00 => {
                self.first_half = Some(unit);
                None
            }
            _ => {
                let units = self.first_half.take().into_iter().chain([unit]);
                let character = char::decode_utf16(units).last()?.ok()?;
                if character.is_control() {
                    return None;
                }
                Some(Event::Key(Key::Char(character)))
            }
        }
    }
}

fn named_key(stroke: Stroke) -> Option<Key> {
    let arrow = if stroke.shift {
        Key::Shifted
    } else {
        Key::Arrow
    };
    Some(match stroke.key {
        LEFT => arrow(Arrow::Left),
        RIGHT => arrow(Arrow::Right),
        UP => arrow(Arrow::Up),
        DOWN => arrow(Arrow::Down),
        ENTER => Key::Enter,
        ESCAPE => Key::Escape,
        BACKSPACE => Key::Backspace,
        DELETE => Key::Delete,
        TAB if stroke.shift => Key::BackTab,
        TAB => Key::Tab,
        HOME => Key::Home,
        END => Key::End,
        PAGE_UP => Key::PageUp,
        PAGE_DOWN => Key::PageDown,
        _ => return None,
    })
}

/// A paste arrives as keys, all at once. A held key can pile up too, but is always the same one.
pub(super) fn as_paste(events: &[Event]) -> Option<String> {
    let is_a_burst = events.len() > 2 && events.iter().any(|event| *event != events[0]);
    if !is_a_burst {
        return None;
    }
    events.iter().map(pasted_character).collect()
}

pub(super) fn pasted_character(event: &Event) -> Option<char> {
    match *event {
        Event::Key(Key::Char(character)) => Some(character),
        Event::Key(Key::Enter) => Some('\n'),
        Event::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}
