//! Each theme's colours, named for their roles.

use ratatui::style::{Color, Style};

use super::Depth;
use crate::{rules::ByColour, settings::ThemeName};

/// The top of a raised thing, and the lip below it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Raised {
    pub face: Color,
    pub lip: Color,
}

/// One side's colours.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shades {
    pub piece: Raised,
    /// A square that no piece touches.
    pub loose: Raised,
    /// What is not part of a win.
    pub faded: Raised,
    /// The faint line where a piece could go.
    pub guide: Color,
    /// The preview of a piece, under the cursor.
    pub ghost: Color,
    /// The ground inside this side's ring.
    pub inside: Color,
    /// Names and moves, off the board.
    pub text: Style,
    /// The name of whoever is up, or has won.
    pub lit: Style,
}

/// The cross on a move that the safety net holds back.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cross {
    pub on_tile: Style,
    /// Where it has no tile behind it.
    pub bare: Style,
}

/// The safety net's colours, which nothing else uses.
#[derive(Clone, Copy, Default)]
pub(crate) struct Alarm {
    /// The opponent's winning shape.
    pub shape: Raised,
    /// The pieces that it still lacks.
    pub lacking: Color,
    /// The marks on those pieces, and on the safe slots.
    pub gap: Style,
    pub safe: Style,
    pub cross: Cross,
    /// The same cross with its colours swapped.
    pub flipped_cross: Cross,
    pub banner: Style,
}

#[derive(Default)]
pub(crate) struct Palette {
    pub screen: Style,
    pub card: Style,
    pub quiet: Style,
    /// The selection, and messages.
    pub accent: Style,
    pub ground: Color,
    pub cursor: Color,
    /// The ground under the last move.
    pub last: Color,
    pub shades: ByColour<Shades>,
    pub alarm: Alarm,
}

impl Palette {
    pub fn new(name: ThemeName, depth: Depth) -> Self {
        if depth == Depth::None {
            return mono();
        }
        let inks = Inks(depth);
        match name {
            ThemeName::Default => dark(inks),
            ThemeName::Light => light(inks),
            ThemeName::Contrast => contrast(inks),
            ThemeName::Mono => mono(),
        }
    }

    /// For a clock that is nearly out.
    pub fn urgent(&self) -> Style {
        self.accent.reversed().bold()
    }

    /// Text in the ground's colour on this ink. It is reversed, and so stands out without colour too.
    pub(super) fn inverted(&self, ink: Color) -> Style {
        Style::reset().fg(ink).bg(self.ground).reversed()
    }
}

/// Picks the form of each colour that a terminal can show.
#[derive(Clone, Copy)]
struct Inks(Depth);

impl Inks {
    /// A colour is given in 24 bits, as one of 256, and as one of 16. Of those 16, only the first
    /// 8 may be backgrounds.
    fn pick(self, rgb: u32, of_256: u8, of_16: u8) -> Color {
        match self.0 {
            Depth::TrueColour => Color::from_u32(rgb),
            Depth::Indexed => Color::Indexed(of_256),
            Depth::Sixteen => Color::Indexed(of_16),
            Depth::None => Color::Reset,
        }
    }

    /// Text in a colour.
    fn text(self, rgb: u32, of_256: u8, of_16: u8) -> Style {
        Style::new().fg(self.pick(rgb, of_256, of_16))
    }

    /// The weight for black text: bold, except with 16 colours, where bold turns black into grey.
    fn bold_for_black(self) -> Style {
        if self.0 == Depth::Sixteen {
            Style::new()
        } else {
            Style::new().bold()
        }
    }
}

/// The default theme, on which the light and the high-contrast ones are built.
fn dark(inks: Inks) -> Palette {
    Palette {
        screen: inks.text(0xdcdcdc, 253, 7).bg(inks.pick(0x101115, 233, 0)),
        card: Style::new().bg(inks.pick(0x24272e, 235, 0)),
        quiet: inks.text(0x969ba8, 247, 7),
        accent: inks.text(0xffcd3c, 220, 11),
        ground: inks.pick(0x24272e, 235, 0),
        cursor: inks.pick(0xffcd3c, 220, 11),
        last: inks.pick(0x2a5680, 24, 4),
        shades: ByColour::new(red_shades(inks), white_shades(inks)),
        alarm: alarm(inks),
    }
}

fn red_shades(inks: Inks) -> Shades {
    Shades {
        piece: Raised {
            face: inks.pick(0xff4840, 196, 9),
            lip: inks.pick(0x962220, 88, 1),
        },
        loose: Raised {
            face: inks.pick(0xb03434, 124, 1),
            lip: inks.pick(0x681c1e, 52, 1),
        },
        faded: Raised {
            face: inks.pick(0x642c31, 52, 1),
            lip: inks.pick(0x44242a, 234, 1),
        },
        guide: inks.pick(0x66383c, 95, 1),
        ghost: inks.pick(0x94383a, 131, 9),
        inside: inks.pick(0x4e2b2f, 52, 0),
        text: inks.text(0xff6a62, 203, 9),
        lit: inks
            .text(0xffffff, 231, 15)
            .bg(inks.pick(0xd23630, 160, 1))
            .bold(),
    }
}

