//! The moves that threw away a proven win or draw, however distant.

use crate::{
    engine::{self, Budget, Verdict},
    rules::{Outcome, Position, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ThrownAway {
    /// The player had this result, and `better` would have kept it.
    pub had: Verdict,
    pub better: Slot,
}

impl ThrownAway {
    /// What the move between these two positions threw away, if that can be proven.
    pub fn between(before: &Position, after: &Position, budget: Budget) -> Option<Self> {
        let best = engine::judge(before, budget)?;
        if matches!(best.verdict, Verdict::Loss | Verdict::Unclear) {
            return None;
        }
        let opponent = match after.outcome() {
            Some(Outcome::Won(..)) => Verdict::Loss,
            Some(Outcome::Draw) => Verdict::Draw,
            None => engine::judge(after, budget)?.verdict,
        };
        let is_worse = matches!(
            (best.verdict, opponent),
            (_, Verdict::Win) | (Verdict::Win, Verdict::Draw)
        );
        is_worse.then_some(Self {
            had: best.verdict,
            better: best.slot,
        })
    }
}
