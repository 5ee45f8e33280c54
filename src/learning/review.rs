//! What a game can teach: the moves that allowed or missed a short win, and where it turned.

use super::{
    Finding, Outlook, Why,
    outlook::{DEEP_HORIZON, HORIZON, proven_defence},
};
use crate::{
    engine::{
        Budget,
        forced::{self, showing},
    },
    rules::{Colour, Outcome, Position, Slot},
    series::{Ending, Game},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TurningPoint {
    /// The move with this index, which is among the findings.
    Mistake(usize),
    /// The winner could force a win by this line, from the move with this index on.
    Attack { turn: usize, line: Vec<Slot> },
    /// The loser resigned or ran out of time, with no quick loss to come.
    Forfeit(Prospect),
    /// No move allowed or missed a short win, and no such win decided the game.
    None,
}

/// What the loser had, in place of giving up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Prospect {
    /// A forced win by this line, which has a move at least.
    Win(Vec<Slot>),
    /// A move that leaves the opponent no quick win, and what it is proven to lead to, if anything.
    Move(Slot, Option<Outlook>),
}

impl Prospect {
    /// `None` if the game has ended on the board, or would soon.
    fn of(position: &Position, budget: Budget) -> Option<Self> {
        if let Some(line) = showing::quickest_win(position, HORIZON) {
            return Some(Self::Win(line));
        }
        let natural = forced::safe_defence(position, HORIZON)?;
        Some(match proven_defence(position, natural, budget) {
            Some((slot, outlook)) => Self::Move(slot, Some(outlook)),
            None => Self::Move(natural, None),
        })
    }

    pub fn line(&self) -> &[Slot] {
        match self {
            Self::Win(line) => line,
            Self::Move(slot, _) => std::slice::from_ref(slot),
        }
    }
}

/// All that a review needs of a game. It has a fixed size, so that it can be part of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Transcript {
    first: Colour,
    moves: [Option<Slot>; 2 * Position::BOX],
    loser: Option<Colour>,
}

impl Transcript {
    pub fn of(game: &Game) -> Self {
        let loser = game.ending().and_then(Ending::winner).map(|winner| !winner);
        Self::new(game.first().colour(), game.moves(), loser)
    }

    pub(super) fn new(first: Colour, moves: &[Slot], loser: Option<Colour>) -> Self {
        Self {
            first,
            moves: std::array::from_fn(|turn| moves.get(turn).copied()),
            loser,
        }
    }

    pub fn review(&self, budget: Budget) -> Review {
        // A game may need many proofs, and someone is waiting for them all.
        let budget = Budget {
            nodes: budget.nodes / 8,
            ..budget
        };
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
        let mut review = Review {
            findings: Finding::all(&positions, &moves, budget),
            turning_point: TurningPoint::None,
            victory: Victory::find(&positions, &moves),
        };
        review.turning_point = match self.loser {
            Some(loser) => review.find_where_lost(&positions, &moves, loser, budget),
            None => review.last_mistake(),
        };
        for finding in &mut review.findings {
            finding.explain_the_defence(budget);
        }
        review
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// In the order of play.
    pub findings: Vec<Finding>,
    pub turning_point: TurningPoint,
    /// `None` unless the game was won on the board.
    pub victory: Option<Victory>,
}

impl Review {
    fn last_mistake(&self) -> TurningPoint {
        match self.findings.last() {
            Some(finding) => TurningPoint::Mistake(finding.turn),
            None => TurningPoint::None,
        }
    }

