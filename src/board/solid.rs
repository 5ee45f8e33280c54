//! The board in blocks of colour.

use ratatui::{
    layout::{Margin, Rect},
    style::{Color, Style},
};

use super::{
    Block, Brush, Grid, Scene, Theme,
    palette::{Palette, Raised},
    scene::Emphasis,
};
use crate::rules::{Cell, Cells, Colour, Direction, Slot};

pub(super) fn draw(brush: &mut Brush, grid: &Grid, theme: &Theme, scene: &Scene) {
    let mut painter = Painter {
        brush: Brush(brush.0),
        grid,
        palette: &theme.palette,
        scene,
    };
    painter.ground();
    if let Some(colour) = scene.mover {
        scene
            .free_slots()
            .for_each(|slot| painter.guide(slot, colour));
    }
    painter.patches();
    painter.squares_and_pieces();
    painter.marks();
}

struct Painter<'a> {
    brush: Brush<'a>,
    grid: &'a Grid,
    palette: &'a Palette,
    scene: &'a Scene,
}

impl Painter<'_> {
    fn ground(&mut self) {
        let (grid, ground) = (self.grid, Block::from(self.grid.ground));
        self.brush
            .0
            .set_style(grid.ground, Style::new().bg(self.palette.ground));
        // The smallest board's squares lie low in their rows, and would touch its lower rim.
        if grid.is_small() && !grid.has_labels() {
            let rim = Block {
                top: ground.bottom,
                bottom: ground.bottom + Block::ROW / 2,
                ..ground
            };
            self.brush.paint(rim, self.palette.ground);
        }
        for colour in Colour::ALL.into_iter().filter(|_| !grid.is_small()) {
            let shades = self.palette.shades[colour];
            let ink = if self.scene.mover == Some(!colour) {
                shades.loose.lip
            } else {
                shades.piece.face
            };
            let [near, far] = grid.sides(colour).map(Block::from);
            // Labels stand on a tight board's lower band, which must be thin to leave them clear.
            let lower_height = if grid.is_tight() {
                Block::ROW / 8
            } else {
                Block::ROW / 2
            };
            let bands = match self.scene.facing.line(colour) {
                Direction::Horizontal => [near, far],
                Direction::Vertical => [
                    Block {
                        bottom: near.top + Block::ROW / 2,
                        ..near
                    },
                    Block {
                        top: far.bottom - lower_height,
                        ..far
                    },
                ],
            };
            let lost =
                self.scene.position.evidence().is_some_and(|it| {
                    !it.inside.is_empty() || self.scene.position.mover() == colour
                });
            bands.into_iter().for_each(|band| {
                self.brush
                    .paint(band, if lost { shades.faded.face } else { ink })
            });
        }
        let ring = self.palette.shades[!self.scene.position.mover()].inside;
        for cell in self.scene.inside().iter() {
            let around = Cells::from(cell).spread().iter().map(|it| grid.face(it));
            around
                .reduce(Block::union)
                .into_iter()
                .for_each(|block| self.brush.paint(block, ring));
        }
    }

    /// A faint line where the mover's piece would lie.
    fn guide(&mut self, slot: Slot, colour: Colour) {
        let Some([from, to]) = slot.ends(colour) else {
            return;
        };
        let line = self.grid.centre(from).union(self.grid.centre(to));
        let style = Style::new().fg(self.palette.shades[colour].guide);
        match (self.grid.is_upright(slot, colour), line.width) {
            _ if self.grid.is_small() => self.brush.fill(self.grid.centre(slot.cell()), '.', style),
            (false, _) => self.brush.fill(line, '─', style),
            (true, 1) => self.brush.fill(line, '│', style),
            // The middle of two columns is the right edge of the first.
            (true, _) => self.brush.fill(Rect { width: 1, ..line }, '▕', style),
        }
    }

    /// What lies under the squares: the last move's patch, threats and the ghost.
    fn patches(&mut self) {
        let (grid, scene) = (self.grid, self.scene);
        let under_cursor = scene.last_piece_under_cursor();
        if let Some((.., [from, to])) = scene.last_piece().filter(|_| under_cursor.is_none()) {
            self.brush
                .paint(grid.patch(from).union(grid.patch(to)), self.palette.last);
        }
        for (slot, colour) in scene.threats() {
            self.bar(slot, colour, self.palette.shades[colour].loose.lip);
        }
        for slot in scene.lacking() {
            self.bar(slot, !scene.position.mover(), self.palette.alarm.lacking);
        }
        match (scene.ghost(), scene.bare_cursor()) {
            (Some((slot, colour, _)), _) => {
                self.bar(slot, colour, self.palette.shades[colour].ghost)
            }
            (None, Some(cell)) => self.cursor(under_cursor.unwrap_or([cell; 2])),
            (None, None) => {}
        }
    }

    /// The face of a square, or of a piece with its two squares.
    fn face(&self, cell: Cell, colour: Colour) -> Block {
        let ends = Slot::try_from(cell).ok().and_then(|slot| slot.ends(colour));
        let [from, to] = ends.unwrap_or([cell; 2]).map(|end| self.grid.face(end));
        from.union(to)
    }

    fn bar(&mut self, slot: Slot, colour: Colour, ink: Color) {
        let face = self.face(slot.cell(), colour);
        self.brush.paint(
            Block {
                bottom: face.bottom + self.grid.lip(),
                ..face
            },
            ink,
        );
    }

    /// A mark round these two cells. It passes behind any piece, and so hides nothing.
    fn cursor(&mut self, [from, to]: [Cell; 2]) {
        let grid = self.grid;
        if grid.is_small() {
            return self
                .brush
                .paint(grid.patch(from).union(grid.patch(to)), self.palette.cursor);
        }
        let style = Style::new().fg(self.palette.cursor);
        self.brush.frame(
            grid.frame(from).union(grid.frame(to)),
            ['━', '┃', '┏', '┓', '┗', '┛'],
            style,
        );
    }

    fn squares_and_pieces(&mut self) {
        let things = self.scene.things();
        let inks = |colour: Colour, emphasis| {
            let shades = &self.palette.shades[colour];
            match emphasis {
                Emphasis::Faded => shades.faded,
                Emphasis::Loose => shades.loose,
                Emphasis::Joined | Emphasis::Winning => shades.piece,
                Emphasis::Alarming => self.palette.alarm.shape,
                Emphasis::Tip => Raised {
                    face: self.palette.cursor,
                    ..shades.piece
                },
            }
        };
        for &(cell, colour, emphasis) in &things {
            let face = self.face(cell, colour);
            self.brush.paint(
                Block {
                    bottom: face.bottom + self.grid.lip(),
                    ..face
                },
                inks(colour, emphasis).lip,
            );
        }
        // A square's face goes first, or it would put a lip across the piece below it.
        for pieces in [false, true] {
            for &(cell, colour, emphasis) in
                things.iter().filter(|it| it.0.square().is_none() == pieces)
            {
                let glyph = if colour == Colour::Red { "▒" } else { "█" };
                self.brush
                    .paint_as(self.face(cell, colour), inks(colour, emphasis).face, glyph);
            }
        }
    }

    fn marks(&mut self) {
        if let Some((slot, ..)) = self.scene.ghost() {
            self.light(slot, self.palette.cursor);
        }
        for (slot, colour) in self.scene.threats() {
            let pointed = self.scene.cursor == Some(slot.cell());
            let ink = if pointed {
                self.palette.cursor
            } else {
                self.palette.shades[colour].piece.face
            };
            let centre = self.grid.centre(slot.cell());
            let marks = centre.outer(Margin::new(u16::from(self.grid.pitch > 2), 0));
            self.light(slot, ink);
            self.brush.fill(
                marks,
                '!',
                Style::new().fg(self.palette.ground).bg(ink).bold(),
            );
        }
    }

    fn light(&mut self, slot: Slot, ink: Color) {
        let face = self.grid.face(slot.cell());
        self.brush.paint(
            Block {
                bottom: face.bottom + self.grid.lip(),
                ..face
            },
            ink,
        );
    }
}
