//! Where a learner stands in one exercise.

use crate::{
    learning::{Exercise, Nudge},
    rules::{Colour, Slot},
};

/// Where the learner stands in an exercise.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub exercise: Exercise,
    pub learner: Colour,
    /// The move that led to this position, for the board to mark.
    pub last: Option<Slot>,
    /// Whether the learner has yet to find the first move.
    pub is_first: bool,
    pub is_solved: bool,
    /// The latest hint in this position.
    pub hint: Option<ExerciseHint>,
    /// The move that a second hint gives.
    pub(super) solution: Option<Slot>,
}

impl Stage {
    pub(super) fn first(exercise: Exercise, last: Option<Slot>) -> Self {
        Self {
            exercise,
            learner: exercise.position.mover(),
            last,
            is_first: true,
            is_solved: false,
            hint: None,
            solution: None,
        }
    }
}

/// A hint, as the learner gets it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ExerciseHint {
    Nudge(Nudge),
    Move(Slot),
}
