//! People, from one match to the next. The saves say who has played, and `Profiles` has the little
//! that players have decided about them.
//!
//! `KnownPeople::who` is the one way from a typed name to a person.

mod correction;
mod known;
mod likeness;
mod nets;
mod profiles;

pub(crate) use correction::{Correction, HaveMet};
pub(crate) use known::{Attendees, KnownPeople, Who};
pub(crate) use likeness::Likeness;
pub(crate) use nets::{NetChoice, Nets};
pub(crate) use profiles::{ProfileChange, Profiles};

#[cfg(test)]
mod tests;
