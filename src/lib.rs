//! Connections, the board game.

pub mod rules;
