//! The review of a game: it asks for a better move at each mistake, and says why the game was lost.

mod quiz;
mod view;

use std::time::Duration;

use quiz::{Quiz, QuizState};

use super::playback::Playback;
use crate::{
    board::{Arrow, Facing},
    learning::{Finding, Inquiry, Response, Review, TurningPoint},
    rules::Slot,
    series::Series,
    session::{Answer, Job},
    settings::Lang,
    ui::{
        input::{Gesture, Key},
        keys::{Keymap, Listed},
        route::Route,
        screen::{Context, Controls, Screen},
        widgets::{Aim, Canvas},
    },
};

pub(in crate::ui) struct ReviewScreen {
    playback: Playback,
    /// `None` until the engine has been through the game.
    review: Option<Review>,
    mode: ReviewMode,
    remark: Option<&'static str>,
}

enum ReviewMode {
    /// The game as it was played.
    Stepping,
    Asking(Box<Quiz>),
    /// The forced win that the last move on show allowed or missed, or that begins after it.
    Explaining,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    ShowMoves(usize),
    /// About the move with this index.
    Ask(usize),
    Aim(Aim),
    TryAgain,
    Explain,
    /// From the position on show.
    PlayOn,
    /// With this in place of the mistake.
    PlayOnWith(Slot),
    Back,
}

impl ReviewScreen {
    pub fn new(series: &Series, index: usize, facing: Facing) -> Self {
        let mut playback = Playback::new(series, index, facing);
        playback.show(usize::MAX);
        Self {
            playback,
            review: None,
            mode: ReviewMode::Stepping,
            remark: None,
        }
    }

    fn open(&mut self, review: Review) {
        let turning_point = review.turning_point.clone();
        self.review = Some(review);
        match turning_point {
            TurningPoint::Mistake(turn) => self.ask(turn),
            TurningPoint::Attack { turn, .. } => {
                self.playback.show(turn);
                self.mode = ReviewMode::Explaining;
            }
            TurningPoint::None => {}
        }
    }

    fn ask(&mut self, turn: usize) {
        if let Some(finding) = self.finding_at(turn) {
            self.mode = ReviewMode::Asking(Quiz::new(finding.clone()).into());
            self.playback.show(turn + 1);
        }
    }

    fn findings(&self) -> &[Finding] {
        self.review.as_ref().map_or(&[], |review| &review.findings)
    }

    fn finding_at(&self, turn: usize) -> Option<&Finding> {
        self.review.as_ref()?.finding(turn)
    }

    /// The mistake being asked about, or the last move on show if that is one.
    fn finding(&self) -> Option<&Finding> {
        self.finding_at(self.playback.shown().checked_sub(1)?)
    }

    /// The winning attack, if it begins from the position on show.
    fn attack(&self) -> Option<&[Slot]> {
        match &self.review.as_ref()?.turning_point {
            TurningPoint::Attack { turn, line } if *turn == self.playback.shown() => Some(line),
            _ => None,
        }
    }

    /// The index of the next mistake other than the one on show. After the last comes the first.
    fn next_mistake(&self) -> Option<usize> {
        let shown = self.playback.shown();
        let turns = self.findings().iter().map(|finding| finding.turn);
        let others: Vec<_> = turns.filter(|&turn| turn + 1 != shown).collect();
        let later = others.iter().find(|&&turn| turn >= shown);
        later.or(others.first()).copied()
    }

    /// A new match that goes on from a better move in place of the mistake.
    /// `None` if that move ends the game.
    fn match_with(&self, better: Slot) -> Option<Series> {
        let mut game = self.playback.game.rewound(self.finding()?.turn);
        game.play(better).ok()?;
        Series::branch(&game, game.moves().len())
    }

    fn quiz_keys(&self, quiz: &Quiz, lang: Lang) -> Keymap<Action> {
        let keys = match quiz.state {
            QuizState::Open | QuizState::Refused(_) => quiz.cursor.keys(lang, Action::Aim),
            QuizState::Tried(_) => Keymap::new(),
            QuizState::Wrong { .. } => Keymap::new()
                .key(
                    Key::Enter,
                    Action::TryAgain,
                    lang.key_try_again(),
                    Listed::Always,
                )
                .unlisted(Arrow::ALL.map(|arrow| (Key::Arrow(arrow), Action::TryAgain)))
                .unlisted([(Key::Char(':'), Action::Aim(Aim::Prompt))]),
            QuizState::Right(slot) if self.match_with(slot).is_some() => Keymap::new().key(
                Key::Enter,
                Action::PlayOnWith(slot),
                lang.key_play_on(),
                Listed::Always,
            ),
            QuizState::Right(_) => Keymap::new(),
        };
        let explain = match quiz.state {
            QuizState::Right(_) => lang.key_why(),
            _ => lang.key_answer(),
        };
        let step = Action::ShowMoves(quiz.finding.turn);
        keys.letter('d', Action::Explain, explain, Listed::Always)
            .letter('v', step, lang.key_replay(), Listed::Often)
    }

