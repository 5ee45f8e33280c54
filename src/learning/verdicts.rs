//! What perfect play makes of each move of a game.

use crate::{
    engine::{self, Advice, Budget, Verdict},
    rules::{Outcome, Position, Slot},
};

/// What is said of a move that did not surely keep its player's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The player had this result, and `better` would have kept it.
    ThrewAway {
        had: Verdict,
        better: Slot,
    },
    Unclear,
}

impl Mark {
    /// The marked moves, each with its index. `positions` has the one before each move, and the one
    /// after the last.
    pub fn all(positions: &[Position], budget: Budget) -> Vec<(usize, Self)> {
        let judged: Vec<Option<Advice>> = positions
            .iter()
            .map(|position| engine::judge(position, budget))
            .collect();
        let mark = |turn: usize| {
            let opponent = match positions[turn + 1].outcome() {
                Some(Outcome::Won(..)) => Verdict::Loss,
                Some(Outcome::Draw) => Verdict::Draw,
                None => judged[turn + 1]?.verdict,
            };
            Some((turn, Self::of(judged[turn]?, opponent)?))
        };
        (0..positions.len() - 1).filter_map(mark).collect()
    }

    /// From what the mover had before the move, and what the opponent has after it.
    fn of(before: Advice, opponent: Verdict) -> Option<Self> {
        match (before.verdict, opponent) {
            (_, Verdict::Loss) | (Verdict::Loss, _) | (Verdict::Draw, Verdict::Draw) => None,
            (Verdict::Unclear, _) | (_, Verdict::Unclear) => Some(Self::Unclear),
            (had, _) => Some(Self::ThrewAway {
                had,
                better: before.slot,
            }),
        }
    }
}
