//! Why a move is advised, in terms that a player can check on the board.

use super::outlook::HORIZON;
use crate::{
    engine::{Advice, Verdict, forced},
    rules::{Colour, Outcome, Position, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub slot: Slot,
    pub reason: Reason,
    /// The pieces that the win takes, if it is near.
    pub pieces: Option<usize>,
}

impl Hint {
    /// The advice stands, unless exact search finds that it passes over a short win, or allows a short
    /// loss sooner than it must. The engine may do either, for lack of time or to set a trap.
    pub fn new(position: &Position, advice: Advice) -> Self {
        if let Some(pieces) = forced::quickest_win(position, HORIZON) {
            let mut moves = [advice.slot].into_iter().chain(position.legal_slots());
            let wins = |&slot: &Slot| forced::wins_with(position, slot, pieces);
            let slot = moves.find(wins).unwrap_or(advice.slot);
            return Self {
                pieces: Some(pieces),
                ..Self::of(position, slot, Verdict::Win)
            };
        }
        let Some(loses_in) = forced::allows(position, advice.slot, HORIZON) else {
            return Self::of(position, advice.slot, advice.verdict);
        };
        let (slot, pieces) = match forced::best_defence(position, HORIZON) {
            Some((defence, None)) => return Self::of(position, defence, advice.verdict),
            Some((defence, Some(longest))) if longest > loses_in => (defence, longest),
            _ => (advice.slot, loses_in),
        };
        let winner = !position.mover();
        let at = position.threats(winner).find(|&threat| threat != slot);
        Self {
            slot,
            reason: Reason::Lost { winner, pieces, at },
            pieces: None,
        }
    }

    fn of(position: &Position, slot: Slot, verdict: Verdict) -> Self {
        Self {
            slot,
            reason: Reason::of(position, slot, verdict),
            pieces: None,
        }
    }
}

/// After any but the last, the opponent has no win within the horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Wins,
    Blocks,
    TwoThreats,
    EdgeThreat,
    /// Nothing shows at once; the verdict is all that there is to say.
    Keeps(Verdict),
    /// The opponent wins in so many pieces after this move, and in no more after any other.
    Lost {
        winner: Colour,
        pieces: usize,
        /// Where, if one piece is enough.
        at: Option<Slot>,
    },
}

impl Reason {
    fn of(position: &Position, slot: Slot, verdict: Verdict) -> Self {
        let mover = position.mover();
        let mut after = *position;
        if after.play(slot).is_ok() && matches!(after.outcome(), Some(Outcome::Won(..))) {
            Self::Wins
        } else if position.threats(!mover).any(|threat| threat == slot) {
            Self::Blocks
        } else if verdict != Verdict::Win {
            Self::Keeps(verdict)
        } else if after.threats(mover).count() > 1 {
            Self::TwoThreats
        } else if after.threats(mover).any(|slot| slot.edge_of().is_some()) {
            Self::EdgeThreat
        } else {
            Self::Keeps(Verdict::Win)
        }
    }
}
