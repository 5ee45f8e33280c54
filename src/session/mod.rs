//! The match in play, which both front ends drive, with its saving and its jobs for the engine.

mod autosave;
mod command;
mod net;
mod opening;
mod play;
mod saves;
mod scorebook;
mod sitting;
mod streak;
mod thinking;

pub(crate) use autosave::SaveNotice;
pub(crate) use command::{Change, Command, Refusal};
pub(crate) use net::Warning;
pub(crate) use opening::Opening;
pub(crate) use play::{GamesToMove, Match, Overall, Span};
pub(crate) use saves::Saves;
pub(crate) use scorebook::AllTimeStandings;
pub(crate) use thinking::{Job, JobResult};

#[cfg(test)]
mod tests;
