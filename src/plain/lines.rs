//! Lines from standard input. A wait for one also ends at a time limit, or on a signal to quit.

use std::{
    cell::Cell,
    io::{self, BufRead, BufReader, Read},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::{
    session::Saves,
    system::{
        job_control::ForegroundInput,
        own_window,
        signals::{self, Signal},
    },
};

/// The rest of a longer line is dropped, so that endless input cannot fill the memory.
const LONGEST_LINE: u64 = 1024;
/// Some editors and shells put this at the start of a script.
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(super) enum Heard {
    Line(String),
    /// The time limit passed with no line.
    Silence,
    /// The input is closed, or a signal asks the program to end.
    End,
}

pub(super) struct Lines {
    receiver: Receiver<Heard>,
    /// The end comes once, and every later listener must hear it too.
    has_ended: Cell<bool>,
}

impl Lines {
    pub fn start(saves: &Saves) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(1);
        let signalled = sender.clone();
        // If the channel is full, `next` will not wait, and will see the signal for itself.
        signals::watch(
            &[Signal::End],
            saves.last_resort(),
            || (),
            move |_| _ = signalled.try_send(Heard::End),
        )?;
        thread::Builder::new().spawn(move || {
            let mut input = BufReader::new(ForegroundInput);
            while let Some(line) = read_line(&mut input) {
                own_window::pass_on_enter();
                _ = sender.send(Heard::Line(line));
            }
            _ = sender.send(Heard::End);
        })?;
        Ok(Self {
            receiver,
            has_ended: Cell::new(false),
        })
    }

    pub fn next(&self, patience: Option<Duration>) -> Heard {
        if self.has_ended.get() || signals::is_ending() {
            self.has_ended.set(true);
            return Heard::End;
        }
        let heard = match patience {
            Some(time) => self.receiver.recv_timeout(time).unwrap_or(Heard::Silence),
            None => self.receiver.recv().unwrap_or(Heard::End),
        };
        self.has_ended.set(matches!(heard, Heard::End));
        heard
    }
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let length = input
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)
        .ok()?;
    if length == 0 {
        return None;
    }
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let line = String::from_utf8_lossy(&bytes);
    let trimmed = line.trim_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK);
    Some(trimmed.into())
}
