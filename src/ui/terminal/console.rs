//! Reading the Windows console, through crossterm.
#![cfg_attr(unix, allow(dead_code, reason = "on Unix it is built only to be tested"))]

use std::{
    collections::HashSet,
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

/// Keys closer together than this did not come from fingers.
const SAME_BURST: Duration = Duration::from_millis(2);

pub(super) struct Keyboard {
    waker: Waker,
    /// The characters whose keys are down.
    pressed: HashSet<char>,
}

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
        Ok((Self { waker: waker.clone(), pressed: HashSet::new() }, waker))
    }

    pub fn wait(&mut self, patience: Option<Duration>) -> io::Result<Vec<Event>> {
        let (start, mut events) = (Instant::now(), Vec::new());
        while !raw::poll(SLICE)? {
            if self.waker.0.swap(false, Relaxed) || patience.is_some_and(|it| start.elapsed() >= it)
            {
                break;
            }
        }
        while raw::poll(SAME_BURST)? {
            events.extend(translate(self.with_alt_codes(raw::read()?)));
        }
        Ok(as_paste(&events).map_or(events, |text| vec![Event::Paste(text)]))
    }

    /// A character typed by its Alt code arrives only as a release, which must count as its press.
    fn with_alt_codes(&mut self, mut event: raw::Event) -> raw::Event {
        if let raw::Event::Key(KeyEvent { code: KeyCode::Char(c), kind, .. }) = &mut event
            && !c.is_ascii()
        {
            // Shift may be let go before the letter is.
            let letter = c.to_lowercase().next().unwrap_or(*c);
            if *kind != KeyEventKind::Release {
                self.pressed.insert(letter);
            } else if !self.pressed.remove(&letter) {
                *kind = KeyEventKind::Press;
            }
        }
        event
    }
}

/// A paste arrives as keys, all at once. A held key can pile up too, but is always the same one.
fn as_paste(events: &[Event]) -> Option<String> {
    let character = |event: &Event| match *event {
        Event::Key(Key::Char(c)) => Some(c),
        Event::Key(Key::Enter) => Some('\n'),
        Event::Key(Key::Tab) => Some('\t'),
        _ => None,
    };
    let is_a_burst = events.len() > 2 && events.iter().any(|it| *it != events[0]);
    events.iter().map(character).collect::<Option<String>>().filter(|_| is_a_burst)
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
    fn a_burst_of_characters_is_a_paste() {
        let keys = |text: &str| text.chars().map(|c| Event::Key(Key::Char(c))).collect::<Vec<_>>();
        assert_eq!(
            [":e5q", "llll", "u"].map(|it| as_paste(&keys(it))),
            [Some(":e5q".into()), None, None]
        );
    }

    #[test]
    fn an_alt_code_counts_once_and_so_does_a_key() {
        let (mut keyboard, _) = Keyboard::open().unwrap();
        let kinds = [KeyEventKind::Release, KeyEventKind::Press, KeyEventKind::Release];
        let events = kinds.map(|kind| {
            raw::Event::Key(KeyEvent::new_with_kind(KeyCode::Char('é'), KeyModifiers::NONE, kind))
        });
        assert_eq!(
            events.map(|it| translate(keyboard.with_alt_codes(it)).is_some()),
            [true, true, false]
        );
    }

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
