//! Depth-first proof-number search.
//!
//! A colour "gets its way" if it is the attacker and wins, or is the defender and does not lose.

use super::{
    effort::{Effort, NEVER, all_of, guess, is_proof, proven, proven_for},
    signature::Signature,
    tactics::{Breadth, Claim, Settled, settle},
    transpositions::{MOST_ENTRIES, Transpositions},
    trees::has_two_trees,
};
use crate::{
    engine::{board::Board, budget::Meter},
    rules::{ByColour, Colour, Slot, Slots},
};

/// How many positions keep their children, since the search soon comes back to most that it leaves.
const RECENT_POSITIONS: usize = 1 << 12;

/// One claim, and all that has been learnt while testing it.
pub(super) struct Search {
    claim: Claim,
    table: Transpositions,
    /// Indexed by signature. It stays empty until it is needed, since most searches are tiny.
    recent: Vec<Option<Expanded>>,
}

/// A position whose children have been worked out.
struct Expanded {
    signature: Signature,
    children: Vec<Child>,
}

/// A move, with the position that it leads to once that is settled.
struct Child {
    slot: Slot,
    /// `None` if the position is decided without search.
    signature: Option<Signature>,
    effort: Effort,
}

impl Search {
    pub fn new(claim: Claim) -> Self {
        Self {
            claim,
            table: Transpositions::new(MOST_ENTRIES),
            recent: Vec::new(),
        }
    }

    /// The colour that gets its way, or `None` if the budget runs out.
    pub fn run(&mut self, board: &Board, meter: &mut Meter) -> Option<Colour> {
        let no_limit = ByColour::new(NEVER, NEVER);
        proven_for(self.deepen(*board, no_limit, meter))
    }

    /// The first of `moves` that the proof uses, once `run` has found for the mover.
    pub fn proving_move(&self, board: &Board, moves: &[Slot]) -> Option<Slot> {
        let mover = board.mover;
        for &slot in moves {
            let child = self.child(board, slot, || {});
            if child.effort[mover] == 0 {
                return Some(slot);
            }
        }
        // A proof by two trees tries no moves, so the table holds none.
        moves
            .iter()
            .copied()
            .find(|&slot| self.has_trees(&board.after(slot), mover))
    }

    /// Whether two trees give this colour its way. The attacker must have the pieces to finish its
    /// tree, but the defender is safe however few it has.
    fn has_trees(&self, board: &Board, colour: Colour) -> bool {
        let most_pieces = if colour == self.claim.attacker {
            board.turns(colour)
        } else {
            usize::MAX
        };
        has_two_trees(board, colour, most_pieces)
    }

    /// What is known of a move without searching it. Calls `on_guess` if its effort must be guessed.
    fn child(&self, board: &Board, slot: Slot, on_guess: impl FnOnce()) -> Child {
        let mut board = *board;
        board.play(slot);
        let moves = match settle(&mut board, self.claim) {
            Settled::Decided(colour) => {
                return Child {
                    slot,
                    signature: None,
                    effort: proven(colour),
                };
            }
            Settled::Open(moves) => moves,
        };
        let signature = Signature::of(&board);
        let effort = match self.table.get(signature) {
            Some(known) => known,
            None => {
                on_guess();
                guess(&board, self.claim.attacker, moves)
            }
        };
        Child {
            slot,
            signature: Some(signature),
            effort,
        }
    }

    /// Works on a position until it is decided, or either colour's effort reaches its limit.
    fn deepen(&mut self, mut board: Board, limit: Effort, meter: &mut Meter) -> Effort {
        meter.count();
        let moves = match settle(&mut board, self.claim) {
            Settled::Decided(colour) => return proven(colour),
            Settled::Open(moves) => moves,
        };
        let signature = Signature::of(&board);
        let known = self.table.get(signature);
        if let Some(effort) = known
            && is_proof(effort)
        {
            return effort;
        }
        // A position that is in the table has already failed the test for two trees.
        if known.is_none() && self.has_trees(&board, board.mover) {
            let effort = proven(board.mover);
            self.table.insert(signature, effort, 0);
            return effort;
        }
        if meter.is_spent() {
            return known.unwrap_or_else(|| guess(&board, self.claim.attacker, moves));
        }

        // Room is made before searching and never after, so that the table still holds the first
        // move of a finished proof when `proving_move` looks for it.
        self.table.make_room();
        let nodes_before = meter.nodes;
        let mut children = match self.recall(signature) {
            Some(children) => children,
            None => self.expand(&board, moves, meter),
        };
        let effort = self.try_moves(&board, &mut children, limit, meter);
        if !is_proof(effort) {
            self.keep(signature, children);
        }
        self.table
            .insert(signature, effort, meter.nodes - nodes_before);
        effort
    }

