//! Verdicts and quick wins, each made of a few searches that share one budget.

mod effort;
mod search;
mod shape;
mod signature;
pub(super) mod tactics;
mod transpositions;
mod trees;
mod weights;

use search::Search;
use tactics::{Breadth, Claim};

use super::{Budget, Verdict, board::Board, budget::Meter};
use crate::rules::{Colour, Slot};

/// Each colour's search gets one part in so many of the budget that is left, round by round.
const PARTS_BY_ROUND: [usize; 4] = [64, 8, 2, 1];
/// A search for a win of one particular length gets one part in so many.
const PARTS_FOR_ONE_LENGTH: usize = 24;
/// `share_most` keeps back one part in so many.
const RESERVE_PARTS: u64 = 8;
/// `share_almost_all` keeps back one part in so many.
const SLIVER_PARTS: u64 = 32;

pub(super) struct Solver<'a> {
    meter: Meter<'a>,
}

/// What the solver found out about a position.
pub(super) struct Solution {
    pub verdict: Verdict,
    /// A move that keeps a win or a draw. With `Unclear`, it is one against which the search found
    /// that the opponent's attack fails.
    pub slot: Option<Slot>,
}

impl Solution {
    /// A win or a draw promises a move, so without one it counts as unclear.
    fn checked(mut self) -> Self {
        if matches!(self.verdict, Verdict::Win | Verdict::Draw) {
            debug_assert!(self.slot.is_some(), "a proof names its move");
            if self.slot.is_none() {
                self.verdict = Verdict::Unclear;
            }
        }
        self
    }
}

#[derive(Clone, Copy)]
pub(super) struct ForcedWin {
    /// The most pieces that it takes.
    pub pieces: usize,
    /// Its first move.
    pub slot: Slot,
}

impl<'a> Solver<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self {
            meter: Meter::new(budget),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.meter.nodes
    }

    /// Takes all the budget that is left, for work other than search, and says how much that is.
    pub fn spend_all(&mut self) -> u64 {
        if (self.meter.stop)() {
            self.meter.limit = 0;
        }
        let left = self.meter.left();
        self.meter.spent += left;
        left
    }

    /// Does some work on one part in `parts` of the budget that is left.
    pub fn share<T>(&mut self, parts: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        self.with_allowance(self.meter.left() / parts as u64, work)
    }

    /// Does some work on most of the budget that is left.
    pub fn share_most<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let left = self.meter.left();
        self.with_allowance(left - left / RESERVE_PARTS, work)
    }

    /// Does some work on all but a sliver of the budget that is left, enough to pick a move.
    pub fn share_almost_all<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let left = self.meter.left();
        self.with_allowance(left - left / SLIVER_PARTS, work)
    }

    /// Lowers the limit while some work is done, so that it spends only so many nodes.
    fn with_allowance<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer_limit = self.meter.limit;
        self.meter.limit = outer_limit.min(self.meter.spent + nodes);
        let result = work(self);
        // A limit of zero means that the caller has said to stop, which must not be undone.
        if self.meter.limit != 0 {
            self.meter.limit = outer_limit;
        }
        result
    }

    /// The verdict for the mover, with the first of `moves` known to keep a win or a draw.
    pub fn solve(&mut self, board: &Board, moves: &[Slot]) -> Solution {
        let mut solution = self.search_for_both(board, moves, Breadth::Narrow);
        // A narrow search can miss a win, so only a full one proves a draw.
        if solution.verdict == Verdict::Draw {
            solution = self.search_for_both(board, moves, Breadth::Full);
        }
        solution.checked()
    }

    /// Searches for a win for each colour. `Draw` means that both searches ended without one.
    fn search_for_both(&mut self, board: &Board, moves: &[Slot], breadth: Breadth) -> Solution {
        let mover = board.mover;
        let mut attack = Search::new(Claim {
            attacker: mover,
            breadth,
        });
        let mut defence = Search::new(Claim {
            attacker: !mover,
            breadth,
        });
        // For each search, the colour that gets its way, once that is known.
        let mut attack_result = None;
        let mut defence_result = None;
        // The two take turns, since either may be far the easier.
        for parts in PARTS_BY_ROUND {
            if attack_result.is_none() {
                attack_result = self.share(parts, |solver| attack.run(board, &mut solver.meter));
            }
            if attack_result == Some(mover) {
                return Solution {
                    verdict: Verdict::Win,
                    slot: attack.proving_move(board, moves),
                };
            }
            if defence_result.is_none() {
                defence_result = self.share(parts, |solver| defence.run(board, &mut solver.meter));
            }
            if defence_result == Some(!mover) {
                return Solution {
                    verdict: Verdict::Loss,
                    slot: None,
                };
            }
        }
        if defence_result.is_none() {
            return Solution {
                verdict: Verdict::Unclear,
                slot: None,
            };
        }
        let verdict = if attack_result.is_some() {
            Verdict::Draw
        } else {
            Verdict::Unclear
        };
        Solution {
            verdict,
            slot: defence.proving_move(board, moves),
        }
    }

    /// Whether this colour is proven to win with at most so many more pieces.
    pub fn wins_within(&mut self, board: &Board, attacker: Colour, pieces: usize) -> bool {
        let mut search = Search::new(Claim {
            attacker,
            breadth: Breadth::Narrow,
        });
        search.run(&board.limited(attacker, pieces), &mut self.meter) == Some(attacker)
    }

    /// The mover's quickest win that can be found, of at most so many pieces.
    pub fn quickest(&mut self, board: &Board, moves: &[Slot], most: usize) -> Option<ForcedWin> {
        let mut win = self.quickest_narrow(board, moves, most)?;
        // Playing out every pair may take pieces that the win does not need.
        while let Some(shorter) = self.find_win(board, moves, win.pieces - 1, Breadth::Full) {
            win = shorter;
        }
        Some(win)
    }

    /// Tries longer and longer wins. It starts at two pieces, since a win in one needs no search.
    fn quickest_narrow(&mut self, board: &Board, moves: &[Slot], most: usize) -> Option<ForcedWin> {
        for pieces in 2..=most.min(board.turns(board.mover)) {
            let win = self.share(PARTS_FOR_ONE_LENGTH, |solver| {
                solver.find_win(board, moves, pieces, Breadth::Narrow)
            });
            if win.is_some() {
                return win;
            }
        }
        None
    }

    /// The mover's win with at most so many pieces, if one is found.
    fn find_win(
        &mut self,
        board: &Board,
        moves: &[Slot],
        pieces: usize,
        breadth: Breadth,
    ) -> Option<ForcedWin> {
        let attacker = board.mover;
        let board = board.limited(attacker, pieces);
        let mut search = Search::new(Claim { attacker, breadth });
        if search.run(&board, &mut self.meter) != Some(attacker) {
            return None;
        }
        let slot = search.proving_move(&board, moves)?;
        Some(ForcedWin { pieces, slot })
    }
}
