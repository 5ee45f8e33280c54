//! Depth-first proof-number search.

use super::{
    effort::{Effort, NEVER, all_of, guess, proven},
    key::Key,
    table::{MOST_ENTRIES, Table},
    tactics::{Breadth, Goal, State, settle},
    trees::has_two_trees,
};
use crate::{
    engine::{board::Board, budget::Meter},
    rules::{ByColour, Colour, Slot, Slots},
};

/// The positions whose moves are kept, since the search soon comes back to most that it leaves.
const RECENT_POSITIONS: usize = 1 << 12;

/// One question, and all that has been learnt while answering it.
pub(super) struct Search {
    goal: Goal,
    table: Table,
    recent: Vec<Option<(Key, Vec<Child>)>>,
}

/// A move, with the position that it leads to once that is settled.
struct Child {
    slot: Slot,
    /// `None` if the position is decided without search.
    key: Option<Key>,
    effort: Effort,
}

impl Search {
    pub fn new(goal: Goal) -> Self {
        Self {
            goal,
            table: Table::new(MOST_ENTRIES),
            recent: Vec::new(),
        }
    }

    /// The colour that gets its way, or `None` if the budget runs out.
    pub fn run(&mut self, board: &Board, meter: &mut Meter) -> Option<Colour> {
        let effort = self.deepen(*board, ByColour::new(NEVER, NEVER), meter);
        Colour::ALL.into_iter().find(|&colour| effort[colour] == 0)
    }

    /// The first of `moves` that the proof uses, once `run` has found for the mover.
    pub fn proving_move(&self, board: &Board, moves: &[Slot]) -> Option<Slot> {
        let (mover, mut moves) = (board.mover, moves.iter().copied());
        let searched = moves
            .clone()
            .find(|&slot| self.child(board, slot, || {}).effort[mover] == 0);
        searched.or_else(|| moves.find(|&slot| self.has_trees(&board.after(slot), mover)))
    }

    /// Whether two trees give this colour its way. A defender needs no pieces to spare.
    fn has_trees(&self, board: &Board, colour: Colour) -> bool {
        let attacks = colour == self.goal.attacker;
        has_two_trees(
            board,
            colour,
            if attacks {
                board.turns(colour)
            } else {
                usize::MAX
            },
        )
    }

    fn child(&self, board: &Board, slot: Slot, on_guess: impl FnOnce()) -> Child {
        let mut board = *board;
        board.play(slot);
        match settle(&mut board, self.goal) {
            State::Decided(colour) => Child {
                slot,
                key: None,
                effort: proven(colour),
            },
            State::Open(moves) => {
                let key = Key::of(&board);
                let effort = self.table.get(key).unwrap_or_else(|| {
                    on_guess();
                    guess(&board, self.goal.attacker, moves)
                });
                Child {
                    slot,
                    key: Some(key),
                    effort,
                }
            }
        }
    }

    /// Works on a position until it is decided, or looks as hard for either colour as its limit.
    fn deepen(&mut self, mut board: Board, limit: Effort, meter: &mut Meter) -> Effort {
        meter.count();
        let moves = match settle(&mut board, self.goal) {
            State::Decided(colour) => return proven(colour),
            State::Open(moves) => moves,
        };
        let (key, start) = (Key::of(&board), meter.nodes);
        let effort = match self.table.get(key) {
            Some(known) if is_proof(known) => return known,
            None if self.has_trees(&board, board.mover) => proven(board.mover),
            known if meter.is_spent() => {
                return known.unwrap_or_else(|| guess(&board, self.goal.attacker, moves));
            }
            _ => {
                // Only on the way down, so that a finished proof still holds its first move.
                self.table.make_room();
                let mut children = self
                    .recall(key)
                    .unwrap_or_else(|| self.expand(&board, moves, meter));
                let effort = self.try_moves(&board, &mut children, limit, meter);
                if !is_proof(effort) {
                    self.recent.resize_with(RECENT_POSITIONS, || None);
                    self.recent[key.place(RECENT_POSITIONS)] = Some((key, children));
                }
                effort
            }
        };
        self.table.insert(key, effort, meter.nodes - start);
        effort
    }

    /// The children of a recent position, with what has been learnt of them since.
    fn recall(&mut self, key: Key) -> Option<Vec<Child>> {
        let place = self.recent.get_mut(key.place(RECENT_POSITIONS))?;
        let (_, mut children) = place.take_if(|(held, _)| *held == key)?;
        for child in &mut children {
            child.effort = child
                .key
                .and_then(|key| self.table.get(key))
                .unwrap_or(child.effort);
        }
        Some(children)
    }

    /// The children of a position, as far as the first that is known to give the mover its way.
    fn expand(&self, board: &Board, mut moves: Slots, meter: &mut Meter) -> Vec<Child> {
        let mover = board.mover;
        if mover == self.goal.attacker && self.goal.breadth == Breadth::Narrow {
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

    fn try_moves(
        &mut self,
        board: &Board,
        children: &mut Vec<Child>,
        limit: Effort,
        meter: &mut Meter,
    ) -> Effort {
        let (mover, other) = (board.mover, !board.mover);
        loop {
            children.retain(|child| child.effort[other] != 0);
            let Some(best) = (0..children.len()).min_by_key(|&at| children[at].effort[mover])
            else {
                return proven(other);
            };
            children.swap(0, best);
            let Child {
                slot,
                effort: before,
                ..
            } = children[0];
            if before[mover] == 0 {
                return before;
            }
            let mut effort = before;
            effort[other] = all_of(children.iter().map(|child| child.effort[other]));
            let reached = Colour::ALL
                .into_iter()
                .any(|colour| effort[colour] >= limit[colour]);
            if reached || meter.is_spent() {
                return effort;
            }
            let second = children[1..]
                .iter()
                .map(|child| child.effort[mover])
                .min()
                .unwrap_or(NEVER);
            let mut inner = limit;
            // The search stays with a move until it looks a third harder than the next best.
            inner[mover] = limit[mover].min(second + second / 3 + 1);
            inner[other] = limit[other] - effort[other] + before[other];
            children[0].effort = self.deepen(board.after(slot), inner, meter);
        }
    }
}

fn is_proof(effort: Effort) -> bool {
    Colour::ALL.into_iter().any(|colour| effort[colour] == 0)
}

#[cfg(test)]
mod tests;
