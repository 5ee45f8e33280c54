//! Slow work, which the screen does on another thread: questions for the engine, and anything that lists
//! the folder of saves.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use super::{
    scorebook::{AllTimeStandings, History},
    streak::RecentDuels,
};
use crate::{
    engine::{self, Advice, Budget, Level},
    learning::{Hint, Inquiry, InquiryResult, Review, Transcript},
    rules::Position,
    series::Rivals,
    store::{Memory, Store},
};

/// Hints do not depend on the seed of the match.
const HINT_SEED: u64 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Move {
        position: Position,
        level: Level,
        seed: u64,
    },
    Hint(Position),
    Learning(Inquiry),
    Review(Transcript),
    AllTime,
    Recall,
    RecentDuels,
    /// How two people or teams have done against each other, outside the match in this file.
    History {
        rivals: Rivals,
        own_file: Option<PathBuf>,
    },
}

impl Job {
    pub fn run(
        &self,
        store: &Store,
        allowance: Option<Duration>,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<JobResult> {
        let start = Instant::now();
        let stop = || cancelled() || allowance.is_some_and(|time| start.elapsed() >= time);
        let budget = Budget {
            stop: &stop,
            ..Budget::default()
        };
        match *self {
            Self::Move {
                position,
                level,
                seed,
            } => engine::advise(&position, level, seed, budget).map(JobResult::Advice),
            Self::Hint(position) => {
                let advice = engine::advise(&position, Level::Master, HINT_SEED, budget)?;
                Some(JobResult::Hint(Hint::new(&position, advice)))
            }
            Self::Learning(inquiry) => inquiry.run(&stop).map(JobResult::Learning),
            Self::Review(transcript) => Some(JobResult::Review(transcript.review(budget).into())),
            Self::AllTime => {
                let standings = AllTimeStandings::add_up(store.recall(cancelled));
                Some(JobResult::AllTime(standings.into()))
            }
            Self::History {
                ref rivals,
                ref own_file,
            } => {
                let history = History::read(store, rivals, own_file.as_deref(), cancelled);
                if cancelled() {
                    return None;
                }
                Some(JobResult::History(history))
            }
            Self::Recall => {
                let memory = store.recall_and_index(cancelled);
                if cancelled() {
                    return None;
                }
                Some(JobResult::Recall(memory.into()))
            }
            Self::RecentDuels => Some(JobResult::RecentDuels(RecentDuels::read(store))),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum JobResult {
    Advice(Advice),
    Hint(Hint),
    Learning(InquiryResult),
    Review(Box<Review>),
    AllTime(Box<AllTimeStandings>),
    Recall(Box<Memory>),
    RecentDuels(RecentDuels),
    History(History),
}
