//! Waiting for whatever comes first: a key, a signal, a hang-up or the engine's answer.
//!
//! The game's own thread waits on the terminal, since passing each key between threads delays the
//! repaint. Other threads post to a channel, and then wake it.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

#[cfg(not(unix))]
use super::console::{Keyboard, Waker};
use super::output::restore;
#[cfg(unix)]
use super::tty::{Keyboard, Waker};
use crate::{
    session::Saves,
    system::{
        job_control,
        signals::{self, Signal},
    },
    ui::input::Event,
};

pub(in crate::ui) struct Inbox {
    pub postbox: Postbox,
    posted: Receiver<Event>,
    keyboard: Keyboard,
}

/// How another thread sends an event.
#[derive(Clone)]
pub(in crate::ui) struct Postbox {
    sender: Sender<Event>,
    waker: Waker,
}

impl Postbox {
    pub fn post(&self, event: Event) {
        _ = self.sender.send(event);
        self.waker.wake();
    }
}

impl Inbox {
    pub fn open(saves: &Saves) -> io::Result<Self> {
        let (sender, posted) = mpsc::channel();
        let (keyboard, waker) = Keyboard::open()?;
        let postbox = Postbox { sender, waker };
        let signalled = postbox.clone();
        let wanted = [
            Signal::End,
            Signal::Suspend,
            Signal::Continue,
            Signal::Resize,
        ];
        signals::watch(&wanted, saves.last_resort(), restore, move |signal| {
            signalled.post(match signal {
                Signal::End => Event::Quit,
                Signal::Suspend => Event::Suspend,
                Signal::Continue => Event::Continue,
                Signal::Resize => Event::Redraw,
            });
        })?;
        Ok(Self {
            postbox,
            posted,
            keyboard,
        })
    }

    /// Waits without reading the keyboard, which is the shell's. If nothing is posted for a while,
    /// it gives `Continue`, so that the caller looks whether the game is in the foreground again.
    pub fn wait_for_foreground(&mut self) -> Vec<Event> {
        let posted = self.posted.recv_timeout(job_control::BACKGROUND_CHECK);
        vec![posted.unwrap_or(Event::Continue)]
    }

    /// All that has come, which is nothing if patience runs out first.
    pub fn wait(&mut self, patience: Option<Duration>) -> Vec<Event> {
        // A terminal that cannot be read has closed.
        let keys = self
            .keyboard
            .wait(patience)
            .unwrap_or_else(|_| vec![Event::Quit]);
        self.posted.try_iter().chain(keys).collect()
    }
}
