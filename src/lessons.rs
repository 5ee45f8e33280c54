//! The positions that teach the game: lessons, and the diagrams of the rules.

use crate::rules::{Colour, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Place,
    Connect,
    Block,
    Ring,
    EdgeRing,
    DoubleThreat,
}

impl Lesson {
    pub const ALL: [Self; 6] =
        [Self::Place, Self::Connect, Self::Block, Self::Ring, Self::EdgeRing, Self::DoubleThreat];

    /// The learner is Red, and is to move.
    pub fn position(self) -> Position {
        example(match self {
            Self::Place => "",
            Self::Connect => "f2 b6 f4 d6 g5 d8 h6 j4 h10 b4",
            Self::Block => "d2 b6 d4 d6 h10 f6 f10 j6",
            Self::Ring => "f8 b4 h8 d4 g9 j4",
            Self::EdgeRing => "d2 h6 f2 h8 e3 d8",
            Self::DoubleThreat => "d6 b10 d4 j10 f6 b2 f4 j2",
        })
    }

    /// Whether the learner's move, which led to this position, is a right answer.
    pub fn is_solved(self, after: &Position) -> bool {
        match self {
            Self::Place => true,
            Self::Connect | Self::Ring | Self::EdgeRing => after.outcome().is_some(),
            Self::Block => after.threats(Colour::White).next().is_none(),
            Self::DoubleThreat => after.threats(Colour::Red).count() > 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RulePage {
    Piece,
    Connection,
    Enclosure,
    Edge,
    Table,
}

/// The position after these moves, from Red's first.
fn example(moves: &str) -> Position {
    let mut position = Position::new(Colour::Red);
    for slot in moves.split_whitespace() {
        let played = slot.parse().ok().and_then(|slot| position.play(slot).ok());
        debug_assert!(played.is_some(), "{slot} in {moves}");
    }
    position
}

/// A game in full swing, for the start screen.
pub(crate) fn showcase() -> Position {
    example("f6 h6 f8 g5 e5 i7 d4 f4 g9 j8 h10 b6 c9 c7")
}

impl RulePage {
    pub const ALL: [Self; 5] =
        [Self::Piece, Self::Connection, Self::Enclosure, Self::Edge, Self::Table];

    /// The position that the page's text describes.
    pub fn diagram(self) -> Option<Position> {
        Some(example(match self {
            Self::Piece => "d6 h6",
            Self::Connection => "d2 b6 d4 d6 e5 h4 f6 j4 f8 d8 g9 i7 h10",
            Self::Enclosure => "d6 h6 f6 h8 e5 i7 e7",
            Self::Edge => "d2 h6 f2 a7 e3 h8 e1",
            Self::Table => return None,
        }))
    }
}
