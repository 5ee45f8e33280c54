//! Questions for the engine, and the time that it may take.

use std::time::{Duration, Instant};

use crate::{
    engine::{self, Advice, Budget, Level},
    rules::Position,
    series::{Game, Series},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Move { position: Position, level: Level, seed: u64 },
    Hint(Position),
    Judge(Position),
}

impl Job {
    /// The move that a computer owes, if one does.
    pub fn for_computer(series: &Series, seed: u64) -> Option<Self> {
        let seed = seed.wrapping_add((series.number() as u64) << 32);
        Some(Self::Move {
            position: *series.game().position(),
            level: series.computer_to_move()?,
            seed,
        })
    }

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

/// The time for one move under a clock: half of an even share of what is left.
pub(crate) fn allowance(game: &Game) -> Option<Duration> {
    let mover = game.position().mover();
    Some(game.time_left(mover)? / (2 * game.position().pieces_left(mover).max(1) as u32))
}
