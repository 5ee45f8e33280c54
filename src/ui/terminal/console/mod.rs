//! The Windows console: its input records and its modes.
//!
//! Crossterm's events will not do. They report an Alt code as the release of a character, which is
//! also how they report a dead key or an AZERTY digit coming up. Only the record tells them apart.
//!
//! `keys` is built for tests on every system.

#[cfg(windows)]
mod keyboard;
mod keys;
#[cfg(windows)]
pub(super) mod modes;

#[cfg(windows)]
pub(super) use keyboard::{Keyboard, Waker};

#[cfg(test)]
mod tests;
