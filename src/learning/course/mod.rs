//! A learner at work: on lessons, on puzzles, or on a mistake of their own. None of it is a match,
//! and only the learner's progress is saved.

mod stage;
mod subject;

pub(crate) use stage::{ExerciseHint, Stage};
pub(crate) use subject::Subject;

use super::{
    Exercise, Finding, Inquiry, InquiryResult, Judgement, Milestone, Progress, Puzzle, PuzzleId,
    PuzzleSize, RightMove, Unsolved,
};
use crate::rules::{Cell, IllegalMove, Position, Slot};

/// Why a try was turned away without being judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RefusedTry {
    /// With the position in which it was tried.
    Illegal(Position, Cell, IllegalMove),
    /// The exercise is solved, or is still being made.
    NothingToSolve,
}

/// The puzzles that follow this one are of another size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SizeChange {
    Up(PuzzleSize),
    Down(PuzzleSize),
}

/// How an exercise has gone, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Grade {
    Unaided,
    Nudged,
    #[strum(serialize = "tried")]
    TriedWrongly,
    #[strum(serialize = "shown")]
    ShownAMove,
}

/// What the learner is waiting for.
#[derive(Clone, Copy, PartialEq)]
enum Awaited {
    Try(Slot),
    Hint,
}

pub(crate) struct Course {
    pub subject: Subject,
    /// `None` while a puzzle is being made.
    pub stage: Option<Stage>,
    pub progress: Progress,
    grade: Grade,
    awaited: Option<Awaited>,
    /// Puzzles that may come next.
    stock: Vec<(PuzzleId, Puzzle)>,
    unsaved: Vec<Milestone>,
}

impl Course {
    pub fn new(subject: Subject, progress: Progress) -> Self {
        let exercise = match &subject {
            Subject::Lesson(lesson) => Some(lesson.exercise()),
            Subject::Retry(finding) => Some(finding.exercise()),
            Subject::Ladder(_) | Subject::Puzzle(_) | Subject::Daily(_) => None,
        };
        let resumed = progress
            .unsolved
            .filter(|unsolved| subject == Subject::Ladder(unsolved.id));
        let mut course = Self {
            subject,
            stage: exercise.map(|exercise| Stage::first(exercise, None)),
            progress,
            grade: resumed.map_or(Grade::Unaided, |unsolved| unsolved.grade),
            awaited: None,
            stock: Vec::new(),
            unsaved: Vec::new(),
        };
        course.note_unsolved();
        course
    }

    /// A puzzle of the ladder waits for the learner's return, with the help that they have had.
    fn note_unsolved(&mut self) {
        let Subject::Ladder(id) = self.subject else {
            return;
        };
        let unsolved = Some(Unsolved {
            id,
            grade: self.grade,
        });
        if self.progress.unsolved != unsolved {
            self.reach(Milestone::Unsolved(unsolved));
        }
    }

    /// Another try at a mistake, which is no part of a learner's progress.
    pub fn retry(finding: Finding) -> Self {
        Self::new(Subject::Retry(finding.into()), Progress::default())
    }

    pub fn has_a_move_to_find(&self) -> bool {
        self.unsolved_exercise().is_some()
    }

    fn unsolved_exercise(&self) -> Option<Exercise> {
        let stage = self.stage?;
        if stage.is_solved {
            return None;
        }
        Some(stage.exercise)
    }

    /// Takes a try, which becomes the next inquiry.
    pub fn attempt(&mut self, cell: Cell) -> Result<(), RefusedTry> {
        let exercise = self.unsolved_exercise().ok_or(RefusedTry::NothingToSolve)?;
        let illegal = |why| RefusedTry::Illegal(exercise.position, cell, why);
        let slot = Slot::try_from(cell).map_err(illegal)?;
        exercise.position.joins(slot).map_err(illegal)?;
        self.awaited = Some(Awaited::Try(slot));
        Ok(())
    }

    /// The try that the engine has yet to judge.
    pub fn tried(&self) -> Option<Slot> {
        match self.awaited? {
            Awaited::Try(slot) => Some(slot),
            Awaited::Hint => None,
        }
    }

    /// Asks for a hint. The first in a position needs a search, so it gives `None` now, and a nudge
    /// once its inquiry is answered. That also finds the solution, which the next call gives at once.
    /// A solved exercise has no hints.
    pub fn hint(&mut self) -> Option<ExerciseHint> {
        let stage = self.stage.as_mut()?;
        if stage.is_solved {
            return None;
        }
        let Some(slot) = stage.solution else {
            self.awaited = Some(Awaited::Hint);
            return None;
        };
        stage.hint = Some(ExerciseHint::Move(slot));
        self.mark_down(Grade::ShownAMove);
        Some(ExerciseHint::Move(slot))
    }

    /// The hint last given in this position.
    pub fn latest_hint(&self) -> Option<ExerciseHint> {
        self.stage?.hint
    }

    pub fn was_shown_a_move(&self) -> bool {
        self.grade == Grade::ShownAMove
    }

    /// For a puzzle of the ladder, the rungs of its size that the learner has reached.
    pub fn rungs(&self) -> Option<usize> {
        let Subject::Ladder(id) = self.subject else {
            return None;
        };
        Some(self.progress.skill.rungs_in(id.size))
    }

    pub fn size_change(&self) -> Option<SizeChange> {
        let Subject::Ladder(id) = self.subject else {
            return None;
        };
        let size = self.progress.skill.size();
        if size > id.size {
            Some(SizeChange::Up(size))
        } else if size < id.size {
            Some(SizeChange::Down(size))
        } else {
            None
        }
    }

