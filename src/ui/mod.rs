//! The full-screen game.
//!
//! Each of the `screens` has its state, its keys and its view, made of `widgets`. `app` stacks them
//! and follows their routes. Only `terminal` touches the terminal. Time reaches the app as an event
//! from `runtime`, so that tests can inject it. `terminal` and `thinker` time their own waits, and the
//! list of lessons asks for the date.

mod app;
mod input;
mod keys;
mod route;
mod runtime;
mod screen;
mod screens;
mod slips;
mod terminal;
mod thinker;
mod widgets;

use input::{Gesture, Key, Target};
use keys::{Keymap, Listed, Prompt};
use route::{Confirmation, Errand, PeopleChange, Route};
pub(crate) use runtime::run;
use screen::{Context, Controls, Screen};

#[cfg(test)]
mod tests;
