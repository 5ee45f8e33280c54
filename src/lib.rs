//! Connections, the 1991 board game: its rules, its records, a computer player, and the terminal
//! program that puts them together.
//!
//! - [`rules`] has the board, legal moves and wins.
//! - [`engine`] chooses moves and proves results.
//! - [`Record`] reads `.cgn` files, each holding one [`Game`] or several, and writes them.
//! - [`run`] is the whole `connections` program.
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

mod board;
mod cli;
mod dice;
pub mod engine;
mod learning;
mod plain;
mod record;
pub mod rules;
mod series;
mod session;
mod settings;
mod store;
mod system;
mod text;
mod typeset;
mod ui;

pub use cli::run;
pub use record::{ReadError, Record};
pub use series::{Ending, Forfeit, Game, ParseSeatError, Seat};