    /// Lowers the grade to this one. A puzzle of the ladder costs a rung at the first wrong try or
    /// shown move, and nothing for any more.
    fn mark_down(&mut self, grade: Grade) {
        let costs_a_rung = self.grade < Grade::TriedWrongly && grade >= Grade::TriedWrongly;
        self.grade = self.grade.max(grade);
        self.note_unsolved();
        if costs_a_rung && matches!(self.subject, Subject::Ladder(_)) {
            self.reach(Milestone::Skill(self.progress.skill.down()));
        }
    }

    fn succeed(&mut self) {
        if let Subject::Lesson(lesson) = self.subject {
            self.reach(Milestone::Finished(lesson));
            return;
        }
        if let Subject::Ladder(_) = self.subject {
            self.reach(Milestone::Unsolved(None));
        }
        if self.was_shown_a_move() {
            return;
        }
        match self.subject {
            Subject::Ladder(_) => {
                if self.grade == Grade::Unaided {
                    self.reach(Milestone::Skill(self.progress.skill.up()));
                }
                self.count_solved();
            }
            Subject::Puzzle(_) => self.count_solved(),
            Subject::Daily(day) if self.progress.daily != Some(day) => {
                self.reach(Milestone::Daily(day));
                self.count_solved();
            }
            Subject::Daily(_) | Subject::Lesson(_) | Subject::Retry(_) => {}
        }
    }

    fn count_solved(&mut self) {
        let count = self.progress.puzzles_solved.saturating_add(1);
        self.reach(Milestone::PuzzlesSolved(count));
    }

    fn reach(&mut self, milestone: Milestone) {
        self.progress.reach(milestone);
        self.unsaved.push(milestone);
    }

    /// The progress made since this was last asked, for the caller to store.
    pub fn take_milestones(&mut self) -> Vec<Milestone> {
        std::mem::take(&mut self.unsaved)
    }

    /// Moves on to the next lesson or puzzle. Returns `false` if there is none.
    pub fn advance(&mut self) -> bool {
        let Some(next) = self.subject.following(self.progress.skill) else {
            return false;
        };
        let stock = std::mem::take(&mut self.stock);
        let unsaved = self.take_milestones();
        *self = Self::new(next, self.progress);
        self.unsaved.splice(..0, unsaved);
        let wanted = self.subject.puzzle();
        if let Some((id, puzzle)) = stock.into_iter().find(|(id, _)| Some(*id) == wanted) {
            self.take_puzzle(id, puzzle);
        }
        true
    }

    /// The engine's next piece of work: what the learner is waiting for, or else a puzzle for later.
    pub fn inquiry(&self) -> Option<Inquiry> {
        let Some(stage) = self.stage else {
            return self.subject.puzzle().map(Inquiry::Puzzle);
        };
        match self.awaited {
            Some(Awaited::Try(slot)) => Some(Inquiry::Attempt(stage.exercise, slot)),
            Some(Awaited::Hint) => Some(Inquiry::RightMove(stage.exercise)),
            None => self.puzzle_to_stock().map(Inquiry::Puzzle),
        }
    }

    /// Each puzzle that could follow this one is made ahead, so that the learner never waits.
    fn puzzle_to_stock(&self) -> Option<PuzzleId> {
        let skill = self.progress.skill;
        let mut possible_skills = vec![skill];
        if self.has_a_move_to_find() && self.grade == Grade::Unaided {
            possible_skills.push(skill.up());
        }
        if self.has_a_move_to_find() && self.grade < Grade::TriedWrongly {
            possible_skills.push(skill.down());
        }
        possible_skills
            .into_iter()
            .filter_map(|skill| self.subject.following(skill)?.puzzle())
            .find(|wanted| self.stock.iter().all(|(id, _)| id != wanted))
    }

    /// Takes the engine's answer, unless the learner has moved on since it was asked for. Returns the
    /// judgement of a try. A nudge is left in the stage.
    pub fn take_result(&mut self, inquiry: Inquiry, result: InquiryResult) -> Option<Judgement> {
        if self.inquiry() != Some(inquiry) {
            return None;
        }
        self.awaited = None;
        match (inquiry, result) {
            (Inquiry::Puzzle(id), InquiryResult::Puzzle(puzzle)) => {
                self.take_puzzle(id, puzzle);
                None
            }
            (Inquiry::Attempt(_, slot), InquiryResult::Judgement(judgement)) => {
                self.take_judgement(slot, judgement)
            }
            (_, InquiryResult::RightMove(right_move)) => {
                self.take_right_move(right_move);
                None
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

    /// A wrong move leaves the position as it was.
    fn take_judgement(&mut self, slot: Slot, judgement: Judgement) -> Option<Judgement> {
        let stage = self.stage.as_mut()?;
        match judgement {
            Judgement::Solved | Judgement::Defends { .. } => {
                stage.exercise.position.play(slot).ok()?;
                stage.last = Some(slot);
                stage.is_solved = true;
                stage.hint = None;
                self.succeed();
            }
            Judgement::GoesOn(defence, rest) => {
                *stage = Stage {
                    is_first: false,
                    ..Stage::first(rest, Some(defence))
                };
            }
            Judgement::Loses(_) | Judgement::TooSlow(_) => self.mark_down(Grade::TriedWrongly),
        }
        Some(judgement)
    }

    fn take_right_move(&mut self, right_move: RightMove) {
        let Some(stage) = &mut self.stage else { return };
        stage.hint = Some(ExerciseHint::Nudge(right_move.nudge));
        stage.solution = Some(right_move.slot);
        self.mark_down(Grade::Nudged);
    }
}
