//! A search of every move, to a fixed number of pieces. It has no budget, so it is exact.

use std::collections::HashMap;

use crate::{
    engine::board::Board,
    rules::{Colour, Slots},
};

/// A win's first move, and the slots of one way in which it can go on. They only order the search.
#[derive(Clone, Copy)]
struct Plan {
    first: Slots,
    uses: Slots,
}

/// Questions about one attacker in one game can share a search.
#[derive(Default)]
pub(super) struct Horizon {
    /// By Red's pieces, White's, and the pieces allowed, which also tell the moves left.
    known: HashMap<(Slots, Slots, usize), Option<Plan>>,
}

impl Horizon {
    /// Whether the mover can force a win with at most so many pieces.
    pub fn wins(&mut self, board: &Board, pieces: usize) -> bool {
        self.attack(board, pieces, Slots::NONE).is_some()
    }

    /// Whether the opponent can, whatever the mover plays.
    pub fn loses(&mut self, board: &Board, pieces: usize) -> bool {
        self.defend(board, pieces).is_some()
    }

    fn attack(&mut self, board: &Board, pieces: usize, try_first: Slots) -> Option<Plan> {
        let (own, opposing) = (board.threats(board.mover), board.threats(!board.mover));
        let (network, pieces) = (
            &board.networks[board.mover],
            pieces.min(board.turns(board.mover)),
        );
        let moves = match pieces {
            _ if !own.is_empty() => {
                return Some(Plan {
                    first: own,
                    uses: own,
                });
            }
            0 | 1 => return None,
            _ if !opposing.is_empty() => opposing,
            // The last move but one must make a threat.
            2 => network
                .crossings(board.empty)
                .fold(network.all_pairs(board.empty), |all, [near, far]| {
                    all | near | far
                }),
            _ => board.legal(),
        } & board.legal();
        let key = (pieces > 2).then(|| {
            (
                board.pieces[Colour::Red],
                board.pieces[Colour::White],
                pieces,
            )
        });
        if let Some(&known) = key.and_then(|key| self.known.get(&key)) {
            return known;
        }
        let plan = (moves & try_first)
            .iter()
            .chain((moves - try_first).iter())
            .find_map(|slot| {
                Some(Plan {
                    first: slot.into(),
                    uses: self.defend(&board.after(slot), pieces - 1)? | slot,
                })
            });
        self.known.extend(key.map(|key| (key, plan)));
        plan
    }

    /// `None` if the mover can hold out, and else some slots that the attack uses.
    fn defend(&mut self, board: &Board, pieces: usize) -> Option<Slots> {
        let threats = board.threats(!board.mover);
        match threats.first() {
            _ if !board.threats(board.mover).is_empty() => None,
            Some(_) if board.networks[!board.mover].unstoppable(threats) => Some(threats),
            Some(block) => {
                Some(self.attack(&board.after(block), pieces, Slots::NONE)?.uses | block)
            }
            None if pieces.min(board.turns(!board.mover)) < 2 => None,
            None => {
                // A piece never harms its owner, so whoever is safe after a pass is safe after any move.
                let Plan { first, uses } = self.attack(&board.after_pass(), pieces, Slots::NONE)?;
                let mut replies = [first, uses - first, board.legal() - uses]
                    .into_iter()
                    .flat_map(|it| (it & board.legal()).iter());
                replies
                    .all(|slot| self.attack(&board.after(slot), pieces, first).is_some())
                    .then_some(uses)
            }
        }
    }
}
