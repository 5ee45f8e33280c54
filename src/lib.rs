//! Connections, the 1991 board game: its rules, its records, a computer player, and the terminal
//! program that puts them together.
//!
//! - [`rules`] has the board, legal moves and wins.
//! - [`engine`] chooses moves and proves results.
//! - [`Record`] reads `.cgn` files, each holding one [`Game`] or several, and writes them.
//! - `run` is the whole `connections` program. It comes with the default feature, `program`. Without
//!   that, the library needs no terminal, and builds for WebAssembly too.
//!
//! A whole game against the engine, saved as a record:
//!
//! ```
//! use connections::engine::{Budget, Level, advise};
//! use connections::rules::{Colour, Position};
//! use connections::{Record, Seat};
//!
//! let mut position = Position::new(Colour::Red);
//! let mut moves = Vec::new();
//! while position.outcome().is_none() {
//!     let slot = match position.mover() {
//!         // Our own bot takes a win if it has one, and otherwise the first free slot.
//!         Colour::Red => position.threats(Colour::Red).chain(position.legal_slots()).next(),
//!         Colour::White => advise(&position, Level::Medium, 1, Budget::default()).map(|advice| advice.slot),
//!     };
//!     let slot = slot.expect("the mover has a slot until the game ends");
//!     position.play(slot)?;
//!     moves.push(slot);
//! }
//!
//! let record = Record::from_moves(Seat::Red, moves)?.with_name(Seat::Red, "Our bot");
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("game.cgn");
//! std::fs::write(&path, record.to_string())?;
//! assert_eq!(Record::parse(&std::fs::read(&path)?)?, record);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Matches and records have much that only the program calls.
#![cfg_attr(not(feature = "program"), allow(dead_code, unused_imports))]

mod dice;
pub mod engine;
mod printable;
mod record;
pub mod rules;
mod series;

#[cfg(feature = "program")]
mod board;
#[cfg(feature = "program")]
mod cli;
#[cfg(feature = "program")]
mod learning;
#[cfg(feature = "program")]
mod people;
#[cfg(feature = "program")]
mod plain;
#[cfg(feature = "program")]
mod session;
#[cfg(feature = "program")]
mod settings;
#[cfg(feature = "program")]
mod store;
#[cfg(feature = "program")]
mod system;
#[cfg(feature = "program")]
mod text;
#[cfg(feature = "program")]
mod typeset;
#[cfg(feature = "program")]
mod ui;

#[cfg(feature = "program")]
pub use cli::run;
pub use record::{ReadError, Record};
pub use series::{Ending, Forfeit, Game, ParseSeatError, Seat};
