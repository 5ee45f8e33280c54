//! The rules: the lattice, legal moves, and wins found by flood fill.
//!
//! Nothing here reads, writes or draws.

mod cell;
mod cells;
mod colour;
mod evidence;
mod flood;
mod illegal;
mod outcome;
mod position;
mod slot;
mod slots;

pub use cell::{Cell, ParseCellError};
pub use cells::{Cells, CellsIter};
pub(crate) use colour::ByColour;
pub use colour::{Colour, ParseColourError};
pub use evidence::Evidence;
pub use illegal::IllegalMove;
pub use outcome::{Outcome, Win};
pub use position::Position;
pub(crate) use slot::Direction;
pub use slot::{ParseSlotError, Slot};
pub(crate) use slots::Slots;
