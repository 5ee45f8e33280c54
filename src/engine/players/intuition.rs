//! Which moves look natural: a small Monte Carlo tree search, standing in for a player who judges
//! by feel. It never chooses the computer's move, only guesses the opponent's.

use crate::{
    dice::Dice,
    engine::board::Board,
    rules::{Colour, Slot, Slots},
};

/// How much the search favours moves that it has seldom tried over those that have done well.
const EXPLORATION: f32 = 0.6;

pub(super) struct Impression {
    pub moves: Vec<TriedMove>,
    /// The share of the playouts' points that went to the mover's opponent.
    pub worry: f32,
}

pub(super) struct TriedMove {
    pub slot: Slot,
    /// The playouts that began with it. The better it looked, the more it got.
    pub visits: f32,
}

pub(super) fn impression(board: &Board, playouts: u64, dice: &mut Dice) -> Impression {
    // No move leads to the root, so its slot is never read.
    let mut root = Node::new(Slot::CENTRE, board);
    for _ in 0..playouts {
        let mut scratch = *board;
        root.visit(&mut scratch, dice);
    }
    let moves = root
        .children
        .iter()
        .map(|child| TriedMove {
            slot: child.slot,
            visits: child.visits,
        })
        .collect();
    Impression {
        moves,
        worry: root.points / root.visits.max(1.0),
    }
}

struct Node {
    /// The move that leads here.
    slot: Slot,
    visits: f32,
    /// For the colour that moved here: 1 for each win, and a half for each draw.
    points: f32,
    untried: Slots,
    children: Vec<Node>,
}

impl Node {
    fn new(slot: Slot, board: &Board) -> Self {
        let untried = sensible_moves(board).unwrap_or_default();
        Self {
            slot,
            visits: 0.0,
            points: 0.0,
            untried,
            children: Vec::new(),
        }
    }

    /// Plays one game through this node, and returns its winner.
    fn visit(&mut self, board: &mut Board, dice: &mut Dice) -> Option<Colour> {
        let moved_here = !board.mover;
        let winner = if self.visits > 0.0
            && let Some(child) = self.select(board, dice)
        {
            child.visit(board, dice)
        } else {
            playout(board, dice)
        };
        self.visits += 1.0;
        self.points += match winner {
            Some(colour) => f32::from(colour == moved_here),
            None => 0.5,
        };
        winner
    }

    /// Plays the move that most deserves another game: an untried one, if there is one.
    fn select(&mut self, board: &mut Board, dice: &mut Dice) -> Option<&mut Self> {
        if let Some(slot) = random_slot(self.untried, dice) {
            self.untried -= slot;
            board.play_roughly(slot);
            self.children.push(Self::new(slot, board));
            return self.children.last_mut();
        }
        let curiosity = EXPLORATION * self.visits.ln().sqrt();
        // The bits of positive floats sort as the floats do.
        let child = self
            .children
            .iter_mut()
            .max_by_key(|child| child.upper_bound(curiosity).to_bits())?;
        board.play_roughly(child.slot);
        Some(child)
    }

    /// The UCB1 score: the average points, plus a bonus that shrinks as the move is tried more.
    fn upper_bound(&self, curiosity: f32) -> f32 {
        (self.points + curiosity * self.visits.sqrt()) / self.visits
    }
}

/// The blocks if there are any, or else every move. `None` if the boxes are empty, or the mover can
/// win at once.
fn sensible_moves(board: &Board) -> Option<Slots> {
    if board.moves_left == 0 || !board.threats(board.mover).is_empty() {
        return None;
    }
    let blocks = board.threats(!board.mover) & board.legal();
    if blocks.is_empty() {
        Some(board.legal())
    } else {
        Some(blocks)
    }
}

/// Plays sensible moves at random to the end of the game, and returns its winner.
fn playout(board: &mut Board, dice: &mut Dice) -> Option<Colour> {
    while let Some(moves) = sensible_moves(board)
        && let Some(slot) = random_slot(moves, dice)
    {
        board.play_roughly(slot);
    }
    if board.moves_left == 0 {
        return None;
    }
    Some(board.mover)
}

/// Draws a number even when there are no slots. Skipping that draw would change seeded games.
fn random_slot(slots: Slots, dice: &mut Dice) -> Option<Slot> {
    let index = dice.index(slots.len().max(1));
    slots.iter().nth(index)
}
