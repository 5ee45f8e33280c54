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
    /// The game was lost in theory, but ended at once because this slot was not taken.
    MissedBlock(Slot),
    Unclear,
}

impl Mark {
    /// The move that should have been played, if this one was a mistake.
    pub fn better(self) -> Option<Slot> {
        match self {
            Self::ThrewAway { better, .. } | Self::MissedBlock(better) => Some(better),
            Self::Kept(_) | Self::Unclear => None,
        }
    }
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
            (Verdict::Loss, _) => {
                self.missed_block(turn).map_or(Mark::Kept(Verdict::Loss), Mark::MissedBlock)
            }
            (Verdict::Draw, Verdict::Draw) => Mark::Kept(Verdict::Draw),
            (Verdict::Unclear, _) | (_, Verdict::Unclear) => Mark::Unclear,
            (had, _) => Mark::ThrewAway { had, better: before.slot },
        })
    }

    /// The opponent's one threat, if the move left it open when it could have been stopped.
    fn missed_block(&self, turn: usize) -> Option<Slot> {
        let (before, after) = (&self.positions[turn], &self.positions[turn + 1]);
        let mut threats = before.threats(after.mover());
        let only = threats.next().filter(|_| threats.next().is_none())?;
        (before.joins(only).is_ok() && after.piece_at(only).is_none()).then_some(only)
    }

    /// Whether every move is proven to have kept its player's result.
    pub fn is_spotless(&self) -> bool {
        (0..self.positions.len() - 1).all(|turn| matches!(self.mark(turn), Some(Mark::Kept(_))))
    }

    /// The indexes of the mistakes.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.positions.len()).filter(|&turn| self.mark(turn).and_then(Mark::better).is_some())
    }
}
