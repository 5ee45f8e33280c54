//! From crossterm's events to the game's.

use std::iter;

use crossterm::event::{
    self as raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::{
    session::signals::Signal,
    ui::event::{Arrow, Event, Key},
};

#[derive(Debug, PartialEq)]
pub(in crate::ui) enum Message {
    Event(Event),
    Signal(Signal),
    /// The screen has been resized or spoilt.
    Redraw,
    /// A resize may have hidden behind a wake-up.
    Measure,
}

/// What an Esc really was. When a read ends just after the first byte of an escape sequence, as
/// happens in a long burst or on a slow link, crossterm reports Esc and then the rest as letters.
pub(super) fn mend(mut next: impl FnMut() -> Option<raw::Event>) -> Vec<raw::Event> {
    let key = |code: KeyCode| raw::Event::Key(code.into());
    let character = |event: &raw::Event| event.as_key_event()?.code.as_char();
    let following = next();
    if !matches!(following.as_ref().and_then(character), Some('[' | 'O')) {
        return [key(KeyCode::Esc)].into_iter().chain(following).collect();
    }
    let mut sequence = String::new();
    while !sequence.ends_with(|c| matches!(c, '@'..='~')) {
        let Some(c) = next().as_ref().and_then(character) else { break };
        sequence.push(c);
    }
    vec![key(match sequence.as_str() {
        "A" => KeyCode::Up,
        "B" => KeyCode::Down,
        "C" => KeyCode::Right,
        "D" => KeyCode::Left,
        "200~" => {
            return vec![raw::Event::Paste(
                iter::from_fn(next).filter_map(|it| character(&it)).collect(),
            )];
        }
        _ => KeyCode::Null,
    })]
}

pub(in crate::ui) fn translate(event: raw::Event) -> Option<Message> {
    Some(Message::Event(match event {
        raw::Event::Key(key) => return translate_key(key),
        raw::Event::Paste(text) => Event::Paste(text),
        raw::Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Event::Click(at),
                MouseEventKind::Moved => Event::Hover(at),
                _ => return None,
            }
        }
        raw::Event::Resize(..) => return Some(Message::Redraw),
        raw::Event::FocusGained | raw::Event::FocusLost => return None,
    }))
}

fn translate_key(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Message> {
    // AltGr arrives as Ctrl and Alt together, and then only the character counts.
    let control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    Some(Message::Event(Event::Key(match code {
        _ if kind == KeyEventKind::Release => return None,
        KeyCode::Char(c) if control => match c.to_ascii_lowercase() {
            'c' => return Some(Message::Signal(Signal::Quit)),
            'z' => return Some(Message::Signal(Signal::Suspend)),
            'l' => return Some(Message::Redraw),
            'h' => Key::Backspace,
            'j' => Key::Enter,
            'u' => Key::ClearLine,
            _ if c.is_ascii_alphanumeric() || c == ' ' => return None,
            _ => Key::Char(c),
        },
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::Up => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::ClearLine,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sequence_cut_after_its_first_byte_is_mended() {
        let key = |code: KeyCode| raw::Event::Key(code.into());
        let after_escape = |text: &str| {
            let mut events = text.chars().map(|c| key(KeyCode::Char(c)));
            mend(|| events.next())
        };
        assert_eq!(after_escape(""), [key(KeyCode::Esc)]);
        assert_eq!(after_escape("q"), [key(KeyCode::Esc), key(KeyCode::Char('q'))]);
        assert_eq!(after_escape("[Bq"), [key(KeyCode::Down)]);
        assert_eq!(after_escape("[<35;9;4M"), [key(KeyCode::Null)]);
        assert_eq!(after_escape("[200~quit"), [raw::Event::Paste("quit".into())]);
    }
}
