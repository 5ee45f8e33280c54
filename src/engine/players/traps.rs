//! Making the most of a lost position: finding the move after which the natural reply loses.

use fastrand::Rng;

use super::intuition::impression;
use crate::{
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

/// The most promising trap, or `None` if every move loses plainly.
pub(super) fn best(
    board: &Board,
    moves: &[Slot],
    rng: &mut Rng,
    solver: &mut Solver,
) -> Option<Slot> {
    let lasts = |&&slot: &&Slot| {
        let refuted =
            |it: &mut Solver| it.wins_within(&board.after(slot), !board.mover, OBVIOUS_WIN);
        slot.edge_of().is_none() && !solver.share(64, refuted)
    };
    let mut traps: Vec<(Slot, f32)> = moves
        .iter()
        .filter(lasts)
        .map(|&slot| (slot, 0.0))
        .collect();
    for (round, kept) in SHORTLISTS.into_iter().enumerate() {
        traps.truncate(kept);
        let count = traps.len();
        if count < 2 {
            break;
        }
        solver.share(SHORTLISTS.len() - round, |solver| {
            for (index, (slot, total)) in traps.iter_mut().enumerate() {
                // A later round looks harder, and so counts for more.
                let weight = (round + 1) as f32;
                *total += weight
                    * solver.share(count - index, |it| promise(&board.after(*slot), rng, it));
            }
        });
        traps.sort_by(|a, b| b.1.total_cmp(&a.1));
    }
    traps.first().map(|&(slot, _)| slot)
}

/// The chance that the mover goes wrong here, plus something for how hard its game stays.
fn promise(board: &Board, rng: &mut Rng, solver: &mut Solver) -> f32 {
    let seen = impression(
        board,
        solver.share_most(Solver::spend_all) / PLAYOUT_COST,
        rng,
    );
    let total: f32 = seen
        .moves
        .iter()
        .map(|(_, visits)| visits.powf(DECISIVENESS))
        .sum();
    let mut error = 0.0;
    for (reply, visits) in seen.moves {
        let chance = visits.powf(DECISIVENESS) / total;
        let loses =
            |it: &mut Solver| it.wins_within(&board.after(reply), !board.mover, Position::BOX);
        if chance >= UNLIKELY && solver.share(3, loses) {
            error += chance;
        }
    }
    let inner = board.legal() - board.networks[board.mover].geometry.edge;
    let forcing = inner
        .iter()
        .filter(|&reply| is_forced(&board.after(reply)))
        .count();
    let pressure = THREAT_BONUS * f32::from(is_forced(board)) - FORCING_PENALTY * forcing as f32;
    error + (1.0 - error) * (seen.worry + pressure)
}
