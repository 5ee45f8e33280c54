//! Measuring the time to charge to a clock.

use std::time::{Duration, Instant};

pub(crate) struct Stopwatch {
    lap_began: Instant,
}

impl Stopwatch {
    /// A running clock is read every second, so a much longer lap means that the program was
    /// frozen, or the machine asleep, and nobody could have been thinking at it.
    const LONGEST_LAP: Duration = Duration::from_secs(2);

    pub fn start() -> Self {
        Self {
            lap_began: Instant::now(),
        }
    }

    /// The time since the last call, or since the start.
    pub fn lap(&mut self) -> Duration {
        let now = Instant::now();
        let lap = now - self.lap_began;
        self.lap_began = now;
        lap.min(Self::LONGEST_LAP)
    }
}
