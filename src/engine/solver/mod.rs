//! Verdicts and quick wins, each made of a few searches that share one budget.

mod effort;
mod key;
mod search;
mod shape;
mod table;
pub(super) mod tactics;
mod trees;
mod weights;

use search::Search;
use tactics::{Breadth, Goal};

use super::{Budget, Verdict, board::Board, budget::Meter};
use crate::rules::{Colour, Slot};

pub(super) struct Solver<'a> {
    meter: Meter<'a>,
}

/// A forced win, and the most pieces that it takes.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub pieces: usize,
    pub slot: Slot,
}

impl<'a> Solver<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self {
            meter: Meter {
                nodes: 0,
                spent: 0,
                limit: budget.nodes,
                stop: budget.stop,
            },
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
        let left = self.meter.limit.saturating_sub(self.meter.spent);
        self.meter.spent += left;
        left
    }

    /// Does some work on one part in `parts` of the budget that is left.
    pub fn share<T>(&mut self, parts: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        self.portion(|left| left / parts as u64, work)
    }

    /// Does some work on most of the budget that is left.
    pub fn share_most<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.portion(|left| left - left / 8, work)
    }

    /// Does some work on all but a sliver of the budget that is left, enough to pick a move.
    pub fn share_almost_all<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.portion(|left| left - left / 32, work)
    }

    fn portion<T>(&mut self, of: impl Fn(u64) -> u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let Meter { spent, limit, .. } = self.meter;
        self.meter.limit = limit.min(spent + of(limit.saturating_sub(spent)));
        let result = work(self);
        if self.meter.limit != 0 {
            self.meter.limit = limit;
        }
        result
    }

    /// The verdict for the mover, with the first of `moves` known to keep a win or a draw.
    pub fn solve(&mut self, board: &Board, moves: &[Slot]) -> (Verdict, Option<Slot>) {
        let mover = board.mover;
        for breadth in [Breadth::Narrow, Breadth::Full] {
            let [mut attack, mut defence] =
                [mover, !mover].map(|attacker| Search::new(Goal { attacker, breadth }));
            let (mut attacked, mut defended) = (None, None);
            // The two take turns, since either may be far the easier.
            for parts in [64, 8, 2, 1] {
                attacked =
                    attacked.or_else(|| self.share(parts, |it| attack.run(board, &mut it.meter)));
                if attacked == Some(mover) {
                    return with_move(Verdict::Win, attack.proving_move(board, moves));
                }
                defended =
                    defended.or_else(|| self.share(parts, |it| defence.run(board, &mut it.meter)));
                if defended == Some(!mover) {
                    return (Verdict::Loss, None);
                }
            }
            let holding = defended.and_then(|_| defence.proving_move(board, moves));
            match (attacked.and(defended), breadth) {
                (None, _) => return (Verdict::Unclear, holding),
                (Some(_), Breadth::Full) => return with_move(Verdict::Draw, holding),
                (Some(_), Breadth::Narrow) => {}
            }
        }
        (Verdict::Unclear, None)
    }

    /// Whether this colour is proven to win with at most so many more pieces.
    pub fn wins_within(&mut self, board: &Board, attacker: Colour, pieces: usize) -> bool {
        let mut search = Search::new(Goal {
            attacker,
            breadth: Breadth::Narrow,
        });
        search.run(&board.limited(attacker, pieces), &mut self.meter) == Some(attacker)
    }

    /// The mover's win with at most so many pieces, if one is found.
    pub fn line(
        &mut self,
        board: &Board,
        moves: &[Slot],
        pieces: usize,
        breadth: Breadth,
    ) -> Option<Line> {
        let board = &board.limited(board.mover, pieces);
        let mut search = Search::new(Goal {
            attacker: board.mover,
            breadth,
        });
        search
            .run(board, &mut self.meter)
            .filter(|&colour| colour == board.mover)?;
        Some(Line {
            pieces,
            slot: search.proving_move(board, moves)?,
        })
    }

    /// The mover's quickest win that can be found, of at most so many pieces.
    pub fn quickest(&mut self, board: &Board, moves: &[Slot], most: usize) -> Option<Line> {
        let mut line = (2..=most.min(board.turns(board.mover))).find_map(|pieces| {
            self.share(24, |it| it.line(board, moves, pieces, Breadth::Narrow))
        })?;
        // Playing out every pair may take pieces that the win does not need.
        while let Some(shorter) = self.line(board, moves, line.pieces - 1, Breadth::Full) {
            line = shorter;
        }
        Some(line)
    }
}

/// A verdict that promises a move is given only with one.
fn with_move(verdict: Verdict, slot: Option<Slot>) -> (Verdict, Option<Slot>) {
    debug_assert!(slot.is_some(), "a proof names its move");
    (
        if slot.is_some() {
            verdict
        } else {
            Verdict::Unclear
        },
        slot,
    )
}
