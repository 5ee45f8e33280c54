//! The two hints of an exercise: what to look for, and then the move.

use super::{Exercise, Goal};
use crate::rules::{Position, Slot, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RightMove {
    pub nudge: Nudge,
    pub slot: Slot,
}

impl RightMove {
    pub fn find(exercise: &Exercise) -> Option<Self> {
        let slot = exercise.solution()?;
        let nudge = Nudge::towards(exercise, slot)?;
        Some(Self { nudge, slot })
    }
}

/// What a right move does, in terms that a learner can check on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nudge {
    AnySlot,
    /// It wins at once, on an inner slot.
    Finish(Win),
    /// It closes a ring on the edge, or leaves only that to do.
    EdgeRing,
    Block,
    TwoThreats,
    /// It makes one threat, which the opponent must block.
    Threaten(Win),
    /// It begins a win, but makes no threat yet.
    Prepare,
    /// It defends before the opponent has a threat.
    Forestall,
}

impl Nudge {
    fn towards(exercise: &Exercise, slot: Slot) -> Option<Self> {
        let position = &exercise.position;
        let mover = position.mover();
        if let Some(win) = position.win_at(slot, mover) {
            if slot.edge_of().is_some() {
                return Some(Self::EdgeRing);
            }
            return Some(Self::Finish(win));
        }
        if position.threats(!mover).any(|threat| threat == slot) {
            return Some(Self::Block);
        }
        match exercise.goal {
            Goal::Place => Some(Self::AnySlot),
            Goal::Hold { .. } | Goal::Better { .. } => Some(Self::Forestall),
            Goal::Win(_) => Self::attack(*position, slot),
        }
    }

    fn attack(mut position: Position, slot: Slot) -> Option<Self> {
        let mover = position.mover();
        position.play(slot).ok()?;
        let threats: Vec<Slot> = position.threats(mover).collect();
        match threats[..] {
            [] => Some(Self::Prepare),
            [threat] if threat.edge_of().is_some() => Some(Self::EdgeRing),
            [threat] => position.win_at(threat, mover).map(Self::Threaten),
            _ => Some(Self::TwoThreats),
        }
    }
}
