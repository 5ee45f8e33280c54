//! A learner trying moves on the board: in a lesson, in a puzzle, or at a mistake in a review.
//! The `Course` judges each try. This is the cursor, and the wrong try that is on show.

use std::time::Duration;

use super::refutation::Refutation;
use crate::{
    board::{Arrow, Facing, Scene},
    learning::{Course, ExerciseHint, Inquiry, Judgement},
    rules::{Colour, Position},
    session::{Job, JobResult},
    settings::Lang,
    ui::{
        Context, Gesture, Key, Keymap, Listed,
        widgets::{Aim, Choice, Cursor},
    },
};

pub(super) struct Learner {
    pub course: Course,
    pub cursor: Cursor,
    /// What came of the last key or try, until the next.
    pub remark: Option<String>,
    pub refutation: Option<Refutation>,
}

impl Learner {
    pub fn new(course: Course, cursor: Cursor) -> Self {
        Self {
            course,
            cursor,
            remark: None,
            refutation: None,
        }
    }

    /// Whether the cursor is on the board, with a move to find.
    pub fn is_choosing(&self) -> bool {
        self.course.has_a_move_to_find()
            && self.course.tried().is_none()
            && self.refutation.is_none()
    }

    /// The cursor's keys, or those that take a wrong try off the board.
    pub fn keys<A: Copy>(&self, lang: Lang, aim: fn(Aim) -> A) -> Keymap<A> {
        if self.is_choosing() {
            return self.cursor.keys(lang, aim);
        }
        if self.refutation.is_none() {
            return Keymap::new();
        }
        let again = aim(Aim::Cancel);
        Keymap::new()
            .key(Key::Enter, again, lang.key_try_again(), Listed::Always)
            .unlisted(Arrow::ALL.map(|arrow| (Key::Arrow(arrow), again)))
            .unlisted([(Key::Char('t'), again), (Key::Char(':'), aim(Aim::Prompt))])
    }

    /// Takes away the remark, and any wrong try.
    pub fn clear(&mut self) {
        self.remark = None;
        self.refutation = None;
    }

    pub fn aim(&mut self, aim: Aim, facing: Facing, lang: Lang) {
        self.clear();
        if let Some(choice) = self.cursor.aim(aim, facing, lang) {
            self.attempt(choice, lang);
        }
    }

    /// The first hint is a nudge, which takes a job. The second puts the cursor on the move.
    pub fn ask_for_hint(&mut self, lang: Lang) {
        self.clear();
        match self.course.hint() {
            Some(ExerciseHint::Move(slot)) => self.cursor = Cursor::at(slot),
            _ => self.remark = Some(lang.looking().into()),
        }
    }

    /// The remark, or else any hint, which stays while the learner looks around.
    pub fn message(&self, lang: Lang) -> Option<String> {
        if self.remark.is_some() || self.course.tried().is_some() {
            return self.remark.clone();
        }
        Some(lang.exercise_hint(self.course.latest_hint()?))
    }

    pub fn point(&mut self, gesture: Gesture, cx: &Context) {
        if self.is_choosing() {
            if let Some(choice) = self.cursor.point(gesture, cx.settings) {
                self.attempt(choice, cx.lang);
            }
        } else if self.refutation.is_some() && matches!(gesture, Gesture::Click(_)) {
            self.clear();
        }
    }

    fn attempt(&mut self, choice: Choice, lang: Lang) {
        self.remark = match choice {
            Ok(cell) => match self.course.attempt(cell) {
                Ok(()) => None,
                Err(why) => Some(lang.refusal(why.into())),
            },
            Err(words) => Some(words),
        };
    }

    pub fn elapse(&mut self, time: Duration) {
        if let Some(refutation) = &mut self.refutation {
            refutation.elapse(time);
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.refutation.as_ref()?.next_tick()
    }

    pub fn job(&self) -> Option<Job> {
        self.course.inquiry().map(Job::Learning)
    }

    /// Gives the course its answer, and puts a wrong try on show if anything follows it.
    pub fn take_result(&mut self, job: Job, result: JobResult) -> Option<Judgement> {
        let (Job::Learning(inquiry), JobResult::Learning(result)) = (job, result) else {
            return None;
        };
        if let Inquiry::RightMove(_) = inquiry {
            self.remark = None;
        }
        let judgement = self.course.take_result(inquiry, result)?;
        self.refutation = Refutation::of(&judgement);
        Some(judgement)
    }

    pub fn scene(&self) -> Scene {
        let Some(stage) = self.course.stage else {
            return Scene::new(Position::new(Colour::Red));
        };
        let scene = Scene {
            last: stage.last,
            ..Scene::new(stage.exercise.position)
        };
        if let Some(slot) = self.course.tried() {
            return scene.with_move(slot);
        }
        if let Some(refutation) = &self.refutation {
            return scene.with_line(refutation.so_far());
        }
        if stage.is_solved {
            return scene;
        }
        Scene {
            cursor: Some(self.cursor.cell),
            mover: Some(stage.learner),
            ..scene
        }
    }
}
