//! The rules: the lattice, legal moves, and wins found by flood fill.
//!
//! Nothing here reads, writes or draws.

mod cell;
mod cells;
mod colour;
mod evidence;
mod flood;
mod position;
mod slot;
mod slots;

pub use cell::{Cell, ParseCellError};
pub use cells::Cells;
pub(crate) use colour::ByColour;
pub use colour::Colour;
pub use evidence::Evidence;
pub use position::{IllegalMove, Outcome, Position, Win};
pub(crate) use slot::Direction;
pub use slot::{ParseSlotError, Slot};
pub(crate) use slots::Slots;
