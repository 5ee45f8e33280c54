//! Where a game was lost: the moves that threw away a proven result.

use super::{Advice, Verdict};
use crate::rules::{Colour, Outcome, Position, Slot};

/// A review in progress. Its owner asks what is `wanted`, has that judged, and `record`s the answer.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// Before each move, and after the last.
    positions: Vec<Position>,
    judged: Vec<Option<Advice>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The move kept the result that its player had.
    Kept(Verdict),
    /// The player had this result, and `better` would have kept it.
    ThrewAway {
        had: Verdict,
        better: Slot,
    },
    Unclear,
}

impl Review {
    /// The moves must be legal.
    pub fn new(first: Colour, moves: &[Slot]) -> Self {
        let mut position = Position::new(first);
        let mut positions = vec![position];
        positions
            .extend(moves.iter().map_while(|&slot| position.play(slot).ok().map(|()| position)));
        Self { judged: vec![None; positions.len()], positions }
    }

    fn is_wanted(&self, index: usize) -> bool {
        self.judged[index].is_none() && self.positions[index].outcome().is_none()
    }

    /// The next position to judge. Late ones come first, since they are quick.
    pub fn wanted(&self) -> Option<Position> {
        (0..self.positions.len()).rfind(|&index| self.is_wanted(index)).map(|at| self.positions[at])
    }

    pub fn record(&mut self, position: Position, advice: Advice) {
        if let Some(index) = self.positions.iter().position(|&it| it == position) {
            self.judged[index] = Some(advice);
        }
    }

    /// The positions done, and their total.
    pub fn progress(&self) -> (usize, usize) {
        let total = self.positions.len();
        ((0..total).filter(|&index| !self.is_wanted(index)).count(), total)
    }

    /// The mark of the move with this index, once the positions on both sides of it are judged.
    pub fn mark(&self, turn: usize) -> Option<Mark> {
        let before = (*self.judged.get(turn)?)?;
        let opponent = match self.positions.get(turn + 1)?.outcome() {
            Some(Outcome::Won(..)) => Verdict::Loss,
            Some(Outcome::Draw) => Verdict::Draw,
            None => self.judged[turn + 1]?.verdict,
        };
        Some(match (before.verdict, opponent) {
            (_, Verdict::Loss) => Mark::Kept(Verdict::Win),
            (Verdict::Loss, _) | (Verdict::Draw, Verdict::Draw) => Mark::Kept(before.verdict),
            (Verdict::Unclear, _) | (_, Verdict::Unclear) => Mark::Unclear,
            (had, _) => Mark::ThrewAway { had, better: before.slot },
        })
    }

    /// Whether every move is proven to have kept its player's result.
    pub fn is_spotless(&self) -> bool {
        (0..self.positions.len() - 1).all(|turn| matches!(self.mark(turn), Some(Mark::Kept(_))))
    }

    /// The indexes of the moves that threw something away.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.positions.len())
            .filter(|&turn| matches!(self.mark(turn), Some(Mark::ThrewAway { .. })))
    }
}
