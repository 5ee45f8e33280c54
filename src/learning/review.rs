//! What a game can teach: the moves that allowed or missed a short win, and where it turned.

use super::{Exercise, Goal, Why};
use crate::{
    engine::forced::{self, showing},
    rules::{Colour, Position, Slot},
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TurningPoint {
    /// The move with this index, which is among the findings.
    Mistake(usize),
    /// The winner could force a win by this line, from the move with this index on.
    Attack { turn: usize, line: Vec<Slot> },
    /// No short win was ever on the board for the asking.
    None,
}

/// All that a review needs of a game. It has a fixed size, so that it can be part of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Transcript {
    first: Colour,
    moves: [Option<Slot>; 2 * Position::BOX],
    loser: Option<Colour>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// In the order of play.
    pub findings: Vec<Finding>,
    pub turning_point: TurningPoint,
}

impl Transcript {
    pub fn new(first: Colour, moves: &[Slot], loser: Option<Colour>) -> Self {
        Self {
            first,
            moves: std::array::from_fn(|turn| moves.get(turn).copied()),
            loser,
        }
    }

    pub fn review(&self) -> Review {
        let mut position = Position::new(self.first);
        let mut positions = vec![position];
        let mut moves = Vec::new();
        for &slot in self.moves.iter().flatten() {
            if position.play(slot).is_err() {
                break;
            }
            positions.push(position);
            moves.push(slot);
        }
        Review::new(&positions, &moves, self.loser)
    }
}

impl Finding {
    /// `positions` has the one before each move.
    pub fn all(positions: &[Position], moves: &[Slot]) -> Vec<Self> {
        (0..moves.len())
            .filter_map(|turn| Self::of(turn, positions[turn], moves[turn], HORIZON))
            .collect()
    }

    fn of(turn: usize, before: Position, played: Slot, horizon: usize) -> Option<Self> {
        if let Some(pieces) = forced::quickest_win(&before, horizon) {
            if forced::wins_with(&before, played, horizon) {
                return None;
            }
            let better = forced::winning_moves(&before, pieces).next()?;
            let line = showing::win_from(&before, better, pieces)?;
            return Some(Self {
                turn,
                before,
                played,
                fault: Fault::Misses,
                pieces,
                better,
                line,
            });
        }
        let pieces = forced::allows(&before, played, horizon)?;
        let (better, None) = forced::best_defence(&before, horizon)? else {
            return None;
        };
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

impl Review {
    /// `positions` has the one before each move, and the one after the last.
    fn new(positions: &[Position], moves: &[Slot], loser: Option<Colour>) -> Self {
        let findings = Finding::all(positions, moves);
        let mut review = Self {
            findings,
            turning_point: TurningPoint::None,
        };
        let last = review
            .findings
            .iter()
            .rfind(|it| loser.is_none_or(|loser| it.before.mover() == loser));
        review.turning_point = match (last, loser) {
            (Some(finding), _) => TurningPoint::Mistake(finding.turn),
            (None, Some(loser)) => review.look_deeper(positions, moves, loser),
            (None, None) => TurningPoint::None,
        };
        review
    }

    /// Goes back through the winning attack, to the move before it, and looks one piece further.
    fn look_deeper(
        &mut self,
        positions: &[Position],
        moves: &[Slot],
        loser: Colour,
    ) -> TurningPoint {
        let turns = (0..positions.len())
            .rev()
            .filter(|&it| positions[it].mover() != loser && positions[it].outcome().is_none());
        let attack = turns
            .map_while(|turn| Some((turn, forced::quickest_win(&positions[turn], HORIZON + 1)?)))
            .last();
        let Some((turn, pieces)) = attack else {
            return self
                .findings
                .last()
                .map_or(TurningPoint::None, |it| TurningPoint::Mistake(it.turn));
        };
        if let Some(finding) = turn
            .checked_sub(1)
            .and_then(|it| Finding::of(it, positions[it], moves[it], HORIZON + 1))
        {
            self.findings.insert(
                self.findings.partition_point(|it| it.turn < finding.turn),
                finding,
            );
            return TurningPoint::Mistake(turn - 1);
        }
        TurningPoint::Attack {
            turn,
            line: showing::quickest_win(&positions[turn], pieces).unwrap_or_default(),
        }
    }

    pub fn finding(&self, turn: usize) -> Option<&Finding> {
        self.findings.iter().find(|it| it.turn == turn)
    }
}
