//! Computer players and proofs. `docs/engine.md` explains the methods.
//!
//! The engine reads no clock: the same position, level, seed and budget give the same advice.

mod board;
mod geometry;
mod intuition;
mod levels;
mod master;
mod network;
mod reason;
mod review;
mod search;
mod solver;
mod tactics;
mod traps;
mod trees;

use board::Board;
pub(crate) use reason::Reason;
pub(crate) use review::{Mark, Review};
use solver::Solver;

use crate::rules::{Position, Slot};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Takes a win and blocks a threat, and sees no further.
    Easy,
    /// Sees wins of two pieces, such as a double threat.
    Medium,
    /// Sees wins of up to four pieces.
    Hard,
    /// Plays by proof, and never loses a game that it starts.
    Master,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// The level's name in records and on the command line.
    pub(crate) fn keyword(self) -> &'static str {
        ["easy", "medium", "hard", "master"][self as usize]
    }

    pub(crate) fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.keyword().eq_ignore_ascii_case(word))
    }
}

/// What best play leads to for the mover. All but `Unclear` are proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The mover can force a win with the pieces in its box.
    Win,
    /// The opponent can.
    Loss,
    /// Neither can.
    Draw,
    /// Nothing was proven.
    Unclear,
}

/// A move, and what is known of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// A legal move. After `Win` or `Draw`, it keeps that result.
    pub slot: Slot,
    /// The position's value for the mover.
    pub verdict: Verdict,
    /// The positions that the search looked at.
    pub nodes: u64,
}

/// How much work the engine may do.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The most positions to look at. A playout counts as several.
    pub nodes: u64,
    /// Asked every few thousand nodes. On `true`, the engine answers with what it has.
    pub stop: &'a dyn Fn() -> bool,
}

impl Default for Budget<'_> {
    /// About a second's work at most.
    fn default() -> Self {
        Self { nodes: 4_000_000, stop: &|| false }
    }
}

/// Chooses a move, or `None` if the game has ended. The seed picks among equally good moves.
///
/// ```
/// use connections::engine::{Budget, Level, Verdict, advise};
/// use connections::rules::{Colour, Position};
///
/// let start = Position::new(Colour::Red);
/// let advice = advise(&start, Level::Master, 1, Budget::default()).unwrap();
/// assert_eq!(advice.verdict, Verdict::Win);
/// ```
pub fn advise(position: &Position, level: Level, seed: u64, budget: Budget) -> Option<Advice> {
    ask(position, budget, |board, solver| {
        let place = board.empty.bits().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let rng = &mut fastrand::Rng::with_seed(seed ^ place);
        let moves = &levels::by_instinct(board, rng);
        match level {
            Level::Easy => levels::within_sight(board, moves, 1, solver),
            Level::Medium => levels::within_sight(board, moves, 2, solver),
            Level::Hard => levels::within_sight(board, moves, 4, solver),
            Level::Master => master::choose(board, moves, rng, solver),
        }
    })
}

/// The verdict, with a move that keeps it, and no effort to win soon or to lose hard.
pub(crate) fn judge(position: &Position, budget: Budget) -> Option<Advice> {
    ask(position, budget, |board, solver| {
        let moves: Vec<Slot> = board.legal().iter().collect();
        let (verdict, slot) = solver.solve(board, &moves);
        (verdict, slot.unwrap_or(moves[0]))
    })
}

fn ask(
    position: &Position,
    budget: Budget,
    think: impl FnOnce(&Board, &mut Solver) -> (Verdict, Slot),
) -> Option<Advice> {
    position.legal_slots().next()?;
    let mut solver = Solver::new(budget);
    // The flood fill is the referee of a win in one, and the search never has to play one.
    let (verdict, slot) = match position.threats(position.mover()).next() {
        Some(slot) => (Verdict::Win, slot),
        None => think(&Board::new(position), &mut solver),
    };
    Some(Advice { slot, verdict, nodes: solver.nodes() })
}
