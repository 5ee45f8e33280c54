//! The screens. None opens another: each names a route, and the app follows it.

mod archive;
mod help;
mod home;
mod menu;
pub(super) mod menus;
mod practice;
mod replay;
mod results;
mod setup;
mod table;

pub(super) use archive::Archive;
pub(super) use help::Help;
pub(super) use home::home;
pub(super) use practice::Practice;
pub(super) use replay::Replay;
pub(super) use results::results;
pub(super) use setup::Setup;
pub(super) use table::Table;
