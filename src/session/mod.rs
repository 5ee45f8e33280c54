//! The match in play, which both front ends drive, and what it needs from the outside world:
//! saving, time, signals and the computer.

mod autosave;
mod command;
mod net;
mod play;
mod streak;
mod thinking;

pub(crate) use autosave::{SaveNotice, Saves};
pub(crate) use command::{Change, Command, Refusal};
pub(crate) use net::Warning;
pub(crate) use play::Match;
pub(crate) use thinking::{AllTimeStandings, Answer, Job};

#[cfg(test)]
mod tests;
