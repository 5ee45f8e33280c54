//! Moves that the rules refuse.

use super::Colour;

/// Why a piece cannot go somewhere.
///
/// ```
/// use connections::rules::{Colour, IllegalMove, Position, Slot};
///
/// let mut position = Position::new(Colour::Red);
/// position.play(Slot::CENTRE)?;
/// let refusal = position.play(Slot::CENTRE).unwrap_err();
/// assert_eq!(refusal, IllegalMove::Taken);
/// assert_eq!(refusal.to_string(), "that slot is taken");
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The cell is a square of this colour.
    #[error("that is a {} square, not a slot", .0.name().to_lowercase())]
    Square(Colour),
    /// The cell is a corner.
    #[error("the corners are never played")]
    Corner,
    /// The slot holds a piece.
    #[error("that slot is taken")]
    Taken,
    /// The slot is on this colour's edge, and the other colour is to move.
    #[error("only {} can play on this edge", .0.name())]
    EdgeOf(Colour),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}
