//! The few tokens that the game knows. All others mean nothing.

use ratatui::layout::Position;

use super::{ESCAPE, grammar::Lexeme};
use crate::{
    board::Arrow,
    ui::input::{Event, Key},
};

const DEL: u8 = 0x7f;
/// What the older forms of mouse report add to a number, to make it printable.
const MOUSE_OFFSET: u8 = 32;

pub(super) fn events(token: &Lexeme) -> Vec<Event> {
    let Lexeme::AfterEscape(inner) = token else {
        return event(token).into_iter().collect();
    };
    // Alt goes only with keys, so before a report the Esc was a key of its own.
    if !is_report(inner) {
        return Vec::new();
    }
    let mut events = vec![ESCAPE];
    events.extend(event(inner));
    events
}

/// Whether the terminal sent this by itself, and not for a key.
fn is_report(token: &Lexeme) -> bool {
    match token {
        Lexeme::X10Mouse(_) | Lexeme::Paste(_) => true,
        Lexeme::Csi {
            body: [b'<'..=b'?', ..],
            ..
        } => true,
        Lexeme::Csi {
            body: [],
            last: b'I' | b'O',
        } => true,
        Lexeme::Csi { last: b'M', .. } => true,
        _ => event(token) == Some(Event::WideGlyphs),
    }
}

fn event(token: &Lexeme) -> Option<Event> {
    match *token {
        Lexeme::Char(c) if c.is_control() => None,
        Lexeme::Char(c) => Some(Event::Key(Key::Char(c))),
        Lexeme::Control(DEL) => Some(Event::Key(Key::Backspace)),
        Lexeme::Control(byte) => Event::control((byte + b'@').into()),
        Lexeme::Escape => Some(ESCAPE),
        Lexeme::Csi {
            body: [b'<', body @ ..],
            last,
        } => sgr_mouse(&numbers(body)?, last),
        Lexeme::Csi { body, last } => control_sequence(&numbers(body)?, last),
        Lexeme::Ss3 { body, last } => single_shift(&numbers(body)?, last).map(Event::Key),
        Lexeme::X10Mouse(report) => {
            let [button, column, row] = report.map(|byte| byte.checked_sub(MOUSE_OFFSET));
            mouse(button?.into(), column?.into(), row?.into())
        }
        Lexeme::Paste(text) => Some(Event::Paste(String::from_utf8_lossy(text).into())),
        Lexeme::AfterEscape(_) | Lexeme::Other => None,
    }
}

/// The parameters of a sequence, if it has only plain numbers and no intermediates.
fn numbers(body: &[u8]) -> Option<Vec<u16>> {
    if body.is_empty() {
        return Some(Vec::new());
    }
    if !body
        .iter()
        .all(|&byte| byte.is_ascii_digit() || byte == b';')
    {
        return None;
    }
    let text = str::from_utf8(body).ok()?;
    text.split(';').map(|number| number.parse().ok()).collect()
}

fn control_sequence(numbers: &[u16], last: u8) -> Option<Event> {
    match (last, numbers) {
        (b'R', [2, 3]) => Some(Event::WideGlyphs),
        (b'I', []) => Some(Event::Focus(true)),
        (b'O', []) => Some(Event::Focus(false)),
        // urxvt's own form of mouse report.
        (b'M', &[button, column, row]) => {
            mouse(button.checked_sub(MOUSE_OFFSET.into())?, column, row)
        }
        (b'~', &[27, modifier, code]) => modified_key(modifier, code),
        (b'~', [number, modifier @ ..]) if Held::of(modifier)? != Held::Alt => {
            numbered_key(*number).map(Event::Key)
        }
        (b'Z', _) if Held::of(numbers)? != Held::Alt => Some(Event::Key(Key::BackTab)),
        // rxvt's arrows with Shift.
        (b'a'..=b'd', []) => Some(Event::Key(Key::Shifted(arrow(last.to_ascii_uppercase())?))),
        _ => cursor_key(Held::of(numbers)?, last).map(Event::Key),
    }
}

