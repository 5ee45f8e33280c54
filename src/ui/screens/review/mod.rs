//! The review of a game: it asks for a better move at each mistake, and says why the game was lost.

mod author;
mod keys;
mod view;

use std::time::Duration;

use super::{learner::Learner, playback::Playback};
use crate::{
    board::Facing,
    learning::{
        Course, Defence, Finding, Judgement, Prospect, Review, Transcript, TurningPoint, Victory,
    },
    rules::Slot,
    series::Series,
    session::{Job, JobResult},
    ui::{
        Context, Controls, Gesture, Keymap, Route, Screen,
        widgets::{Aim, Canvas, Cursor},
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
    /// The position before the last move on show, in which to try for a better one.
    Asking(Box<Learner>),
    /// The same position, with a right answer.
    Found {
        better: Slot,
        only_delays: bool,
        defence: Option<Defence>,
    },
    Explaining(Topic),
}

/// A win to show, move by move.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Topic {
    /// The one that the last move on show allowed.
    Allowed,
    /// The one that it missed.
    Missed,
    /// The one that it allowed, as it fails against the better move.
    Defence,
    /// What the loser had, in place of giving up.
    Forfeit,
    /// The one that could be forced from the position on show, in a game that no mistake lost.
    Attack,
    /// The one that ended the game.
    Victory,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Action {
    ShowMoves(usize),
    /// About the move with this index.
    Ask(usize),
    Aim(Aim),
    Hint,
    Explain(Topic),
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
                self.mode = ReviewMode::Explaining(Topic::Attack);
            }
            TurningPoint::Forfeit(_) => self.explain(Topic::Forfeit),
            TurningPoint::None => {}
        }
    }

    fn ask(&mut self, turn: usize) {
        if let Some(finding) = self.finding_at(turn) {
            // The move that was played is never the answer, so the cursor starts there.
            let cursor = Cursor::at(finding.played);
            let learner = Learner::new(Course::retry(finding.clone()), cursor);
            self.mode = ReviewMode::Asking(learner.into());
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
        if matches!(self.mode, ReviewMode::Explaining(Topic::Forfeit)) {
            return None;
        }
        self.finding_at(self.playback.shown().checked_sub(1)?)
    }

    /// The winning attack, if it begins from the position on show.
    fn attack(&self) -> Option<&[Slot]> {
        match &self.review.as_ref()?.turning_point {
            TurningPoint::Attack { turn, line } if *turn == self.playback.shown() => Some(line),
            _ => None,
        }
    }

    fn prospect(&self) -> Option<&Prospect> {
        match &self.review.as_ref()?.turning_point {
            TurningPoint::Forfeit(prospect) => Some(prospect),
            _ => None,
        }
    }

    fn victory(&self) -> Option<&Victory> {
        self.review.as_ref()?.victory.as_ref()
    }

    /// What to explain first about the position on show. Why a game was lost comes before how it could have been won.
    fn first_topic(&self) -> Option<Topic> {
        let is_found = matches!(self.mode, ReviewMode::Found { .. });
        match self.finding() {
            // Whoever has just found a win asks why it wins.
            Some(finding) if is_found && finding.missed.is_some() => Some(Topic::Missed),
            Some(finding) if finding.allowed.is_some() => Some(Topic::Allowed),
            Some(_) => Some(Topic::Missed),
            None => self.attack().map(|_| Topic::Attack),
        }
    }

    fn explain(&mut self, topic: Topic) {
        if matches!(topic, Topic::Victory | Topic::Forfeit) {
            self.playback.show(usize::MAX);
        }
        self.mode = ReviewMode::Explaining(topic);
    }

    /// The index of the next mistake other than the one on show. After the last comes the first.
    fn next_mistake(&self) -> Option<usize> {
        let shown = self.playback.shown();
        let turns = self.findings().iter().map(|finding| finding.turn);
        let on_show = self.finding().map(|finding| finding.turn);
        let others: Vec<_> = turns.filter(|&turn| Some(turn) != on_show).collect();
        let later = others.iter().find(|&&turn| turn >= shown);
        later.or(others.first()).copied()
    }

    /// A what-if that goes on from a better move in place of the mistake.
    /// `None` if that move ends the game.
    fn what_if_with(&self, better: Slot) -> Option<Series> {
        let mut game = self.playback.game.rewound(self.finding()?.turn);
        game.play(better).ok()?;
        Series::branch(&game, game.moves().len())
    }

    fn learner(&self) -> Option<&Learner> {
        match &self.mode {
            ReviewMode::Asking(learner) => Some(learner),
            _ => None,
        }
    }

    fn learner_mut(&mut self) -> Option<&mut Learner> {
        match &mut self.mode {
            ReviewMode::Asking(learner) => Some(learner),
            _ => None,
        }
    }
}

impl Controls for ReviewScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        self.keymap(cx.lang)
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
                self.learner_mut()?.aim(aim, facing, cx.lang);
            }
            Action::Hint => self.learner_mut()?.ask_for_hint(cx.lang),
            Action::Explain(topic) => self.explain(topic),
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
            Action::PlayOnWith(slot) => return self.what_if_with(slot).map(Route::WhatIf),
            Action::Back => return Some(Route::Back),
        }
        None
    }
}

impl Screen for ReviewScreen {
    fn gesture(&mut self, gesture: Gesture, cx: &Context) -> Option<Route> {
        self.review.as_ref()?;
        match &mut self.mode {
            ReviewMode::Asking(learner) => learner.point(gesture, cx),
            ReviewMode::Found { .. } => {}
            ReviewMode::Stepping | ReviewMode::Explaining(_) => {
                let moves = self.playback.asked_by(gesture)?;
                return self.act(Action::ShowMoves(moves), cx);
            }
        }
        None
    }

    fn takes(&self, _: char) -> bool {
        self.learner()
            .is_some_and(|learner| learner.cursor.is_typing())
    }

    fn ignores_repeats(&self) -> bool {
        matches!(self.mode, ReviewMode::Asking(_) | ReviewMode::Found { .. })
    }

    fn elapse(&mut self, time: Duration, _: &Context) {
        if let Some(learner) = self.learner_mut() {
            learner.elapse(time);
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        self.learner()?.next_tick()
    }

    fn job(&self) -> Option<Job> {
        if self.review.is_none() {
            return Some(Job::Review(Transcript::of(&self.playback.game)));
        }
        self.learner()?.job()
    }

    fn take_result(&mut self, job: Job, result: JobResult, cx: &Context) -> Option<Route> {
        if let JobResult::Review(review) = result {
            self.open(*review);
            return None;
        }
        let learner = self.learner_mut()?;
        let tried = learner.course.tried();
        let judgement = learner.take_result(job, result)?;
        // One right move ends the question. The rest of a win can be played out as a what-if.
        let (only_delays, defence) = match judgement {
            Judgement::Solved | Judgement::GoesOn(..) => (false, None),
            Judgement::Defends {
                only_delays,
                defence,
            } => (only_delays, defence),
            Judgement::Loses(_) | Judgement::TooSlow(_) => {
                if learner.refutation.is_none() {
                    learner.remark = Some(cx.lang.judgement(&learner.course, &judgement));
                }
                return None;
            }
        };
        self.mode = ReviewMode::Found {
            better: tried?,
            only_delays,
            defence,
        };
        None
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.view(canvas, cx);
    }
}
