//! The positions that teach the game: lessons, and the diagrams of the rules.

use super::{Exercise, Goal};
use crate::rules::{Colour, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Place,
    Connect,
    Block,
    Ring,
    EdgeRing,
    DoubleThreat,
    Chain,
    EarlyDefence,
}

/// Each lesson's name in the settings, its moves, and the goal of the learner, who is Red.
const LESSONS: [(&str, &str, Goal); 8] = [
    ("place", "", Goal::Place),
    ("connect", "f2 b6 f4 d6 g5 d8 h6 j4 h10 b4", Goal::Win(1)),
    (
        "block",
        "d2 b6 d4 d6 h10 f6 f10 j6",
        Goal::Hold {
            pieces: 1,
            turns: 1,
        },
    ),
    ("ring", "f8 b4 h8 d4 g9 j4", Goal::Win(1)),
    ("edge-ring", "d2 h6 f2 h8 e3 d8", Goal::Win(1)),
    ("double-threat", "d6 b10 d4 j10 f6 b2 f4 j2", Goal::Win(2)),
    ("chain", "f4 i7 f6 c5 f8 h6 h8 d8", Goal::Win(3)),
    (
        "early-defence",
        "f6 b4 j8 b6",
        Goal::Hold {
            pieces: 2,
            turns: 3,
        },
    ),
];

impl Lesson {
    pub const ALL: [Self; 8] = [
        Self::Place,
        Self::Connect,
        Self::Block,
        Self::Ring,
        Self::EdgeRing,
        Self::DoubleThreat,
        Self::Chain,
        Self::EarlyDefence,
    ];

    pub fn keyword(self) -> &'static str {
        LESSONS[self as usize].0
    }

    pub fn exercise(self) -> Exercise {
        let (_, moves, goal) = LESSONS[self as usize];
        Exercise {
            position: example(moves),
            goal,
        }
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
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
    pub const ALL: [Self; 5] = [
        Self::Piece,
        Self::Connection,
        Self::Enclosure,
        Self::Edge,
        Self::Table,
    ];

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
