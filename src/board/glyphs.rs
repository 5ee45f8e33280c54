//! The characters that the board is drawn with.

use crate::{
    rules::{ByColour, Colour},
    settings::Lang,
    typeset::Charset,
};

/// The characters for an area's left column, its middle, and its right column.
pub(crate) type Pattern = [char; 3];

pub(crate) struct Shapes {
    pub loose: Pattern,
    pub joined: Pattern,
    /// A piece lying across the screen, and one standing upright.
    pub piece: [Pattern; 2],
    pub ghost: [Pattern; 2],
    /// The mark on the last piece played.
    pub last: char,
    /// The line beyond this colour's sides: across, and upright.
    pub rail: [char; 2],
}

pub(crate) struct Glyphs {
    pub shapes: ByColour<Shapes>,
    pub slot: char,
    /// The cursor on a piece that would lie across, and on one that would stand upright.
    pub cursor: [&'static str; 2],
    pub cursor_refused: &'static str,
    /// For the winning shape, where colour alone cannot light it up.
    pub winning: Option<Pattern>,
    pub inside: char,
    /// The place of a piece that has left the box, and one still in it.
    pub gauge: [char; 2],
}

const fn all(c: char) -> Pattern {
    [c; 3]
}

impl Glyphs {
    /// Bars of flat colour. White's texture hardly shows, but survives in a copy of the text.
    pub fn solid() -> Self {
        let shapes = |c, last| Shapes {
            loose: all(c),
            joined: all(c),
            piece: [all(c); 2],
            ghost: [all('▒'); 2],
            last,
            rail: ['━', '┃'],
        };
        let shapes = ByColour::new(shapes('█', '•'), shapes('▓', '•'));
        Self { shapes, winning: None, inside: ' ', ..Self::outlined() }
    }

    pub fn is_solid(&self) -> bool {
        self.winning.is_none()
    }

    /// Red is filled and White is hollow.
    pub fn outlined() -> Self {
        let red = Shapes {
            loose: ['▐', '█', '▌'],
            joined: all('█'),
            piece: [all('█'); 2],
            ghost: [all('▒'); 2],
            last: '•',
            rail: ['━', '┃'],
        };
        let white = Shapes {
            loose: ['[', ' ', ']'],
            joined: all('╬'),
            piece: [all('═'), all('║')],
            ghost: [all('╌'), all('┆')],
            last: 'o',
            rail: ['═', '║'],
        };
        Self {
            shapes: ByColour::new(red, white),
            slot: '·',
            cursor: ["◄►", "▲▼"],
            cursor_refused: "><",
            winning: Some(all('◆')),
            inside: '░',
            gauge: ['·', '▮'],
        }
    }

    /// The same, in what the Linux console's fonts have in common.
    pub fn console() -> Self {
        let mut glyphs = Self {
            cursor: ["<>", "↑↓"],
            winning: Some(all('#')),
            gauge: ['·', '■'],
            ..Self::outlined()
        };
        glyphs.shapes[Colour::Red].loose = all('■');
        glyphs.shapes[Colour::Red].rail = ['─', '│'];
        glyphs.shapes[Colour::White].ghost = [all('-'), all(':')];
        glyphs
    }

    pub fn ascii(lang: Lang) -> Self {
        let shapes = |colour, piece, ghost, last| Shapes {
            loose: all(lang.initial(colour).to_ascii_lowercase()),
            joined: all(lang.initial(colour)),
            piece,
            ghost,
            last,
            rail: ['-', '|'],
        };
        Self {
            shapes: ByColour::new(
                shapes(Colour::Red, [all('#'); 2], [all('+'); 2], '*'),
                shapes(Colour::White, [all('='), all('|')], [all('-'), all(':')], 'o'),
            ),
            slot: '.',
            cursor: ["<>", "^v"],
            cursor_refused: "><",
            winning: Some(all('@')),
            inside: '/',
            gauge: ['.', '|'],
        }
    }

    /// The same for the smallest board, where a cell is one column wide and bars would run together.
    pub fn thinned(mut self, charset: Charset) -> Self {
        let (red, white, cursor, refused) = match charset {
            Charset::Unicode => (['■', '━', '┃'], '□', ["↔", "↕"], "×"),
            Charset::Console => (['■', '─', '│'], '°', ["→", "↑"], "x"),
            Charset::Ascii => return Self { cursor: [">", "^"], cursor_refused: "x", ..self },
        };
        let [loose, across, upright] = red.map(all);
        (self.shapes[Colour::Red].loose, self.shapes[Colour::Red].piece) =
            (loose, [across, upright]);
        self.shapes[Colour::White].loose = all(white);
        Self { cursor, cursor_refused: refused, ..self }
    }
}