    /// Keeps a position's children for `recall`, in place of any others with the same index.
    fn keep(&mut self, signature: Signature, children: Vec<Child>) {
        self.recent.resize_with(RECENT_POSITIONS, || None);
        self.recent[signature.index(RECENT_POSITIONS)] = Some(Expanded {
            signature,
            children,
        });
    }

    /// Takes the children of a recent position, with what has been learnt of them since.
    fn recall(&mut self, signature: Signature) -> Option<Vec<Child>> {
        let place = self.recent.get_mut(signature.index(RECENT_POSITIONS))?;
        let mut children = place.take_if(|held| held.signature == signature)?.children;
        for child in &mut children {
            if let Some(signature) = child.signature
                && let Some(effort) = self.table.get(signature)
            {
                child.effort = effort;
            }
        }
        Some(children)
    }

    /// The children of a position. If one is known to give the mover its way, only that one.
    fn expand(&self, board: &Board, mut moves: Slots, meter: &mut Meter) -> Vec<Child> {
        let mover = board.mover;
        if mover == self.claim.attacker && self.claim.breadth == Breadth::Narrow {
            moves -= board.networks[mover].geometry.edge;
        }
        let mut children = Vec::with_capacity(moves.len());
        for slot in moves.iter() {
            meter.count();
            let child = self.child(board, slot, || meter.count_guess());
            if child.effort[mover] == 0 {
                return vec![child];
            }
            children.push(child);
        }
        children
    }

    /// Searches whichever move looks easiest for the mover, again and again, until the position is
    /// decided or a limit is reached.
    fn try_moves(
        &mut self,
        board: &Board,
        children: &mut Vec<Child>,
        limit: Effort,
        meter: &mut Meter,
    ) -> Effort {
        let mover = board.mover;
        let opponent = !mover;
        loop {
            // A move that is proven to fail needs no more thought.
            children.retain(|child| child.effort[opponent] != 0);
            let Some(easiest) = easiest_for(mover, children) else {
                return proven(opponent);
            };
            children.swap(0, easiest);
            let best = &children[0];
            if best.effort[mover] == 0 {
                return best.effort;
            }

            // The mover needs only one move to work, but the opponent must answer them all.
            let mut effort = best.effort;
            effort[opponent] = all_of(children.iter().map(|child| child.effort[opponent]));
            let reached_limit =
                effort[mover] >= limit[mover] || effort[opponent] >= limit[opponent];
            if reached_limit || meter.is_spent() {
                return effort;
            }

            let mut child_limit = limit;
            child_limit[mover] = limit[mover].min(switching_point(mover, &children[1..]));
            // The opponent's effort may grow in the child by as much as it still may here.
            child_limit[opponent] = limit[opponent] - effort[opponent] + best.effort[opponent];
            children[0].effort = self.deepen(board.after(best.slot), child_limit, meter);
        }
    }
}

/// The index of the first of the children with the least effort for this colour.
fn easiest_for(colour: Colour, children: &[Child]) -> Option<usize> {
    (0..children.len()).min_by_key(|&index| children[index].effort[colour])
}

/// The effort at which the mover leaves its best move for one of the others: a third more than the
/// easiest of them. The margin stops the search from hopping between two similar moves.
fn switching_point(mover: Colour, others: &[Child]) -> u32 {
    let next_best = others
        .iter()
        .map(|child| child.effort[mover])
        .min()
        .unwrap_or(NEVER);
    next_best + next_best / 3 + 1
}

#[cfg(test)]
mod tests;
