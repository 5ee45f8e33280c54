//! Names for positions, shared by those that leave the same game to play.

use crate::{
    engine::board::Board,
    rules::{Colour, Slots},
};

/// What is left of a game is its empty slots, which of them lie beside each group, and which lead
/// to each side. Who holds the other slots no longer matters.
///
/// The empty slots are exact, and within one search they also fix the mover and the moves left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    empty: Slots,
    networks: u64,
}

impl Key {
    pub fn of(board: &Board) -> Self {
        let left = |slots: Slots| (slots & board.empty).bits();
        let networks = Colour::ALL.into_iter().fold(0, |hash: u64, colour| {
            let network = &board.networks[colour];
            // A sum ignores the order of the groups, and a group with no empty slot adds zero.
            let groups = network
                .all_groups()
                .map(|group| scramble(left(network.beside(group))));
            let hash = groups.fold(hash, u64::wrapping_add);
            network
                .reach()
                .into_iter()
                .fold(hash, |hash, side| scramble(scramble(hash) ^ left(side)))
        });
        Self {
            empty: board.empty,
            networks,
        }
    }

    /// A number below `places`, spread evenly.
    pub fn place(self, places: usize) -> usize {
        (self.networks % places as u64) as usize
    }
}

/// The last step of SplitMix64: each bit of the word changes about half the bits of the result.
fn scramble(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
