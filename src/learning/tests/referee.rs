//! Exhaustive search, on a board of its own.

use std::collections::HashMap;

use crate::rules::{Cell, Colour, Position, Slot};

/// A slot, and for each colour that may play there, the two squares that it joins.
struct Link {
    slot: Slot,
    ends: [Option<[usize; 2]>; 2],
}

/// The slots that each colour holds, a bit for each link. The mover's come first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board {
    own: u64,
    other: u64,
    mover: usize,
}

impl Board {
    fn after(self, link: usize) -> Self {
        Self {
            own: self.other,
            other: self.own | 1 << link,
            mover: 1 - self.mover,
        }
    }

    fn is_free(self, link: usize) -> bool {
        (self.own | self.other) & 1 << link == 0
    }
}

pub struct Referee {
    links: Vec<Link>,
    known: HashMap<(Board, usize), bool>,
    /// The moves that last won and last held, by the pieces left. They are only tried first.
    attacks: [usize; 6],
    defences: [usize; 6],
}

/// Each colour's 30 squares are numbered from its first side to its second, five abreast.
fn square_number(cell: Cell, colour: Colour) -> usize {
    let (along, across) = match colour {
        Colour::Red => (cell.row(), cell.column()),
        Colour::White => (cell.column(), cell.row()),
    };
    usize::from(along / 2 * 5 + across / 2)
}

impl Referee {
    pub fn new() -> Self {
        let link = |slot: Slot| Link {
            slot,
            ends: Colour::ALL
                .map(|colour| Some(slot.ends(colour)?.map(|cell| square_number(cell, colour)))),
        };
        Self {
            links: Slot::all().map(link).collect(),
            known: HashMap::new(),
            attacks: [0; 6],
            defences: [0; 6],
        }
    }

    /// The fewest pieces in which the mover forces a win, if at most `most`.
    pub fn quickest_win(&mut self, position: &Position, most: usize) -> Option<usize> {
        if position.outcome().is_some() {
            return None;
        }
        let board = self.board(position);
        (1..=most).find(|&pieces| self.wins(board, pieces))
    }

    /// The same for the opponent, after this move.
    pub fn allows(&mut self, position: &Position, slot: Slot, most: usize) -> Option<usize> {
        let mut after = *position;
        after.play(slot).unwrap();
        self.quickest_win(&after, most)
    }

    /// Whether this move begins a win of at most so many pieces.
    pub fn wins_with(&mut self, position: &Position, slot: Slot, pieces: usize) -> bool {
        let board = self.board(position);
        let link = self
            .links
            .iter()
            .position(|link| link.slot == slot)
            .unwrap();
        self.winning_links(board) & 1 << link != 0
            || (pieces > 1 && self.loses(board.after(link), pieces - 1))
    }

    fn board(&self, position: &Position) -> Board {
        let held_by = |colour| {
            let links = self.links.iter().enumerate();
            links
                .filter(|(_, link)| position.piece_at(link.slot) == Some(colour))
                .map(|(index, _)| 1 << index)
                .sum()
        };
        let mover = position.mover();
        Board {
            own: held_by(mover),
            other: held_by(!mover),
            mover: usize::from(mover == Colour::White),
        }
    }

    /// The mover's legal moves, beginning with this one.
    fn moves(&self, board: Board, first: usize) -> Vec<usize> {
        if board.own.count_ones() as usize == Position::BOX {
            return Vec::new();
        }
        let is_legal =
            |&link: &usize| board.is_free(link) && self.links[link].ends[board.mover].is_some();
        (first..self.links.len())
            .chain(0..first)
            .filter(is_legal)
            .collect()
    }

    /// Where the mover wins at once: by joining a group to itself, or a group at each side.
    fn winning_links(&self, board: Board) -> u64 {
        const FIRST_SIDE: u32 = 0b11111;
        const SECOND_SIDE: u32 = FIRST_SIDE << 25;
        if board.own.count_ones() as usize == Position::BOX {
            return 0;
        }
        let mut groups: [u32; 30] = std::array::from_fn(|square| 1 << square);
        for (index, link) in self.links.iter().enumerate() {
            if board.own & 1 << index != 0
                && let Some([one, other]) = link.ends[board.mover]
            {
                let joined = groups[one] | groups[other];
                for (square, group) in groups.iter_mut().enumerate() {
                    if joined & 1 << square != 0 {
                        *group = joined;
                    }
                }
            }
        }
        let mut winning = 0;
        for (index, link) in self.links.iter().enumerate() {
            if board.is_free(index)
                && let Some([one, other]) = link.ends[board.mover]
            {
                let joined = groups[one] | groups[other];
                if groups[one] == groups[other]
                    || (joined & FIRST_SIDE != 0 && joined & SECOND_SIDE != 0)
                {
                    winning |= 1 << index;
                }
            }
        }
        winning
    }

    fn wins(&mut self, board: Board, pieces: usize) -> bool {
        if self.winning_links(board) != 0 {
            return true;
        }
        if pieces == 1 {
            return false;
        }
        if let Some(&wins) = self.known.get(&(board, pieces)) {
            return wins;
        }
        let attacks = self.moves(board, self.attacks[pieces]);
        let winning = attacks
            .into_iter()
            .find(|&link| self.loses(board.after(link), pieces - 1));
        self.attacks[pieces] = winning.unwrap_or(self.attacks[pieces]);
        self.known.insert((board, pieces), winning.is_some());
        winning.is_some()
    }

    /// Whether the opponent wins in so many pieces, whatever the mover plays.
    fn loses(&mut self, board: Board, pieces: usize) -> bool {
        let defences = self.moves(board, self.defences[pieces]);
        if defences.is_empty() || self.winning_links(board) != 0 {
            return false;
        }
        let holding = defences
            .into_iter()
            .find(|&link| !self.wins(board.after(link), pieces));
        self.defences[pieces] = holding.unwrap_or(self.defences[pieces]);
        holding.is_none()
    }
}
