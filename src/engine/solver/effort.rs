//! How much work a position still needs. This steers the search, and never decides a verdict.

use super::{
    shape::measure,
    weights::{ATTACKER, DEFENDER, GENERAL},
};
use crate::{
    engine::board::Board,
    rules::{ByColour, Colour, Slots},
};

/// For each colour, an estimate of the work left to show that it gets its way. Zero is a proof.
pub(super) type Effort = ByColour<u32>;

pub(super) const NEVER: u32 = 1 << 30;
/// Guesses are kept within these logarithms, so that their sums stay well below `NEVER`, and no
/// move is written off on a guess.
const LARGEST_SIZE: f32 = 14.0;
const LONGEST_ODDS: f32 = 4.0;
const LARGEST_GUESS: f32 = 4e6;
/// The search does better with guesses that are more cautious than the best fit.
const TRUST_IN_SIZE: f32 = 0.75;
const DOUBT_IN_ATTACKER: f32 = 1.0;
/// Makes the smallest guesses large enough to differ as whole numbers.
const SCALE: f32 = 4.0;

pub(super) fn proven(colour: Colour) -> Effort {
    ByColour::from_fn(|it| if it == colour { 0 } else { NEVER })
}

/// The effort for a position not yet searched: for each colour, the likely size of the search,
/// divided by the chance that it ends in that colour's favour.
pub(super) fn guess(board: &Board, attacker: Colour, moves: Slots) -> Effort {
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
    let total = |column: usize| sums.iter().map(|sum| sum[column]).sum::<f32>();
    let [size, odds] = if board.mover == attacker {
        [0, 1]
    } else {
        [2, 3]
    }
    .map(total);
    let size = SCALE * (TRUST_IN_SIZE * size).clamp(0.0, LARGEST_SIZE).exp();
    let odds = (odds - DOUBT_IN_ATTACKER)
        .clamp(-LONGEST_ODDS, LONGEST_ODDS)
        .exp();
    ByColour::from_fn(|colour| {
        let against = if colour == attacker { 1.0 / odds } else { odds };
        (size * (1.0 + against)).min(LARGEST_GUESS) as u32 + 1
    })
}

fn weigh<const N: usize>(measures: [f32; N], weights: &[[f32; 4]; N]) -> [f32; 4] {
    measures
        .iter()
        .zip(weights)
        .fold([0.0; 4], |sums, (measure, row)| {
            std::array::from_fn(|column| sums[column] + measure * row[column])
        })
}

/// The effort of showing all of several things. Their proofs share many positions, so all but the
/// hardest count for half.
pub(super) fn all_of(efforts: impl Iterator<Item = u32>) -> u32 {
    let (sum, most) = efforts
        .map(u64::from)
        .fold((0, 0), |(sum, most), it| (sum + it, it.max(most)));
    u64::midpoint(sum, most).min(u64::from(NEVER - 1)) as u32
}
