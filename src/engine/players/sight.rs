//! The players that see only so far.

use crate::{
    engine::{Verdict, board::Board, solver::Solver},
    rules::Slot,
};

/// The legal moves in a random order that favours building on earlier pieces, and shuns edges.
pub(in crate::engine) fn by_instinct(board: &Board, rng: &mut fastrand::Rng) -> Vec<Slot> {
    let mut moves: Vec<Slot> = board.legal().iter().collect();
    let network = &board.networks[board.mover];
    moves.sort_by_cached_key(|&slot| {
        let groups = network.groups(slot).map(|group| network.beside(group));
        let built = groups
            .iter()
            .filter(|beside| beside.meets(board.pieces[board.mover]))
            .count();
        (slot.edge_of().is_some(), rng.u32(..1 << 16) >> built.min(1))
    });
    moves
}

/// Takes a win of at most `sight` pieces, or else the first move that gives the opponent none.
pub(in crate::engine) fn within_sight(
    board: &Board,
    moves: &[Slot],
    sight: usize,
    solver: &mut Solver,
) -> (Verdict, Slot) {
    match solver.share(4, |it| it.quickest(board, moves, sight)) {
        Some(line) => (Verdict::Win, line.slot),
        None => (
            Verdict::Unclear,
            longest_lasting(board, moves, sight, solver),
        ),
    }
}

/// The first of the moves that put off a loss the longest, looking `sight` pieces ahead.
pub(in crate::engine) fn longest_lasting(
    board: &Board,
    moves: &[Slot],
    sight: usize,
    solver: &mut Solver,
) -> Slot {
    let (mut best, mut survived) = (moves[0], 0);
    for &slot in moves {
        let after = board.after(slot);
        while survived < sight
            && !solver.share(16, |it| it.wins_within(&after, !board.mover, survived + 1))
        {
            (best, survived) = (slot, survived + 1);
        }
    }
    best
}
