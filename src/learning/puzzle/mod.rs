//! Puzzles: wins that exactly one first move achieves, found in games between careless players.

use std::{fmt, ops::RangeInclusive};

use fastrand::Rng;

use super::{Exercise, Goal};
use crate::{
    engine::forced,
    rules::{Colour, Direction, Position, Slot, Win},
};

/// The pieces that a puzzle's win takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PuzzleSize(u8);

/// All that it takes to make a puzzle again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleId {
    pub size: PuzzleSize,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub first: Colour,
    pub moves: Vec<Slot>,
    pub exercise: Exercise,
}

/// How a puzzle's win ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Motif {
    /// With a choice of rings.
    Ring,
    /// With an edge piece, which cannot be blocked.
    Edge,
    /// With a line, by one of two ways.
    Connection,
    /// With both a line and a ring threatened.
    DoubleThreat,
}

impl PuzzleSize {
    pub const ALL: [Self; 4] = [Self(2), Self(3), Self(4), Self(5)];
    /// For a puzzle that must be the same for everyone.
    pub const USUAL: Self = Self(3);

    pub fn parse(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| text.parse() == Ok(it.0))
    }

    pub fn pieces(self) -> usize {
        self.0.into()
    }
}

impl PuzzleId {
    /// A puzzle whose number is short enough to pass on to a friend.
    pub fn any(size: PuzzleSize, chance: u64) -> Self {
        Self {
            size,
            seed: Rng::with_seed(chance).u64(1..90_000),
        }
    }

    pub fn next(self, size: PuzzleSize) -> Self {
        Self {
            size,
            seed: self.seed.wrapping_add(1),
        }
    }
}

impl fmt::Display for PuzzleSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The moves before a puzzle may come: an opening, a middle game, or a crowded board.
const STAGES: [RangeInclusive<usize>; 3] = [6..=10, 11..=17, 18..=26];
/// By size, the puzzles to pass over in search of the wanted motif. Each takes longer to find than
/// one of the size before.
const PATIENCE: [usize; 4] = [60, 50, 10, 0];

impl Puzzle {
    /// There is none only if `stop` says so.
    pub fn generate(PuzzleId { size, seed }: PuzzleId, stop: &dyn Fn() -> bool) -> Option<Self> {
        let rng = &mut Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ u64::from(size.0));
        // The other kinds of win in two nearly always have a second first move.
        let motifs = if size.pieces() == 2 { 1..3 } else { 0..4 };
        let wanted = [
            Motif::Ring,
            Motif::Edge,
            Motif::Connection,
            Motif::DoubleThreat,
        ][rng.usize(motifs)];
        let stage = rng.usize(..STAGES.len());
        let games = (0..).map(|game| {
            // A long win is slow to find on an open board, so the search soon moves on to fuller ones.
            let later = if size.pieces() > 4 { game / 2 } else { 0 };
            let moves = rng.usize(STAGES[(stage + later).min(STAGES.len() - 1)].clone());
            find_in_a_game(size.pieces(), moves, wanted, rng)
        });
        let mut found = games.take_while(|_| !stop()).flatten().enumerate();
        found
            .find(|(passed, it)| {
                *passed >= PATIENCE[size.pieces() - 2] || it.motif() == Some(wanted)
            })
            .map(|it| it.1)
    }

    fn motif(&self) -> Option<Motif> {
        let (Goal::Win(pieces), mut position) = (self.exercise.goal, self.exercise.position) else {
            return None;
        };
        let (winner, line) = (position.mover(), forced::winning_line(&position, pieces)?);
        line[..line.len() - 2]
            .iter()
            .try_for_each(|&slot| position.play(slot))
            .ok()?;
        let threats: Vec<_> = position.threats(winner).collect();
        let is_a_line = |&slot: &Slot| position.win_at(slot, winner) == Some(Win::Connection);
        Some(match threats.iter().filter(|it| is_a_line(it)).count() {
            0 if threats.iter().any(|it| it.edge_of().is_some()) => Motif::Edge,
            0 => Motif::Ring,
            lines if lines == threats.len() => Motif::Connection,
            _ => Motif::DoubleThreat,
        })
    }
}

/// Plays a game in which both sides see a little, and after `stage` moves, less than a win of `pieces`.
fn find_in_a_game(pieces: usize, stage: usize, motif: Motif, rng: &mut Rng) -> Option<Puzzle> {
    const CARE: usize = 3;
    let first = Colour::ALL[rng.usize(..2)];
    let (mut position, mut moves) = (Position::new(first), Vec::new());
    loop {
        let sight = if moves.len() + 1 < stage {
            CARE
        } else {
            pieces - 1
        };
        let natural = natural_moves(&position, motif, rng);
        let slot = natural.into_iter().find(|&it| {
            !forced::wins_with(&position, it, 1) && forced::allows(&position, it, sight).is_none()
        })?;
        position.play(slot).ok()?;
        moves.push(slot);
        // A move that is forced anyway would give the answer away.
        let is_open = moves.len() >= stage && position.threats(!position.mover()).next().is_none();
        match if is_open {
            forced::winning_moves(&position, pieces).take(2).count()
        } else {
            0
        } {
            1 => {
                return Some(Puzzle {
                    first,
                    moves,
                    exercise: Exercise {
                        position,
                        goal: Goal::Win(pieces),
                    },
                });
            }
            // The advantage will not go away, so the game has nothing more to offer.
            2 => return None,
            _ => {}
        }
    }
}

/// The inner slots, shuffled so that those near earlier pieces tend to come first. Games that are to
/// end in a line lean towards pieces that lead across, and only those for the edge lean towards it.
fn natural_moves(position: &Position, motif: Motif, rng: &mut Rng) -> Vec<Slot> {
    let mover = position.mover();
    let [own, other] = [mover, !mover].map(|colour| position.pieces(colour).spread().spread());
    let across = if mover == Colour::Red {
        Direction::Vertical
    } else {
        Direction::Horizontal
    };
    let mut moves: Vec<_> = position
        .legal_slots()
        .filter(|it| it.edge_of().is_none())
        .collect();
    moves.sort_by_cached_key(|&slot| {
        let leads_across = matches!(motif, Motif::Connection | Motif::DoubleThreat)
            && slot.direction(mover) == across;
        let is_central = [slot.cell().row(), slot.cell().column()]
            .iter()
            .all(|it| (2..=8).contains(it));
        let weights = [
            (own.contains(slot), 2),
            (other.contains(slot), 1),
            (leads_across, 2),
            (is_central && motif != Motif::Edge, 2),
        ];
        rng.u32(..1 << 16) >> weights.iter().filter(|it| it.0).map(|it| it.1).sum::<u32>()
    });
    moves
}

#[cfg(test)]
mod tests;
