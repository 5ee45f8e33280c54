//! Waiting for whatever comes first: a key, a signal, a hang-up or the engine's answer.
//!
//! The game's own thread waits on the terminal, since passing each key between threads delays the
//! repaint. Other threads post to a channel, and then wake it.

use std::{
    collections::VecDeque,
    io, process,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use crossterm::event::{self as raw, KeyCode};

use super::input::{Message, mend, translate};
use crate::session::signals::{self, Signal};

/// As good as no wait. Given none at all, crossterm does not even look.
pub(in crate::ui) const INSTANT: Duration = Duration::from_micros(5);
/// Keys closer together than this did not come from fingers.
const SAME_SEQUENCE: Duration = Duration::from_millis(20);
/// How long the game has to quit by itself.
const GRACE: Duration = Duration::from_millis(500);

pub(in crate::ui) struct Inbox {
    pub postbox: Postbox,
    posted: Receiver<Message>,
    ready: VecDeque<Message>,
}

#[derive(Clone)]
pub(in crate::ui) struct Postbox(Sender<Message>);

impl Postbox {
    pub fn post(&self, message: Message) {
        let quits = message == Message::Signal(Signal::Quit);
        _ = self.0.send(message);
        // A resize is the one thing besides a key that ends crossterm's wait.
        #[cfg(unix)]
        let _ = signal_hook::low_level::raise(signal_hook::consts::SIGWINCH);
        if quits {
            // After a hang-up crossterm spins and never returns. Every move is on disk already.
            thread::sleep(GRACE);
            if self.0.send(Message::Redraw).is_ok() {
                super::restore();
                process::exit(0);
            }
        }
    }
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        // This first call has crossterm watch for resizes.
        raw::poll(Duration::ZERO)?;
        let (sender, posted) = mpsc::channel();
        let postbox = Postbox(sender);
        let signalled = postbox.clone();
        let wanted = [Signal::Quit, Signal::Suspend, Signal::Continue];
        signals::watch(&wanted, move |signal| signalled.post(Message::Signal(signal)))?;
        #[cfg(unix)]
        watch_for_hang_up(postbox.clone())?;
        Ok(Self { postbox, posted, ready: VecDeque::new() })
    }

    /// The next message, or `None` if patience runs out or nothing of interest came.
    pub fn next(&mut self, patience: Option<Duration>) -> Option<Message> {
        self.ready.extend(self.posted.try_iter());
        if self.ready.is_empty() {
            let event = read(patience).transpose();
            self.ready.extend(self.posted.try_iter());
            match event {
                None => {}
                Some(Err(_)) => self.ready.push_back(Message::Signal(Signal::Quit)),
                Some(Ok(raw::Event::Resize(..))) if !self.ready.is_empty() => {
                    self.ready.push_back(Message::Measure)
                }
                Some(Ok(event)) if event == raw::Event::Key(KeyCode::Esc.into()) => {
                    let events = mend(|| read(Some(SAME_SEQUENCE)).ok()?);
                    self.ready.extend(events.into_iter().filter_map(translate));
                }
                Some(Ok(event)) => self.ready.extend(translate(event)),
            }
        }
        self.ready.pop_front()
    }
}

fn read(patience: Option<Duration>) -> io::Result<Option<raw::Event>> {
    patience.map_or(Ok(true), raw::poll)?.then(raw::read).transpose()
}

/// SIGHUP does not always come when the terminal closes.
#[cfg(unix)]
fn watch_for_hang_up(postbox: Postbox) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};

    thread::Builder::new().spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            postbox.post(Message::Signal(Signal::Quit));
        }
    })?;
    Ok(())
}
