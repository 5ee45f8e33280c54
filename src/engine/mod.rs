//! Computer players and proofs. `docs/engine.md` explains the methods.
//!
//! The engine reads no clock: the same position, level, seed and budget give the same advice.
//!
//! Imports run one way: `players` use the `solver`, which uses the `board`. `forced` answers
//! questions about short wins, and uses only the `board`.

mod advice;
mod board;
mod budget;
pub(crate) mod forced;
mod level;
mod players;
mod solver;

use advice::Proposal;
pub use advice::{Advice, Verdict};
use board::Board;
pub use budget::Budget;
pub use level::{Level, ParseLevelError};
use solver::Solver;

use crate::rules::{Position, Slot};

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
        players::choose(board, level, seed, solver)
    })
}

/// The verdict, with a move that keeps it. Unlike `advise`, it does not look for the quickest win,
/// or for the most stubborn defence.
pub(crate) fn judge(position: &Position, budget: Budget) -> Option<Advice> {
    ask(position, budget, solve)
}

fn solve(board: &Board, solver: &mut Solver) -> Proposal {
    let moves: Vec<Slot> = board.legal().iter().collect();
    let solution = solver.solve(board, &moves);
    Proposal {
        slot: solution.slot.unwrap_or(moves[0]),
        verdict: solution.verdict,
    }
}

/// Lets `think` choose the move, unless the game has ended or the mover can win at once.
fn ask(
    position: &Position,
    budget: Budget,
    think: impl FnOnce(&Board, &mut Solver) -> Proposal,
) -> Option<Advice> {
    let has_a_move = position.legal_slots().next().is_some();
    if !has_a_move {
        return None;
    }
    // A `Board` cannot play a winning move, so a win in one is left to the rules to find.
    if let Some(slot) = position.threats(position.mover()).next() {
        return Some(Advice {
            slot,
            verdict: Verdict::Win,
            nodes: 0,
        });
    }
    let mut solver = Solver::new(budget);
    let Proposal { slot, verdict } = think(&Board::new(position), &mut solver);
    Some(Advice {
        slot,
        verdict,
        nodes: solver.nodes(),
    })
}
