//! The game as lines of text, for screen readers and pipes.

mod coach;
mod dialogue;
mod lines;
mod names;
mod narrator;
mod party;
mod request;

pub(crate) use coach::practise;
pub(crate) use dialogue::play;
pub(crate) use narrator::Narrator;
