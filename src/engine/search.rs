//! Depth-first proof-number search.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

use super::{
    board::Board,
    budget::Meter,
    tactics::{Goal, State, settle},
    trees::has_two_trees,
};
use crate::rules::{ByColour, Colour, Slot, Slots};

/// For each colour, an estimate of the work left to show that it gets its way. Zero is a proof.
type Effort = ByColour<u32>;

const NEVER: u32 = 1 << 30;
/// Just below the size at which the table would grow from 26 MB to 52.
const MOST_ENTRIES: usize = 900_000;
/// The search stays with a move until it looks this many times harder than the next best.
const PATIENCE: u32 = 2;
const SIZE_AT_END: f32 = 3.0;
const GROWTH_PER_MOVE: f32 = 1.2;
const BURDEN_PER_EDGE_PIECE: f32 = 2.3;

fn proven(colour: Colour) -> Effort {
    ByColour::from_fn(|it| if it == colour { 0 } else { NEVER })
}

/// One question, and all that has been learnt while answering it.
pub(super) struct Search {
    goal: Goal,
    /// Keyed by the pieces themselves, so that two positions are never confused.
    table: HashMap<(Slots, Slots), Effort, BuildHasherDefault<Mixer>>,
}

struct Child {
    slot: Slot,
    effort: Effort,
}

impl Search {
    pub fn new(goal: Goal) -> Self {
        Self { goal, table: HashMap::default() }
    }

    /// The colour that gets its way, or `None` if the budget runs out.
    pub fn run(&mut self, board: &Board, meter: &mut Meter) -> Option<Colour> {
        let effort = self.deepen(*board, ByColour::new(NEVER, NEVER), meter);
        Colour::ALL.into_iter().find(|&colour| effort[colour] == 0)
    }

    /// The first of `moves` that the proof uses, once `run` has found for the mover.
    pub fn proving_move(&self, board: &Board, moves: &[Slot]) -> Option<Slot> {
        let (mover, mut moves) = (board.mover, moves.iter().copied());
        let searched = moves.clone().find(|&slot| self.estimate(board.after(slot))[mover] == 0);
        searched.or_else(|| moves.find(|&slot| self.has_trees(&board.after(slot), mover)))
    }

    /// Whether two trees give this colour its way. A defender needs no pieces to spare.
    fn has_trees(&self, board: &Board, colour: Colour) -> bool {
        let attacks = colour == self.goal.attacker;
        has_two_trees(board, colour, if attacks { board.turns(colour) } else { usize::MAX })
    }

    fn estimate(&self, mut board: Board) -> Effort {
        match settle(&mut board, self.goal) {
            State::Decided(colour) => proven(colour),
            State::Open(moves) => {
                self.table.get(&key(&board)).copied().unwrap_or_else(|| self.guess(&board, moves))
            }
        }
    }

    /// The effort for a position not yet searched. The constants were fitted to the hardest known
    /// kind of position, where edge pieces have been wasted and the boxes decide the game.
    fn guess(&self, board: &Board, moves: Slots) -> Effort {
        let (mover, attacker) = (board.mover, self.goal.attacker);
        let size = SIZE_AT_END * GROWTH_PER_MOVE.powi(board.moves_left as i32);
        let edge = board.networks[attacker].geometry.edge;
        let wasted = BURDEN_PER_EDGE_PIECE.powi((board.pieces[attacker] & edge).len() as i32);
        ByColour::from_fn(|colour| {
            let replies = if colour == mover { 1.0 } else { (moves.len() as f32).sqrt() };
            let burden = if colour == attacker { wasted } else { 1.0 / wasted };
            (size * replies * burden) as u32 + 1
        })
    }

    /// Works on a position until it is decided, or looks as hard for either colour as its limit.
    fn deepen(&mut self, mut board: Board, limit: Effort, meter: &mut Meter) -> Effort {
        meter.count();
        let moves = match settle(&mut board, self.goal) {
            State::Decided(colour) => return proven(colour),
            State::Open(moves) => moves,
        };
        let effort = match self.table.get(&key(&board)) {
            Some(&known) if known[Colour::Red] == 0 || known[Colour::White] == 0 => return known,
            None if self.has_trees(&board, board.mover) => proven(board.mover),
            _ if meter.is_spent() => return self.estimate(board),
            _ => self.try_moves(&board, moves, limit, meter),
        };
        self.table.insert(key(&board), effort);
        effort
    }

    fn try_moves(
        &mut self,
        board: &Board,
        moves: Slots,
        limit: Effort,
        meter: &mut Meter,
    ) -> Effort {
        let (mover, other) = (board.mover, !board.mover);
        let mut children = Vec::with_capacity(moves.len());
        for slot in moves.iter() {
            meter.count();
            let effort = self.estimate(board.after(slot));
            if effort[mover] == 0 {
                return effort;
            }
            children.push(Child { slot, effort });
        }
        loop {
            children.retain(|child| child.effort[other] != 0);
            let Some(best) = (0..children.len()).min_by_key(|&at| children[at].effort[mover])
            else {
                return proven(other);
            };
            let Child { slot, effort: before } = children.swap_remove(best);
            let mut effort = before;
            let rest: u64 = children.iter().map(|child| u64::from(child.effort[other])).sum();
            if before[mover] != 0 {
                effort[other] = (rest + u64::from(before[other])).min(u64::from(NEVER - 1)) as u32;
            }
            let reached = Colour::ALL.into_iter().any(|colour| effort[colour] >= limit[colour]);
            if reached || meter.is_spent() || self.table.len() >= MOST_ENTRIES {
                return effort;
            }
            let second = children.iter().map(|child| child.effort[mover]).min().unwrap_or(NEVER);
            let mut inner = limit;
            inner[mover] = limit[mover].min(second.saturating_mul(PATIENCE));
            inner[other] = limit[other] - effort[other] + before[other];
            children.push(Child { slot, effort: self.deepen(board.after(slot), inner, meter) });
        }
    }
}

fn key(board: &Board) -> (Slots, Slots) {
    (board.pieces[Colour::Red], board.pieces[Colour::White])
}

/// A quick hash. The keys are positions, which no one can choose so as to collide.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ (self.0 >> 32)
    }
}
