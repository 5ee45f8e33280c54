//! How things look: colours named for their roles, and glyphs that work without them.

use super::{Depth, Display, glyphs::Glyphs, palette::Palette};
use crate::{
    settings::{Lang, ThemeName},
    typeset::Charset,
};

pub(crate) struct Theme {
    pub palette: Palette,
    pub glyphs: Glyphs,
    pub charset: Charset,
    pub lang: Lang,
}

impl Theme {
    /// `thin` is for the smallest board.
    pub fn new(name: ThemeName, display: Display, lang: Lang, thin: bool) -> Self {
        let Display { charset, depth, .. } = display;
        let solid = !thin
            && (name, depth, charset) == (ThemeName::Default, Depth::Indexed, Charset::Unicode);
        let glyphs = match charset {
            _ if solid => Glyphs::solid(),
            Charset::Unicode => Glyphs::outlined(),
            Charset::Console => Glyphs::console(),
            Charset::Ascii => Glyphs::ascii(lang),
        };
        let glyphs = if thin { glyphs.thinned(charset) } else { glyphs };
        Self { palette: Palette::new(name, depth, solid), glyphs, charset, lang }
    }
}