    fn stepping_keys(&self, lang: Lang) -> Keymap<Action> {
        let mut keys = self.playback.keys(lang, Action::ShowMoves);
        if let Some(finding) = self.finding() {
            keys = keys.letter(
                't',
                Action::Ask(finding.turn),
                lang.key_try(),
                Listed::Usually,
            );
        }
        if matches!(self.mode, ReviewMode::Explaining) {
            keys = keys.unlisted([(Key::Char('d'), Action::ShowMoves(self.playback.shown()))]);
        } else if self.finding().is_some() || self.attack().is_some() {
            keys = keys.letter('d', Action::Explain, lang.key_why(), Listed::Usually);
        }
        keys.letter('p', Action::PlayOn, lang.key_play_on(), Listed::Often)
    }

    fn quiz(&mut self) -> Option<&mut Quiz> {
        match &mut self.mode {
            ReviewMode::Asking(quiz) => Some(quiz),
            ReviewMode::Stepping | ReviewMode::Explaining => None,
        }
    }

    fn is_typing(&self) -> bool {
        matches!(&self.mode, ReviewMode::Asking(quiz) if quiz.cursor.is_typing())
    }
}

impl Controls for ReviewScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        if self.review.is_none() {
            return Keymap::new().key(Key::Escape, Action::Back, lang.key_back(), Listed::Usually);
        }
        let mut keys = match &self.mode {
            ReviewMode::Asking(quiz) if quiz.cursor.is_typing() => {
                return quiz.cursor.keys(lang, Action::Aim);
            }
            ReviewMode::Asking(quiz) => self.quiz_keys(quiz, lang),
            ReviewMode::Stepping | ReviewMode::Explaining => self.stepping_keys(lang),
        };
        if let Some(turn) = self.next_mistake() {
            keys = keys.letter('n', Action::Ask(turn), lang.key_mistake(), Listed::Usually);
        }
        keys.key(Key::Escape, Action::Back, lang.key_back(), Listed::Usually)
    }

    fn act(&mut self, action: Action, cx: &Context) -> Option<Route> {
        self.remark = None;
        match action {
            Action::ShowMoves(moves) => {
                self.playback.show(moves);
                self.mode = ReviewMode::Stepping;
            }
            Action::Ask(turn) => self.ask(turn),
            Action::Aim(aim) => {
                let facing = self.playback.facing;
                let quiz = self.quiz()?;
                quiz.state = QuizState::Open;
                let choice = quiz.cursor.aim(aim, facing, cx.lang)?;
                quiz.attempt(choice, cx.lang);
            }
            Action::TryAgain => self.quiz()?.state = QuizState::Open,
            Action::Explain => self.mode = ReviewMode::Explaining,
            Action::PlayOn => {
                // No one wants to play on from just after a blunder.
                let moves = self
                    .finding()
                    .map_or(self.playback.shown(), |finding| finding.turn);
                match self.playback.play_on(moves) {
                    Some(route) => return Some(route),
                    None => self.remark = Some(cx.lang.step_back_to_play()),
                }
            }
            Action::PlayOnWith(slot) => return self.match_with(slot).map(Route::Play),
            Action::Back => return Some(Route::Back),
        }
        None
    }
}

impl Screen for ReviewScreen {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        self.review.as_ref()?;
        let Some(quiz) = self.quiz() else {
            let moves = self.playback.asked_by(gesture)?;
            return self.act(Action::ShowMoves(moves), cx);
        };
        if quiz.is_open() {
            quiz.state = QuizState::Open;
            let choice = quiz.cursor.point(gesture, cx.settings)?;
            quiz.attempt(choice, cx.lang);
        } else if let QuizState::Wrong { .. } = quiz.state
            && let Gesture::Click(_) = gesture
        {
            quiz.state = QuizState::Open;
        }
        None
    }

    fn takes(&self, _: char) -> bool {
        self.is_typing()
    }

    fn ignores_repeats(&self) -> bool {
        matches!(self.mode, ReviewMode::Asking(_))
    }

    fn elapse(&mut self, time: Duration, _: &Context) {
        if let Some(quiz) = self.quiz()
            && let QuizState::Wrong { refutation, .. } = &mut quiz.state
        {
            refutation.elapse(time);
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        let ReviewMode::Asking(quiz) = &self.mode else {
            return None;
        };
        let QuizState::Wrong { refutation, .. } = &quiz.state else {
            return None;
        };
        refutation.next_tick()
    }

    fn job(&self) -> Option<Job> {
        if self.review.is_none() {
            return Some(Job::Review(self.playback.game.transcript()));
        }
        let ReviewMode::Asking(quiz) = &self.mode else {
            return None;
        };
        quiz.job()
    }

    fn answer(&mut self, job: Job, answer: Answer, _: &Context) -> Option<Route> {
        match (job, answer) {
            (_, Answer::Review(review)) => self.open(review),
            (
                Job::Learning(Inquiry::Attempt(_, slot)),
                Answer::Learning(Response::Reply(reply)),
            ) => self.quiz()?.judge(slot, reply),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.view(canvas, cx);
    }
}
