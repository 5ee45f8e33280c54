//! The positions that teach the game: lessons, and the diagrams of the rules.

use strum::{Display, EnumString, VariantArray};

use super::{Exercise, Goal};
use crate::rules::{Colour, Position};

/// In the order in which they are taught. Each prints as its name in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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

impl Lesson {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The learner is always Red.
    pub fn exercise(self) -> Exercise {
        Exercise::for_a_lesson(example(self.moves()), self.goal())
    }

    fn moves(self) -> &'static str {
        match self {
            Self::Place => "",
            Self::Connect => "f2 b6 f4 d6 g5 d8 h6 j4 h10 b4",
            Self::Block => "d2 b6 d4 d6 h10 f6 f10 j6",
            Self::Ring => "f8 b4 h8 d4 g9 j4",
            Self::EdgeRing => "d2 h6 f2 h8 e3 d8",
            Self::DoubleThreat => "d6 b10 d4 j10 f6 b2 f4 j2",
            Self::Chain => "f4 i7 f6 c5 f8 h6 h8 d8",
            Self::EarlyDefence => "f6 b4 j8 b6",
        }
    }

    fn goal(self) -> Goal {
        match self {
            Self::Place => Goal::Place,
            Self::Connect | Self::Ring | Self::EdgeRing => Goal::Win(1),
            Self::Block => Goal::Hold {
                pieces: 1,
                turns: 1,
            },
            Self::DoubleThreat => Goal::Win(2),
            Self::Chain => Goal::Win(3),
            Self::EarlyDefence => Goal::Hold {
                pieces: 2,
                turns: 3,
            },
        }
    }

    /// The lesson's place in [`Self::ALL`], from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum RulePage {
    Piece,
    Connection,
    Enclosure,
    Edge,
    Table,
}

impl RulePage {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The position that the page's text describes.
    pub fn diagram(self) -> Option<Position> {
        let moves = match self {
            Self::Piece => "d6 h6",
            Self::Connection => "d2 b6 d4 d6 e5 h4 f6 j4 f8 d8 g9 i7 h10",
            Self::Enclosure => "d6 h6 f6 h8 e5 i7 e7",
            Self::Edge => "d2 h6 f2 a7 e3 h8 e1",
            Self::Table => return None,
        };
        Some(example(moves))
    }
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
