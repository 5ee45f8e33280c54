//! How much work a position still needs. This steers the search, and never decides a verdict.

use super::{
    shape::measure,
    weights::{ATTACKER, ATTACKER_TO_MOVE, DEFENDER, DEFENDER_TO_MOVE, GENERAL, WeightRow},
};
use crate::{
    engine::board::Board,
    rules::{ByColour, Colour, Slots},
};

/// For each colour, an estimate of the work left to show that it gets its way. Zero is a proof.
pub(super) type Effort = ByColour<u32>;

/// The effort for a colour that has been shown not to get its way.
pub(super) const NEVER: u32 = 1 << 30;
/// Caps the logarithm of a search's size, so that sums of guesses stay well below `NEVER`.
const LARGEST_SIZE: f32 = 14.0;
/// Caps the logarithm of the odds, so that no move is written off on a guess.
const LONGEST_ODDS: f32 = 4.0;
const LARGEST_GUESS: f32 = 4e6;
/// The search does better with guesses that are more cautious than the best fit.
const TRUST_IN_SIZE: f32 = 0.75;
const DOUBT_IN_ATTACKER: f32 = 1.0;
/// Makes the smallest guesses large enough to differ as whole numbers.
const SCALE: f32 = 4.0;

/// The effort for a position in which this colour is known to get its way.
pub(super) fn proven(colour: Colour) -> Effort {
    let mut effort = ByColour::new(NEVER, NEVER);
    effort[colour] = 0;
    effort
}

/// The colour that is known to get its way, if either is.
pub(super) fn proven_for(effort: Effort) -> Option<Colour> {
    Colour::ALL.into_iter().find(|&colour| effort[colour] == 0)
}

pub(super) fn is_proof(effort: Effort) -> bool {
    proven_for(effort).is_some()
}

/// The effort for a position not yet searched: for each colour, the likely size of the search,
/// divided by the chance that it ends in that colour's favour.
pub(super) fn guess(board: &Board, attacker: Colour, moves: Slots) -> Effort {
    // In the order of the rows of `GENERAL`.
    let general = [
        1.0,
        f32::from(moves != board.legal()),
        (moves.len() as f32).ln(),
    ];
    let sums = [
        weigh(general, &GENERAL),
        weigh(measure(board, attacker), &ATTACKER),
        weigh(measure(board, !attacker), &DEFENDER),
    ];
    let columns = if board.mover == attacker {
        ATTACKER_TO_MOVE
    } else {
        DEFENDER_TO_MOVE
    };
    let log_size: f32 = sums.iter().map(|sum| sum[columns.size]).sum();
    let log_odds: f32 = sums.iter().map(|sum| sum[columns.odds]).sum();

    let size = SCALE * (TRUST_IN_SIZE * log_size).clamp(0.0, LARGEST_SIZE).exp();
    let odds = (log_odds - DOUBT_IN_ATTACKER)
        .clamp(-LONGEST_ODDS, LONGEST_ODDS)
        .exp();
    let mut effort = Effort::default();
    effort[attacker] = effort_against(1.0 / odds, size);
    effort[!attacker] = effort_against(odds, size);
    effort
}

/// The effort for a colour with these odds against it. It is never zero, which would be a proof.
fn effort_against(odds: f32, size: f32) -> u32 {
    (size * (1.0 + odds)).min(LARGEST_GUESS) as u32 + 1
}

/// For each column of the weights, the weighted sum of the measures.
fn weigh<const N: usize>(measures: [f32; N], weights: &[WeightRow; N]) -> WeightRow {
    let mut sums = WeightRow::default();
    for (measure, row) in measures.iter().zip(weights) {
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum += measure * weight;
        }
    }
    sums
}

/// The effort of showing all of several things. Their proofs share many positions, so all but the
/// hardest count for half.
pub(super) fn all_of(efforts: impl Iterator<Item = u32>) -> u32 {
    let mut sum = 0;
    let mut hardest = 0;
    for effort in efforts.map(u64::from) {
        sum += effort;
        hardest = effort.max(hardest);
    }
    u64::midpoint(sum, hardest).min(u64::from(NEVER - 1)) as u32
}
