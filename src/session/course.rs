//! A learner at work: on lessons, on puzzles, or on a mistake of their own. None of it is a match,
//! and only the learner's progress is saved.

use super::{Answer, Job, Refusal};
use crate::{
    engine::{Exercise, Finding, Puzzle, PuzzleId, PuzzleSize, Reply},
    lessons::Lesson,
    progress::{Day, Milestone, Progress},
    rules::{Cell, Colour, Slot},
    settings::Setting,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    Lesson(Lesson),
    Puzzle(PuzzleId),
    Daily(Day),
    Retry(Box<Finding>),
}

/// Where the learner stands in an exercise.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub exercise: Exercise,
    pub learner: Colour,
    pub last: Option<Slot>,
    pub is_first: bool,
    pub is_solved: bool,
}

pub(crate) struct Course {
    pub subject: Subject,
    /// `None` while a puzzle is being made.
    pub stage: Option<Stage>,
    pub progress: Progress,
    /// Whether this exercise has gone without a wrong try or a hint.
    is_clean: bool,
    /// The try that the engine has yet to judge.
    pub tried: Option<Slot>,
    /// Puzzles that may come next.
    stock: Vec<(PuzzleId, Puzzle)>,
    unsaved: Vec<Setting>,
}

impl Subject {
    /// A puzzle whose number is short enough to pass on to a friend.
    pub fn any_puzzle(size: PuzzleSize, chance: u64) -> Self {
        Self::Puzzle(PuzzleId { size, seed: fastrand::Rng::with_seed(chance).u64(1..90_000) })
    }

    pub fn puzzle(&self) -> Option<PuzzleId> {
        match self {
            Self::Puzzle(id) => Some(*id),
            Self::Daily(day) => Some(day.puzzle()),
            Self::Lesson(_) | Self::Retry(_) => None,
        }
    }
}

impl Stage {
    fn first(exercise: Exercise, last: Option<Slot>) -> Self {
        Self {
            exercise,
            learner: exercise.position.mover(),
            last,
            is_first: true,
            is_solved: false,
        }
    }
}

impl Course {
    pub fn new(subject: Subject, mut progress: Progress) -> Self {
        let exercise = match &subject {
            Subject::Lesson(lesson) => Some(lesson.exercise()),
            Subject::Retry(finding) => Some(finding.exercise()),
            Subject::Puzzle(_) | Subject::Daily(_) => None,
        };
        if let Subject::Puzzle(id) = subject {
            progress.skill = progress.skill.at(id.size);
        }
        let stage = exercise.map(|it| Stage::first(it, None));
        Self {
            subject,
            stage,
            progress,
            is_clean: true,
            tried: None,
            stock: Vec::new(),
            unsaved: Vec::new(),
        }
    }

    /// The exercise, while there is a move to find.
    pub fn open(&self) -> Option<Exercise> {
        self.stage.filter(|it| !it.is_solved).map(|it| it.exercise)
    }

    /// Takes a try, which becomes the engine's job.
    pub fn attempt(&mut self, cell: Cell) -> Result<(), Refusal> {
        let exercise = self.open().ok_or(Refusal::GameOver)?;
        let illegal = |why| Refusal::Illegal(cell, why);
        let slot = Slot::try_from(cell).map_err(illegal)?;
        exercise.position.joins(slot).map_err(illegal)?;
        self.tried = Some(slot);
        Ok(())
    }

    /// A wrong move leaves the position as it was.
    fn take_reply(&mut self, reply: &Reply) -> Option<()> {
        let slot = self.tried.take()?;
        let stage = self.stage.as_mut()?;
        match *reply {
            Reply::Solved => {
                stage.exercise.position.play(slot).ok()?;
                stage.last = Some(slot);
                stage.is_solved = true;
                self.succeed();
            }
            Reply::GoesOn(answer, rest) => {
                stage.exercise = rest;
                stage.last = Some(answer);
                stage.is_first = false;
            }
            Reply::Loses(_) | Reply::TooSlow(_) => self.stumble(),
        }
        Some(())
    }

    pub fn hint(&mut self) -> Option<Slot> {
        let slot = self.open()?.solution()?;
        self.stumble();
        Some(slot)
    }

