//! Computer players and proofs. `docs/engine.md` explains the methods.
//!
//! The engine reads no clock: the same position, level, seed and budget give the same advice.

mod advice;
mod board;
mod budget;
pub(crate) mod forced;
mod level;
mod players;
mod solver;

pub use advice::{Advice, Verdict};
use board::Board;
pub use budget::Budget;
pub use level::Level;
use players::{master, sight};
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
        let place = board.empty.bits().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let rng = &mut fastrand::Rng::with_seed(seed ^ place);
        let moves = &sight::by_instinct(board, rng);
        match level {
            Level::Easy => sight::within_sight(board, moves, 1, solver),
            Level::Medium => sight::within_sight(board, moves, 2, solver),
            Level::Hard => sight::within_sight(board, moves, 4, solver),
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
    Some(Advice {
        slot,
        verdict,
        nodes: solver.nodes(),
    })
}
