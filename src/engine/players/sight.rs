//! The players that see only so far.

use crate::{
    dice::Dice,
    engine::{Verdict, advice::Proposal, board::Board, solver::Solver},
    rules::Slot,
};

/// A move's random rank is below this.
const RANKS: u32 = 1 << 16;
/// The search for the mover's own win gets one part in so many of the budget that is left.
const PARTS_FOR_OWN_WIN: usize = 4;
/// Each search for a win of the opponent's gets one part in so many.
const PARTS_FOR_OPPOSING_WIN: usize = 16;

/// The legal moves in a random order that favours building on earlier pieces, and shuns edges.
pub(super) fn by_instinct(board: &Board, dice: &mut Dice) -> Vec<Slot> {
    let mut moves: Vec<Slot> = board.legal().iter().collect();
    moves.sort_by_cached_key(|&slot| (slot.edge_of().is_some(), random_rank(board, slot, dice)));
    moves
}

/// Lower ranks come first. A move that builds on an earlier piece has its rank halved.
fn random_rank(board: &Board, slot: Slot, dice: &mut Dice) -> u32 {
    let network = &board.networks[board.mover];
    let own_pieces = board.pieces[board.mover];
    let builds = network
        .groups(slot)
        .into_iter()
        .any(|group| network.beside(group).meets(own_pieces));
    let rank = dice.roll(RANKS);
    if builds { rank / 2 } else { rank }
}

/// Takes a win of at most `sight` pieces, or else the first move that gives the opponent none.
pub(super) fn within_sight(
    board: &Board,
    moves: &[Slot],
    sight: usize,
    solver: &mut Solver,
) -> Proposal {
    match solver.share(PARTS_FOR_OWN_WIN, |solver| {
        solver.quickest(board, moves, sight)
    }) {
        Some(win) => Proposal {
            slot: win.slot,
            verdict: Verdict::Win,
        },
        None => Proposal {
            slot: longest_lasting(board, moves, sight, solver),
            verdict: Verdict::Unclear,
        },
    }
}

/// The first of the moves that put off a loss the longest, looking `sight` pieces ahead.
pub(super) fn longest_lasting(
    board: &Board,
    moves: &[Slot],
    sight: usize,
    solver: &mut Solver,
) -> Slot {
    let opponent = !board.mover;
    let mut best = moves[0];
    // The opponent's pieces that the best move is known to survive. A better move survives more.
    let mut survived = 0;
    for &slot in moves {
        let after = board.after(slot);
        while survived < sight {
            let loses = solver.share(PARTS_FOR_OPPOSING_WIN, |solver| {
                solver.wins_within(&after, opponent, survived + 1)
            });
            if loses {
                break;
            }
            best = slot;
            survived += 1;
        }
    }
    best
}
