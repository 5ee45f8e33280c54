//! The characters that frames are drawn with.

#[derive(Clone, Copy)]
pub(super) struct Border {
    pub across: char,
    pub upright: char,
    pub top_left: char,
    pub top_right: char,
    pub bottom_left: char,
    pub bottom_right: char,
}

impl Border {
    pub const HEAVY: Self = Self {
        across: '━',
        upright: '┃',
        top_left: '┏',
        top_right: '┓',
        bottom_left: '┗',
        bottom_right: '┛',
    };

    pub const DOUBLE: Self = Self {
        across: '═',
        upright: '║',
        top_left: '╔',
        top_right: '╗',
        bottom_left: '╚',
        bottom_right: '╝',
    };
    pub const LIGHT: Self = Self {
        across: '─',
        upright: '│',
        top_left: '┌',
        top_right: '┐',
        bottom_left: '└',
        bottom_right: '┘',
    };

    pub const ROUNDED: Self = Self {
        across: '─',
        upright: '│',
        top_left: '╭',
        top_right: '╮',
        bottom_left: '╰',
        bottom_right: '╯',
    };

    pub const DOTTED: Self = Self {
        across: '·',
        upright: '·',
        top_left: '·',
        top_right: '·',
        bottom_left: '·',
        bottom_right: '·',
    };

    pub const ASCII: Self = Self {
        across: '-',
        upright: '|',
        top_left: '+',
        top_right: '+',
        bottom_left: '+',
        bottom_right: '+',
    };

    pub const ASCII_DOTTED: Self = Self {
        across: '.',
        upright: ':',
        top_left: '.',
        top_right: '.',
        bottom_left: '\'',
        bottom_right: '\'',
    };
}
