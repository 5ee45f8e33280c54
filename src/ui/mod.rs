//! The full-screen game.
//!
//! `app` and `screens` hold state and update it, `view` draws it, and neither touches the outside
//! world. `runtime` and `terminal` do.

mod action;
mod app;
mod cursor;
mod event;
mod facing;
mod runtime;
mod screens;
mod terminal;
mod theme;
mod thinker;
mod view;

pub(crate) use runtime::run;
pub(crate) use theme::{Depth, Display};
pub(crate) use view::{diagram, rules};

#[cfg(test)]
mod tests;
