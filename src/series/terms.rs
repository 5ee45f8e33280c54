//! What players agree before a match.

use std::{fmt, num::NonZeroU16, time::Duration};

use super::Seating;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terms {
    pub seating: Seating,
    pub best_of: Option<BestOf>,
    pub clock: Option<TimeLimit>,
}

/// The most games that a match can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BestOf(NonZeroU16);

impl BestOf {
    pub fn parse(games: &str) -> Option<Self> {
        games.trim().parse().ok().map(Self)
    }

    pub fn games(self) -> usize {
        self.0.get().into()
    }
}

impl fmt::Display for BestOf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Each colour's time for a game: whole milliseconds, up to a day. It reads and prints as minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeLimit(Duration);

impl TimeLimit {
    const MINUTE_MS: f64 = 60_000.0;
    const LONGEST_MS: f64 = 24.0 * 60.0 * Self::MINUTE_MS;

    pub fn parse(minutes: &str) -> Option<Self> {
        let ms = (minutes.trim().replace(',', ".").parse::<f64>().ok()? * Self::MINUTE_MS).round();
        (1.0..=Self::LONGEST_MS).contains(&ms).then(|| Self(Duration::from_millis(ms as u64)))
    }

    pub fn time(self) -> Duration {
        self.0
    }
}

impl fmt::Display for TimeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0.as_millis() as f64 / Self::MINUTE_MS).fmt(f)
    }
}
