//! What can be asked of a match, and how it answers.

use super::Warning;
use crate::{
    engine::Level,
    learning::{Hint, RefusedTry},
    rules::{Cell, Colour, IllegalMove, Position, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Place(Cell),
    /// Plays a move that the safety net has held back in this turn.
    Insist(Slot),
    Undo,
    Redo,
    Resign,
    Restart,
    NextGame,
    Rematch,
    /// A rematch that does not wait for the game to end.
    NewMatch,
    ChangePartners,
    /// Begins a match against the next level, when that is on offer.
    Promote,
    Hint,
    /// Asks why the safety net held a move back.
    ShowDanger,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    /// The game went on from the move with this index: by moves, by a forfeit, or by both.
    WentOn {
        from: usize,
    },
    /// These moves were taken back. There are none if it was a resignation.
    TookBack(Vec<Slot>),
    /// The board is empty.
    Began,
    /// The match has a job for the engine, whose answer will be the hint.
    SeekingHint,
    Hint(Hint),
    /// The safety net did not play this move. Only insisting will.
    HeldBack(Warning),
    /// The player thought better of it.
    Withdrawn(Slot),
    /// That move, and the loss that would follow it.
    Danger(Vec<Slot>),
    /// A run of wins has earned this level of the computer.
    Offer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    Illegal(Cell, IllegalMove),
    /// The slot has a piece of this colour.
    Taken(Cell, Colour),
    ComputersTurn,
    NothingToUndo,
    LostOnTime,
    NothingToRedo,
    HintInDoubles,
    GameOver,
    GameNotOver,
    ReviewOnTheClock,
    MatchOver,
    NotDoubles,
    NothingHeldBack,
    NoLevelOnOffer,
}

impl Refusal {
    pub fn illegal(position: &Position, cell: Cell, why: IllegalMove) -> Self {
        let owner = Slot::try_from(cell)
            .ok()
            .and_then(|slot| position.piece_at(slot));
        match (why, owner) {
            (IllegalMove::Taken, Some(owner)) => Self::Taken(cell, owner),
            _ => Self::Illegal(cell, why),
        }
    }
}

impl From<RefusedTry> for Refusal {
    fn from(refused: RefusedTry) -> Self {
        match refused {
            RefusedTry::Illegal(position, cell, why) => Self::illegal(&position, cell, why),
            RefusedTry::NothingToSolve => Self::GameOver,
        }
    }
}
