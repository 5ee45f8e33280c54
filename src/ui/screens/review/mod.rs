//! The review of a game: it asks for a better move at each mistake, and says why the game was lost.

mod question;
mod view;

use std::time::Duration;

use question::{Question, State};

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
    stage: Stage,
    remark: Option<&'static str>,
}

enum Stage {
    /// The game as it was played.
    Stepping,
    Asking(Box<Question>),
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
            stage: Stage::Stepping,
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
                self.stage = Stage::Explaining;
            }
            TurningPoint::None => {}
        }
    }

    fn ask(&mut self, turn: usize) {
        if let Some(finding) = self.finding_at(turn) {
            self.stage = Stage::Asking(Question::new(finding.clone()).into());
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

    /// The index of the next mistake, going round.
    fn next_mistake(&self) -> Option<usize> {
        let shown = self.playback.shown();
        let turns = self.findings().iter().map(|finding| finding.turn);
        let mut others = turns.filter(|&turn| turn + 1 != shown);
        others.clone().find(|&turn| turn >= shown).or(others.next())
    }

    /// `None` if the move ends the game.
    fn match_with(&self, better: Slot) -> Option<Series> {
        let mut game = self.playback.game.rewound(self.finding()?.turn);
        game.play(better).ok()?;
        Series::branch(&game, game.moves().len())
    }

    fn question_keys(&self, question: &Question, lang: Lang) -> Keymap<Action> {
        let keys = match question.state {
            State::Open | State::Refused(_) => question.cursor.keys(lang, Action::Aim),
            State::Tried(_) => Keymap::new(),
            State::Wrong { .. } => Keymap::new()
                .key(
                    Key::Enter,
                    Action::TryAgain,
                    lang.key_try_again(),
                    Listed::Always,
                )
                .unlisted(Arrow::ALL.map(|arrow| (Key::Arrow(arrow), Action::TryAgain)))
                .unlisted([(Key::Char(':'), Action::Aim(Aim::Prompt))]),
            State::Right(slot) if self.match_with(slot).is_some() => Keymap::new().key(
                Key::Enter,
                Action::PlayOnWith(slot),
                lang.key_play_on(),
                Listed::Always,
            ),
            State::Right(_) => Keymap::new(),
        };
        let explain = match question.state {
            State::Right(_) => lang.key_why(),
            _ => lang.key_answer(),
        };
        let step = Action::ShowMoves(question.finding.turn);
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
        if matches!(self.stage, Stage::Explaining) {
            keys = keys.unlisted([(Key::Char('d'), Action::ShowMoves(self.playback.shown()))]);
        } else if self.finding().is_some() || self.attack().is_some() {
            keys = keys.letter('d', Action::Explain, lang.key_why(), Listed::Usually);
        }
        keys.letter('p', Action::PlayOn, lang.key_play_on(), Listed::Often)
    }

    fn question(&mut self) -> Option<&mut Question> {
        match &mut self.stage {
            Stage::Asking(question) => Some(question),
            Stage::Stepping | Stage::Explaining => None,
        }
    }

    fn is_typing(&self) -> bool {
        matches!(&self.stage, Stage::Asking(question) if question.cursor.is_typing())
    }
}

impl Controls for ReviewScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let lang = cx.lang;
        let mut keys = match &self.stage {
            _ if self.review.is_none() => Keymap::new(),
            Stage::Asking(question) if self.is_typing() => {
                return question.cursor.keys(lang, Action::Aim);
            }
            Stage::Asking(question) => self.question_keys(question, lang),
            Stage::Stepping | Stage::Explaining => self.stepping_keys(lang),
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
                self.stage = Stage::Stepping;
            }
            Action::Ask(turn) => self.ask(turn),
            Action::Aim(aim) => {
                let facing = self.playback.facing;
                let question = self.question()?;
                question.state = State::Open;
                let choice = question.cursor.aim(aim, facing, cx.lang)?;
                question.attempt(choice, cx.lang);
            }
            Action::TryAgain => self.question()?.state = State::Open,
            Action::Explain => self.stage = Stage::Explaining,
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
        let Some(question) = self.question() else {
            return self.act(Action::ShowMoves(self.playback.asked_by(gesture)?), cx);
        };
        if question.is_open() {
            question.state = State::Open;
            let choice = question.cursor.point(gesture, cx.settings)?;
            question.attempt(choice, cx.lang);
        } else if matches!(
            (&question.state, gesture),
            (State::Wrong { .. }, Gesture::Click(_))
        ) {
            question.state = State::Open;
        }
        None
    }

    fn takes(&self, _: char) -> bool {
        self.is_typing()
    }

    fn ignores_repeats(&self) -> bool {
        matches!(self.stage, Stage::Asking(_))
    }

    fn elapse(&mut self, time: Duration, _: &Context) {
        if let Some(question) = self.question() {
            question.elapse(time);
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        let Stage::Asking(question) = &self.stage else {
            return None;
        };
        question.next_tick()
    }

    fn job(&self) -> Option<Job> {
        if self.review.is_none() {
            return Some(Job::Review(self.playback.game.transcript()));
        }
        let Stage::Asking(question) = &self.stage else {
            return None;
        };
        question.job()
    }

    fn answer(&mut self, job: Job, answer: Answer, _: &Context) -> Option<Route> {
        match (job, answer) {
            (_, Answer::Review(review)) => self.open(review),
            (
                Job::Learning(Inquiry::Attempt(_, slot)),
                Answer::Learning(Response::Reply(reply)),
            ) => self.question()?.judge(slot, reply),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.view(canvas, cx);
    }
}