    /// The loser's last mistake, which may have been to give up. If none was found, the move before
    /// the winning attack is searched one piece deeper, and a mistake there is added to the findings.
    fn find_where_lost(
        &mut self,
        positions: &[Position],
        moves: &[Slot],
        loser: Colour,
        budget: Budget,
    ) -> TurningPoint {
        if let Some(prospect) = Prospect::of(&positions[moves.len()], budget) {
            return TurningPoint::Forfeit(prospect);
        }
        let is_losers = |finding: &&Finding| finding.before.mover() == loser;
        if let Some(finding) = self.findings.iter().rfind(is_losers) {
            return TurningPoint::Mistake(finding.turn);
        }
        let Some(WinningAttack { turn, pieces }) = WinningAttack::find(positions, loser) else {
            return TurningPoint::None;
        };
        if let Some(previous) = turn.checked_sub(1)
            && let Some(finding) =
                Finding::of(previous, positions[previous], moves, DEEP_HORIZON, budget)
        {
            let index = self.findings.partition_point(|other| other.turn < previous);
            self.findings.insert(index, finding);
            return TurningPoint::Mistake(previous);
        }
        // The line begins as the game did, if that was as quick as any.
        let start = &positions[turn];
        let line = match moves.get(turn) {
            Some(&played) if forced::wins_with(start, played, pieces) => {
                showing::win_from(start, played, pieces)
            }
            _ => showing::quickest_win(start, pieces),
        };
        let line = line.unwrap_or_default();
        TurningPoint::Attack { turn, line }
    }

    /// The mistake on which the game turned, if it did.
    pub fn turning_mistake(&self) -> Option<&Finding> {
        match self.turning_point {
            TurningPoint::Mistake(turn) => self.finding(turn),
            TurningPoint::Attack { .. } | TurningPoint::Forfeit(_) | TurningPoint::None => None,
        }
    }

    pub fn finding(&self, turn: usize) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.turn == turn)
    }
}

/// The winner's last attack, as it was really played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Victory {
    /// The index of its first move, and the position before that.
    pub turn: usize,
    pub start: Position,
    /// To the end of the game.
    pub line: Vec<Slot>,
    pub why: Why,
    /// If the winner could have won at once after that first move, and played on, this is that win.
    pub put_off: Option<Vec<Slot>>,
}

impl Victory {
    /// It begins with the threat that could not be met, or was not. Unless the winner then put off
    /// the win, it takes in their earlier moves too, for as long as each forced a win.
    fn find(positions: &[Position], moves: &[Slot]) -> Option<Self> {
        let Some(Outcome::Won(winner, _)) = positions.last()?.outcome() else {
            return None;
        };
        let last = moves.len() - 1;
        let could_win = |turn: usize| positions[turn].threats(winner).next().is_some();
        let mut winners_turns = (0..=last).rev().step_by(2);
        let threat = winners_turns.find(|&turn| !could_win(turn))?;
        let first_chance = threat + 2;
        let mut turn = threat;
        let forces_a_win =
            |turn: usize| forced::wins_with(&positions[turn], moves[turn], DEEP_HORIZON);
        if first_chance == last && forces_a_win(threat) {
            let earlier = winners_turns.take(DEEP_HORIZON - 2);
            let forcing = earlier.take_while(|&turn| !could_win(turn) && forces_a_win(turn));
            turn = forcing.last().unwrap_or(threat);
        }
        // The reason is that of the line in which the winner takes the first chance.
        let chances = positions[first_chance].threats(winner);
        let mut direct_line = moves[turn..first_chance].to_vec();
        direct_line.extend(chances.max_by_key(|&slot| slot == moves[last]));
        Some(Self {
            turn,
            start: positions[turn],
            line: moves[turn..].to_vec(),
            why: Why::of_win(&positions[turn], &direct_line)?,
            put_off: (first_chance < last).then_some(direct_line),
        })
    }
}

/// The turn from which the winner had a forced win to the end, and the pieces that it took then.
struct WinningAttack {
    turn: usize,
    pieces: usize,
}

impl WinningAttack {
    /// Goes back from the end of the game for as long as the winner had a forced win.
    fn find(positions: &[Position], loser: Colour) -> Option<Self> {
        let mut earliest = None;
        for (turn, position) in positions.iter().enumerate().rev() {
            if position.mover() == loser || position.outcome().is_some() {
                continue;
            }
            let Some(pieces) = forced::quickest_win(position, DEEP_HORIZON) else {
                break;
            };
            earliest = Some(Self { turn, pieces });
        }
        earliest
    }
}
