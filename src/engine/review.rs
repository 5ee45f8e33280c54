//! What a game can teach: the moves that allowed or missed a short win, and where it turned.

use super::{Exercise, Goal, forced};
use crate::rules::{Colour, Position, Slot};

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

/// This colour cannot avoid losing to so many pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Danger(pub Colour, pub usize);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// In the order of play.
    pub findings: Vec<Finding>,
    /// After each move.
    pub dangers: Vec<Option<Danger>>,
    pub turning_point: TurningPoint,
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
            let line = (!forced::wins_with(&before, played, horizon))
                .then(|| forced::winning_line(&before, pieces))??;
            return Some(Self {
                turn,
                before,
                played,
                fault: Fault::Misses,
                pieces,
                better: line[0],
                line,
            });
        }
        let pieces = forced::allows(&before, played, horizon)?;
        let (better, None) = forced::best_defence(&before, horizon)? else { return None };
        let line = forced::refutation(&before, played, pieces)?;
        Some(Self { turn, before, played, fault: Fault::Allows, pieces, better, line })
    }

    /// The same position, where any move that would not be a finding is right.
    pub fn exercise(&self) -> Exercise {
        let pieces = HORIZON.max(self.pieces);
        let goal = match self.fault {
            Fault::Allows => Goal::Hold { pieces, turns: 1 },
            Fault::Misses => Goal::Win(pieces),
        };
        Exercise { position: self.before, goal }
    }
}

impl Review {
    /// `positions` has the one before each move, and the one after the last.
    pub fn new(positions: &[Position], moves: &[Slot], loser: Option<Colour>) -> Self {
        let wins: Vec<_> = positions.iter().map(|it| forced::quickest_win(it, HORIZON)).collect();
        let danger = |turn: usize| {
            let (before, mover) = (&positions[turn], positions[turn].mover());
            let keeps_the_win = |&left: &usize| forced::wins_with(before, moves[turn], left + 1);
            match (wins[turn], wins[turn + 1]) {
                (_, Some(pieces)) => Some(Danger(mover, pieces)),
                (Some(_), None) => {
                    (1..=HORIZON).find(keeps_the_win).map(|left| Danger(!mover, left))
                }
                (None, None) => None,
            }
        };
        let (findings, dangers) =
            (Finding::all(positions, moves), (0..moves.len()).map(danger).collect());
        let mut review = Self { findings, dangers, turning_point: TurningPoint::None };
        let last =
            review.findings.iter().rfind(|it| loser.is_none_or(|loser| it.before.mover() == loser));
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
            self.findings
                .insert(self.findings.partition_point(|it| it.turn < finding.turn), finding);
            return TurningPoint::Mistake(turn - 1);
        }
        TurningPoint::Attack {
            turn,
            line: forced::winning_line(&positions[turn], pieces).unwrap_or_default(),
        }
    }

    pub fn finding(&self, turn: usize) -> Option<&Finding> {
        self.findings.iter().find(|it| it.turn == turn)
    }
}
