//! The strongest player: it wins by proof, and when it cannot, it sets problems.

use fastrand::Rng;

use super::{
    Verdict, board::Board, intuition::impression, levels::longest_lasting, solver::Solver,
};
use crate::rules::{Position, Slot};

/// The work of one playout, in nodes of search.
const PLAYOUT_COST: u64 = 8;
/// Each round keeps this many of the most promising traps, and looks at them harder.
const SHORTLISTS: [usize; 3] = [usize::MAX, 12, 4];
/// A move that allows a win of so few pieces is no trap.
const OBVIOUS_WIN: usize = 4;
/// How strongly the opponent is taken to prefer the reply that looks best.
const DECISIVENESS: i32 = 3;
/// The worth of a position that stays hard, beside an error at once.
const WORRY_WEIGHT: f32 = 1.0;
/// Replies less likely than this are not worth a proof.
const UNLIKELY: f32 = 0.01;

struct Trap {
    slot: Slot,
    promise: f32,
}

pub(super) fn choose(
    board: &Board,
    moves: &[Slot],
    rng: &mut Rng,
    solver: &mut Solver,
) -> (Verdict, Slot) {
    let (verdict, keeping) = solver.share_most(|it| it.solve(board, moves));
    if matches!(verdict, Verdict::Win | Verdict::Unclear)
        && let Some(line) = solver.share(3, |it| it.quickest(board, moves, Position::BOX))
    {
        return (Verdict::Win, line.slot);
    }
    (
        verdict,
        keeping.or_else(|| board.block()).unwrap_or_else(|| hardest(board, moves, rng, solver)),
    )
}

/// The move after which the replies that look natural are most likely to lose.
fn hardest(board: &Board, moves: &[Slot], rng: &mut Rng, solver: &mut Solver) -> Slot {
    let lasts = |&&slot: &&Slot| {
        let refuted =
            |it: &mut Solver| it.wins_within(&board.after(slot), !board.mover, OBVIOUS_WIN);
        slot.edge_of().is_none() && !solver.share(256, refuted)
    };
    let mut traps: Vec<_> =
        moves.iter().filter(lasts).map(|&slot| Trap { slot, promise: 0.0 }).collect();
    for (round, kept) in SHORTLISTS.into_iter().enumerate() {
        traps.truncate(kept);
        let count = traps.len();
        if count < 2 {
            break;
        }
        solver.share(SHORTLISTS.len() - round, |solver| {
            for (index, trap) in traps.iter_mut().enumerate() {
                trap.promise +=
                    solver.share(count - index, |it| promise(&board.after(trap.slot), rng, it));
            }
        });
        traps.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    }
    traps
        .first()
        .map_or_else(|| longest_lasting(board, moves, OBVIOUS_WIN, solver), |trap| trap.slot)
}

/// The chance that the mover goes wrong here, plus something for how hard its game stays.
fn promise(board: &Board, rng: &mut Rng, solver: &mut Solver) -> f32 {
    let seen = impression(board, solver.share_most(Solver::spend_all) / PLAYOUT_COST, rng);
    let total: f32 = seen.moves.iter().map(|(_, visits)| visits.powi(DECISIVENESS)).sum();
    let mut error = 0.0;
    for (reply, visits) in seen.moves {
        let chance = visits.powi(DECISIVENESS) / total;
        let loses =
            |it: &mut Solver| it.wins_within(&board.after(reply), !board.mover, Position::BOX);
        if chance > UNLIKELY && solver.share(3, loses) {
            error += chance;
        }
    }
    error + (1.0 - error) * seen.worry * WORRY_WEIGHT
}
