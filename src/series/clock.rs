//! Time limits.

use std::{fmt, ops::RangeInclusive, time::Duration};

/// A colour's time for a game, up to a day, and what each move adds to it, up to an hour. It reads
/// and prints as minutes, or as minutes and seconds: `3+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TimeLimit {
    time_ms: u32,
    increment_ms: u32,
}

impl TimeLimit {
    const SECOND_MS: f64 = 1000.0;
    const MINUTE_MS: f64 = 60.0 * Self::SECOND_MS;
    const HOUR_MS: f64 = 60.0 * Self::MINUTE_MS;

    pub fn parse(text: &str) -> Option<Self> {
        let read = |number: &str, unit: f64, allowed: RangeInclusive<f64>| {
            let ms = (number.trim().replace(',', ".").parse::<f64>().ok()? * unit).round();
            allowed.contains(&ms).then_some(ms as u32)
        };
        let limit = |minutes, seconds| {
            let time_ms = read(minutes, Self::MINUTE_MS, 1.0..=24.0 * Self::HOUR_MS)?;
            Some(Self {
                time_ms,
                increment_ms: read(seconds, Self::SECOND_MS, 0.0..=Self::HOUR_MS)?,
            })
        };
        limit(text, "0").or_else(|| {
            text.split_once('+')
                .and_then(|(minutes, seconds)| limit(minutes, seconds))
        })
    }

    /// Whether the character can be part of one.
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

impl fmt::Display for TimeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", f64::from(self.time_ms) / Self::MINUTE_MS)?;
        if self.increment_ms > 0 {
            write!(f, "+{}", f64::from(self.increment_ms) / Self::SECOND_MS)?;
        }
        Ok(())
    }
}
