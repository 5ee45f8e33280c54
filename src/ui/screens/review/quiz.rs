//! The position before a mistake, and a player's tries at a better move.

use crate::{
    learning::{Finding, Inquiry, Reply},
    rules::{Cell, Slot},
    session::{Job, Refusal},
    settings::Lang,
    ui::screens::refutation::Refutation,
    ui::widgets::{Choice, Cursor},
};

pub(super) struct Quiz {
    pub finding: Finding,
    pub cursor: Cursor,
    pub state: QuizState,
}

pub(super) enum QuizState {
    Open,
    /// The last try was no legal move, for this reason.
    Refused(String),
    /// The engine has yet to judge this try.
    Tried(Slot),
    Wrong {
        refutation: Refutation,
        /// Whether the try loses the game, rather than only letting a win slip.
        loses: bool,
    },
    Right(Slot),
}

impl Quiz {
    /// The cursor starts on the move that was played, which is never the answer.
    pub fn new(finding: Finding) -> Self {
        Self {
            cursor: Cursor::at(finding.played),
            finding,
            state: QuizState::Open,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, QuizState::Open | QuizState::Refused(_))
    }

    pub fn attempt(&mut self, choice: Choice, lang: Lang) {
        self.state = match choice {
            Ok(cell) => match self.legal_slot(cell) {
                Ok(slot) => QuizState::Tried(slot),
                Err(why) => QuizState::Refused(lang.refusal(why)),
            },
            Err(words) => QuizState::Refused(words),
        };
    }

    fn legal_slot(&self, cell: Cell) -> Result<Slot, Refusal> {
        let illegal = |why| Refusal::Illegal(cell, why);
        let slot = Slot::try_from(cell).map_err(illegal)?;
        self.finding.before.joins(slot).map_err(illegal)?;
        Ok(slot)
    }

    pub fn job(&self) -> Option<Job> {
        let QuizState::Tried(slot) = self.state else {
            return None;
        };
        Some(Job::Learning(Inquiry::Attempt(
            self.finding.exercise(),
            slot,
        )))
    }

    pub fn judge(&mut self, slot: Slot, reply: Reply) {
        self.state = match reply {
            Reply::Solved | Reply::GoesOn(..) => QuizState::Right(slot),
            Reply::Loses(line) => QuizState::Wrong {
                refutation: Refutation::new(line),
                loses: true,
            },
            Reply::TooSlow(line) => QuizState::Wrong {
                refutation: Refutation::new(line),
                loses: false,
            },
        };
    }
}
