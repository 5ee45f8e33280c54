//! A lesson, a puzzle or a second try being played.

use std::time::Duration;

use ratatui::{layout::Rect, style::Style};

use crate::{
    board::{Arrow, Facing, Scene},
    engine::Reply,
    rules::{Colour, Position, Slot},
    session::{Answer, Course, Job, Subject},
    settings::Lang,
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
        Self { cursor: Self::first_cursor(&course), course, remark: None, refutation: None }
    }

    /// On the free slot nearest to the centre.
    fn first_cursor(course: &Course) -> Cursor {
        let centre = Slot::CENTRE.cell();
        let distance = |slot: &Slot| {
            slot.cell()
                .row()
                .abs_diff(centre.row())
                .max(slot.cell().column().abs_diff(centre.column()))
        };
        Cursor::at(
            course
                .open()
                .and_then(|it| it.position.legal_slots().min_by_key(distance))
                .unwrap_or(Slot::CENTRE),
        )
    }

    fn attempt(&mut self, choice: Choice, lang: Lang) {
        let taken =
            choice.and_then(|cell| self.course.attempt(cell).map_err(|why| lang.refusal(why)));
        self.remark = taken.err();
    }

    fn progress(&mut self) -> Option<Route> {
        Some(self.course.take_progress()).filter(|it| !it.is_empty()).map(Route::SetAll)
    }

    fn refutation_so_far(&self) -> Option<&[Slot]> {
        let (line, time) = self.refutation.as_ref()?;
        Some(&line[..line.len().min(1 + time.div_duration_f32(PACE) as usize)])
    }

    fn scene(&self) -> Scene {
        let Some(stage) = self.course.stage else { return Scene::new(Position::new(Colour::Red)) };
        let scene = Scene { last: stage.last, ..Scene::new(stage.exercise.position) };
        if let Some(slot) = self.course.tried {
            let mut position = stage.exercise.position;
            if position.play(slot).is_ok() {
                return Scene { last: Some(slot), ..Scene::new(position) };
            }
        }
        match self.refutation_so_far() {
            Some(line) => scene.with_line(line),
            None if stage.is_solved => scene,
            None => Scene { cursor: Some(self.cursor.cell), mover: Some(stage.learner), ..scene },
        }
    }
}

impl Controls for Practice {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let keys = match self.course.stage {
            _ if self.refutation.is_some() => {
                let others =
                    Arrow::ALL.map(Key::Arrow).into_iter().chain([Key::Escape, Key::Char('t')]);
                return Keymap::new()
                    .key(Key::Enter, Action::TryAgain, lang.key_try_again(), Listed::Always)
                    .unlisted(others.map(|key| (key, Action::TryAgain)))
                    .unlisted([(Key::Char(':'), Action::Aim(Aim::Prompt))]);
            }
            _ if self.course.tried.is_some() => Keymap::new(),
            _ if self.cursor.is_typing() => return self.cursor.keys(lang, Action::Aim),
            Some(stage) if stage.is_solved => {
                Keymap::new().key(Key::Enter, Action::Next, lang.key_next(), Listed::Always)
            }
            Some(_) => self
                .cursor
                .keys(lang, Action::Aim)
                .letter('i', Action::Hint, lang.key_hint(), Listed::Often)
                .when(matches!(self.course.subject, Subject::Puzzle(_)), |keys| {
                    keys.letter('n', Action::Next, lang.key_skip(), Listed::IfRoom)
                }),
            None => Keymap::new(),
        };
        keys.key(Key::Escape, Action::Back, lang.key_back(), Listed::Often)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        (self.remark, self.refutation) = (None, None);
        match action {
            Action::Aim(aim) => {
                let choice = self.cursor.aim(aim, Facing::default(), cx.lang)?;
                self.attempt(choice, cx.lang);
            }
            Action::Hint => {
                let slot = self.course.hint()?;
                (self.cursor, self.remark) = (Cursor::at(slot), Some(cx.lang.try_slot(slot)));
            }
            Action::TryAgain => {}
            Action::Next if self.course.advance() => self.cursor = Self::first_cursor(&self.course),
            Action::Next if self.course.has_graduated() => {
                return Some(Route::Graduate);
            }
            Action::Next | Action::Back => return Some(Route::Back),
        }
        self.progress()
    }
}

impl Screen for Practice {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        if self.refutation.is_some() {
            return matches!(gesture, Gesture::Click(_)).then(|| self.act(Action::TryAgain, cx))?;
        }
        self.course.open()?;
        if self.course.tried.is_some() {
            return None;
        }
        let choice = self.cursor.point(gesture, cx.settings)?;
        self.attempt(choice, cx.lang);
        self.progress()
    }

    fn takes(&self, _: char) -> bool {
        self.cursor.is_typing()
    }

    fn ignores_repeats(&self) -> bool {
        true
    }

    fn elapse(&mut self, time: Duration, _: &Context) {
        self.refutation.iter_mut().for_each(|(_, shown)| *shown += time);
    }

    fn next_tick(&self) -> Option<Duration> {
        let ((line, time), shown) = self.refutation.as_ref().zip(self.refutation_so_far())?;
        (shown.len() < line.len()).then(|| (PACE * shown.len() as u32).saturating_sub(*time))
    }

    fn job(&self) -> Option<Job> {
        self.course.job()
    }

    fn answer(&mut self, job: Job, answer: Answer, cx: &Context) -> Option<Route> {
        let was_waiting = self.course.stage.is_none();
        let reply = self.course.answer(job, answer);
        if was_waiting {
            self.cursor = Self::first_cursor(&self.course);
        }
        let reply = reply?;
        self.remark = Some(cx.lang.reply(&self.course, &reply));
        if let Reply::Loses(line) | Reply::TooSlow(line) = reply
            && line.len() > 1
        {
            self.refutation = Some((line, Duration::ZERO));
        }
        self.progress()
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (lang, course, scene) = (cx.lang, &self.course, self.scene());
        canvas.board(&cx.layout.grid, &scene);
        canvas.cells(cx.layout.grid);
        let learner = course.stage.map_or(Colour::Red, |it| it.learner);
        let (lit, title) = (canvas.theme.palette.shades[learner].lit, lang.exercise_title(course));
        let message = cx.notice.map(String::from).or(self.remark.clone()).unwrap_or_default();
        let task = match course.stage {
            None => lang.making_a_puzzle().into(),
            _ if self.refutation.is_some() => lang.enter_to_try_again().into(),
            Some(stage) if stage.is_solved => lang.lesson_next().into(),
            Some(stage) => lang.task(&course.subject, stage),
        };
        let above = |pen: &mut Pen| {
            if !cx.layout.is_stacked() {
                pen.canvas.tint(Rect { height: 1, ..pen.area }, lit);
                pen.line(&format!(" {title}"), lit);
            }
            pen.gap(0);
            pen.paragraph(&task, Style::new());
        };
        let heading = lang.subject(&course.subject);
        Surround {
            heading: [heading.clone(), heading],
            headline: (title.clone(), lit),
            message: &message,
            aiming: scene.cursor.map(|_| (&self.cursor, &scene.position)),
        }
        .draw(canvas, cx.layout, above, |_| {});
    }
}
