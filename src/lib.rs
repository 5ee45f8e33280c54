//! Connections, the 1991 board game: its rules, its records, a computer player, and the terminal
//! program that puts them together.
//!
//! - [`rules`] has the board, legal moves and wins.
//! - [`engine`] chooses moves and proves results.
//! - [`Record`] reads and writes `.cgn` files, each holding one [`Game`] or several.
//! - [`run`] is the whole `connections` program.
//!
//! ```
//! use connections::rules::{Colour, Outcome, Position, Win};
//!
//! let mut position = Position::new(Colour::Red);
//! for slot in ["d6", "b2", "f6", "j2", "e5", "b10", "e7"] {
//!     position.play(slot.parse()?)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Won(Colour::Red, Win::Enclosure)));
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
pub use series::{Ending, Forfeit, Game, Seat};
