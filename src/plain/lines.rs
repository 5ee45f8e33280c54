//! Lines from standard input, with a time limit for the clock and an ear for signals.

use std::{
    io::{self, BufRead, Read},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use crate::session::{
    receive,
    signals::{self, Signal},
};

/// The rest of a longer line is dropped, so that endless input cannot fill the memory.
const LONGEST_LINE: u64 = 1024;

pub(super) enum Heard {
    Line(String),
    Silence,
    End,
}

pub(super) struct Lines {
    receiver: Receiver<Heard>,
    interrupted: Arc<AtomicBool>,
}

impl Lines {
    pub fn start() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(0);
        let interrupted = Arc::new(AtomicBool::new(false));
        let (flag, signalled) = (Arc::clone(&interrupted), sender.clone());
        signals::watch(&[Signal::Quit], move |_| {
            flag.store(true, Relaxed);
            _ = signalled.send(Heard::End);
        })?;
        thread::Builder::new().spawn(move || {
            while let Some(line) = read_line(&mut io::stdin().lock()) {
                _ = sender.send(Heard::Line(line));
            }
            _ = sender.send(Heard::End);
        })?;
        Ok(Self { receiver, interrupted })
    }

    pub fn interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    pub fn next(&self, patience: Option<Duration>) -> Heard {
        if self.interrupted() {
            Heard::End
        } else {
            receive(&self.receiver, patience).unwrap_or(Heard::Silence)
        }
    }
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let length =
        input.take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok().filter(|&it| it > 0)?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(
        String::from_utf8_lossy(&bytes)
            .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
            .into(),
    )
}
