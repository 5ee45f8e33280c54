//! Reading the Windows console, through crossterm.
#![cfg_attr(unix, allow(dead_code, reason = "on Unix it is built only to be tested"))]

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use crossterm::event::{
    self as raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::{
    board::Arrow,
    ui::input::{Event, Key},
};

/// Nothing can end crossterm's wait, so it is cut into slices this long.
const SLICE: Duration = Duration::from_millis(25);

pub(super) struct Keyboard(Waker);

#[derive(Clone, Default)]
pub(super) struct Waker(Arc<AtomicBool>);

impl Waker {
    pub fn wake(&self) {
        self.0.store(true, Relaxed);
    }
}

impl Keyboard {
    pub fn open() -> io::Result<(Self, Waker)> {
        let waker = Waker::default();
        Ok((Self(waker.clone()), waker))
    }

    pub fn wait(&mut self, patience: Option<Duration>) -> io::Result<Vec<Event>> {
        let (start, mut events) = (Instant::now(), Vec::new());
        while !raw::poll(SLICE)? {
            if self.0.0.swap(false, Relaxed) || patience.is_some_and(|it| start.elapsed() >= it) {
                break;
            }
        }
        while raw::poll(Duration::ZERO)? {
            events.extend(translate(raw::read()?));
        }
        Ok(events)
    }
}

fn translate(event: raw::Event) -> Option<Event> {
    Some(match event {
        raw::Event::Key(key) => return translate_key(key),
        raw::Event::Paste(text) => Event::Paste(text),
        raw::Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Event::Click(at),
                MouseEventKind::Moved => Event::Hover(at),
                MouseEventKind::ScrollUp => Event::Scroll(Arrow::Up),
                MouseEventKind::ScrollDown => Event::Scroll(Arrow::Down),
                _ => return None,
            }
        }
        raw::Event::Resize(..) => Event::Redraw,
        raw::Event::FocusGained => Event::Focus(true),
        raw::Event::FocusLost => Event::Focus(false),
    })
}

fn translate_key(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Event> {
    // AltGr arrives as Ctrl and Alt together, and then only the character counts.
    let control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    let arrow = if modifiers.contains(KeyModifiers::SHIFT) { Key::Shifted } else { Key::Arrow };
    Some(Event::Key(match code {
        _ if kind == KeyEventKind::Release => return None,
        KeyCode::Char(c) if control && c.is_ascii_alphanumeric() => return Event::control(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Left => arrow(Arrow::Left),
        KeyCode::Right => arrow(Arrow::Right),
        KeyCode::Up => arrow(Arrow::Up),
        KeyCode::Down => arrow(Arrow::Down),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_count_whatever_produced_them_and_releases_do_not() {
        let key = |c, modifiers, kind| {
            translate_key(KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, kind))
        };
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        for (c, modifiers) in [(':', alt_gr), ('C', alt_gr), ('3', KeyModifiers::SHIFT)] {
            assert_eq!(key(c, modifiers, KeyEventKind::Press), Some(Event::Key(Key::Char(c))));
            assert_eq!(key(c, modifiers, KeyEventKind::Release), None);
        }
        assert_eq!(key('C', KeyModifiers::CONTROL, KeyEventKind::Press), Some(Event::Quit));
    }
}
