//! What a learner is working on, and what follows it.

use crate::learning::{Day, Finding, Lesson, Progress, PuzzleId, Skill};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    Lesson(Lesson),
    /// A puzzle at the learner's level. Only these move the learner up and down.
    Ladder(PuzzleId),
    /// A puzzle that was asked for by its seed or its size.
    Puzzle(PuzzleId),
    Daily(Day),
    Retry(Box<Finding>),
}

impl Subject {
    /// The puzzle that the learner left unsolved, or else one at their level, picked by the random
    /// number `chance`.
    pub fn ladder(progress: &Progress, chance: u64) -> Self {
        if let Some(unsolved) = progress.unsolved
            && unsolved.suits(progress.skill)
        {
            return Self::Ladder(unsolved.id);
        }
        Self::Ladder(PuzzleId::any(progress.skill.size(), chance))
    }

    pub fn puzzle(&self) -> Option<PuzzleId> {
        match self {
            Self::Ladder(id) | Self::Puzzle(id) => Some(*id),
            Self::Daily(day) => Some(day.puzzle()),
            Self::Lesson(_) | Self::Retry(_) => None,
        }
    }

    pub fn is_last_lesson(&self) -> bool {
        matches!(self, Self::Lesson(lesson) if lesson.next().is_none())
    }

    /// What comes next for a learner of this skill. Nothing follows the puzzle of the day, since
    /// the next seed is tomorrow's.
    pub(super) fn following(&self, skill: Skill) -> Option<Self> {
        match *self {
            Self::Lesson(lesson) => lesson.next().map(Self::Lesson),
            Self::Ladder(id) => Some(Self::Ladder(id.next(skill.size()))),
            Self::Puzzle(id) => Some(Self::Puzzle(id.next(id.size))),
            Self::Daily(_) | Self::Retry(_) => None,
        }
    }
}
