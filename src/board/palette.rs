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
    pub loose: Raised,
    /// What is not part of a win.
    pub faded: Raised,
    pub guide: Color,
    pub ghost: Color,
    /// The ground inside this side's ring.
    pub inside: Color,
    /// Names and moves, off the board.
    pub text: Style,
    /// The name of whoever is up, or has won.
    pub lit: Style,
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
    /// The cross on a held move: at first, then flipped.
    pub cross: [Style; 2],
    /// The same, where it has no tile behind it.
    pub bare_cross: [Style; 2],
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
        // Each colour is given in 24 bits, in 256 colours, and in 16, where a background is below 8.
        let ink = |rgb, indexed, basic| match depth {
            Depth::TrueColour => Color::from_u32(rgb),
            Depth::Indexed => Color::Indexed(indexed),
            Depth::Sixteen => Color::Indexed(basic),
            Depth::None => Color::Reset,
        };
        let fg = |rgb, indexed, basic| Style::new().fg(ink(rgb, indexed, basic));
        // With 16 colours, bold turns black into grey.
        let black_text = if depth == Depth::Sixteen {
            Style::new()
        } else {
            Style::new().bold()
        };
        let raised = |face, lip| Raised { face, lip };
        let red = Shades {
            piece: raised(ink(0xff4840, 196, 9), ink(0x962220, 88, 1)),
            loose: raised(ink(0xb03434, 124, 1), ink(0x681c1e, 52, 1)),
            faded: raised(ink(0x642c31, 52, 1), ink(0x44242a, 234, 1)),
            guide: ink(0x66383c, 95, 1),
            ghost: ink(0x94383a, 131, 9),
            inside: ink(0x4e2b2f, 52, 0),
            text: fg(0xff6a62, 203, 9),
            lit: fg(0xffffff, 231, 15).bg(ink(0xd23630, 160, 1)).bold(),
        };
        let white = Shades {
            piece: raised(ink(0xfffaeb, 231, 15), ink(0x969288, 246, 7)),
            loose: raised(ink(0xb2aea4, 249, 7), ink(0x686660, 241, 7)),
            faded: raised(ink(0x5e6064, 240, 7), ink(0x404248, 237, 7)),
            guide: ink(0x545760, 240, 7),
            ghost: ink(0x86878a, 244, 15),
            inside: ink(0x44474f, 238, 0),
            text: fg(0xfffaeb, 231, 15),
            lit: black_text
                .fg(ink(0x101115, 233, 0))
                .bg(ink(0xfffaeb, 231, 7)),
        };
        let lacking = ink(0x582066, 53, 0);
        let cross = fg(0xe00000, 160, 1).bg(ink(0xffffff, 231, 7));
        let alarm = Alarm {
            shape: raised(ink(0xf050ff, 201, 13), ink(0x9420a8, 127, 5)),
            lacking,
            gap: fg(0xffffff, 231, 15).bg(lacking),
            safe: fg(0x3ce65a, 46, 10).bg(ink(0, 16, 0)).reversed(),
            cross: [cross.reversed(), cross],
            bare_cross: [fg(0xffffff, 231, 15), fg(0xff2828, 196, 9)],
            banner: fg(0xffffff, 231, 15).bg(ink(0xa814c0, 127, 5)).bold(),
        };
        let dark = Self {
            screen: fg(0xdcdcdc, 253, 7).bg(ink(0x101115, 233, 0)),
            card: Style::new().bg(ink(0x24272e, 235, 0)),
            quiet: fg(0x969ba8, 247, 7),
            accent: fg(0xffcd3c, 220, 11),
            ground: ink(0x24272e, 235, 0),
            cursor: ink(0xffcd3c, 220, 11),
            last: ink(0x2a5680, 24, 4),
            shades: ByColour::new(red, white),
            alarm,
        };
        match if depth == Depth::None {
            ThemeName::Mono
        } else {
            name
        } {
            ThemeName::Default => dark,
            // The board keeps its dark ground, on which White is white.
            ThemeName::Light => Self {
                screen: fg(0x1c1e24, 234, 0).bg(ink(0xf2f1ee, 255, 7)),
                card: Style::new().bg(ink(0xdedcd8, 253, 7)),
                quiet: fg(0x585b62, 240, 0),
                accent: fg(0x9a4e00, 94, 4),
                shades: ByColour::new(
                    Shades {
                        text: fg(0xc02420, 160, 1),
                        ..red
                    },
                    Shades {
                        text: fg(0x1c1e24, 234, 0),
                        lit: fg(0xfffaeb, 231, 15).bg(dark.ground).bold(),
                        ..white
                    },
                ),
                ..dark
            },
            // Orange, white and blue stay apart in every common kind of colour blindness.
            ThemeName::Contrast => {
                let (orange, black) = (ink(0xffaf00, 214, 11), ink(0, 16, 0));
                let piece = raised(orange, ink(0xd75f00, 166, 1));
                let faded =
                    [ink(0xaf5f00, 130, 3), ink(0x808080, 244, 7)].map(|face| raised(face, black));
                let lit = black_text.fg(black).bg(ink(0xffaf00, 214, 3));
                let guide = ink(0xbcbcbc, 250, 7);
                Self {
                    screen: fg(0xffffff, 231, 15).bg(black),
                    card: Style::new().bg(ink(0x1c1c1c, 234, 0)),
                    quiet: fg(0xd0d0d0, 252, 7),
                    accent: fg(0x00d7ff, 45, 14),
                    ground: black,
                    cursor: ink(0x00d7ff, 45, 14),
                    shades: ByColour::new(
                        Shades {
                            piece,
                            loose: piece,
                            faded: faded[0],
                            guide,
                            ghost: orange,
                            text: Style::new().fg(orange),
                            lit,
                            ..red
                        },
                        Shades {
                            loose: white.piece,
                            faded: faded[1],
                            guide,
                            ghost: white.piece.face,
                            ..white
                        },
                    ),
                    ..dark
                }
            }
            // It sets no colour at all, since under NO_COLOR even a default one would be a reset.
            ThemeName::Mono => Self {
                accent: Style::new().bold(),
                shades: ByColour::from_fn(|_| Shades {
                    lit: Style::new().reversed().bold(),
                    ..Shades::default()
                }),
                alarm: Alarm {
                    safe: Style::new().reversed(),
                    cross: [Style::new().reversed(), Style::new()],
                    bare_cross: [Style::new(), Style::new().dim()],
                    banner: Style::new().reversed().bold(),
                    ..Alarm::default()
                },
                ..Self::default()
            },
        }
    }
}
