//! The ways in which the board ends a game.

use super::Colour;

/// How the pieces on the board end a game.
///
/// ```
/// use connections::rules::{Colour, Outcome, Position, Win};
///
/// let mut position = Position::new(Colour::Red);
/// for slot in ["f2", "b2", "f4", "d2", "f6", "b4", "f8", "h8", "f10"] {
///     assert_eq!(position.outcome(), None);
///     position.play(slot.parse()?)?;
/// }
/// assert_eq!(position.outcome(), Some(Outcome::Won(Colour::Red, Win::Connection)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
