//! The Windows console: its input records and its modes.
//!
//! Crossterm's events will not do. They report an Alt code as the release of a character, which is
//! also how they report a dead key or an AZERTY digit coming up. Only the record tells them apart.
//!
//! What makes no call to the console is built for tests on every system.

mod burst;

#[cfg(windows)]
mod keyboard;
mod keys;
#[cfg(windows)]
pub(super) mod modes;

#[cfg(windows)]
pub(super) use keyboard::{Keyboard, Waker};

/// The console's input mode for a game with the mouse, or without. The console sends clicks for as
/// long as its bit is set, whoever set it.
fn input_mode(found: u32, wants_mouse: bool) -> u32 {
    const MOUSE_INPUT: u32 = 0x10;
    if wants_mouse {
        found
    } else {
        found & !MOUSE_INPUT
    }
}

#[cfg(test)]
mod tests;
