//! Waiting for the console's input records.

use std::{
    io, mem,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use crossterm_winapi::{
    Console, Coord, EventFlags, Handle, InputRecord, KeyEventRecord, MouseEvent, ScreenBuffer,
};
use ratatui::layout::Position;

use super::keys::{Keys, Stroke, as_paste};
use crate::{board::Arrow, ui::input::Event};

/// Keys closer together than this did not come from fingers.
const SAME_BURST: Duration = Duration::from_millis(2);

// The bits of a record's modifiers. Alt and Ctrl have one for each side of the keyboard.
const ALT_HELD: u32 = 0x01 | 0x02;
const CONTROL_HELD: u32 = 0x04 | 0x08;
const SHIFT_HELD: u32 = 0x10;

enum Message {
    Record(InputRecord),
    Failed(io::Error),
    Wake,
}

pub(in crate::ui::terminal) struct Keyboard {
    messages: Receiver<Message>,
    keys: Keys,
    /// A record says which buttons are down, and not which one has just changed.
    is_button_down: bool,
}

#[derive(Clone)]
pub(in crate::ui::terminal) struct Waker(Sender<Message>);

impl Waker {
    pub fn wake(&self) {
        _ = self.0.send(Message::Wake);
    }
}

impl Keyboard {
    /// Nothing can end a wait on the console, so a thread of its own does the waiting.
    pub fn open() -> io::Result<(Self, Waker)> {
        let console = Console::from(Handle::current_in_handle()?);
        let (sender, messages) = mpsc::channel();
        let waker = Waker(sender.clone());
        thread::Builder::new().spawn(move || forward(&console, &sender))?;
        Ok((
            Self {
                messages,
                keys: Keys::default(),
                is_button_down: false,
            },
            waker,
        ))
    }

    pub fn wait(&mut self, patience: Option<Duration>) -> io::Result<Vec<Event>> {
        let mut events = Vec::new();
        let mut next = match patience {
            Some(time) => self.messages.recv_timeout(time).ok(),
            None => self.messages.recv().ok(),
        };
        while let Some(message) = next {
            match message {
                Message::Record(record) => events.extend(self.translate(record)),
                Message::Failed(error) => return Err(error),
                Message::Wake => {}
            }
            next = self.messages.recv_timeout(SAME_BURST).ok();
        }
        match as_paste(&events) {
            Some(text) => Ok(vec![Event::Paste(text)]),
            None => Ok(events),
        }
    }

    fn translate(&mut self, record: InputRecord) -> Option<Event> {
        match record {
            InputRecord::KeyEvent(key) => self.keys.read(stroke(&key)),
            InputRecord::MouseEvent(mouse) => self.translate_mouse(mouse),
            InputRecord::WindowBufferSizeEvent(_) => Some(Event::Redraw),
            InputRecord::FocusEvent(focus) => Some(Event::Focus(focus.set_focus)),
            InputRecord::MenuEvent(_) => None,
        }
    }

    fn translate_mouse(&mut self, mouse: MouseEvent) -> Option<Event> {
        let buttons = mouse.button_state;
        let was_down = mem::replace(&mut self.is_button_down, buttons.left_button());
        let is_click = self.is_button_down && !was_down;
        match mouse.event_flags {
            EventFlags::PressOrRelease | EventFlags::DoubleClick if is_click => {
                in_window(mouse.mouse_position).map(Event::Click)
            }
            EventFlags::MouseMoved if buttons.release_button() => {
                in_window(mouse.mouse_position).map(Event::Hover)
            }
            EventFlags::MouseWheeled if buttons.scroll_up() => Some(Event::Scroll(Arrow::Up)),
            EventFlags::MouseWheeled if buttons.scroll_down() => Some(Event::Scroll(Arrow::Down)),
            _ => None,
        }
    }
}

fn forward(console: &Console, sender: &Sender<Message>) {
    loop {
        let record = match console.read_single_input_event() {
            Ok(record) => record,
            Err(error) => {
                _ = sender.send(Message::Failed(error));
                return;
            }
        };
        if sender.send(Message::Record(record)).is_err() {
            return;
        }
    }
}

fn stroke(record: &KeyEventRecord) -> Stroke {
    let modifiers = record.control_key_state;
    Stroke {
        is_down: record.key_down,
        key: record.virtual_key_code,
        text: record.u_char,
        shift: modifiers.has_state(SHIFT_HELD),
        control: modifiers.has_state(CONTROL_HELD),
        alt: modifiers.has_state(ALT_HELD),
    }
}

/// The console counts rows from the top of its history, not of its window.
fn in_window(place: Coord) -> Option<Position> {
    let window = ScreenBuffer::current().ok()?.info().ok()?.terminal_window();
    let column = u16::try_from(place.x).ok()?;
    let row = u16::try_from(place.y.checked_sub(window.top)?).ok()?;
    Some(Position::new(column, row))
}
