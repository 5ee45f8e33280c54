//! Questions for the engine.

use std::time::{Duration, Instant};

use crate::{
    engine::{self, Advice, Budget, Level, Puzzle, PuzzleId},
    rules::Position,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Move { position: Position, level: Level, seed: u64 },
    Hint(Position),
    Judge(Position),
    Puzzle(PuzzleId),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Advice(Advice),
    Puzzle(Puzzle),
}

impl Job {
    pub fn run(self, allowance: Option<Duration>, cancelled: &dyn Fn() -> bool) -> Option<Answer> {
        let start = Instant::now();
        let stop = || cancelled() || allowance.is_some_and(|time| start.elapsed() >= time);
        let budget = Budget { stop: &stop, ..Budget::default() };
        let advice = match self {
            Self::Move { position, level, seed } => engine::advise(&position, level, seed, budget),
            Self::Hint(position) => engine::advise(&position, Level::Master, 0, budget),
            Self::Judge(position) => engine::judge(&position, budget),
            Self::Puzzle(id) => return Puzzle::generate(id, &stop).map(Answer::Puzzle),
        };
        advice.map(Answer::Advice)
    }
}
