//! Time limits.

use std::{fmt, ops::RangeInclusive, time::Duration};

const SECOND_MS: f64 = 1000.0;
const MINUTE_MS: f64 = 60.0 * SECOND_MS;
const HOUR_MS: f64 = 60.0 * MINUTE_MS;

/// A colour's time for a game, up to a day, and what each move adds to it, up to an hour. It reads
/// and prints as minutes, or as minutes and seconds: `3+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TimeLimit {
    time_ms: u32,
    increment_ms: u32,
}

impl TimeLimit {
    pub fn parse(text: &str) -> Option<Self> {
        // A plus sign may also be part of the one number, as in `+5`.
        if let Some(limit) = Self::from_numbers(text, "0") {
            return Some(limit);
        }
        let (minutes, seconds) = text.split_once('+')?;
        Self::from_numbers(minutes, seconds)
    }

    fn from_numbers(minutes: &str, seconds: &str) -> Option<Self> {
        let time_ms = milliseconds(minutes, MINUTE_MS, 1.0..=24.0 * HOUR_MS)?;
        let increment_ms = milliseconds(seconds, SECOND_MS, 0.0..=HOUR_MS)?;
        Some(Self {
            time_ms,
            increment_ms,
        })
    }

    /// Whether the character can be part of a time limit, as it is typed.
    pub fn is_part(c: char) -> bool {
        c.is_ascii_digit() || ".,+".contains(c)
    }

    pub fn time(self) -> Duration {
        Duration::from_millis(self.time_ms.into())
    }

    pub fn increment(self) -> Duration {
        Duration::from_millis(self.increment_ms.into())
    }
}

/// Reads a number of some unit, with a decimal point or comma.
fn milliseconds(number: &str, unit_ms: f64, allowed: RangeInclusive<f64>) -> Option<u32> {
    let number: f64 = number.trim().replace(',', ".").parse().ok()?;
    let milliseconds = (number * unit_ms).round();
    if !allowed.contains(&milliseconds) {
        return None;
    }
    Some(milliseconds as u32)
}

impl fmt::Display for TimeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", f64::from(self.time_ms) / MINUTE_MS)?;
        if self.increment_ms > 0 {
            write!(f, "+{}", f64::from(self.increment_ms) / SECOND_MS)?;
        }
        Ok(())
    }
}
