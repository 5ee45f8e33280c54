//! A search of every move, to a fixed number of pieces. It has no budget, so it is exact.

use std::collections::HashMap;

use crate::{
    engine::board::Board,
    rules::{ByColour, Slots},
};

/// A win's first move, and the slots of one way in which it can go on. They only order the search.
#[derive(Clone, Copy)]
struct Plan {
    first: Slots,
    uses: Slots,
}

/// A position, and the pieces that the attacker may still use. The pieces on the board also tell how
/// many moves are left.
#[derive(PartialEq, Eq, Hash)]
struct Attempt {
    placed: ByColour<Slots>,
    pieces: usize,
}

/// Questions about one attacker in one game can share a search.
#[derive(Default)]
pub(super) struct Horizon {
    /// `None` for an attempt that fails.
    known: HashMap<Attempt, Option<Plan>>,
    /// What refuted one defence often refutes the next.
    last_win: Option<Plan>,
}

impl Horizon {
    /// Whether the mover can force a win with at most so many pieces.
    pub fn wins(&mut self, board: &Board, pieces: usize) -> bool {
        let try_first = self.last_win.map_or(Slots::NONE, |plan| plan.first);
        let plan = self.attack(board, pieces, try_first);
        self.last_win = plan.or(self.last_win);
        plan.is_some()
    }

    /// Whether the opponent can, whatever the mover plays.
    pub fn loses(&mut self, board: &Board, pieces: usize) -> bool {
        self.defend(board, pieces).is_some()
    }

    /// The mover's win with at most `pieces` more of its own, if it has one. The slots in `try_first`
    /// are the likeliest to begin it.
    fn attack(&mut self, board: &Board, pieces: usize, try_first: Slots) -> Option<Plan> {
        let threats = board.threats(board.mover);
        if !threats.is_empty() {
            return Some(Plan {
                first: threats,
                uses: threats,
            });
        }
        let pieces = pieces.min(board.turns(board.mover));
        if pieces < 2 {
            return None;
        }
        // A win in two is too quick to work out to be worth remembering.
        if pieces == 2 {
            return self.try_attacks(board, pieces, try_first);
        }
        let attempt = Attempt {
            placed: board.pieces,
            pieces,
        };
        if let Some(&known) = self.known.get(&attempt) {
            return known;
        }
        let plan = self.try_attacks(board, pieces, try_first);
        self.known.insert(attempt, plan);
        plan
    }

    fn try_attacks(&mut self, board: &Board, pieces: usize, try_first: Slots) -> Option<Plan> {
        let moves = attacking_moves(board, pieces);
        for batch in [moves & try_first, moves - try_first] {
            for slot in batch.iter() {
                if let Some(uses) = self.defend(&board.after(slot), pieces - 1) {
                    return Some(Plan {
                        first: slot.into(),
                        uses: uses | slot,
                    });
                }
            }
        }
        None
    }

    /// Tries the mover's defences against an attacker who may place `pieces` more. `None` if one of
    /// them holds. Otherwise it gives slots that the attack uses, which serve only to order later searches.
    fn defend(&mut self, board: &Board, pieces: usize) -> Option<Slots> {
        let attacker = !board.mover;
        if !board.threats(board.mover).is_empty() {
            return None;
        }
        let threats = board.threats(attacker);
        if let Some(block) = threats.first() {
            if board.networks[attacker].unstoppable(threats) {
                return Some(threats);
            }
            let plan = self.attack(&board.after(block), pieces, Slots::NONE)?;
            return Some(plan.uses | block);
        }
        // With no threat yet, the attacker needs one piece to make a threat and one to win.
        if pieces.min(board.turns(attacker)) < 2 {
            return None;
        }
        // A piece never harms its owner, so whoever is safe after a pass is safe after any move.
        let Plan { first, uses } = self.attack(&board.after_pass(), pieces, Slots::NONE)?;
        // The replies that get in the way of that plan are the likeliest to hold, so they go first.
        let legal = board.legal();
        for replies in [first & legal, (uses - first) & legal, legal - uses] {
            for slot in replies.iter() {
                let holds = self.attack(&board.after(slot), pieces, first).is_none();
                if holds {
                    return None;
                }
            }
        }
        Some(uses)
    }
}

/// The moves that might begin a win of so many pieces, for a mover that cannot win at once.
fn attacking_moves(board: &Board, pieces: usize) -> Slots {
    let blocks = board.threats(!board.mover);
    if !blocks.is_empty() {
        return blocks & board.legal();
    }
    if pieces > 2 {
        return board.legal();
    }
    // The last move but one must make a threat.
    let network = &board.networks[board.mover];
    (network.all_pairs(board.empty) | network.all_crossings(board.empty)) & board.legal()
}
