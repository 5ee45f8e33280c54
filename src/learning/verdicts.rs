//! The moves that threw away a proven win or draw, however distant.

use crate::{
    engine::{self, Advice, Budget, Verdict},
    rules::{Outcome, Position, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ThrownAway {
    /// The player had this result, and `better` would have kept it.
    pub had: Verdict,
    pub better: Slot,
}

impl ThrownAway {
    /// For each move between these positions, what it threw away, if that can be proven.
    pub fn by_each_move(positions: &[Position], budget: Budget) -> Vec<Option<Self>> {
        let judge = |position| engine::judge(position, budget);
        let proofs: Vec<Option<Advice>> = positions.iter().map(judge).collect();
        (1..positions.len())
            .map(|next| Self::between(proofs[next - 1]?, &positions[next], proofs[next]))
            .collect()
    }

    /// `best` is for the position before the move, and `reply` for the one after it.
    fn between(best: Advice, after: &Position, reply: Option<Advice>) -> Option<Self> {
        if matches!(best.verdict, Verdict::Loss | Verdict::Unclear) {
            return None;
        }
        let opponent = match after.outcome() {
            Some(Outcome::Won(..)) => Verdict::Loss,
            Some(Outcome::Draw) => Verdict::Draw,
            None => reply?.verdict,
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
