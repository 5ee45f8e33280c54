//! How things look.

use super::{Depth, Display, palette::Palette};
use crate::{
    settings::{Lang, ThemeName},
    typeset::Charset,
};

pub(crate) struct Theme {
    pub palette: Palette,
    pub charset: Charset,
    pub lang: Lang,
    /// Whether the board is painted in blocks of colour. If not, everything differs by glyph.
    pub is_solid: bool,
}

impl Theme {
    pub fn new(name: ThemeName, Display { charset, depth, .. }: Display, lang: Lang) -> Self {
        let is_solid = matches!(name, ThemeName::Default | ThemeName::Light)
            && charset.has_half_blocks()
            && matches!(depth, Depth::Indexed | Depth::TrueColour);
        Self {
            palette: Palette::new(name, depth),
            charset,
            lang,
            is_solid,
        }
    }
}
