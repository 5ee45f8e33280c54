//! The characters of a board that must be read without its colours.

use super::Theme;
use crate::{
    rules::{ByColour, Colour},
    typeset::Charset,
};

#[derive(Clone, Copy)]
pub(super) struct Shapes {
    pub loose: char,
    pub joined: char,
    /// A piece lying across the screen, and one standing upright.
    pub piece: [char; 2],
}

pub(super) struct Glyphs {
    pub shapes: ByColour<Shapes>,
    /// A free slot, where its middle is one column wide, and where it is two.
    pub slot: [&'static str; 2],
    /// The cursor on a free slot, in the same two widths: across, then upright.
    pub cursor: [[&'static str; 2]; 2],
    pub ghost: char,
    pub last: [&'static str; 2],
    pub winning: char,
    pub inside: char,
    /// Round the cursor, and round the last move.
    pub frame: [char; 6],
    pub last_frame: [char; 6],
    /// A colour's side, across and upright: at rest, then lit.
    pub side: [[char; 2]; 2],
}

impl Glyphs {
    pub fn new(theme: &Theme, small: bool) -> Self {
        match (theme.charset, small) {
            (Charset::Unicode, false) => Self::blocks(),
            (Charset::Unicode, true) => Self::lines(),
            (Charset::Console, false) => Self::console(),
            (Charset::Console | Charset::Ascii, _) => Self::ascii(theme, small),
        }
    }

    /// White is solid and Red is hatched, which gives them the same weight.
    fn blocks() -> Self {
        let all = |c| Shapes {
            loose: c,
            joined: c,
            piece: [c; 2],
        };
        Self {
            shapes: ByColour::new(all('▒'), all('█')),
            slot: ["·", "╶╴"],
            cursor: [["↔", "◀▶"], ["↕", "▲▼"]],
            ghost: '░',
            last: ["●", "()"],
            winning: '◆',
            inside: '░',
            frame: ['━', '┃', '┏', '┓', '┗', '┛'],
            last_frame: ['─', '│', '╭', '╮', '╰', '╯'],
            side: [['─', '│'], ['━', '┃']],
        }
    }

    /// On the smallest board, blocks would run together.
    fn lines() -> Self {
        let red = Shapes {
            loose: '□',
            joined: '╬',
            piece: ['═', '║'],
        };
        let white = Shapes {
            loose: '■',
            joined: '╋',
            piece: ['━', '┃'],
        };
        Self {
            shapes: ByColour::new(red, white),
            ..Self::blocks()
        }
    }

    /// Only what all the Linux console's fonts have.
    fn console() -> Self {
        Self {
            slot: ["·", ".."],
            cursor: [["-", "<>"], ["|", "↑↓"]],
            last: ["o", "()"],
            winning: '#',
            frame: ['─', '│', '┌', '┐', '└', '┘'],
            last_frame: ['·'; 6],
            side: [['·', '·'], ['─', '│']],
            ..Self::blocks()
        }
    }

    fn ascii(theme: &Theme, small: bool) -> Self {
        let shapes = |colour, piece| {
            let joined = theme.lang.initial(colour);
            Shapes {
                loose: joined.to_ascii_lowercase(),
                joined,
                piece,
            }
        };
        let white = if small { ['=', '|'] } else { ['O'; 2] };
        Self {
            shapes: ByColour::new(shapes(Colour::Red, ['#'; 2]), shapes(Colour::White, white)),
            slot: [".", ".."],
            cursor: [[">", "<>"], ["^", "^v"]],
            ghost: ':',
            last: ["*", "()"],
            winning: '@',
            inside: '/',
            frame: ['-', '|', '+', '+', '+', '+'],
            last_frame: ['.', ':', '.', '.', '\'', '\''],
            side: [['.', ':'], ['=', '|']],
        }
    }
}
