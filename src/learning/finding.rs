//! A move that allowed or missed a short win.

use super::{Exercise, Goal, Why};
use crate::{
    engine::forced::{self, showing},
    rules::{Position, Slot},
};

/// Wins of more pieces than this are too long to learn from.
pub(super) const HORIZON: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The mover had no win. Now the opponent has one, and after the better move would have none.
    Allows,
    /// The mover had a win, and now cannot force one within the horizon.
    Misses,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    /// The index of the move, and the position before it.
    pub turn: usize,
    pub before: Position,
    pub played: Slot,
    pub fault: Fault,
    /// The fewest pieces that the win takes.
    pub pieces: usize,
    pub better: Slot,
    /// From `before`, to the end of the win that was allowed or missed.
    pub line: Vec<Slot>,
}

impl Finding {
    /// `positions` has the one before each move.
    pub fn all(positions: &[Position], moves: &[Slot]) -> Vec<Self> {
        (0..moves.len())
            .filter_map(|turn| Self::of(turn, positions[turn], moves[turn], HORIZON))
            .collect()
    }

    /// The fault of this move, if it has one within a win of `horizon` pieces.
    pub(super) fn of(turn: usize, before: Position, played: Slot, horizon: usize) -> Option<Self> {
        match forced::quickest_win(&before, horizon) {
            Some(_) if forced::wins_with(&before, played, horizon) => None,
            Some(pieces) => Self::missed_win(turn, before, played, pieces),
            None => Self::allowed_win(turn, before, played, horizon),
        }
    }

    /// The mover had a win of so many pieces, and `played` let it go.
    fn missed_win(turn: usize, before: Position, played: Slot, pieces: usize) -> Option<Self> {
        let better = forced::winning_moves(&before, pieces).next()?;
        let line = showing::win_from(&before, better, pieces)?;
        Some(Self {
            turn,
            before,
            played,
            fault: Fault::Misses,
            pieces,
            better,
            line,
        })
    }

    /// `None` if `played` gives the opponent no win, or if every other move would too.
    fn allowed_win(turn: usize, before: Position, played: Slot, horizon: usize) -> Option<Self> {
        let pieces = forced::allows(&before, played, horizon)?;
        let (better, loses_in) = forced::best_defence(&before, horizon)?;
        if loses_in.is_some() {
            return None;
        }
        let line = showing::refutation(&before, played, pieces)?;
        Some(Self {
            turn,
            before,
            played,
            fault: Fault::Allows,
            pieces,
            better,
            line,
        })
    }

    /// Why the win that was allowed or missed works.
    pub fn why(&self) -> Option<Why> {
        match self.fault {
            Fault::Allows => Why::of_refutation(&self.before, &self.line),
            Fault::Misses => Why::of_win(&self.before, &self.line),
        }
    }

    /// The same position, where any move that would not be a finding is right.
    pub fn exercise(&self) -> Exercise {
        let pieces = HORIZON.max(self.pieces);
        let goal = match self.fault {
            Fault::Allows => Goal::Hold { pieces, turns: 1 },
            Fault::Misses => Goal::Win(pieces),
        };
        Exercise {
            position: self.before,
            goal,
        }
    }
}
