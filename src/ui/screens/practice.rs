//! A lesson, a puzzle or a second try being played.

use std::time::Duration;

use ratatui::{layout::Rect, style::Style};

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
        widgets::{Aim, Canvas, Choice, Cursor, Pen, Surround},
    },
};

/// The time between the pieces of a refutation.
const PACE: Duration = Duration::from_millis(450);

pub(in crate::ui) struct Practice {
    course: Course,
    cursor: Cursor,
    /// What came of the last try, until the cursor moves.
    remark: Option<String>,
    /// A wrong try and what follows it, while that is on show, and how long it has been.
    refutation: Option<(Vec<Slot>, Duration)>,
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
        let taken = choice.and_then(|cell| {
            self.course
                .attempt(cell)
                .map_err(|why| lang.refusal(why.into()))
        });
        self.remark = taken.err();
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
                self.refutation = Some((line, Duration::ZERO));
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
        // A solved puzzle has already told of any change.
        let untold = self.course.open().and(self.course.size_change());
        if !self.course.advance() {
            return Some(Route::Back);
        }
        self.cursor = Self::first_cursor(&self.course);
        self.remark = untold.map(|change| lang.size_change(change));
        None
    }

    fn progress(&mut self) -> Option<Route> {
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

    fn refutation_so_far(&self) -> Option<&[Slot]> {
        let (line, time) = self.refutation.as_ref()?;
        Some(&line[..line.len().min(1 + time.div_duration_f32(PACE) as usize)])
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
        match self.refutation_so_far() {
            Some(line) => scene.with_line(line),
            None if stage.is_solved => scene,
            None => Scene {
                cursor: Some(self.cursor.cell),
                mover: Some(stage.learner),
                ..scene
            },
        }
    }
}

impl Controls for Practice {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let keys = match self.course.stage {
            _ if self.refutation.is_some() => {
                let others = Arrow::ALL
                    .map(Key::Arrow)
                    .into_iter()
                    .chain([Key::Escape, Key::Char('t')]);
                return Keymap::new()
                    .key(
                        Key::Enter,
                        Action::TryAgain,
                        lang.key_try_again(),
                        Listed::Always,
                    )
                    .unlisted(others.map(|key| (key, Action::TryAgain)))
                    .unlisted([(Key::Char(':'), Action::Aim(Aim::Prompt))]);
            }
            _ if self.course.tried().is_some() => Keymap::new(),
            _ if self.cursor.is_typing() => return self.cursor.keys(lang, Action::Aim),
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
        self.progress()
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
        if let Some((_, shown)) = &mut self.refutation {
            *shown += time;
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        let ((line, time), shown) = self.refutation.as_ref().zip(self.refutation_so_far())?;
        (shown.len() < line.len()).then(|| (PACE * shown.len() as u32).saturating_sub(*time))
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
        self.progress()
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let lang = cx.lang;
        let course = &self.course;
        let scene = self.scene();
        canvas.board(&cx.layout.grid, &scene);
        canvas.cells(cx.layout.grid);
        let learner = course.stage.map_or(Colour::Red, |it| it.learner);
        let lit = canvas.theme.palette.shades[learner].lit;
        let title = lang.exercise_headline(course);
        let message = self.message(cx);
        let task = match course.stage {
            None => lang.making_a_puzzle().into(),
            _ if self.refutation.is_some() => lang.enter_to_try_again().into(),
            Some(stage) if stage.is_solved && course.subject.is_last_lesson() => {
                lang.puzzles_next().into()
            }
            Some(stage) if stage.is_solved => String::new(),
            Some(stage) => lang.task(&course.subject, stage),
        };
        let above = |pen: &mut Pen| {
            if !cx.layout.is_stacked() {
                pen.canvas.tint(
                    Rect {
                        height: 1,
                        ..pen.area
                    },
                    lit,
                );
                pen.line(&format!(" {title}"), lit);
            }
            if !task.is_empty() {
                pen.gap(0);
                pen.paragraph(&task, Style::new());
            }
        };
        Surround {
            heading: [
                lang.subject(&course.subject),
                lang.short_subject(&course.subject),
            ],
            headline: (title.clone(), lit),
            message: &message,
            aiming: scene.cursor.map(|_| (&self.cursor, &scene.position)),
        }
        .draw(canvas, cx.layout, above, |_| {});
    }
}
