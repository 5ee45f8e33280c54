//! Why a move is advised, in terms that a player can check on the board.

use super::finding::HORIZON;
use crate::{
    engine::{Advice, Verdict, forced},
    rules::{Outcome, Position, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub slot: Slot,
    pub reason: Reason,
    /// The pieces that the win takes, if it is near.
    pub pieces: Option<usize>,
}

impl Hint {
    pub fn new(position: &Position, advice: Advice) -> Self {
        let pieces = (1..=HORIZON).find(|&pieces| forced::wins_with(position, advice.slot, pieces));
        Self {
            slot: advice.slot,
            reason: Reason::of(position, advice),
            pieces,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Wins,
    Blocks,
    TwoThreats,
    EdgeThreat,
    /// Nothing shows at once; the verdict is all that there is to say.
    Keeps(Verdict),
}

impl Reason {
    fn of(position: &Position, advice: Advice) -> Self {
        let mover = position.mover();
        let mut after = *position;
        if after.play(advice.slot).is_ok() && matches!(after.outcome(), Some(Outcome::Won(..))) {
            Self::Wins
        } else if position.threats(!mover).any(|slot| slot == advice.slot) {
            Self::Blocks
        } else if advice.verdict != Verdict::Win {
            Self::Keeps(advice.verdict)
        } else if after.threats(mover).count() > 1 {
            Self::TwoThreats
        } else if after.threats(mover).any(|slot| slot.edge_of().is_some()) {
            Self::EdgeThreat
        } else {
            Self::Keeps(Verdict::Win)
        }
    }
}
