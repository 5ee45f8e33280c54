//! Reading a Unix terminal.
//!
//! Crossterm's reader is not used here. It waits past its timeout on a sequence that it does not
//! know, spins after a hang-up, and cannot tell a split arrow from Esc followed by a mouse report.

use std::{
    io::{self, ErrorKind, Read, Write},
    os::unix::net::UnixStream,
    sync::Arc,
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::Errno,
};

use super::decoder::Decoder;
use crate::ui::input::Event;

pub(super) struct Keyboard {
    decoder: Decoder,
    /// When to stop waiting for the rest of a sequence.
    deadline: Option<Instant>,
    woken: UnixStream,
}

/// Ends the keyboard's wait from another thread.
#[derive(Clone)]
pub(super) struct Waker(Arc<UnixStream>);

impl Waker {
    pub fn wake(&self) {
        _ = (&*self.0).write(&[0]);
    }
}

impl Keyboard {
    pub fn open() -> io::Result<(Self, Waker)> {
        let (woken, waker) = UnixStream::pair()?;
        waker.set_nonblocking(true)?;
        Ok((Self { decoder: Decoder::default(), deadline: None, woken }, Waker(waker.into())))
    }

    pub fn wait(&mut self, patience: Option<Duration>) -> io::Result<Vec<Event>> {
        let rest = self.deadline.map(|it| it.saturating_duration_since(Instant::now()));
        let timeout =
            patience.into_iter().chain(rest).min().and_then(|it| Timespec::try_from(it).ok());
        let (stdin, mut bytes) = (io::stdin(), [0; 4096]);
        let mut watched =
            [PollFd::new(&stdin, PollFlags::IN), PollFd::new(&self.woken, PollFlags::IN)];
        match poll(&mut watched, timeout.as_ref()) {
            Err(Errno::INTR) => return Ok(Vec::new()),
            result => result?,
        };
        let [typed, woken] = watched.map(|it| !it.revents().is_empty());
        if woken {
            return self.woken.read(&mut bytes).map(|_| Vec::new());
        }
        if !typed {
            let expired = self.deadline.take_if(|it| *it <= Instant::now());
            return Ok(expired.and_then(|_| self.decoder.give_up()).into_iter().collect());
        }
        let events = match rustix::io::read(&stdin, &mut bytes) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(length) => self.decoder.feed(&bytes[..length]),
            Err(Errno::INTR | Errno::AGAIN) => Vec::new(),
            Err(error) => return Err(error.into()),
        };
        self.deadline = self.decoder.patience().map(|time| Instant::now() + time);
        Ok(events)
    }
}
