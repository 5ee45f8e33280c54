//! The ways in which the board ends a game.

use super::Colour;

/// How the pieces on the board end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This colour's last piece won.
    Won(Colour, Win),
    /// Both boxes are empty.
    Draw,
}

/// The two ways to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Win {
    /// An unbroken line between the colour's two sides.
    Connection,
    /// A closed ring around an opposing square.
    Enclosure,
}
