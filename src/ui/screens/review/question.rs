//! The position before a mistake, and a player's tries at a better move.

use std::time::Duration;

use crate::{
    learning::{Finding, Inquiry, Reply},
    rules::Slot,
    session::{Job, Refusal},
    settings::Lang,
    ui::widgets::{Choice, Cursor},
};

/// The time between the pieces of a refutation.
const PACE: Duration = Duration::from_millis(450);

pub(super) struct Question {
    pub finding: Finding,
    pub cursor: Cursor,
    pub state: State,
}

pub(super) enum State {
    Open,
    /// The last try was no legal move, for this reason.
    Refused(String),
    /// The engine has yet to judge this try.
    Tried(Slot),
    /// The try and what follows it, and how long that has been on show.
    Wrong {
        line: Vec<Slot>,
        loses: bool,
        time: Duration,
    },
    Right(Slot),
}

impl Question {
    /// The cursor starts on the move that was played, which is never the answer.
    pub fn new(finding: Finding) -> Self {
        Self {
            cursor: Cursor::at(finding.played),
            finding,
            state: State::Open,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Open | State::Refused(_))
    }

    pub fn attempt(&mut self, choice: Choice, lang: Lang) {
        let cell = match choice {
            Ok(cell) => cell,
            Err(words) => return self.state = State::Refused(words),
        };
        let position = &self.finding.before;
        self.state = match Slot::try_from(cell).and_then(|slot| position.joins(slot).and(Ok(slot)))
        {
            Ok(slot) => State::Tried(slot),
            Err(why) => State::Refused(lang.refusal(Refusal::Illegal(cell, why))),
        };
    }

    pub fn job(&self) -> Option<Job> {
        let State::Tried(slot) = self.state else {
            return None;
        };
        Some(Job::Learning(Inquiry::Attempt(
            self.finding.exercise(),
            slot,
        )))
    }

    pub fn judge(&mut self, slot: Slot, reply: Reply) {
        let time = Duration::ZERO;
        self.state = match reply {
            Reply::Solved | Reply::GoesOn(..) => State::Right(slot),
            Reply::Loses(line) => State::Wrong {
                line,
                loses: true,
                time,
            },
            Reply::TooSlow(line) => State::Wrong {
                line,
                loses: false,
                time,
            },
        };
    }

    pub fn elapse(&mut self, elapsed: Duration) {
        if let State::Wrong { time, .. } = &mut self.state {
            *time += elapsed;
        }
    }

    /// The pieces of a refutation that are on the board by now.
    pub fn pieces_shown(&self) -> usize {
        let State::Wrong { time, .. } = self.state else {
            return 0;
        };
        (time.div_duration_f32(PACE) as usize).saturating_add(1)
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let State::Wrong { line, time, .. } = &self.state else {
            return None;
        };
        let shown = self.pieces_shown();
        if shown >= line.len() {
            return None;
        }
        Some((PACE * shown as u32).saturating_sub(*time))
    }
}
