//! Reading a Unix terminal.
//!
//! Crossterm's reader is not used here. It waits past its timeout on a sequence that it does not
//! know, spins after a hang-up, and cannot tell a split arrow from Esc followed by a mouse report.

use std::{
    io::{self, ErrorKind, Read, Write},
    os::{fd::AsFd, unix::net::UnixStream},
    sync::Arc,
    time::{Duration, Instant},
};

use rustix::io::Errno;

use super::decoder::Decoder;
use crate::{system::readable, ui::input::Event};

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
        // A failure to wait is reported now, since later it would pass for a closed terminal.
        readable::wait([woken.as_fd()], Some(Duration::ZERO))?;
        Ok((
            Self {
                decoder: Decoder::default(),
                deadline: None,
                woken,
            },
            Waker(waker.into()),
        ))
    }

    pub fn wait(&mut self, patience: Option<Duration>) -> io::Result<Vec<Event>> {
        let until_deadline = self
            .deadline
            .map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let timeout = patience.into_iter().chain(until_deadline).min();
        let stdin = io::stdin();
        let [typed, woken] = readable::wait([stdin.as_fd(), self.woken.as_fd()], timeout)?;
        let mut bytes = [0; 4096];
        if woken {
            return self.woken.read(&mut bytes).map(|_| Vec::new());
        }
        if !typed {
            if self
                .deadline
                .is_some_and(|deadline| deadline <= Instant::now())
            {
                self.deadline = None;
                return Ok(self.decoder.give_up());
            }
            return Ok(Vec::new());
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
