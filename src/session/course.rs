//! A learner at work: on lessons, on puzzles, or on a mistake of their own. None of it is a match,
//! and only the learner's progress is saved.

use super::{Answer, Job, Refusal};
use crate::{
    learning::{
        Clue, Day, Exercise, Finding, Lesson, Milestone, Nudge, Progress, Puzzle, PuzzleId,
        PuzzleSize, Reply, Skill,
    },
    rules::{Cell, Colour, Slot},
    settings::Setting,
};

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

/// Where the learner stands in an exercise.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub exercise: Exercise,
    pub learner: Colour,
    pub last: Option<Slot>,
    pub is_first: bool,
    pub is_solved: bool,
    /// The latest hint in this position.
    pub tip: Option<Tip>,
    /// The move that a second hint gives.
    solution: Option<Slot>,
}

/// A hint, as the learner gets it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tip {
    Nudge(Nudge),
    Move(Slot),
}

/// What an answer from the engine gives a front end to tell.
pub(crate) enum Feedback {
    Reply(Reply),
    Tip(Tip),
}

/// The puzzles that follow this one are of another size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SizeChange {
    Up(PuzzleSize),
    Down(PuzzleSize),
}

/// How an exercise has gone, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    Unaided,
    Nudged,
    TriedWrongly,
    ShownAMove,
}

/// What the learner is waiting for.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Try(Slot),
    Hint,
}

pub(crate) struct Course {
    pub subject: Subject,
    /// `None` while a puzzle is being made.
    pub stage: Option<Stage>,
    pub progress: Progress,
    grade: Grade,
    question: Option<Question>,
    /// Puzzles that may come next.
    stock: Vec<(PuzzleId, Puzzle)>,
    unsaved: Vec<Setting>,
}

impl Subject {
    pub fn ladder(progress: &Progress, chance: u64) -> Self {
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
    fn following(&self, skill: Skill) -> Option<Self> {
        match *self {
            Self::Lesson(lesson) => lesson.next().map(Self::Lesson),
            Self::Ladder(id) => Some(Self::Ladder(id.next(skill.size()))),
            Self::Puzzle(id) => Some(Self::Puzzle(id.next(id.size))),
            Self::Daily(_) | Self::Retry(_) => None,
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
            tip: None,
            solution: None,
        }
    }
}

impl Course {
    pub fn new(subject: Subject, progress: Progress) -> Self {
        let exercise = match &subject {
            Subject::Lesson(lesson) => Some(lesson.exercise()),
            Subject::Retry(finding) => Some(finding.exercise()),
            Subject::Ladder(_) | Subject::Puzzle(_) | Subject::Daily(_) => None,
        };
        Self {
            subject,
            stage: exercise.map(|exercise| Stage::first(exercise, None)),
            progress,
            grade: Grade::Unaided,
            question: None,
            stock: Vec::new(),
            unsaved: Vec::new(),
        }
    }

    /// The exercise, while there is a move to find.
    pub fn open(&self) -> Option<Exercise> {
        self.stage
            .filter(|stage| !stage.is_solved)
            .map(|stage| stage.exercise)
    }

    /// Takes a try, which becomes the engine's job.
    pub fn attempt(&mut self, cell: Cell) -> Result<(), Refusal> {
        let exercise = self.open().ok_or(Refusal::GameOver)?;
        let illegal = |why| Refusal::Illegal(cell, why);
        let slot = Slot::try_from(cell).map_err(illegal)?;
        exercise.position.joins(slot).map_err(illegal)?;
        self.question = Some(Question::Try(slot));
        Ok(())
    }

    /// The try that the engine has yet to judge.
    pub fn tried(&self) -> Option<Slot> {
        match self.question? {
            Question::Try(slot) => Some(slot),
            Question::Hint => None,
        }
    }

