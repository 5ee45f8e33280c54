//! Stepping through games, and reviewing them.

use ratatui::layout::Rect;

use crate::{
    board::{Arrow, Facing, Scene},
    engine::{Advice, Mark, Review},
    series::{Game, Series},
    session::Job,
    settings::Lang,
    ui::{
        input::{Gesture, Key, Target},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Canvas, Cards, Pen, Surround, moves},
    },
};

pub(in crate::ui) struct Replay {
    series: Series,
    /// The index of the game on show.
    index: usize,
    /// The number of its moves on show.
    shown: usize,
    review: Option<Review>,
    /// Whether the review, if it is incomplete, is going on.
    running: bool,
    remark: Option<&'static str>,
    facing: Facing,
    /// Whether this looks back through a game still being played, which gets no help from the engine.
    in_play: bool,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    ShowMoves(usize),
    ShowGame(usize),
    Review,
    StopReview,
    PlayOn,
    Back,
}

impl Replay {
    pub fn new(series: Series, index: usize) -> Self {
        Self {
            series,
            index,
            shown: 0,
            review: None,
            running: false,
            remark: None,
            facing: Facing::default(),
            in_play: false,
        }
    }

    /// The match's current game: from its start if it has ended, and else from one move ago.
    pub fn look_back(series: Series, facing: Facing) -> Self {
        let (last, in_play) = (series.number() - 1, series.game().ending().is_none());
        let shown = if in_play { series.game().moves().len().saturating_sub(1) } else { 0 };
        Self { shown, facing, in_play, ..Self::new(series, last) }
    }

    pub fn reviewed(mut self) -> Self {
        self.shown = self.game().moves().len();
        self.start_review();
        self
    }

    fn game(&self) -> &Game {
        self.series.nth(self.index)
    }

    fn start_review(&mut self) {
        let game = self.series.nth(self.index);
        self.review.get_or_insert_with(|| Review::new(game.first().colour(), game.moves()));
        self.running = true;
    }

    /// The number of moves up to the next mistake, going round.
    fn next_mistake(&self) -> Option<usize> {
        let ends = || self.review.iter().flat_map(Review::mistakes).map(|turn| turn + 1);
        ends().find(|&end| end > self.shown).or(ends().next())
    }

    fn message(&self, lang: Lang, game: &Game, mark: Option<Mark>) -> String {
        let last = game.moves().last().copied();
        match (&self.review, last.zip(mark), game.ending()) {
            (Some(review), ..) if self.job().is_some() => {
                let (done, total) = review.progress();
                lang.reviewing(done, total)
            }
            (Some(review), ..)
                if self.shown == self.game().moves().len() && review.is_spotless() =>
            {
                lang.no_mistakes().into()
            }
            (_, Some((slot, mark)), _) => lang.mark(slot, mark),
            (_, _, Some(ending)) => lang.explanation(game, ending),
            _ => last
                .and_then(|slot| Some(lang.joins(slot, slot.ends(!game.position().mover())?)))
                .unwrap_or_else(|| lang.replay_keys().into()),
        }
    }
}

