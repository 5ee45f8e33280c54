//! Why a move is advised, in terms that a player can check on the board.

use super::{Advice, Verdict};
use crate::rules::{Outcome, Position};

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
    pub fn of(position: &Position, advice: Advice) -> Self {
        let (mover, mut after) = (position.mover(), *position);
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
