//! What a learner has done so far, and how hard their puzzles should be.

use chrono::{Datelike, Local};

use super::{Grade, Lesson, PuzzleId, PuzzleSize};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    finished: [bool; Lesson::ALL.len()],
    pub skill: Skill,
    pub puzzles_solved: u32,
    /// The last day whose puzzle was solved.
    pub daily: Option<Day>,
    pub unsolved: Option<Unsolved>,
}

impl Progress {
    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.finished[lesson as usize]
    }

    pub fn next_lesson(&self) -> Option<Lesson> {
        let mut lessons = Lesson::ALL.iter().copied();
        lessons.find(|&lesson| !self.has_finished(lesson))
    }

    pub fn reach(&mut self, milestone: Milestone) {
        match milestone {
            Milestone::Finished(lesson) => self.finished[lesson as usize] = true,
            Milestone::Skill(skill) => self.skill = skill,
            Milestone::PuzzlesSolved(count) => self.puzzles_solved = count,
            Milestone::Daily(day) => self.daily = Some(day),
            Milestone::Unsolved(unsolved) => self.unsolved = unsolved,
        }
    }
}

/// One fact of a learner's progress, which is stored as one line of the settings file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Milestone {
    Finished(Lesson),
    Skill(Skill),
    PuzzlesSolved(u32),
    Daily(Day),
    Unsolved(Option<Unsolved>),
}

const UNSOLVED: &str = "puzzle-unsolved";
const NONE: &str = "none";

impl Milestone {
    pub fn entry(self) -> (String, String) {
        match self {
            Self::Finished(lesson) => (format!("lesson-{lesson}"), "done".into()),
            Self::Skill(Skill(rung)) => ("puzzle-skill".into(), rung.to_string()),
            Self::PuzzlesSolved(count) => ("puzzles-solved".into(), count.to_string()),
            Self::Daily(Day(date)) => ("daily-puzzle".into(), date.to_string()),
            Self::Unsolved(None) => (UNSOLVED.into(), NONE.into()),
            Self::Unsolved(Some(unsolved)) => (UNSOLVED.into(), unsolved.words()),
        }
    }

    pub fn from_entry(key: &str, value: &str) -> Option<Self> {
        match key {
            "puzzle-skill" => value.parse().ok().map(|rung| Self::Skill(Skill::on(rung))),
            "puzzles-solved" => value.parse().ok().map(Self::PuzzlesSolved),
            "daily-puzzle" => value.parse().ok().map(|date| Self::Daily(Day(date))),
            UNSOLVED if value == NONE => Some(Self::Unsolved(None)),
            UNSOLVED => Some(Self::Unsolved(Some(Unsolved::from_words(value)?))),
            _ if value == "done" => key
                .strip_prefix("lesson-")?
                .parse()
                .ok()
                .map(Self::Finished),
            _ => None,
        }
    }
}

/// The puzzle of the ladder that the learner is at, and how it has gone so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Unsolved {
    pub id: PuzzleId,
    pub grade: Grade,
}

impl Unsolved {
    /// It does not, once the learner has chosen another size. The rung that it may have cost them is no such choice.
    pub(super) fn suits(self, skill: Skill) -> bool {
        let has_cost_a_rung = self.grade >= Grade::TriedWrongly;
        skill.size() == self.id.size || (has_cost_a_rung && skill.up().size() == self.id.size)
    }

    /// The size, the seed and the grade, such as `3 4711 shown`.
    fn words(self) -> String {
        format!("{} {} {}", self.id.size, self.id.seed, self.grade)
    }

    fn from_words(words: &str) -> Option<Self> {
        let [size, seed, grade] = words.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let id = PuzzleId {
            size: PuzzleSize::parse(size)?,
            seed: seed.parse().ok()?,
        };
        let grade = grade.parse().ok()?;
        Some(Self { id, grade })
    }
}

/// The learner's rung, from 0, on a ladder that has a few rungs for each size of puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Skill(usize);

impl Skill {
    pub const RUNGS_A_SIZE: usize = 4;
    const TOP_RUNG: usize = Self::RUNGS_A_SIZE * PuzzleSize::ALL.len() - 1;

    fn on(rung: usize) -> Self {
        Self(rung.min(Self::TOP_RUNG))
    }

    pub fn size(self) -> PuzzleSize {
        PuzzleSize::ALL[self.0 / Self::RUNGS_A_SIZE]
    }

    /// How many of this size's rungs have been reached, counting the one stood on.
    pub fn rungs_in(self, size: PuzzleSize) -> usize {
        (self.0 + 1)
            .saturating_sub(Self::first_rung(size))
            .min(Self::RUNGS_A_SIZE)
    }

    fn first_rung(size: PuzzleSize) -> usize {
        let smaller = PuzzleSize::ALL.partition_point(|&other| other < size);
        smaller * Self::RUNGS_A_SIZE
    }

    /// The skill of a learner who asks for this size. They start on its second rung, so that one
    /// mistake does not send them back to smaller puzzles.
    pub fn at(self, size: PuzzleSize) -> Self {
        if size == self.size() {
            self
        } else {
            Self(Self::first_rung(size) + 1)
        }
    }

    pub fn up(self) -> Self {
        Self::on(self.0 + 1)
    }

    pub fn down(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

/// A date, written as 20261225.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Day(u32);

impl Day {
    pub fn today() -> Self {
        let now = Local::now();
        Self(now.year().unsigned_abs() * 10_000 + now.month() * 100 + now.day())
    }

    pub fn puzzle(self) -> PuzzleId {
        PuzzleId {
            size: PuzzleSize::USUAL,
            seed: self.0.into(),
        }
    }
}
