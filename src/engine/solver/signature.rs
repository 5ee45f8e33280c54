//! What identifies a position in a search. Positions that leave the same game to play share it.

use crate::{
    engine::board::Board,
    rules::{Colour, Slots},
};

/// What is left of a game is its empty slots, which of them lie beside each group, and which lead
/// to each side. Who holds the other slots no longer matters.
///
/// The empty slots are exact, and within one search they also fix the mover and the moves left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Signature {
    empty: Slots,
    /// A hash of both colours' groups and sides.
    networks: u64,
}

impl Signature {
    pub fn of(board: &Board) -> Self {
        let still_empty = |slots: Slots| (slots & board.empty).bits();
        let mut hash: u64 = 0;
        for colour in Colour::ALL {
            let network = &board.networks[colour];
            // A sum ignores the order of the groups, and a group with no empty slot adds zero.
            for group in network.all_groups() {
                hash = hash.wrapping_add(scramble(still_empty(network.beside(group))));
            }
            for side in network.reach() {
                hash = scramble(scramble(hash) ^ still_empty(side));
            }
        }
        Self {
            empty: board.empty,
            networks: hash,
        }
    }

    /// An index into an array of this length. Signatures spread evenly over it.
    pub fn index(self, length: usize) -> usize {
        (self.networks % length as u64) as usize
    }
}

/// The last step of SplitMix64: each bit of the word changes about half the bits of the result.
fn scramble(word: u64) -> u64 {
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}
