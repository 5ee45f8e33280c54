//! The strongest player: it wins by proof, and when it cannot, it sets problems.

use super::{sight::longest_lasting, traps};
use crate::{
    dice::Dice,
    engine::{Verdict, advice::Proposal, board::Board, solver::Solver},
    rules::{Position, Slot},
};

/// The search for the quickest win gets one part in so many of the budget that is left.
const PARTS_FOR_QUICKEST_WIN: usize = 3;

pub(super) fn choose(
    board: &Board,
    moves: &[Slot],
    dice: &mut Dice,
    solver: &mut Solver,
) -> Proposal {
    let solution = solver.share_almost_all(|solver| solver.solve(board, moves));
    let verdict = solution.verdict;
    // A short win may be found even where the search of the whole game ran out of budget.
    if matches!(verdict, Verdict::Win | Verdict::Unclear) {
        let quickest = solver.share(PARTS_FOR_QUICKEST_WIN, |solver| {
            solver.quickest(board, moves, Position::BOX)
        });
        if let Some(win) = quickest {
            return Proposal {
                slot: win.slot,
                verdict: Verdict::Win,
            };
        }
    }
    let slot = match solution.slot {
        Some(slot) => slot,
        None => resist(board, moves, dice, solver),
    };
    Proposal { slot, verdict }
}

/// The move to play when none is known to be safe.
fn resist(board: &Board, moves: &[Slot], dice: &mut Dice, solver: &mut Solver) -> Slot {
    if let Some(block) = board.block() {
        return block;
    }
    if let Some(trap) = traps::best(board, moves, dice, solver) {
        return trap;
    }
    longest_lasting(board, moves, traps::OBVIOUS_WIN, solver)
}
