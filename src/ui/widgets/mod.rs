//! The parts that screens are made of. The code that draws a thing also marks it for the mouse.

mod area;
mod canvas;
mod cards;
mod clock_field;
mod cursor;
pub(super) mod gallery;
pub(super) mod keybar;
mod layout;
mod list;
pub(super) mod moves;
mod pen;
pub(super) mod standings;
mod surround;
mod text_field;
pub(super) mod title;

pub(super) use area::{centred, first_columns, first_rows, indent, row_at, skip_rows};
pub(super) use canvas::Canvas;
pub(super) use cards::{Cards, Wins, winners_headline};
pub(super) use clock_field::ClockField;
pub(super) use cursor::{Aim, Choice, Cursor};
pub(super) use layout::Layout;
pub(super) use list::{Chosen, List, Scroll, Step};
pub(super) use pen::Pen;
pub(super) use surround::{Heading, Surround};
pub(super) use text_field::{Edit, TextField};
