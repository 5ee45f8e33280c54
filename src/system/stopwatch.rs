//! Measuring the time to charge to a clock.

use std::time::{Duration, Instant};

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
