//! Teaching the game: lessons, puzzles, hints, the review, and a learner's progress.

mod course;
mod defence;
mod exercise;
mod finding;
mod hint;
mod inquiry;
pub(crate) mod lessons;
mod outlook;
mod progress;
mod puzzle;
mod review;
mod right_move;
mod why;

pub(crate) use course::{Course, ExerciseHint, Grade, RefusedTry, SizeChange, Stage, Subject};
pub(crate) use defence::{Defence, Failure, Method, Respite};
pub(crate) use exercise::{Exercise, Goal, Judgement};
pub(crate) use finding::{Fault, Finding};
pub(crate) use hint::{Hint, Reason};
pub(crate) use inquiry::{Inquiry, InquiryResult};
pub(crate) use lessons::{Lesson, RulePage};
pub(crate) use outlook::{DEEP_HORIZON, Outlook};
pub(crate) use progress::{Day, Milestone, Progress, Skill, Unsolved};
pub(crate) use puzzle::{Puzzle, PuzzleId, PuzzleSize};
pub(crate) use review::{Prospect, Review, Transcript, TurningPoint, Victory};
pub(crate) use right_move::{Nudge, RightMove};
pub(crate) use why::{Finish, LeadUp, Why};

#[cfg(test)]
mod tests;
