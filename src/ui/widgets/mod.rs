//! The parts that screens are made of. The code that draws a thing also marks it for the mouse.

mod canvas;
mod cursor;
pub(super) mod keybar;
mod layout;
mod list;
pub(super) mod moves;
mod panel;
mod pen;
mod surround;

pub(super) use canvas::{Canvas, indent};
pub(super) use cursor::{Aim, Choice, Cursor};
pub(super) use layout::Layout;
pub(super) use list::{Chosen, List, Step};
pub(super) use panel::Players;
pub(super) use pen::Pen;
pub(super) use surround::{Banner, Surround};
