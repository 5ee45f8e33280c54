//! The computer players, each of which chooses a move with the solver's help.

mod intuition;
mod master;
mod sight;
mod traps;

use super::{Level, advice::Proposal, board::Board, solver::Solver};
use crate::dice::Dice;

/// An odd number with well mixed bits. Multiplying by it makes similar positions differ widely.
const SEED_MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The move of the player at this level. The mover must have a move, and no win in one.
pub(super) fn choose(board: &Board, level: Level, seed: u64, solver: &mut Solver) -> Proposal {
    // The position is mixed in, so that one seed gives different draws at each move of a game.
    let position_seed = board.empty.bits().wrapping_mul(SEED_MIXER);
    let mut dice = Dice::new(seed ^ position_seed);
    let moves = sight::by_instinct(board, &mut dice);
    let pieces_ahead = match level {
        Level::Easy => 1,
        Level::Medium => 2,
        Level::Hard => 4,
        Level::Master => return master::choose(board, &moves, &mut dice, solver),
    };
    sight::within_sight(board, &moves, pieces_ahead, solver)
}
