//! Which moves look natural: a small Monte Carlo tree search, standing in for a player who judges
//! by feel. It never chooses the computer's move, only guesses the opponent's.

use fastrand::Rng;

use crate::{
    engine::board::Board,
    rules::{Colour, Slot, Slots},
};

const EXPLORATION: f32 = 0.6;

struct Node {
    slot: Slot,
    visits: f32,
    /// For the colour that moved here: 1 for each win, and a half for each draw.
    points: f32,
    untried: Slots,
    children: Vec<Node>,
}

pub(super) struct Impression {
    /// The moves that were tried, each with the playouts that it drew.
    pub moves: Vec<(Slot, f32)>,
    /// The share of points that the mover seems to stand to lose.
    pub worry: f32,
}

pub(super) fn impression(board: &Board, playouts: u64, rng: &mut Rng) -> Impression {
    let mut root = Node::new(Slot::CENTRE, board);
    for _ in 0..playouts {
        root.visit(&mut board.clone(), rng);
    }
    let moves = root
        .children
        .iter()
        .map(|child| (child.slot, child.visits))
        .collect();
    Impression {
        moves,
        worry: root.points / root.visits.max(1.0),
    }
}

impl Node {
    fn new(slot: Slot, board: &Board) -> Self {
        let untried = sensible(board).unwrap_or_default();
        Self {
            slot,
            visits: 0.0,
            points: 0.0,
            untried,
            children: Vec::new(),
        }
    }

    /// Plays one game through this node, and returns its winner.
    fn visit(&mut self, board: &mut Board, rng: &mut Rng) -> Option<Colour> {
        let moved = !board.mover;
        let winner = if self.visits == 0.0 {
            playout(board, rng)
        } else if let Some(child) = self.select(board, rng) {
            child.visit(board, rng)
        } else {
            playout(board, rng)
        };
        self.visits += 1.0;
        self.points += winner.map_or(0.5, |winner| f32::from(winner == moved));
        winner
    }

    /// Plays the move that most deserves another game.
    fn select(&mut self, board: &mut Board, rng: &mut Rng) -> Option<&mut Self> {
        if let Some(slot) = any(self.untried, rng) {
            self.untried -= slot;
            board.play_roughly(slot);
            self.children.push(Self::new(slot, board));
            return self.children.last_mut();
        }
        let spread = EXPLORATION * self.visits.ln().sqrt();
        let promise = |it: &Self| (it.points + spread * it.visits.sqrt()) / it.visits;
        // The bits of positive floats sort as the floats do.
        let child = self
            .children
            .iter_mut()
            .max_by_key(|child| promise(child).to_bits())?;
        board.play_roughly(child.slot);
        Some(child)
    }
}

/// The blocks if there are any, or else every move. `None` once the result is plain.
fn sensible(board: &Board) -> Option<Slots> {
    let blocks = board.threats(!board.mover) & board.legal();
    let goes_on = board.moves_left > 0 && board.threats(board.mover).is_empty();
    goes_on.then(|| {
        if blocks.is_empty() {
            board.legal()
        } else {
            blocks
        }
    })
}

fn playout(board: &mut Board, rng: &mut Rng) -> Option<Colour> {
    while let Some(slot) = sensible(board).and_then(|moves| any(moves, rng)) {
        board.play_roughly(slot);
    }
    (board.moves_left > 0).then_some(board.mover)
}

fn any(slots: Slots, rng: &mut Rng) -> Option<Slot> {
    slots.iter().nth(rng.usize(..slots.len().max(1)))
}
