//! The forms. One screen, `Form`, has their keys, mouse and look, and each gives it its `Contents`.

mod clocks;
mod completion;
mod contents;
mod everywhere;
mod form;
mod guests;
mod names;
mod nets;
mod set_up;
mod view;

pub(in crate::ui) use everywhere::NameEverywhere;
pub(in crate::ui) use form::Form;
pub(in crate::ui) use guests::GuestList;
pub(in crate::ui) use names::Names;
pub(in crate::ui) use set_up::SetUp;
