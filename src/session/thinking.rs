//! Slow work, which the screen does on another thread: questions for the engine, and reading every save.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use crate::{
    engine::{self, Advice, Budget, Level},
    learning::{Clue, Exercise, Hint, Puzzle, PuzzleId, Reply, Review, Transcript},
    rules::{Position, Slot},
    series::Standings,
    store::Store,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Move {
        position: Position,
        level: Level,
        seed: u64,
    },
    Hint(Position),
    Judge(Position),
    Puzzle(PuzzleId),
    /// What comes of this try. An illegal one gets no answer.
    Attempt(Exercise, Slot),
    Clue(Exercise),
    AllTime,
    Review(Transcript),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Advice(Advice),
    Puzzle(Puzzle),
    Reply(Reply),
    Hint(Hint),
    Clue(Clue),
    AllTime(AllTimeStandings),
    Review(Review),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AllTimeStandings {
    pub standings: Standings,
    /// The saves that could not be read.
    pub skipped: Vec<PathBuf>,
}

impl AllTimeStandings {
    fn read(store: &Store) -> Self {
        let (scoresheet, errors) = store.scoresheet();
        let skipped = errors.iter().map(|error| error.path().to_owned()).collect();
        Self {
            standings: scoresheet.standings(),
            skipped,
        }
    }
}

impl Job {
    pub fn run(
        self,
        store: &Store,
        allowance: Option<Duration>,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Answer> {
        let start = Instant::now();
        let stop = || cancelled() || allowance.is_some_and(|time| start.elapsed() >= time);
        let budget = Budget {
            stop: &stop,
            ..Budget::default()
        };
        let advice = match self {
            Self::Move {
                position,
                level,
                seed,
            } => engine::advise(&position, level, seed, budget),
            Self::Hint(position) => {
                let advice = engine::advise(&position, Level::Master, 0, budget)?;
                return Some(Answer::Hint(Hint::new(&position, advice)));
            }
            Self::AllTime => return Some(Answer::AllTime(AllTimeStandings::read(store))),
            Self::Clue(exercise) => return Clue::find(&exercise).map(Answer::Clue),
            Self::Judge(position) => engine::judge(&position, budget),
            Self::Puzzle(id) => return Puzzle::generate(id, &stop).map(Answer::Puzzle),
            Self::Attempt(exercise, slot) => return exercise.attempt(slot).map(Answer::Reply),
            Self::Review(transcript) => return Some(Answer::Review(transcript.review())),
        };
        advice.map(Answer::Advice)
    }
}
