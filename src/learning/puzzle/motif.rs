//! The kinds of win that puzzles vary between.

use super::{Puzzle, PuzzleSize};
use crate::{dice::Dice, engine::forced, learning::Goal, rules::Win};

/// How a puzzle's win ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Motif {
    /// With a choice of rings.
    Ring,
    /// With an edge piece, which cannot be blocked.
    Edge,
    /// With a line, by one of two ways.
    Connection,
    /// With both a line and a ring threatened.
    DoubleThreat,
}

impl Motif {
    pub fn draw(size: PuzzleSize, dice: &mut Dice) -> Self {
        let choices: &[Self] = if size.pieces() == 2 {
            // The other kinds of win in two nearly always have a second first move.
            &[Self::Edge, Self::Connection]
        } else {
            &[Self::Ring, Self::Edge, Self::Connection, Self::DoubleThreat]
        };
        choices[dice.index(choices.len())]
    }

    /// Judges by the threats that stand before the last defence.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let Goal::Win(pieces) = puzzle.exercise.goal else {
            return None;
        };
        let mut position = puzzle.exercise.position;
        let winner = position.mover();
        let line = forced::winning_line(&position, pieces)?;
        let [attack @ .., _last_defence, _winning_piece] = &line[..] else {
            return None;
        };
        for &slot in attack {
            position.play(slot).ok()?;
        }
        let threats: Vec<_> = position.threats(winner).collect();
        let connections = threats
            .iter()
            .filter(|&&slot| position.win_at(slot, winner) == Some(Win::Connection))
            .count();
        let is_on_edge = threats.iter().any(|slot| slot.edge_of().is_some());
        if connections == 0 && is_on_edge {
            Some(Self::Edge)
        } else if connections == 0 {
            Some(Self::Ring)
        } else if connections == threats.len() {
            Some(Self::Connection)
        } else {
            Some(Self::DoubleThreat)
        }
    }
}