/// An earlier program may have left xterm's modifyOtherKeys on. Any key with a modifier then comes
/// as the number of its character.
fn modified_key(modifier: u16, code: u16) -> Option<Event> {
    const CONTROL: u16 = 4;
    let held = Held::of(&[modifier])?;
    let has_control = (modifier - 1) & CONTROL != 0;
    let key = match char::from_u32(code.into())? {
        _ if held == Held::Alt => return None,
        '\t' if held == Held::Shift => Key::BackTab,
        '\t' => Key::Tab,
        '\r' => Key::Enter,
        '\x1b' => Key::Escape,
        '\x08' | '\x7f' => Key::Backspace,
        c if c.is_control() => return None,
        c if has_control => return Event::control(c),
        c => Key::Char(c),
    };
    Some(Event::Key(key))
}

/// An earlier program may have left the keypad in its application mode, which sends these too.
fn single_shift(numbers: &[u16], last: u8) -> Option<Key> {
    let held = Held::of(numbers)?;
    match last {
        b'M' if held != Held::Alt => Some(Key::Enter),
        b'p'..=b'y' if numbers.is_empty() => Some(Key::Char((last - b'p' + b'0').into())),
        _ => cursor_key(held, last),
    }
}

/// The modifiers that change what a key means. Ctrl and the locks do not.
#[derive(Clone, Copy, PartialEq)]
enum Held {
    Nothing,
    Shift,
    Alt,
}

impl Held {
    fn of(numbers: &[u16]) -> Option<Self> {
        const SHIFT: u16 = 1;
        const ALT_OR_META: u16 = 2 | 8;
        const LOCKS: u16 = 64 | 128;
        let bits = match numbers {
            [] => 0,
            [modifier] | [1, modifier] => modifier.checked_sub(1)?,
            _ => return None,
        };
        if bits & ALT_OR_META != 0 {
            Some(Self::Alt)
        } else if bits & !LOCKS == SHIFT {
            Some(Self::Shift)
        } else {
            Some(Self::Nothing)
        }
    }
}

fn cursor_key(held: Held, last: u8) -> Option<Key> {
    match (held, last) {
        (Held::Alt, _) => None,
        (_, b'F') => Some(Key::End),
        (_, b'H') => Some(Key::Home),
        (Held::Shift, _) => arrow(last).map(Key::Shifted),
        (Held::Nothing, _) => arrow(last).map(Key::Arrow),
    }
}

fn arrow(last: u8) -> Option<Arrow> {
    match last {
        b'A' => Some(Arrow::Up),
        b'B' => Some(Arrow::Down),
        b'C' => Some(Arrow::Right),
        b'D' => Some(Arrow::Left),
        _ => None,
    }
}

fn numbered_key(number: u16) -> Option<Key> {
    match number {
        1 | 7 => Some(Key::Home),
        3 => Some(Key::Delete),
        4 | 8 => Some(Key::End),
        5 => Some(Key::PageUp),
        6 => Some(Key::PageDown),
        _ => None,
    }
}

fn sgr_mouse(numbers: &[u16], last: u8) -> Option<Event> {
    // A release ends in `m`.
    let (b'M', &[button, column, row]) = (last, numbers) else {
        return None;
    };
    mouse(button, column, row)
}

fn mouse(button: u16, column: u16, row: u16) -> Option<Event> {
    const MODIFIERS: u16 = 4 | 8 | 16;
    const MOTION: u16 = 32;
    let at = Position::new(column.checked_sub(1)?, row.checked_sub(1)?);
    // urxvt 9.30 reports motion as 31 at first, and later as a drag of the last button pressed.
    if button == 31 || button & MOTION != 0 {
        return Some(Event::Hover(at));
    }
    match button & !MODIFIERS {
        0 => Some(Event::Click(at)),
        64 => Some(Event::Scroll(Arrow::Up)),
        65 => Some(Event::Scroll(Arrow::Down)),
        _ => None,
    }
}
