//! Questions for the engine.

use std::time::{Duration, Instant};

use crate::{
    engine::{self, Advice, Budget, Level},
    rules::Position,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Move { position: Position, level: Level, seed: u64 },
    Hint(Position),
    Judge(Position),
}

impl Job {
    pub fn run(self, allowance: Option<Duration>, cancelled: &dyn Fn() -> bool) -> Option<Advice> {
        let start = Instant::now();
        let stop = || cancelled() || allowance.is_some_and(|time| start.elapsed() >= time);
        let budget = Budget { stop: &stop, ..Budget::default() };
        match self {
            Self::Move { position, level, seed } => engine::advise(&position, level, seed, budget),
            Self::Hint(position) => engine::advise(&position, Level::Master, 0, budget),
            Self::Judge(position) => engine::judge(&position, budget),
        }
    }
}
