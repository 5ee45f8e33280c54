//! The screens. None knows of another: each names a route, and the app follows it.

mod archive;
mod help;
mod home;
mod menu;
mod menus;
mod practice;
mod replay;
mod results;
mod setup;
mod table;

pub(super) use archive::{Archive, SavedMatch};
pub(super) use help::Help;
pub(super) use home::Home;
pub(super) use menu::Menu;
pub(super) use menus::{Confirm, Lessons, Pause, Preferences};
pub(super) use practice::Practice;
pub(super) use replay::Replay;
pub(super) use results::Results;
pub(super) use setup::Setup;
pub(super) use table::Table;
