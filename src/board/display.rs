//! What the terminal can do.

use crate::typeset::Charset;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Display {
    pub charset: Charset,
    pub depth: Depth,
    pub mouse: bool,
}

/// The colours on offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Depth {
    None,
    Sixteen,
    #[default]
    Indexed,
    TrueColour,
}
