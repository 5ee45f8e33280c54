//! The screens. None opens another: each names a route, and the app follows it.

mod all_time;
mod archive;
mod confirmation;
mod evening;
mod forms;
mod help;
mod home;
mod learn;
mod learner;
mod menu;
mod pause;
mod playback;
mod practice;
mod refutation;
mod replay;
mod results;
mod review;
mod saved_match;
mod settings;
mod table;

pub(super) use all_time::AllTime;
pub(super) use archive::Archive;
pub(super) use confirmation::confirmation;
pub(super) use evening::{Finale, Lobby, round_end};
pub(super) use forms::{Form, GuestList, Names, SetUp};
pub(super) use help::Help;
pub(super) use home::Home;
pub(super) use learn::learn;
pub(super) use pause::pause;
pub(super) use practice::Practice;
pub(super) use replay::Replay;
pub(super) use results::results;
pub(super) use review::ReviewScreen;
pub(super) use saved_match::saved_match;
pub(super) use settings::settings;
pub(super) use table::Table;
