//! The slow work that teaching asks of the engine. A front end chooses the thread that does it.

use super::{Clue, Exercise, Puzzle, PuzzleId, Reply};
use crate::rules::Slot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inquiry {
    Puzzle(PuzzleId),
    /// What comes of this try. An illegal one gets no response.
    Attempt(Exercise, Slot),
    Clue(Exercise),
}

impl Inquiry {
    /// Only the making of a puzzle takes long enough to heed `stop`.
    pub fn run(self, stop: &dyn Fn() -> bool) -> Option<Response> {
        match self {
            Self::Puzzle(id) => Puzzle::generate(id, stop).map(Response::Puzzle),
            Self::Attempt(exercise, slot) => exercise.attempt(slot).map(Response::Reply),
            Self::Clue(exercise) => Clue::find(&exercise).map(Response::Clue),
        }
    }
}

/// What an [`Inquiry`] finds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Response {
    Puzzle(Puzzle),
    Reply(Reply),
    Clue(Clue),
}
