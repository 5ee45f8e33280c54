//! A lesson being played.

use ratatui::{layout::Rect, style::Style};

use crate::{
    board::{Facing, Scene},
    lessons::Lesson,
    rules::{Colour, Position, Slot},
    session::Refusal,
    settings::Lang,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Aim, Canvas, Choice, Cursor, Pen, Surround},
    },
};

pub(in crate::ui) struct Practice {
    lesson: Lesson,
    position: Position,
    cursor: Cursor,
    /// The move that solved the lesson.
    solution: Option<Slot>,
    /// Why the last try was wrong.
    miss: Option<String>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    Aim(Aim),
    Next,
    Back,
}

impl Practice {
    pub fn new(lesson: Lesson) -> Self {
        Self {
            lesson,
            position: lesson.position(),
            cursor: Cursor::at(Slot::CENTRE),
            solution: None,
            miss: None,
        }
    }

    fn attempt(&mut self, choice: Choice, lang: Lang) -> Result<(), String> {
        let (cell, mut after) = (choice?, self.position);
        let played = Slot::try_from(cell).and_then(|slot| after.play(slot).map(|()| slot));
        let slot = played.map_err(|why| lang.refusal(Refusal::Illegal(cell, why)))?;
        if !self.lesson.is_solved(&after) {
            return Err(lang.not_that_slot(slot, lang.lesson(self.lesson).miss));
        }
        (self.position, self.solution) = (after, Some(slot));
        Ok(())
    }
}

impl Controls for Practice {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let keys = match self.solution {
            None => self.cursor.keys(cx.lang, Action::Aim),
            Some(_) => {
                Keymap::new().key(Key::Enter, Action::Next, cx.lang.key_next(), Listed::Always)
            }
        };
        keys.when(!self.cursor.is_typing(), |keys| {
            keys.key(Key::Escape, Action::Back, cx.lang.key_back(), Listed::Often)
        })
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        match (action, Lesson::ALL.get(self.lesson as usize + 1)) {
            (Action::Aim(aim), _) => {
                let choice = self.cursor.aim(aim, Facing::default(), cx.lang);
                self.miss = choice.and_then(|it| self.attempt(it, cx.lang).err());
                None
            }
            (Action::Next, Some(&next)) => Some(Route::Instead(Route::Lesson(next).into())),
            (Action::Next, None) => Some(Route::Graduate),
            (Action::Back, _) => Some(Route::Back),
        }
    }
}

impl Screen for Practice {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        if self.solution.is_none()
            && let Some(choice) = self.cursor.point(gesture, cx.settings)
        {
            self.miss = self.attempt(choice, cx.lang).err();
        }
        None
    }

    fn takes(&self, _: char) -> bool {
        self.cursor.is_typing()
    }

    fn ignores_repeats(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (lang, text, solved) = (cx.lang, cx.lang.lesson(self.lesson), self.solution.is_some());
        let mut scene =
            Scene { last: self.solution, mark_threats: solved, ..Scene::new(self.position) };
        if !solved {
            (scene.cursor, scene.mover) = (Some(self.cursor.cell), Some(Colour::Red));
        }
        canvas.board(&cx.layout.grid, &scene);
        canvas.cells(cx.layout.grid);
        let (lit, number) = (
            canvas.theme.palette.shades[Colour::Red].lit,
            lang.lesson_number(self.lesson as usize + 1, Lesson::ALL.len()),
        );
        let message = self
            .miss
            .clone()
            .or_else(|| self.cursor.describe(&self.position, lang))
            .unwrap_or_default();
        let surround = Surround {
            heading: [number.clone(), number],
            headline: (text.title.into(), lit),
            message: if solved { text.praise } else { &message },
            typing: self.cursor.is_typing(),
        };
        let task = |pen: &mut Pen| {
            if !cx.layout.is_stacked() {
                pen.canvas.tint(Rect { height: 1, ..pen.area }, lit);
                pen.line(&format!(" {}", text.title), lit);
            }
            pen.gap(0);
            pen.paragraph(if solved { lang.lesson_next() } else { text.task }, Style::new());
        };
        surround.draw(canvas, cx.layout, task, |_| {});
    }
}
