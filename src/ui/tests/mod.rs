//! The interface without a terminal: events go in, and the drawn buffer is read.

mod clocks;
mod computer;
mod evenings;
mod learning;
mod looks;
mod menus;
mod play;
mod rig;
mod slips;
mod tour;
