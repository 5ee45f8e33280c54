//! People, from one match to the next. The saves say who has played, and `Profiles` has the little
//! that players have decided about them.

mod known;
mod profiles;

pub(crate) use known::{Correction, HaveMet, KnownPeople};
pub(crate) use profiles::{ProfileChange, Profiles};

#[cfg(test)]
mod tests;
