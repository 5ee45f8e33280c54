//! Stepping through games, and reviewing them.

use crate::{
    board::{Arrow, Scene},
    engine::{Advice, Mark, Review},
    series::{Game, Series},
    session::Job,
    settings::Lang,
    ui::{
        input::{Gesture, Key, Target},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Banner, Canvas, Players, Surround, moves},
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
        Self { series, index, shown: 0, review: None, running: false, remark: None }
    }

    pub fn of_last_game(series: Series) -> Self {
        let last = series.number() - 1;
        Self::new(series, last)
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
        let Gesture::Click(Target::Row(turn)) = gesture else { return None };
        self.act(Action::ShowMoves(turn + 1), cx)
    }

    fn job(&self) -> Option<Job> {
        self.review.as_ref().filter(|_| self.running)?.wanted().map(Job::Judge)
    }

    fn answer(&mut self, job: Job, advice: Advice, _: Lang) {
        let (Some(review), Job::Judge(position)) = (&mut self.review, job) else { return };
        review.record(position, advice);
        // The last mistake is the one that decided the game.
        if review.wanted().is_none() {
            let decisive = review.mistakes().last();
            self.shown = decisive.map_or(self.game().moves().len(), |turn| turn + 1);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (lang, layout, whole, accent) =
            (cx.lang, cx.layout, self.game(), canvas.theme.palette.accent);
        let game = &if self.shown == whole.moves().len() {
            whole.clone()
        } else {
            whole.rewound(self.shown)
        };
        let mark = self.shown.checked_sub(1).and_then(|turn| self.review.as_ref()?.mark(turn));
        let scene = Scene {
            last: game.moves().last().copied(),
            ghost: mark.and_then(Mark::better).map(|better| (better, !game.position().mover())),
            mark_threats: cx.settings.mark_threats,
            ..Scene::new(*game.position())
        };
        canvas.board(&layout.grid, &scene);
        let title = if self.review.is_some() { lang.review_title() } else { lang.replay_title() };
        let progress = lang.move_of(self.shown, whole.moves().len());
        let surround = Surround {
            heading: lang.game_number(self.index + 1, Some(self.series.number())),
            banner: match game.ending() {
                Some(ending) => Banner::result(canvas, layout, game, ending),
                None if layout.is_stacked() => {
                    Banner(format!("{title} · {progress}"), String::new(), accent)
                }
                None => Banner(title.into(), progress, accent),
            },
            message: self.remark.map_or_else(|| self.message(lang, game, mark), String::from),
            typing: false,
        };
        let free = surround.draw(canvas, layout);
        let mut pen = canvas.pen(free);
        Players { game, facing: scene.facing, score: None }.draw(&mut pen, layout);
        moves::draw(pen.canvas, pen.area, whole, self.shown, self.review.as_ref());
    }
}