    /// The first hint in a position is a job for the engine, whose answer is a nudge. The next
    /// gives the move at once.
    pub fn hint(&mut self) -> Option<Tip> {
        let stage = self.stage.as_mut().filter(|stage| !stage.is_solved)?;
        let Some(slot) = stage.solution else {
            self.question = Some(Question::Hint);
            return None;
        };
        stage.tip = Some(Tip::Move(slot));
        self.mark_down(Grade::ShownAMove);
        Some(Tip::Move(slot))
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

    /// However badly a puzzle goes, it costs one rung.
    fn mark_down(&mut self, grade: Grade) {
        let costs_a_rung = self.grade < Grade::TriedWrongly && grade >= Grade::TriedWrongly;
        self.grade = self.grade.max(grade);
        if costs_a_rung && matches!(self.subject, Subject::Ladder(_)) {
            self.reach(Milestone::Skill(self.progress.skill.down()));
        }
    }

    fn succeed(&mut self) {
        match self.subject {
            Subject::Lesson(lesson) => self.reach(Milestone::Finished(lesson)),
            _ if self.was_shown_a_move() => {}
            Subject::Ladder(_) if self.grade == Grade::Unaided => {
                self.reach(Milestone::Skill(self.progress.skill.up()));
                self.count_solved();
            }
            Subject::Ladder(_) | Subject::Puzzle(_) => self.count_solved(),
            Subject::Daily(day) if self.progress.daily != Some(day) => {
                self.reach(Milestone::Daily(day));
                self.count_solved();
            }
            Subject::Daily(_) | Subject::Retry(_) => {}
        }
    }

    fn count_solved(&mut self) {
        self.reach(Milestone::PuzzlesSolved(
            self.progress.puzzles_solved.saturating_add(1),
        ));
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
        let Some(next) = self.subject.following(self.progress.skill) else {
            return false;
        };
        let stock = std::mem::take(&mut self.stock);
        let unsaved = self.take_progress();
        *self = Self {
            unsaved,
            ..Self::new(next, self.progress)
        };
        let wanted = self.subject.puzzle();
        if let Some((id, puzzle)) = stock.into_iter().find(|(id, _)| Some(*id) == wanted) {
            self.take_puzzle(id, puzzle);
        }
        true
    }

    /// What the learner is waiting for comes first, and puzzles for later give way to it.
    pub fn job(&self) -> Option<Job> {
        let Some(stage) = self.stage else {
            return self.subject.puzzle().map(Job::Puzzle);
        };
        match self.question {
            Some(Question::Try(slot)) => Some(Job::Attempt(stage.exercise, slot)),
            Some(Question::Hint) => Some(Job::Clue(stage.exercise)),
            None => self.puzzle_to_stock().map(Job::Puzzle),
        }
    }

    /// Each puzzle that could follow this one is made ahead, so that the learner never waits.
    fn puzzle_to_stock(&self) -> Option<PuzzleId> {
        let skill = self.progress.skill;
        let mut outcomes = vec![skill];
        if self.open().is_some() && self.grade == Grade::Unaided {
            outcomes.push(skill.up());
        }
        if self.open().is_some() && self.grade < Grade::TriedWrongly {
            outcomes.push(skill.down());
        }
        outcomes
            .into_iter()
            .filter_map(|skill| self.subject.following(skill)?.puzzle())
            .find(|wanted| self.stock.iter().all(|(id, _)| id != wanted))
    }

    /// Takes the engine's answer, unless the learner has moved on since the job was set.
    pub fn answer(&mut self, job: Job, answer: Answer) -> Option<Feedback> {
        if self.job() != Some(job) {
            return None;
        }
        self.question = None;
        match (job, answer) {
            (Job::Puzzle(id), Answer::Puzzle(puzzle)) => {
                self.take_puzzle(id, puzzle);
                None
            }
            (Job::Attempt(_, slot), Answer::Reply(reply)) => self.take_reply(slot, reply),
            (_, Answer::Clue(clue)) => self.take_clue(clue),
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
    fn take_reply(&mut self, slot: Slot, reply: Reply) -> Option<Feedback> {
        let stage = self.stage.as_mut()?;
        match reply {
            Reply::Solved => {
                stage.exercise.position.play(slot).ok()?;
                stage.last = Some(slot);
                stage.is_solved = true;
                stage.tip = None;
                self.succeed();
            }
            Reply::GoesOn(defence, rest) => {
                *stage = Stage {
                    is_first: false,
                    ..Stage::first(rest, Some(defence))
                };
            }
            Reply::Loses(_) | Reply::TooSlow(_) => self.mark_down(Grade::TriedWrongly),
        }
        Some(Feedback::Reply(reply))
    }

    fn take_clue(&mut self, clue: Clue) -> Option<Feedback> {
        let stage = self.stage.as_mut()?;
        let tip = Tip::Nudge(clue.nudge);
        stage.tip = Some(tip);
        stage.solution = Some(clue.slot);
        self.mark_down(Grade::Nudged);
        Some(Feedback::Tip(tip))
    }
}
