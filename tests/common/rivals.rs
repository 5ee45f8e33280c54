//! Opponents for the engine that share no code with it.

use connections::rules::{Colour, Outcome, Position, Slot};
use fastrand::Rng;

use super::after;

pub type Rival<'a> = &'a mut dyn FnMut(&Position) -> Slot;

/// Plays a game from Red's first move, with the rules as referee.
pub fn duel(starter: Rival, second: Rival) -> Position {
    let mut position = Position::new(Colour::Red);
    while position.outcome().is_none() {
        let is_red = position.mover() == Colour::Red;
        position = after(
            position,
            if is_red {
                starter(&position)
            } else {
                second(&position)
            },
        );
    }
    position
}

pub fn points(end: &Position, colour: Colour) -> f64 {
    match end.outcome() {
        Some(Outcome::Won(winner, _)) => f64::from(winner == colour),
        _ => 0.5,
    }
}

/// The winning moves if there are any, or else the blocks, or else all moves.
pub fn sensible(position: &Position) -> Vec<Slot> {
    let wins: Vec<Slot> = position.threats(position.mover()).collect();
    let blocks = position
        .threats(!position.mover())
        .filter(|&slot| position.joins(slot).is_ok());
    let choices = [wins, blocks.collect(), position.legal_slots().collect()];
    choices.into_iter().find(|moves| !moves.is_empty()).unwrap()
}

/// The sensible move that scores best, with ties broken at random.
pub fn greedy(position: &Position, rng: &mut Rng, score: impl Fn(Slot) -> usize) -> Slot {
    sensible(position)
        .into_iter()
        .max_by_key(|&slot| (score(slot), rng.u32(..)))
        .unwrap()
}

/// Plain UCT that takes wins and blocks threats, in its tree and in its playouts.
pub fn uct(position: &Position, playouts: u32, rng: &mut Rng) -> Slot {
    let table = Table::new(position);
    let mut root = Node::new(0, &table);
    for _ in 0..playouts {
        root.visit(table, rng);
    }
    let best = root
        .children
        .iter()
        .max_by_key(|child| child.visits as u32)
        .unwrap();
    Slot::all().nth(best.slot).unwrap()
}

const EXPLORATION: f64 = 0.6;

struct Node {
    slot: usize,
    visits: f64,
    /// For the player who moved here.
    points: f64,
    untried: u64,
    children: Vec<Node>,
}

impl Node {
    fn new(slot: usize, table: &Table) -> Self {
        Self {
            slot,
            visits: 0.0,
            points: 0.0,
            untried: table.sensible(),
            children: Vec::new(),
        }
    }

    /// Returns the points of the player who moved here.
    fn visit(&mut self, mut table: Table, rng: &mut Rng) -> f64 {
        let points = if let Some(points) = table.result {
            points
        } else if self.untried != 0 {
            let slot = pick(self.untried, rng);
            self.untried ^= 1 << slot;
            table.play(slot);
            let child = Node::new(slot, &table);
            let points = table.playout(rng);
            self.children.push(Node {
                visits: 1.0,
                points,
                ..child
            });
            1.0 - points
        } else {
            let log = self.visits.ln();
            let bound =
                |node: &Node| node.points / node.visits + EXPLORATION * (log / node.visits).sqrt();
            let child = self
                .children
                .iter_mut()
                .max_by(|a, b| bound(a).total_cmp(&bound(b)))
                .unwrap();
            table.play(child.slot);
            1.0 - child.visit(table, rng)
        };
        self.visits += 1.0;
        self.points += points;
        points
    }
}

fn pick(mut set: u64, rng: &mut Rng) -> usize {
    for _ in 0..rng.u32(..set.count_ones()) {
        set &= set - 1;
    }
    set.trailing_zeros() as usize
}

/// A position that is quick to play out. Slots are numbered as in `Slot::all`.
#[derive(Clone, Copy)]
struct Table {
    hands: [Hand; 2],
    mover: usize,
    empty: u64,
    /// The points of the player who moved last, once the game has ended.
    result: Option<f64>,
}

#[derive(Clone, Copy)]
struct Hand {
    ends: [[u8; 2]; 57],
    playable: u64,
    group: [u8; 30],
    beside: [u64; 30],
    sides: [u8; 30],
    reach: [u64; 2],
    rings: u64,
}

impl Hand {
    fn new(colour: Colour) -> Self {
        let mut hand = Self {
            ends: [[0; 2]; 57],
            playable: 0,
            group: std::array::from_fn(|square| square as u8),
            beside: [0; 30],
            sides: std::array::from_fn(|square| u8::from(square < 5) + 2 * u8::from(square >= 25)),
            reach: [0; 2],
            rings: 0,
        };
        for (index, ends) in Slot::all()
            .enumerate()
            .filter_map(|(at, slot)| Some((at, slot.ends(colour)?)))
        {
            hand.playable |= 1 << index;
            hand.ends[index] = ends.map(|cell| match colour {
                Colour::Red => cell.row() / 2 * 5 + cell.column() / 2,
                Colour::White => cell.column() / 2 * 5 + cell.row() / 2,
            });
            for square in hand.ends[index].map(usize::from) {
                hand.beside[square] |= 1 << index;
                hand.extend_reach(square);
            }
        }
        hand
    }

    fn extend_reach(&mut self, group: usize) {
        if self.sides[group] != 0 {
            self.reach[usize::from(self.sides[group] >> 1)] |= self.beside[group];
        }
    }

    fn join(&mut self, slot: usize) {
        let [a, b] = self.ends[slot].map(|square| self.group[usize::from(square)]);
        self.group = self.group.map(|group| if group == b { a } else { group });
        let a = usize::from(a);
        let b = usize::from(b);
        self.rings |= self.beside[a] & self.beside[b];
        self.beside[a] |= self.beside[b];
        self.sides[a] |= self.sides[b];
        self.extend_reach(a);
    }

    fn threats(&self) -> u64 {
        self.rings | (self.reach[0] & self.reach[1])
    }
}

impl Table {
    fn new(position: &Position) -> Self {
        let colours = [position.mover(), !position.mover()];
        let mut table = Self {
            hands: colours.map(Hand::new),
            mover: 0,
            empty: 0,
            result: None,
        };
        for (index, slot) in Slot::all().enumerate() {
            match position.piece_at(slot) {
                Some(colour) => table.hands[usize::from(colour != colours[0])].join(index),
                None => table.empty |= 1 << index,
            }
        }
        table
    }

    fn sensible(&self) -> u64 {
        let legal = self.hands[self.mover].playable & self.empty;
        let urgent = [self.mover, 1 - self.mover].map(|hand| self.hands[hand].threats() & legal);
        urgent
            .into_iter()
            .find(|&moves| moves != 0)
            .unwrap_or(legal)
    }

    fn play(&mut self, slot: usize) {
        self.empty ^= 1 << slot;
        if self.hands[self.mover].threats() >> slot & 1 != 0 {
            self.result = Some(1.0);
        } else if self.empty.count_ones() == 57 - 42 {
            self.result = Some(0.5);
        }
        self.hands[self.mover].join(slot);
        self.mover = 1 - self.mover;
    }

    /// Returns the points of the player who has just moved.
    fn playout(mut self, rng: &mut Rng) -> f64 {
        let mover = self.mover;
        loop {
            match self.result {
                Some(points) => {
                    return if self.mover == mover {
                        points
                    } else {
                        1.0 - points
                    };
                }
                None => self.play(pick(self.sensible(), rng)),
            }
        }
    }
}