fn white_shades(inks: Inks) -> Shades {
    Shades {
        piece: Raised {
            face: inks.pick(0xfffaeb, 231, 15),
            lip: inks.pick(0x969288, 246, 7),
        },
        loose: Raised {
            face: inks.pick(0xb2aea4, 249, 7),
            lip: inks.pick(0x686660, 241, 7),
        },
        faded: Raised {
            face: inks.pick(0x5e6064, 240, 7),
            lip: inks.pick(0x404248, 237, 7),
        },
        guide: inks.pick(0x545760, 240, 7),
        ghost: inks.pick(0x86878a, 244, 15),
        inside: inks.pick(0x44474f, 238, 0),
        text: inks.text(0xfffaeb, 231, 15),
        lit: inks
            .bold_for_black()
            .fg(inks.pick(0x101115, 233, 0))
            .bg(inks.pick(0xfffaeb, 231, 7)),
    }
}

fn alarm(inks: Inks) -> Alarm {
    let lacking = inks.pick(0x582066, 53, 0);
    let red_on_white = inks.text(0xe00000, 160, 1).bg(inks.pick(0xffffff, 231, 7));
    Alarm {
        shape: Raised {
            face: inks.pick(0xf050ff, 201, 13),
            lip: inks.pick(0x9420a8, 127, 5),
        },
        lacking,
        gap: inks.text(0xffffff, 231, 15).bg(lacking),
        safe: inks
            .text(0x3ce65a, 46, 10)
            .bg(inks.pick(0x000000, 16, 0))
            .reversed(),
        cross: Cross {
            on_tile: red_on_white.reversed(),
            bare: inks.text(0xffffff, 231, 15),
        },
        flipped_cross: Cross {
            on_tile: red_on_white,
            bare: inks.text(0xff2828, 196, 9),
        },
        banner: inks
            .text(0xffffff, 231, 15)
            .bg(inks.pick(0xa814c0, 127, 5))
            .bold(),
    }
}

/// Only the screen round the board is light. The board keeps its dark ground, so that White's
/// pieces can be white.
fn light(inks: Inks) -> Palette {
    let dark = dark(inks);
    let red = Shades {
        text: inks.text(0xc02420, 160, 1),
        ..red_shades(inks)
    };
    let white = Shades {
        text: inks.text(0x1c1e24, 234, 0),
        lit: inks.text(0xfffaeb, 231, 15).bg(dark.ground).bold(),
        ..white_shades(inks)
    };
    Palette {
        screen: inks.text(0x1c1e24, 234, 0).bg(inks.pick(0xf2f1ee, 255, 7)),
        card: Style::new().bg(inks.pick(0xdedcd8, 253, 7)),
        quiet: inks.text(0x585b62, 240, 0),
        accent: inks.text(0x9a4e00, 94, 4),
        shades: ByColour::new(red, white),
        ..dark
    }
}

/// Orange, white and blue stay apart in every common kind of colour blindness.
fn contrast(inks: Inks) -> Palette {
    let orange = inks.pick(0xffaf00, 214, 11);
    let blue = inks.pick(0x00d7ff, 45, 14);
    let black = inks.pick(0x000000, 16, 0);
    let guide = inks.pick(0xbcbcbc, 250, 7);
    let orange_piece = Raised {
        face: orange,
        lip: inks.pick(0xd75f00, 166, 1),
    };
    let white_piece = white_shades(inks).piece;
    let red = Shades {
        piece: orange_piece,
        loose: orange_piece,
        faded: Raised {
            face: inks.pick(0xaf5f00, 130, 3),
            lip: black,
        },
        guide,
        ghost: orange,
        text: Style::new().fg(orange),
        lit: inks
            .bold_for_black()
            .fg(black)
            .bg(inks.pick(0xffaf00, 214, 3)),
        ..red_shades(inks)
    };
    let white = Shades {
        loose: white_piece,
        faded: Raised {
            face: inks.pick(0x808080, 244, 7),
            lip: black,
        },
        guide,
        ghost: white_piece.face,
        ..white_shades(inks)
    };
    Palette {
        screen: inks.text(0xffffff, 231, 15).bg(black),
        card: Style::new().bg(inks.pick(0x1c1c1c, 234, 0)),
        quiet: inks.text(0xd0d0d0, 252, 7),
        accent: Style::new().fg(blue),
        ground: black,
        cursor: blue,
        shades: ByColour::new(red, white),
        ..dark(inks)
    }
}

/// This sets no colour at all, since under NO_COLOR even a default one would be a reset.
fn mono() -> Palette {
    let plain = Style::new();
    let shades = Shades {
        lit: plain.reversed().bold(),
        ..Shades::default()
    };
    let alarm = Alarm {
        safe: plain.reversed(),
        cross: Cross {
            on_tile: plain.reversed(),
            bare: plain,
        },
        flipped_cross: Cross {
            on_tile: plain,
            bare: plain.dim(),
        },
        banner: plain.reversed().bold(),
        ..Alarm::default()
    };
    Palette {
        accent: plain.bold(),
        shades: ByColour::new(shades, shades),
        alarm,
        ..Palette::default()
    }
}
