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

use super::{
    burst,
    keys::{Keys, Stroke},
};
use crate::{board::Arrow, system::own_window, ui::input::Event};

// The bits of a record's modifiers. Alt and Ctrl have one for each side of the keyboard.
const ALT_HELD: u32 = 0x01 | 0x02;
const CONTROL_HELD: u32 = 0x04 | 0x08;
const SHIFT_HELD: u32 = 0x10;

enum Message {
    /// All that the console held at one time.
    Records(Vec<InputRecord>),
    Failed(io::Error),
    Wake,
}

pub(in crate::ui::terminal) struct Keyboard {
    messages: Receiver<Message>,
    keys: Keys,
    /// A record says which buttons are down, and not which one has just changed.
    is_button_down: bool,
    has_failed: bool,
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
                has_failed: false,
            },
            waker,
        ))
    }

    pub fn wait(&mut self, patience: Option<Duration>) -> io::Result<Vec<Event>> {
        let Some(first) = self.read(patience)? else {
            return Ok(Vec::new());
        };
        // What came before an error is still handled. The next wait reports it.
        Ok(burst::gather(first, |patience| {
            self.read(Some(patience)).ok()?
        }))
    }

    /// `None` if patience runs out first.
    fn read(&mut self, patience: Option<Duration>) -> io::Result<Option<Vec<Event>>> {
        if self.has_failed {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let message = match patience {
            Some(Duration::ZERO) => self.messages.try_recv().ok(),
            Some(time) => self.messages.recv_timeout(time).ok(),
            None => self.messages.recv().ok(),
        };
        match message {
            None => Ok(None),
            Some(Message::Wake) => Ok(Some(Vec::new())),
            Some(Message::Records(records)) => {
                let events = records
                    .into_iter()
                    .filter_map(|record| self.translate(record));
                Ok(Some(events.collect()))
            }
            Some(Message::Failed(error)) => {
                self.has_failed = true;
                Err(error)
            }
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
        let records = match read_all(console) {
            Ok(records) => records,
            Err(error) => {
                _ = sender.send(Message::Failed(error));
                return;
            }
        };
        if records.iter().any(is_enter) {
            own_window::pass_on_enter();
        }
        if sender.send(Message::Records(records)).is_err() {
            return;
        }
    }
}

fn is_enter(record: &InputRecord) -> bool {
    matches!(record, InputRecord::KeyEvent(key) if key.key_down && key.u_char == u16::from(b'\r'))
}

/// Waits for a record, and takes any that are behind it.
fn read_all(console: &Console) -> io::Result<Vec<InputRecord>> {
    let mut records = vec![console.read_single_input_event()?];
    records.extend(console.read_console_input()?);
    Ok(records)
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
