//! Each theme's styles.

use ratatui::style::{Color, Style};

use super::Depth;
use crate::{rules::ByColour, settings::ThemeName};

#[derive(Clone, Copy, Default)]
pub(crate) struct Shades {
    pub loose: Style,
    pub joined: Style,
    pub piece: Style,
    /// The mark on the last piece played.
    pub last: Style,
    /// Names, ghosts, rails and gauges.
    pub text: Style,
    /// The same when it is the other colour's turn.
    pub resting: Style,
}

#[derive(Default)]
pub(crate) struct Palette {
    pub screen: Style,
    pub board: Style,
    pub quiet: Style,
    pub slot: Style,
    /// The cursor, the selection, and messages.
    pub accent: Style,
    pub winning: Style,
    pub inside: Style,
    pub shades: ByColour<Shades>,
}

impl Palette {
    /// `solid` is for glyphs that fill their cells, and paints behind them so that no seam shows.
    pub fn new(name: ThemeName, depth: Depth, solid: bool) -> Self {
        // Each colour is given in 256 colours, then in 16, where a background must be below 8.
        let colour =
            |rich, plain| Color::Indexed(if depth == Depth::Indexed { rich } else { plain });
        let fg = |rich, plain| Style::new().fg(colour(rich, plain));
        let bg = |rich, plain| Style::new().bg(colour(rich, plain));
        let bar = |rich, behind, plain| {
            if solid { fg(rich, plain).bg(Color::Indexed(behind)) } else { fg(rich, plain) }
        };
        let flat = |bright: Style, dark| Shades {
            loose: dark,
            joined: bright,
            piece: bright,
            last: bright.reversed(),
            text: bright,
            resting: dark,
        };
        match name {
            ThemeName::Default => Self {
                screen: fg(253, 7).patch(bg(232, 0)),
                board: bg(234, 0),
                quiet: fg(246, 7),
                slot: fg(242, 7),
                accent: fg(220, 11),
                winning: bar(226, 226, 11),
                inside: fg(136, 3).patch(if solid { bg(58, 0) } else { Style::new() }),
                shades: ByColour::new(
                    Shades {
                        // Thin strokes need more light than bars do.
                        loose: bar(if solid { 124 } else { 167 }, 124, 1),
                        joined: bar(210, 210, 9),
                        piece: bar(196, 196, 9),
                        last: bar(196, 231, 9).reversed(),
                        text: fg(203, 9),
                        resting: fg(131, 1),
                    },
                    Shades {
                        loose: bar(if solid { 243 } else { 246 }, 244, 7),
                        joined: bar(231, 255, 15),
                        piece: bar(251, 252, 15),
                        last: bar(251, 16, 15).reversed(),
                        text: fg(231, 15),
                        resting: fg(244, 7),
                    },
                ),
            },
            ThemeName::Light => Self {
                screen: fg(234, 0).patch(bg(231, 7)),
                board: bg(254, 7),
                quiet: fg(240, 0),
                slot: fg(244, 0),
                accent: fg(26, 4),
                winning: fg(26, 4),
                inside: fg(68, 4),
                shades: ByColour::new(
                    flat(fg(160, 1), fg(131, 1)),
                    Shades {
                        text: fg(234, 0),
                        resting: fg(242, 0),
                        ..flat(fg(16, 0).patch(bg(231, 7)), fg(240, 0).patch(bg(231, 7)))
                    },
                ),
            },
            // Orange, white and blue stay apart in every common kind of colour blindness.
            ThemeName::Contrast => Self {
                screen: fg(231, 15).patch(bg(16, 0)),
                board: bg(16, 0),
                quiet: fg(252, 7),
                slot: fg(250, 7),
                accent: fg(45, 14),
                winning: fg(45, 14),
                inside: fg(45, 14),
                shades: ByColour::new(
                    flat(fg(208, 9), fg(166, 9)),
                    flat(fg(231, 15).bold(), fg(252, 7)),
                ),
            },
            ThemeName::Mono => Self {
                accent: Style::new().bold(),
                shades: ByColour::new(flat(Style::new(), Style::new()), Shades::default()),
                ..Self::default()
            },
        }
    }
}
