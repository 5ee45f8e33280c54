//! The screens between an evening's games, and after them.

mod finale;
mod lobby;
mod round_end;

pub(in crate::ui) use finale::Finale;
pub(in crate::ui) use lobby::Lobby;
pub(in crate::ui) use round_end::round_end;
