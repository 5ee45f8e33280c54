//! Stepping through games, and reviewing them.

use crate::{
    engine::{Advice, Review},
    rules::Position,
    series::{Game, Series},
    session::Job,
    settings::Lang,
    ui::{
        action::Action,
        event::{Arrow, Input, Key, Target},
    },
};

pub(in crate::ui) struct Replay {
    pub series: Series,
    /// The index of the game on show.
    pub index: usize,
    /// The number of its moves on show.
    pub shown: usize,
    pub review: Option<Review>,
    /// Whether the review, if it is incomplete, is going on.
    running: bool,
}

impl Replay {
    pub fn new(series: Series, index: usize) -> Self {
        Self { series, index, shown: 0, review: None, running: false }
    }

    pub fn reviewed(mut self) -> Self {
        self.shown = self.game().moves().len();
        self.start_review();
        self
    }

    pub fn game(&self) -> &Game {
        self.series.nth(self.index)
    }

    /// The game as it stands on the screen.
    pub fn so_far(&self) -> Game {
        let game = self.game();
        if self.shown == game.moves().len() { game.clone() } else { game.rewound(self.shown) }
    }

    pub fn job(&self) -> Option<Job> {
        self.review.as_ref().filter(|_| self.running)?.wanted().map(Job::Judge)
    }

    pub fn answer(&mut self, position: Position, advice: Advice) {
        let Some(review) = &mut self.review else { return };
        review.record(position, advice);
        // The last mistake is the one that decided the game.
        if review.wanted().is_none() {
            let decisive = review.mistakes().last();
            self.shown = decisive.map_or(self.game().moves().len(), |turn| turn + 1);
        }
    }

    fn start_review(&mut self) {
        let game = self.series.nth(self.index);
        self.review.get_or_insert_with(|| Review::new(game.first().colour(), game.moves()));
        self.running = true;
    }

    pub fn update(&mut self, input: &Input, lang: Lang) -> Option<Action> {
        let moves = self.game().moves().len();
        let key = match *input {
            Input::Key(key) => key,
            Input::Click(Target::Row(turn)) => {
                self.shown = moves.min(turn + 1);
                return None;
            }
            _ => return None,
        };
        match key {
            Key::Escape if self.job().is_some() => {
                self.running = false;
                return Some(Action::Say(lang.review_stopped().into()));
            }
            Key::Escape => return Some(Action::Close),
            Key::Arrow(Arrow::Right) | Key::Enter => self.shown = moves.min(self.shown + 1),
            Key::Arrow(Arrow::Left) | Key::Backspace => self.shown = self.shown.saturating_sub(1),
            Key::Home => self.shown = 0,
            Key::End => self.shown = moves,
            Key::Arrow(Arrow::Down) | Key::PageDown => self.go_to(self.index + 1),
            Key::Arrow(Arrow::Up) | Key::PageUp => self.go_to(self.index.saturating_sub(1)),
            Key::Char('a') => self.start_review(),
            Key::Char('n') => {
                let mut after = self.review.as_ref()?.mistakes().map(|turn| turn + 1).peekable();
                let first = *after.peek()?;
                self.shown = after.find(|&shown| shown > self.shown).unwrap_or(first);
            }
            Key::Char('p') => {
                let series = Series::branch(self.game(), self.shown);
                return Some(
                    series.map_or_else(
                        || Action::Say(lang.step_back_to_play().into()),
                        Action::PlayOn,
                    ),
                );
            }
            _ => {}
        }
        None
    }

    fn go_to(&mut self, index: usize) {
        if index != self.index && index < self.series.number() {
            (self.index, self.shown, self.review) = (index, 0, None);
        }
    }
}
