//! What the engine answers.

use crate::rules::Slot;

/// What best play leads to for the mover. All but `Unclear` are proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The mover can force a win with the pieces in its box.
    Win,
    /// The opponent can.
    Loss,
    /// Neither can.
    Draw,
    /// Nothing was proven.
    Unclear,
}

/// A move, and what is known of the position.
///
/// ```
/// use connections::engine::{Budget, Level, Verdict, advise};
/// use connections::rules::{Colour, Position};
///
/// let mut position = Position::new(Colour::Red);
/// for slot in ["d6", "b2", "f6", "j2", "e5", "b10"] {
///     position.play(slot.parse()?)?;
/// }
/// let advice = advise(&position, Level::Easy, 1, Budget::default()).unwrap();
/// assert_eq!(advice.slot.to_string(), "e7");
/// assert_eq!(advice.verdict, Verdict::Win);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// A legal move. After `Win` or `Draw`, it keeps that result.
    pub slot: Slot,
    /// The position's value for the mover.
    pub verdict: Verdict,
    /// The positions that the search looked at.
    pub nodes: u64,
}

/// A player's move and its verdict: an `Advice` without the count of nodes.
pub(super) struct Proposal {
    pub slot: Slot,
    pub verdict: Verdict,
}
