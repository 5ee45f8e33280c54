//! A lesson, a puzzle or a second try being played.

use std::time::Duration;

use ratatui::{layout::Rect, style::Style};

use super::refutation::Refutation;
use crate::{
    board::{Arrow, Facing, Scene},
    learning::{Course, Feedback, Reply, Stage, Subject, Tip},
    rules::{Colour, Position, Slot},
    session::{Answer, Job},
    settings::{Lang, Setting},
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Aim, Canvas, Choice, Cursor, Heading, Pen, Surround},
    },
};

pub(in crate::ui) struct Practice {
    course: Course,
    cursor: Cursor,
    /// What came of the last try, until the cursor moves.
    remark: Option<String>,
    refutation: Option<Refutation>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    Aim(Aim),
    Hint,
    TryAgain,
    Next,
    Back,
}

impl Practice {
    pub fn new(course: Course) -> Self {
        Self {
            cursor: Self::first_cursor(&course),
            course,
            remark: None,
            refutation: None,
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

    fn attempt(&mut self, choice: Choice, lang: Lang) {
        self.remark = match choice {
            Ok(cell) => match self.course.attempt(cell) {
                Ok(()) => None,
                Err(why) => Some(lang.refusal(why.into())),
            },
            Err(words) => Some(words),
        };
    }

    fn show_reply(&mut self, reply: Reply, lang: Lang) {
        let mut remark = lang.reply(&self.course, &reply);
        match reply {
            Reply::Solved => {
                if let Some(change) = self.course.size_change() {
                    remark = format!("{remark}\n{}", lang.size_change(change));
                }
            }
            Reply::Loses(line) | Reply::TooSlow(line) if line.len() > 1 => {
                self.refutation = Some(Refutation::new(line));
            }
            _ => {}
        }
        self.remark = Some(remark);
    }

    fn show_tip(&mut self, tip: Tip, lang: Lang) {
        if let Tip::Move(slot) = tip {
            self.cursor = Cursor::at(slot);
        }
        self.remark = Some(lang.tip(tip));
    }

    fn go_on(&mut self, lang: Lang) -> Option<Route> {
        if self.course.subject.is_last_lesson() {
            return Some(Route::Graduate);
        }
        // Solving a puzzle announces any change of size, so only skipping one leaves it untold.
        let is_skipped = self.course.open().is_some();
        let untold = if is_skipped {
            self.course.size_change()
        } else {
            None
        };
        if !self.course.advance() {
            return Some(Route::Back);
        }
        self.cursor = Self::first_cursor(&self.course);
        self.remark = untold.map(|change| lang.size_change(change));
        None
    }

    fn save_progress(&mut self) -> Option<Route> {
        let milestones = self.course.take_milestones();
        let progress: Vec<_> = milestones.into_iter().map(Setting::Progress).collect();
        if progress.is_empty() {
            return None;
        }
        Some(Route::ChangeSettings(progress))
    }

    fn solving_keys(&self, stage: Stage, lang: Lang) -> Keymap<Action> {
        let hint = if stage.tip.is_some() {
            lang.key_answer()
        } else {
            lang.key_hint()
        };
        let keys = self.cursor.keys(lang, Action::Aim);
        let keys = keys.letter('i', Action::Hint, hint, Listed::Usually);
        if matches!(self.course.subject, Subject::Ladder(_) | Subject::Puzzle(_)) {
            return keys.letter('n', Action::Next, lang.key_skip(), Listed::IfRoom);
        }
        keys
    }

    /// A hint stays while the learner looks around.
    fn message(&self, cx: &Context) -> String {
        if let Some(news) = cx.notice.or(self.remark.as_deref()) {
            return news.into();
        }
        match self.course.stage.and_then(|stage| stage.tip) {
            Some(tip) if self.course.tried().is_none() => cx.lang.tip(tip),
            _ => String::new(),
        }
    }

    /// What the learner is to do now.
    fn task(&self, cx: &Context) -> String {
        let lang = cx.lang;
        let Some(stage) = self.course.stage else {
            return lang.making_a_puzzle().into();
        };
        if self.refutation.is_some() {
            return lang.enter_to_try_again().into();
        }
        if !stage.is_solved {
            return lang.task(&self.course.subject, stage);
        }
        if self.course.subject.is_last_lesson() {
            return lang.puzzles_next().into();
        }
        // Under a small board, the praise may take the row of the keys.
        if cx.layout.is_stacked() {
            return lang.enter_to_go_on().into();
        }
        String::new()
    }

    fn scene(&self) -> Scene {
        let Some(stage) = self.course.stage else {
            return Scene::new(Position::new(Colour::Red));
        };
        let scene = Scene {
            last: stage.last,
            ..Scene::new(stage.exercise.position)
        };
        if let Some(slot) = self.course.tried() {
            let mut position = stage.exercise.position;
            if position.play(slot).is_ok() {
                return Scene {
                    last: Some(slot),
                    ..Scene::new(position)
                };
            }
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

fn refutation_keys(lang: Lang) -> Keymap<Action> {
    let again = Action::TryAgain;
    Keymap::new()
        .key(Key::Enter, again, lang.key_try_again(), Listed::Always)
        .unlisted(Arrow::ALL.map(|arrow| (Key::Arrow(arrow), again)))
        .unlisted([(Key::Escape, again), (Key::Char('t'), again)])
        .unlisted([(Key::Char(':'), Action::Aim(Aim::Prompt))])
}

impl Controls for Practice {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        if self.refutation.is_some() {
            return refutation_keys(lang);
        }
        let is_being_judged = self.course.tried().is_some();
        if is_being_judged {
            return Keymap::new().key(Key::Escape, Action::Back, lang.key_back(), Listed::Often);
        }
        if self.cursor.is_typing() {
            return self.cursor.keys(lang, Action::Aim);
        }
        let keys = match self.course.stage {
            Some(stage) if stage.is_solved => {
                Keymap::new().key(Key::Enter, Action::Next, lang.key_next(), Listed::Always)
            }
            Some(stage) => self.solving_keys(stage, lang),
            None => Keymap::new(),
        };
        keys.key(Key::Escape, Action::Back, lang.key_back(), Listed::Often)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        self.remark = None;
        self.refutation = None;
        match action {
            Action::Aim(aim) => {
                let choice = self.cursor.aim(aim, Facing::default(), cx.lang)?;
                self.attempt(choice, cx.lang);
            }
            Action::Hint => match self.course.hint() {
                Some(tip) => self.show_tip(tip, cx.lang),
                None => self.remark = Some(cx.lang.looking().into()),
            },
            Action::TryAgain => {}
            Action::Next => return self.go_on(cx.lang),
            Action::Back => return Some(Route::Back),
        }
        self.save_progress()
    }
}

impl Screen for Practice {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        if self.refutation.is_some() {
            return match gesture {
                Gesture::Click(_) => self.act(Action::TryAgain, cx),
                _ => None,
            };
        }
        self.course.open()?;
        if self.course.tried().is_some() {
            return None;
        }
        let choice = self.cursor.point(gesture, cx.settings)?;
        self.attempt(choice, cx.lang);
        None
    }

    fn takes(&self, _: char) -> bool {
        self.cursor.is_typing()
    }

    fn ignores_repeats(&self) -> bool {
        true
    }

    fn elapse(&mut self, time: Duration, _: &Context) {
        if let Some(refutation) = &mut self.refutation {
            refutation.elapse(time);
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        self.refutation.as_ref()?.next_tick()
    }

    fn job(&self) -> Option<Job> {
        self.course.inquiry().map(Job::Learning)
    }

    fn answer(&mut self, job: Job, answer: Answer, cx: &Context) -> Option<Route> {
        let Job::Learning(inquiry) = job else {
            return None;
        };
        let Answer::Learning(response) = answer else {
            return None;
        };
        let was_waiting = self.course.stage.is_none();
        let feedback = self.course.answer(inquiry, response);
        if was_waiting {
            self.cursor = Self::first_cursor(&self.course);
        }
        match feedback? {
            Feedback::Reply(reply) => self.show_reply(reply, cx.lang),
            Feedback::Tip(tip) => self.show_tip(tip, cx.lang),
        }
        self.save_progress()
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let lang = cx.lang;
        let course = &self.course;
        let scene = self.scene();
        canvas.board(&cx.layout.grid, &scene);
        canvas.cells(cx.layout.grid);
        let learner = course.stage.map_or(Colour::Red, |stage| stage.learner);
        let lit = canvas.theme.palette.shades[learner].lit;
        let title = lang.exercise_headline(course);
        let message = self.message(cx);
        let task = self.task(cx);
        let above = |pen: &mut Pen| {
            if !cx.layout.is_stacked() {
                let band = Rect {
                    height: 1,
                    ..pen.area
                };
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
            aiming = Some((&self.cursor, &scene.position));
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
