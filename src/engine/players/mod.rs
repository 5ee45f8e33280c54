//! The computer players, each of which chooses a move with the solver's help.

mod intuition;
pub(super) mod master;
pub(super) mod sight;
mod traps;
