//! From a terminal's bytes to events.

use std::{mem, time::Duration};

use ratatui::layout::Position;

use crate::{
    board::Arrow,
    ui::input::{Event, Key},
};

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// More than any text field holds.
const LONGEST_PASTE: usize = 4096;
const LONGEST_SEQUENCE: usize = 32;

/// An event, if the bytes mean one, and how many they were. `None` while more are needed.
type Decoded = Option<(Option<Event>, usize)>;

#[derive(Default)]
pub(super) struct Decoder {
    /// The start of a sequence whose end has not come.
    pending: Vec<u8>,
    after_return: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        // Alt sends Esc and its character together, so this is Esc and then another key.
        if self.pending == [ESC] && !matches!(bytes, [b'[' | b'O', ..]) {
            events.extend(self.give_up());
        }
        self.pending.extend(bytes);
        let mut rest = self.pending.as_slice();
        while let Some((event, length)) = decode(rest) {
            // CR LF is one line end.
            let after_return = mem::replace(&mut self.after_return, rest[0] == b'\r');
            events.extend(event.filter(|_| !(after_return && rest[0] == b'\n')));
            rest = &rest[length..];
        }
        self.pending.drain(..self.pending.len() - rest.len());
        if self.pending.len() > 2 * LONGEST_PASTE {
            self.pending.drain(LONGEST_PASTE..self.pending.len() - PASTE_END.len());
        }
        events
    }

    /// How long to wait for the rest of a sequence, which a slow link may split.
    pub fn patience(&self) -> Option<Duration> {
        let millis = if self.pending.starts_with(PASTE_START) { 2000 } else { 90 };
        (!self.pending.is_empty()).then(|| Duration::from_millis(millis))
    }

    /// What the pending bytes meant, now that no more have come.
    pub fn give_up(&mut self) -> Option<Event> {
        (mem::take(&mut self.pending) == [ESC]).then_some(Event::Key(Key::Escape))
    }
}

fn decode(bytes: &[u8]) -> Decoded {
    let key = |key| Some(Event::Key(key));
    Some(match *bytes {
        [] | [ESC] | [ESC, b'O'] | [ESC, b'[', b'['] => return None,
        _ if bytes.starts_with(PASTE_START) => {
            let end = bytes.windows(PASTE_END.len()).position(|it| it == PASTE_END)?;
            let text = String::from_utf8_lossy(&bytes[PASTE_START.len()..end]);
            (Some(Event::Paste(text.into())), end + PASTE_END.len())
        }
        // A function key on the Linux console.
        [ESC, b'[', b'[', _, ..] => (None, 4),
        // A mouse report from a terminal that lacks the newer form.
        [ESC, b'[', b'M', ref rest @ ..] => {
            (mouse(rest.first_chunk()?.map(|byte| byte.saturating_sub(32).into())), 6)
        }
        [ESC, b'[', ref rest @ ..] => sequence(rest).map(|(event, length)| (event, length + 2))?,
        [ESC, b'O', last @ b'@'..=b'~', ..] => (keypad(last).and_then(key), 3),
        [ESC, ..0x20, ..] => (key(Key::Escape), 1),
        // Alt with a character counts as the character.
        [ESC, ..] => (None, 1),
        [0x7f, ..] => (key(Key::Backspace), 1),
        [byte @ ..0x20, ..] => (Event::control((byte + 0x40).into()), 1),
        _ => {
            let head = &bytes[..bytes.len().min(4)];
            match head.utf8_chunks().next()?.valid().chars().next() {
                Some(c) => (key(Key::Char(c)), c.len_utf8()),
                None => (None, str::from_utf8(head).err()?.error_len()?),
            }
        }
    })
}

/// What follows `ESC [`: numbers, and a last byte that says what they are.
fn sequence(bytes: &[u8]) -> Decoded {
    let Some(end) = bytes.iter().position(|byte| !matches!(byte, b'0'..=b'?')) else {
        return (bytes.len() > LONGEST_SEQUENCE).then_some((None, bytes.len()));
    };
    let text = String::from_utf8_lossy(&bytes[..end]);
    let numbers: Vec<u16> =
        text.trim_start_matches('<').split(';').map_while(|it| it.parse().ok()).collect();
    let event = match (bytes[end], numbers.as_slice()) {
        // The sequence was cut short by another key.
        (..0x20 | 0x7f.., _) => return Some((None, end)),
        (b'M', &[button, x, y]) if text.starts_with('<') => mouse([button, x, y]),
        (b'~', [1 | 7, ..]) => Some(Event::Key(Key::Home)),
        (b'~', [3, ..]) => Some(Event::Key(Key::Delete)),
        (b'~', [4 | 8, ..]) => Some(Event::Key(Key::End)),
        (b'~', [5, ..]) => Some(Event::Key(Key::PageUp)),
        (b'~', [6, ..]) => Some(Event::Key(Key::PageDown)),
        (b'Z', _) => Some(Event::Key(Key::BackTab)),
        (b'R', [2, 3]) => Some(Event::WideGlyphs),
        (b'I', []) => Some(Event::Focus(true)),
        (b'O', []) => Some(Event::Focus(false)),
        // The second form is rxvt's.
        (last @ b'A'..=b'D', [_, 2] | [2]) | (last @ b'a'..=b'd', []) => {
            arrow(last.to_ascii_uppercase()).map(|it| Event::Key(Key::Shifted(it)))
        }
        (last @ b'A'..=b'H', _) => keypad(last).map(Event::Key),
        _ => None,
    };
    Some((event, end + 1))
}

fn arrow(last: u8) -> Option<Arrow> {
    [Arrow::Up, Arrow::Down, Arrow::Right, Arrow::Left]
        .get(usize::from(last.checked_sub(b'A')?))
        .copied()
}

/// An earlier program may have left the keypad in its application mode, which sends these too.
fn keypad(last: u8) -> Option<Key> {
    Some(match last {
        b'F' => Key::End,
        b'H' => Key::Home,
        b'M' => Key::Enter,
        b'p'..=b'y' => Key::Char((last - b'p' + b'0').into()),
        _ => Key::Arrow(arrow(last)?),
    })
}

fn mouse([button, x, y]: [u16; 3]) -> Option<Event> {
    const MODIFIERS: u16 = 4 | 8 | 16;
    let at = Position::new(x.checked_sub(1)?, y.checked_sub(1)?);
    match button & !MODIFIERS {
        0 => Some(Event::Click(at)),
        64 => Some(Event::Scroll(Arrow::Up)),
        65 => Some(Event::Scroll(Arrow::Down)),
        35 => Some(Event::Hover(at)),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
