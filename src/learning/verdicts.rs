//! What perfect play makes of each move of a game.

use crate::{
    engine::{Advice, Verdict},
    rules::{Outcome, Position, Slot},
};

/// Verdicts as they come in. Their owner asks what is `wanted`, has that judged, and `record`s the answer.
#[derive(Clone, Debug)]
pub(crate) struct Verdicts {
    /// Before each move, and after the last.
    positions: Vec<Position>,
    judged: Vec<Option<Advice>>,
}

impl Verdicts {
    pub fn new(positions: Vec<Position>) -> Self {
        Self {
            judged: vec![None; positions.len()],
            positions,
        }
    }

    fn is_wanted(&self, index: usize) -> bool {
        self.judged[index].is_none() && self.positions[index].outcome().is_none()
    }

    /// The next position to judge. Late ones come first, since they are quick.
    pub fn wanted(&self) -> Option<Position> {
        let index = (0..self.positions.len()).rfind(|&index| self.is_wanted(index))?;
        Some(self.positions[index])
    }

    pub fn record(&mut self, position: Position, advice: Advice) {
        if let Some(index) = self.positions.iter().position(|&known| known == position) {
            self.judged[index] = Some(advice);
        }
    }

    /// The mark of the move with this index, once the positions on both sides of it are judged.
    /// A move that kept its player's result has none.
    pub fn mark(&self, turn: usize) -> Option<Mark> {
        let before = (*self.judged.get(turn)?)?;
        let opponent = match self.positions.get(turn + 1)?.outcome() {
            Some(Outcome::Won(..)) => Verdict::Loss,
            Some(Outcome::Draw) => Verdict::Draw,
            None => self.judged[turn + 1]?.verdict,
        };
        match (before.verdict, opponent) {
            (_, Verdict::Loss) | (Verdict::Loss, _) | (Verdict::Draw, Verdict::Draw) => None,
            (Verdict::Unclear, _) | (_, Verdict::Unclear) => Some(Mark::Unclear),
            (had, _) => Some(Mark::ThrewAway {
                had,
                better: before.slot,
            }),
        }
    }
}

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
