//! What both front ends need from the outside world: saving, time, signals and the computer.

mod autosave;
pub(crate) mod signals;
mod thinking;

use std::{
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

pub(crate) use autosave::Autosave;
pub(crate) use thinking::{Job, allowance};

use crate::{record::Record, series::Game};

/// What a front end opens with.
pub(crate) enum Opening {
    StartScreen,
    Play(Record),
    Replay(Record),
}

/// Measures the time to charge to a clock.
pub(crate) struct Stopwatch(Instant);

impl Stopwatch {
    /// A running clock is read every second, so a much longer lap means that the program was
    /// frozen, or the machine asleep, and nobody could have been thinking at it.
    const LONGEST_LAP: Duration = Duration::from_secs(2);

    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn lap(&mut self) -> Duration {
        let began = std::mem::replace(&mut self.0, Instant::now());
        (self.0 - began).min(Self::LONGEST_LAP)
    }
}

/// The next message, or `None` if patience runs out first.
pub(crate) fn receive<T>(receiver: &Receiver<T>, patience: Option<Duration>) -> Option<T> {
    match patience {
        Some(time) => receiver.recv_timeout(time).ok(),
        None => receiver.recv().ok(),
    }
}

/// The time until the mover's clock shows another second, if it is running.
pub(crate) fn next_tick(game: &Game) -> Option<Duration> {
    let left = game.time_left(game.position().mover()).filter(|_| game.ending().is_none())?;
    Some(match left.subsec_nanos() {
        0 => left.min(Duration::from_secs(1)),
        nanos => Duration::from_nanos(nanos.into()),
    })
}
