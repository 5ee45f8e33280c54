//! The slow work that teaching asks of the engine. A front end chooses the thread that does it.

use super::{Exercise, Judgement, Puzzle, PuzzleId, RightMove};
use crate::rules::Slot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inquiry {
    Puzzle(PuzzleId),
    /// What comes of this try. An illegal one gets no response.
    Attempt(Exercise, Slot),
    RightMove(Exercise),
}

impl Inquiry {
    /// Only the making of a puzzle takes long enough to heed `stop`.
    pub fn run(self, stop: &dyn Fn() -> bool) -> Option<InquiryResult> {
        match self {
            Self::Puzzle(id) => Puzzle::generate(id, stop).map(InquiryResult::Puzzle),
            Self::Attempt(exercise, slot) => exercise.attempt(slot).map(InquiryResult::Judgement),
            Self::RightMove(exercise) => RightMove::find(&exercise).map(InquiryResult::RightMove),
        }
    }
}

/// What an [`Inquiry`] finds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum InquiryResult {
    Puzzle(Puzzle),
    Judgement(Judgement),
    RightMove(RightMove),
}
