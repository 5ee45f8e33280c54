//! Stepping through games, and reviewing them.

mod view;

use crate::{
    board::{Arrow, Facing},
    engine::{Finding, Review, TurningPoint, Verdicts},
    rules::{Position, Slot},
    series::{Game, Series},
    session::{Answer, Job, Subject},
    ui::{
        input::{Gesture, Key, Target},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::Canvas,
    },
};

pub(in crate::ui) struct Replay {
    series: Series,
    /// The index of the game on show.
    index: usize,
    /// The number of its moves on show.
    shown: usize,
    /// The verdicts come in while the review is being read.
    review: Option<(Review, Verdicts)>,
    /// Whether the board shows a forced line, if there is one here, in place of the game.
    explains: bool,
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
    NextFinding,
    Explain,
    TryAgain,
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
            explains: false,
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
        self.start_review();
        self
    }

    fn game(&self) -> &Game {
        self.series.nth(self.index)
    }

    /// Opens at the turning point.
    fn start_review(&mut self) {
        let game = self.series.nth(self.index);
        let (review, _) =
            self.review.get_or_insert_with(|| (game.review(), Verdicts::new(game.positions())));
        self.explains = true;
        self.shown = match review.turning_point {
            TurningPoint::Mistake(turn) => turn + 1,
            TurningPoint::Attack { turn, .. } => turn,
            TurningPoint::None => game.moves().len(),
        };
    }

    fn review(&self) -> Option<&Review> {
        self.review.as_ref().map(|it| &it.0)
    }

    /// That of the last move on show.
    fn finding(&self) -> Option<&Finding> {
        self.review()?.finding(self.shown.checked_sub(1)?)
    }

    /// The forced win that the review speaks of here, and the position that it starts from.
    fn line(&self) -> Option<(Position, &[Slot])> {
        match &self.review()?.turning_point {
            TurningPoint::Attack { turn, line }
                if *turn == self.shown && self.finding().is_none() =>
            {
                Some((*self.game().rewound(*turn).position(), line))
            }
            _ => self.finding().map(|it| (it.before, &*it.line)),
        }
    }

    /// The number of moves up to the next finding, going round.
    fn next_finding(&self) -> Option<usize> {
        let mut ends =
            self.review()?.findings.iter().map(|it| it.turn + 1).filter(|&end| end != self.shown);
        ends.clone().find(|&end| end > self.shown).or(ends.next())
    }
}

impl Controls for Replay {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        use Action::{ShowGame, ShowMoves};
        let (lang, back, on) =
            (cx.lang, ShowMoves(self.shown.saturating_sub(1)), ShowMoves(self.shown + 1));
        let (earlier, later) = (ShowGame(self.index.saturating_sub(1)), ShowGame(self.index + 1));
        let steps = [(Key::Arrow(Arrow::Left), back), (Key::Arrow(Arrow::Right), on)];
        let keys =
            match self.review {
                // A review has more keys to list, so these share a place.
                Some(_) => Keymap::new().group(steps, lang.key_step(), Listed::Usually),
                None => Keymap::new()
                    .key(steps[0].0, back, lang.key_previous(), Listed::Always)
                    .key(steps[1].0, on, lang.key_next(), Listed::Always),
            };
        let keys = keys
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
        let why = if self.explains { lang.key_as_played() } else { lang.key_why() };
        keys.when(self.finding().is_some(), |keys| {
            keys.letter('t', Action::TryAgain, lang.key_try_again(), Listed::Always)
        })
        .when(self.line().is_some(), |keys| keys.letter('d', Action::Explain, why, Listed::Often))
        .when(self.next_finding().is_some(), |keys| {
            keys.letter('n', Action::NextFinding, lang.key_mistake(), Listed::Usually)
        })
        .when(self.review.is_none(), |keys| {
            keys.letter('a', Action::Review, lang.key_review(), Listed::Usually)
        })
        .unlisted([(Key::Char('a'), Action::Review)])
        .letter('p', Action::PlayOn, lang.key_play_on(), Listed::Often)
        .key(Key::Escape, Action::Back, lang.key_back(), Listed::Usually)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        self.remark = None;
        match action {
            Action::ShowMoves(moves) => {
                (self.shown, self.explains) = (moves.min(self.game().moves().len()), false)
            }
            Action::ShowGame(index) if index != self.index && index < self.series.number() => {
                (self.index, self.shown, self.review) = (index, 0, None);
            }
            Action::ShowGame(_) => {}
            Action::Review => self.start_review(),
            Action::NextFinding => (self.shown, self.explains) = (self.next_finding()?, true),
            Action::Explain => self.explains ^= true,
            Action::TryAgain => {
                return Some(Route::Practise(Subject::Retry(self.finding()?.clone().into())));
            }
            // No one wants to play on from just after a blunder.
            Action::PlayOn => {
                match Series::branch(self.game(), self.finding().map_or(self.shown, |it| it.turn)) {
                    Some(series) => return Some(Route::Begin(series)),
                    None => self.remark = Some(cx.lang.step_back_to_play()),
                }
            }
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
        self.review.as_ref()?.1.wanted().map(Job::Judge)
    }

    fn answer(&mut self, job: Job, answer: Answer, _: &Context) -> Option<Route> {
        if let (Some((_, verdicts)), Job::Judge(position), Answer::Advice(advice)) =
            (&mut self.review, job, answer)
        {
            verdicts.record(position, advice);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.view(canvas, cx);
    }
}