impl Controls for Replay {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        use Action::{ShowGame, ShowMoves};
        let (lang, back, on) =
            (cx.lang, ShowMoves(self.shown.saturating_sub(1)), ShowMoves(self.shown + 1));
        let (earlier, later) = (ShowGame(self.index.saturating_sub(1)), ShowGame(self.index + 1));
        let keys = Keymap::new()
            .key(Key::Arrow(Arrow::Left), back, lang.key_previous(), Listed::Always)
            .key(Key::Arrow(Arrow::Right), on, lang.key_next(), Listed::Always)
            .group(
                [(Key::Home, ShowMoves(0)), (Key::End, ShowMoves(usize::MAX))],
                lang.key_ends(),
                Listed::InHelp,
            )
            .unlisted([
                (Key::Backspace, back),
                (Key::Enter, on),
                (Key::PageUp, earlier),
                (Key::PageDown, later),
            ])
            .when(self.series.number() > 1, |keys| {
                let games = [(Key::Arrow(Arrow::Up), earlier), (Key::Arrow(Arrow::Down), later)];
                keys.group(games, lang.key_game(), Listed::Often)
            });
        if self.in_play {
            let back = [(Key::Escape, Action::Back), (Key::Char('v'), Action::Back)];
            return keys.group(back, lang.key_back(), Listed::Always);
        }
        let leave = if self.job().is_some() { Action::StopReview } else { Action::Back };
        match self.next_mistake() {
            Some(end) => keys
                .letter('n', ShowMoves(end), lang.key_mistake(), Listed::Usually)
                .unlisted([(Key::Char('a'), Action::Review)]),
            None => keys.letter('a', Action::Review, lang.key_review(), Listed::Usually),
        }
        .letter('p', Action::PlayOn, lang.key_play_on(), Listed::Often)
        .key(Key::Escape, leave, lang.key_back(), Listed::Usually)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        self.remark = None;
        match action {
            Action::ShowMoves(moves) => self.shown = moves.min(self.game().moves().len()),
            Action::ShowGame(index) if index != self.index && index < self.series.number() => {
                (self.index, self.shown, self.review) = (index, 0, None);
            }
            Action::ShowGame(_) => {}
            Action::Review => self.start_review(),
            Action::StopReview => {
                (self.running, self.remark) = (false, Some(cx.lang.review_stopped()))
            }
            Action::PlayOn => match Series::branch(self.game(), self.shown) {
                Some(series) => return Some(Route::Begin(series)),
                None => self.remark = Some(cx.lang.step_back_to_play()),
            },
            Action::Back => return Some(Route::Back),
        }
        None
    }
}

impl Screen for Replay {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        match gesture {
            Gesture::Click(Target::Row(turn)) => self.act(Action::ShowMoves(turn + 1), cx),
            Gesture::Scroll(arrow) => {
                self.act(Action::ShowMoves(arrow.nudge(self.shown, usize::MAX)), cx)
            }
            _ => None,
        }
    }

    fn keeps_clocks_running(&self) -> bool {
        self.in_play
            && self.series.game().running_clock().is_some()
            && self.series.computer_to_move().is_none()
    }

    fn job(&self) -> Option<Job> {
        self.review.as_ref().filter(|_| self.running)?.wanted().map(Job::Judge)
    }

    fn answer(&mut self, job: Job, advice: Advice, _: &Context) {
        let (Some(review), Job::Judge(position)) = (&mut self.review, job) else { return };
        review.record(position, advice);
        // The last mistake is the one that decided the game.
        if review.wanted().is_none() {
            let decisive = review.mistakes().last();
            self.shown = decisive.map_or(self.game().moves().len(), |turn| turn + 1);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (lang, layout, whole) = (cx.lang, cx.layout, self.game());
        let game = &if self.shown == whole.moves().len() {
            whole.clone()
        } else {
            whole.rewound(self.shown)
        };
        let mark = self.shown.checked_sub(1).and_then(|turn| self.review.as_ref()?.mark(turn));
        let better = mark.and_then(Mark::better);
        let scene = Scene {
            facing: self.facing,
            last: game.moves().last().copied(),
            cursor: better.map(|slot| slot.cell()),
            mover: better.map(|_| !game.position().mover()),
            mark_threats: cx.settings.mark_threats,
            ..Scene::new(*game.position())
        };
        canvas.board(&layout.grid, &scene);
        let title = if self.review.is_some() { lang.review_title() } else { lang.replay_title() };
        let progress = format!("{title} · {}", lang.move_of(self.shown, whole.moves().len()));
        let cards = Cards { game, facing: self.facing, score: None };
        let headline = match game.ending() {
            Some(_) => cards.headline(canvas, layout.page.width - 2),
            None => (progress.clone(), canvas.theme.palette.accent.reversed()),
        };
        let mut message = self.remark.map_or_else(|| self.message(lang, game, mark), String::from);
        if self.keeps_clocks_running() {
            message = format!("{message}\n{}", lang.clock_runs());
        }
        let heading =
            [Some(self.series.number()), None].map(|of| lang.game_number(self.index + 1, of));
        let above = |pen: &mut Pen| {
            if !layout.is_stacked() {
                pen.canvas.write(
                    Rect { y: pen.area.y - 1, ..pen.area },
                    &progress,
                    pen.canvas.theme.palette.accent.bold(),
                );
            }
            cards.draw(pen, layout);
        };
        let below = |pen: &mut Pen| {
            moves::draw(pen.canvas, pen.area, whole, self.shown, self.review.as_ref())
        };
        Surround { heading, headline, message: &message, typing: false }
            .draw(canvas, layout, above, below);
    }
}
