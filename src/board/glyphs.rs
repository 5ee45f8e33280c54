//! The characters of a board that must be read without its colours.

use super::{Theme, border::Border};
use crate::{
    rules::{ByColour, Colour, Direction},
    typeset::Charset,
};

pub(super) const HATCHED: char = '▒';

/// The forms of something that may lie across the screen or stand upright.
#[derive(Clone, Copy)]
pub(super) struct ByDirection<T> {
    pub across: T,
    pub upright: T,
}

impl<T> ByDirection<T> {
    fn new(across: T, upright: T) -> Self {
        Self { across, upright }
    }

    pub fn get(self, direction: Direction) -> T {
        match direction {
            Direction::Horizontal => self.across,
            Direction::Vertical => self.upright,
        }
    }
}

/// The forms of a mark for the middle of a cell, which is one column wide or two.
#[derive(Clone, Copy)]
pub(super) struct ByWidth<'a> {
    pub narrow: &'a str,
    pub wide: &'a str,
}

impl<'a> ByWidth<'a> {
    pub fn new(narrow: &'a str, wide: &'a str) -> Self {
        Self { narrow, wide }
    }
}

/// One colour's squares and pieces.
#[derive(Clone, Copy)]
pub(super) struct Shapes {
    /// A square that no piece touches.
    pub loose: char,
    pub joined: char,
    pub piece: ByDirection<char>,
}

impl Shapes {
    fn all(glyph: char) -> Self {
        Self {
            loose: glyph,
            joined: glyph,
            piece: ByDirection::new(glyph, glyph),
        }
    }

    /// Squares are the colour's initial, which is a capital once they are joined.
    fn lettered(initial: char, piece: ByDirection<char>) -> Self {
        Self {
            loose: initial.to_ascii_lowercase(),
            joined: initial,
            piece,
        }
    }
}

pub(super) struct Glyphs {
    pub shapes: ByColour<Shapes>,
    /// A free slot.
    pub slot: ByWidth<'static>,
    /// The cursor on a free slot, which shows how the piece would lie.
    pub cursor: ByDirection<ByWidth<'static>>,
    pub ghost: char,
    /// The mark on the last move.
    pub last: ByWidth<'static>,
    pub winning: char,
    /// The ground inside a ring.
    pub inside: char,
    pub cursor_frame: Border,
    pub last_frame: Border,
    /// A colour's side of the board, while the other colour is to move.
    pub resting_side: ByDirection<char>,
    pub lit_side: ByDirection<char>,
}

impl Glyphs {
    pub fn new(theme: &Theme, is_small: bool) -> Self {
        match theme.charset {
            Charset::Unicode if is_small => Self::lines(),
            Charset::Unicode => Self::blocks(),
            Charset::Console | Charset::Cp437 if is_small => Self::ascii(theme, is_small),
            Charset::Console | Charset::Cp437 => Self::console(),
            Charset::Ascii => Self::ascii(theme, is_small),
        }
    }

    /// White is solid and Red is hatched, which gives them the same weight.
    fn blocks() -> Self {
        Self {
            shapes: ByColour::new(Shapes::all(HATCHED), Shapes::all('█')),
            slot: ByWidth::new("·", "╶╴"),
            cursor: ByDirection {
                across: ByWidth::new("↔", "◀▶"),
                upright: ByWidth::new("↕", "▲▼"),
            },
            ghost: '░',
            last: ByWidth::new("●", "()"),
            winning: '◆',
            inside: '░',
            cursor_frame: Border::HEAVY,
            last_frame: Border::ROUNDED,
            resting_side: ByDirection::new('─', '│'),
            lit_side: ByDirection::new('━', '┃'),
        }
    }

    /// On the smallest board, blocks would run together.
    fn lines() -> Self {
        let red = Shapes {
            loose: '□',
            joined: '╬',
            piece: ByDirection::new('═', '║'),
        };
        let white = Shapes {
            loose: '■',
            joined: '╋',
            piece: ByDirection::new('━', '┃'),
        };
        Self {
            shapes: ByColour::new(red, white),
            ..Self::blocks()
        }
    }

    /// Only what all the Linux console's fonts have, which code page 437 has too.
    fn console() -> Self {
        Self {
            slot: ByWidth::new("·", ".."),
            cursor: ByDirection {
                across: ByWidth::new("-", "<>"),
                upright: ByWidth::new("|", "↑↓"),
            },
            last: ByWidth::new("o", "()"),
            winning: '#',
            cursor_frame: Border::LIGHT,
            last_frame: Border::DOTTED,
            resting_side: ByDirection::new('·', '·'),
            lit_side: ByDirection::new('─', '│'),
            ..Self::blocks()
        }
    }

    fn ascii(theme: &Theme, is_small: bool) -> Self {
        let red_piece = ByDirection::new('#', '#');
        let white_piece = if is_small {
            ByDirection::new('=', '|')
        } else {
            ByDirection::new('O', 'O')
        };
        Self {
            shapes: ByColour::new(
                Shapes::lettered(theme.lang.initial(Colour::Red), red_piece),
                Shapes::lettered(theme.lang.initial(Colour::White), white_piece),
            ),
            slot: ByWidth::new(".", ".."),
            cursor: ByDirection {
                across: ByWidth::new(">", "<>"),
                upright: ByWidth::new("^", "^v"),
            },
            ghost: ':',
            last: ByWidth::new("*", "()"),
            winning: '@',
            inside: '/',
            cursor_frame: Border::ASCII,
            last_frame: Border::ASCII_DOTTED,
            resting_side: ByDirection::new('.', ':'),
            lit_side: ByDirection::new('=', '|'),
        }
    }
}
