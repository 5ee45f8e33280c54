//! The strongest player: it wins by proof, and when it cannot, it sets problems.

use fastrand::Rng;

use super::{sight::longest_lasting, traps};
use crate::{
    engine::{Verdict, board::Board, solver::Solver},
    rules::{Position, Slot},
};

pub(in crate::engine) fn choose(
    board: &Board,
    moves: &[Slot],
    rng: &mut Rng,
    solver: &mut Solver,
) -> (Verdict, Slot) {
    let (verdict, keeping) = solver.share_almost_all(|it| it.solve(board, moves));
    if matches!(verdict, Verdict::Win | Verdict::Unclear)
        && let Some(line) = solver.share(3, |it| it.quickest(board, moves, Position::BOX))
    {
        return (Verdict::Win, line.slot);
    }
    let slot = keeping
        .or_else(|| board.block())
        .or_else(|| traps::best(board, moves, rng, solver));
    (
        verdict,
        slot.unwrap_or_else(|| longest_lasting(board, moves, traps::OBVIOUS_WIN, solver)),
    )
}
