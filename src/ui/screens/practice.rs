//! A lesson or a puzzle being played.

use std::time::Duration;

use ratatui::style::Style;

use super::learner::Learner;
use crate::{
    board::Facing,
    learning::{Course, Judgement, Stage, Subject},
    rules::{Colour, Slot},
    session::{Job, JobResult},
    settings::{Lang, Setting},
    ui::{
        Context, Controls, Gesture, Key, Keymap, Listed, Route, Screen,
        widgets::{Aim, Canvas, Cursor, Heading, Pen, Surround, row_at},
    },
};

pub(in crate::ui) struct Practice {
    learner: Learner,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    Aim(Aim),
    Hint,
    Next,
    Back,
}

impl Practice {
    pub fn new(course: Course) -> Self {
        let cursor = Self::first_cursor(&course);
        Self {
            learner: Learner::new(course, cursor),
        }
    }

    /// On the learner's own piece nearest to the centre. A free slot could be the answer, and to
    /// avoid only the answer would give it away.
    fn first_cursor(course: &Course) -> Cursor {
        let Some(stage) = course.stage else {
            return Cursor::at(Slot::CENTRE);
        };
        let position = stage.exercise.position;
        let centre = Slot::CENTRE.cell();
        let distance = |slot: &Slot| {
            let cell = slot.cell();
            cell.row().abs_diff(centre.row()) + cell.column().abs_diff(centre.column())
        };
        let own = Slot::all().filter(|&slot| position.piece_at(slot) == Some(stage.learner));
        Cursor::at(own.min_by_key(distance).unwrap_or(Slot::CENTRE))
    }

    fn show_judgement(&mut self, judgement: &Judgement, lang: Lang) {
        let mut remark = lang.judgement(&self.learner.course, judgement);
        if *judgement == Judgement::Solved
            && let Some(change) = self.learner.course.size_change()
        {
            remark = format!("{remark}\n{}", lang.size_change(change));
        }
        self.learner.remark = Some(remark);
    }

    fn go_on(&mut self, lang: Lang) -> Option<Route> {
        if self.learner.course.subject.is_last_lesson() {
            return Some(Route::Graduate);
        }
        // Solving a puzzle announces any change of size, so only skipping one leaves it untold.
        let is_skipped = self.learner.course.has_a_move_to_find();
        let untold = if is_skipped {
            self.learner.course.size_change()
        } else {
            None
        };
        if !self.learner.course.advance() {
            return Some(Route::Back);
        }
        self.learner.cursor = Self::first_cursor(&self.learner.course);
        self.learner.remark = untold.map(|change| lang.size_change(change));
        self.save_progress()
    }

    pub fn save_progress(&mut self) -> Option<Route> {
        let milestones = self.learner.course.take_milestones();
        let progress: Vec<_> = milestones.into_iter().map(Setting::Progress).collect();
        if progress.is_empty() {
            return None;
        }
        Some(Route::ChangeSettings(progress))
    }

    fn solving_keys(&self, stage: Stage, lang: Lang) -> Keymap<Action> {
        let hint = if stage.hint.is_some() {
            lang.key_answer()
        } else {
            lang.key_hint()
        };
        let keys = self.learner.keys(lang, Action::Aim);
        let keys = keys.letter('i', Action::Hint, hint, Listed::Usually);
        if matches!(
            self.learner.course.subject,
            Subject::Ladder(_) | Subject::Puzzle(_)
        ) {
            return keys.letter('n', Action::Next, lang.key_skip(), Listed::IfRoom);
        }
        keys
    }

    fn message(&self, cx: &Context) -> String {
        match cx.notice {
            Some(news) => news.into(),
            None => self.learner.message(cx.lang).unwrap_or_default(),
        }
    }

    /// What the learner is to do now.
    fn task(&self, cx: &Context) -> String {
        let lang = cx.lang;
        let Some(stage) = self.learner.course.stage else {
            return lang.making_a_puzzle().into();
        };
        if self.learner.refutation.is_some() {
            return lang.enter_to_try_again().into();
        }
        if !stage.is_solved {
            return lang.task(&self.learner.course.subject, stage);
        }
        if self.learner.course.subject.is_last_lesson() {
            return lang.puzzles_next().into();
        }
        String::new()
    }
}

impl Controls for Practice {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        if self.learner.refutation.is_some() {
            let again = (Key::Escape, Action::Aim(Aim::Cancel));
            return self.learner.keys(lang, Action::Aim).unlisted([again]);
        }
        let is_being_judged = self.learner.course.tried().is_some();
        if is_being_judged {
            return Keymap::new().back(Action::Back, lang, Listed::Often);
        }
        if self.learner.cursor.is_typing() {
            return self.learner.cursor.keys(lang, Action::Aim);
        }
        let keys = match self.learner.course.stage {
            Some(stage) if stage.is_solved => {
                Keymap::new().key(Key::Enter, Action::Next, lang.key_next(), Listed::Always)
            }
            Some(stage) => self.solving_keys(stage, lang),
            None => Keymap::new(),
        };
        keys.back(Action::Back, lang, Listed::Often)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        self.learner.clear();
        match action {
            Action::Aim(aim) => self.learner.aim(aim, Facing::default(), cx.lang),
            Action::Hint => self.learner.ask_for_hint(cx.lang),
            Action::Next => return self.go_on(cx.lang),
            Action::Back => return Some(Route::Back),
        }
        self.save_progress()
    }
}

impl Screen for Practice {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        self.learner.point(gesture, cx);
        None
    }

    fn takes(&self, _: char) -> bool {
        self.learner.cursor.is_typing()
    }

    fn ignores_repeats(&self) -> bool {
        true
    }

    fn elapse(&mut self, time: Duration, _: &Context) {
        self.learner.elapse(time);
    }

    fn next_tick(&self) -> Option<Duration> {
        self.learner.next_tick()
    }

    fn job(&self) -> Option<Job> {
        self.learner.job()
    }

    fn take_result(&mut self, job: Job, result: JobResult, cx: &Context) -> Option<Route> {
        let was_waiting = self.learner.course.stage.is_none();
        let judgement = self.learner.take_result(job, result);
        if was_waiting {
            self.learner.cursor = Self::first_cursor(&self.learner.course);
        }
        if let Some(judgement) = judgement {
            self.show_judgement(&judgement, cx.lang);
        }
        self.save_progress()
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let lang = cx.lang;
        let course = &self.learner.course;
        let scene = self.learner.scene();
        canvas.board(&cx.layout.grid, &scene);
        canvas.cells(cx.layout.grid);
        let learner = course.stage.map_or(Colour::Red, |stage| stage.learner);
        let lit = canvas.theme.palette.shades[learner].lit;
        let title = lang.exercise_headline(course);
        let message = self.message(cx);
        let task = self.task(cx);
        let above = |pen: &mut Pen| {
            if !cx.layout.is_stacked() {
                let band = row_at(pen.area, pen.area.y);
                pen.canvas.tint(band, lit);
                pen.line(&format!(" {title}"), lit);
            }
            if !task.is_empty() {
                pen.gap(0);
                pen.paragraph(&task, Style::new());
            }
        };
        let mut aiming = None;
        if scene.cursor.is_some() {
            aiming = Some((&self.learner.cursor, &scene.position));
        }
        let surround = Surround {
            heading: Heading {
                full: lang.subject(&course.subject),
                short: lang.short_subject(&course.subject),
            },
            headline: (title.clone(), lit),
            message: &message,
            aiming,
        };
        surround.draw(canvas, cx.layout, above, |_| {});
    }
}
