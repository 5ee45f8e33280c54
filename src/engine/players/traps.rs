//! Making the most of a lost position: finding the move after which the natural reply loses.

use super::intuition::{Impression, impression};
use crate::{
    dice::Dice,
    engine::{
        board::Board,
        solver::{Solver, tactics::is_forced},
    },
    rules::{Position, Slot},
};

/// A move that allows a win of so few pieces is no trap.
pub(super) const OBVIOUS_WIN: usize = 4;
/// Each round keeps this many of the most promising traps, and looks at them harder.
const SHORTLISTS: [usize; 3] = [usize::MAX, 12, 4];
/// The work of one playout, in nodes of search.
const PLAYOUT_COST: u64 = 8;
/// How strongly the opponent is taken to prefer the reply that looks best.
const DECISIVENESS: f32 = 2.5;
/// Replies less likely than this are not worth a proof.
const UNLIKELY: f32 = 0.01;
/// The worth of leaving the opponent few safe replies.
const THREAT_BONUS: f32 = 0.03;
/// The cost of each forcing move left to the opponent, since each takes away a turn to set a trap.
const FORCING_PENALTY: f32 = 0.01;
/// Each search for an obvious win gets one part in so many of the budget that is left.
const PARTS_FOR_OBVIOUS_WIN: usize = 64;
/// Each proof that a likely reply loses gets one part in so many.
const PARTS_FOR_REPLY: usize = 3;

struct Trap {
    slot: Slot,
    /// Its promise, weighted and summed over the rounds so far.
    score: f32,
}

/// The most promising trap, or `None` if every move loses plainly.
pub(super) fn best(
    board: &Board,
    moves: &[Slot],
    dice: &mut Dice,
    solver: &mut Solver,
) -> Option<Slot> {
    let mut traps = Vec::new();
    for &slot in moves {
        if slot.edge_of().is_none() && !loses_plainly(board, slot, solver) {
            traps.push(Trap { slot, score: 0.0 });
        }
    }
    for (round, kept) in SHORTLISTS.into_iter().enumerate() {
        traps.truncate(kept);
        if traps.len() < 2 {
            break;
        }
        let rounds_left = SHORTLISTS.len() - round;
        // A later round looks harder, and so counts for more.
        let weight = (round + 1) as f32;
        solver.share(rounds_left, |solver| {
            add_scores(board, &mut traps, weight, dice, solver);
        });
        // The highest score comes first.
        traps.sort_by(|first, second| second.score.total_cmp(&first.score));
    }
    traps.first().map(|trap| trap.slot)
}

fn loses_plainly(board: &Board, slot: Slot, solver: &mut Solver) -> bool {
    solver.share(PARTS_FOR_OBVIOUS_WIN, |solver| {
        solver.wins_within(&board.after(slot), !board.mover, OBVIOUS_WIN)
    })
}

/// Plays one round: looks at each trap on an even share of the budget, and adds to its score.
fn add_scores(
    board: &Board,
    traps: &mut [Trap],
    weight: f32,
    dice: &mut Dice,
    solver: &mut Solver,
) {
    let count = traps.len();
    for (index, trap) in traps.iter_mut().enumerate() {
        let traps_left = count - index;
        let after = board.after(trap.slot);
        trap.score += weight * solver.share(traps_left, |solver| promise(&after, dice, solver));
    }
}

/// How good a trap is, judged from the position after it, where its victim is the mover: the chance
/// that the victim goes wrong at once, plus something for how hard its game stays if it does not.
fn promise(board: &Board, dice: &mut Dice, solver: &mut Solver) -> f32 {
    let playouts = solver.share_most(Solver::spend_all) / PLAYOUT_COST;
    let seen = impression(board, playouts, dice);
    let error = chance_of_error(board, &seen, solver);
    error + (1.0 - error) * (seen.worry + pressure(board))
}

/// The chance that the mover, going by its impression, picks a reply that is proven to lose.
fn chance_of_error(board: &Board, seen: &Impression, solver: &mut Solver) -> f32 {
    let total: f32 = seen
        .moves
        .iter()
        .map(|reply| reply.visits.powf(DECISIVENESS))
        .sum();
    let mut error = 0.0;
    for reply in &seen.moves {
        let chance = reply.visits.powf(DECISIVENESS) / total;
        if chance >= UNLIKELY && is_proven_to_lose(board, reply.slot, solver) {
            error += chance;
        }
    }
    error
}

fn is_proven_to_lose(board: &Board, reply: Slot, solver: &mut Solver) -> bool {
    solver.share(PARTS_FOR_REPLY, |solver| {
        solver.wins_within(&board.after(reply), !board.mover, Position::BOX)
    })
}

/// A bonus if the mover must defend, less a penalty for each forcing move that it has.
fn pressure(board: &Board) -> f32 {
    let inner = board.legal() - board.networks[board.mover].geometry.edge;
    let forcing_moves = inner
        .iter()
        .filter(|&reply| is_forced(&board.after(reply)))
        .count();
    THREAT_BONUS * f32::from(is_forced(board)) - FORCING_PENALTY * forcing_moves as f32
}