    fn stumble(&mut self) {
        if std::mem::take(&mut self.is_clean) && matches!(self.subject, Subject::Puzzle(_)) {
            self.reach(Milestone::Skill(self.progress.skill.down()));
        }
    }

    fn succeed(&mut self) {
        let Progress { skill, puzzles_solved, daily, .. } = self.progress;
        match self.subject {
            Subject::Lesson(lesson) => return self.reach(Milestone::Finished(lesson)),
            Subject::Daily(day) if daily != Some(day) => self.reach(Milestone::Daily(day)),
            Subject::Puzzle(_) if self.is_clean => self.reach(Milestone::Skill(skill.up())),
            Subject::Puzzle(_) => {}
            Subject::Daily(_) | Subject::Retry(_) => return,
        }
        self.reach(Milestone::PuzzlesSolved(puzzles_solved.saturating_add(1)));
    }

    fn reach(&mut self, milestone: Milestone) {
        self.progress.reach(milestone);
        self.unsaved.push(Setting::Progress(milestone));
    }

    /// The progress made since this was last asked, for the caller to store.
    pub fn take_progress(&mut self) -> Vec<Setting> {
        std::mem::take(&mut self.unsaved)
    }

    /// Moves on to the next lesson or puzzle. Returns `false` if there is none.
    pub fn advance(&mut self) -> bool {
        let next = match self.subject {
            Subject::Lesson(lesson) => lesson.next().map(Subject::Lesson),
            _ => self.following(self.progress.skill.size()).map(Subject::Puzzle),
        };
        let Some(next) = next else { return false };
        let (stock, unsaved) = (std::mem::take(&mut self.stock), self.take_progress());
        *self = Self { unsaved, ..Self::new(next, self.progress) };
        if let Some((id, puzzle)) = stock.into_iter().find(|it| Some(it.0) == self.subject.puzzle())
        {
            self.take_puzzle(id, puzzle);
        }
        true
    }

    /// Whether this is the last lesson, and none is left undone.
    pub fn has_graduated(&self) -> bool {
        matches!(self.subject, Subject::Lesson(it) if it.next().is_none())
            && self.progress.next_lesson().is_none()
    }

    /// Nothing follows the puzzle of the day, since the next seed is tomorrow's.
    fn following(&self, size: PuzzleSize) -> Option<PuzzleId> {
        let Subject::Puzzle(id) = self.subject else { return None };
        Some(PuzzleId { size, seed: id.seed.wrapping_add(1) })
    }

    /// This puzzle, and then each that could follow it, so that the learner never waits.
    pub fn job(&self) -> Option<Job> {
        if self.stage.is_none() {
            return self.subject.puzzle().map(Job::Puzzle);
        }
        if let (Some(exercise), Some(slot)) = (self.open(), self.tried) {
            return Some(Job::Attempt(exercise, slot));
        }
        let skill = self.progress.skill;
        let outcomes = if self.is_clean && self.open().is_some() { 3 } else { 1 };
        let mut next = [skill, skill.up(), skill.down()]
            .into_iter()
            .take(outcomes)
            .filter_map(|it| self.following(it.size()));
        next.find(|&id| self.stock.iter().all(|it| it.0 != id)).map(Job::Puzzle)
    }

    /// Takes the engine's answer, unless the learner has moved on since the job was set.
    pub fn answer(&mut self, job: Job, answer: Answer) -> Option<Reply> {
        if self.job() != Some(job) {
            return None;
        }
        match (job, answer) {
            (Job::Puzzle(id), Answer::Puzzle(puzzle)) => {
                self.take_puzzle(id, puzzle);
                None
            }
            (_, Answer::Reply(reply)) => {
                self.take_reply(&reply)?;
                Some(reply)
            }
            _ => None,
        }
    }

    fn take_puzzle(&mut self, id: PuzzleId, puzzle: Puzzle) {
        if Some(id) == self.subject.puzzle() {
            self.stage = Some(Stage::first(puzzle.exercise, puzzle.moves.last().copied()));
        } else {
            self.stock.push((id, puzzle));
        }
    }
}
