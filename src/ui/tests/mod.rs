//! The interface without a terminal: events go in, and the drawn buffer is read.

mod clocks;
mod computer;
mod evenings;
mod family;
mod forms;
mod learning;
mod looks;
mod menus;
mod net;
mod people;
mod play;
mod quiet;
mod random_input;
mod review;
mod rig;
mod rivals;
mod score;
mod sittings;
mod slips;
mod tables;
mod tour;
mod what_if;
