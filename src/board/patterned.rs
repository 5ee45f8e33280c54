//! The board in glyphs, where everything can be told apart without colour.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
};

use super::{Brush, Grid, Scene, Theme, glyphs::Glyphs, scene::Emphasis};
use crate::{
    rules::{Cell, Colour, Direction, Slot},
    typeset::Charset,
};

pub(super) fn draw(brush: &mut Brush, grid: &Grid, theme: &Theme, scene: &Scene) {
    let mut painter = Painter {
        brush: Brush(brush.0),
        grid,
        theme,
        glyphs: Glyphs::new(theme, grid.is_small()),
        scene,
    };
    painter.ground();
    painter.lacking();
    painter.frames_and_ghost();
    scene
        .things()
        .into_iter()
        .for_each(|(cell, colour, emphasis)| painter.thing(cell, colour, emphasis));
    painter.marks();
}

struct Painter<'a> {
    brush: Brush<'a>,
    grid: &'a Grid,
    theme: &'a Theme,
    glyphs: Glyphs,
    scene: &'a Scene,
}

impl Painter<'_> {
    /// Writes whichever of two marks fills the middle of a cell.
    fn mark(&mut self, cell: Cell, marks: [&str; 2], style: Style) {
        let centre = self.grid.centre(cell);
        self.brush.text(
            centre.x,
            centre.y,
            marks[usize::from(centre.width) - 1],
            style,
        );
    }

    /// A cell grown up to its neighbours: across, upright, or both.
    fn stretched(&self, cell: Cell, across: bool, upright: bool) -> Rect {
        let (rect, pitch) = (self.grid.rect(cell), self.grid.pitch);
        rect.outer(Margin::new(
            u16::from(across) * (2 * pitch - rect.width),
            u16::from(upright) * (pitch - rect.height),
        ))
    }

    fn ground(&mut self) {
        let (palette, scene) = (&self.theme.palette, self.scene);
        self.brush
            .fill(self.grid.ground, ' ', Style::new().bg(palette.ground));
        for colour in Colour::ALL.into_iter().filter(|_| !self.grid.is_small()) {
            let (lit, upright) = (
                scene.mover != Some(!colour),
                scene.facing.line(colour) == Direction::Horizontal,
            );
            let glyph = self.glyphs.side[usize::from(lit)][usize::from(upright)];
            for side in self.grid.sides(colour) {
                self.brush.fill(
                    side,
                    glyph,
                    Style::new().fg(palette.shades[colour].piece.face),
                );
            }
        }
        let faint = Style::new().fg(palette.shades[Colour::White].guide);
        for slot in scene
            .free_slots()
            .filter(|slot| scene.mover.is_none_or(|it| slot.ends(it).is_some()))
        {
            self.mark(slot.cell(), self.glyphs.slot, faint);
        }
        for cell in scene.inside().iter() {
            self.brush
                .fill(self.stretched(cell, true, true), self.glyphs.inside, faint);
        }
    }

    fn lacking(&mut self) {
        let style = Style::new().fg(self.theme.palette.alarm.shape.face);
        for slot in self.scene.lacking() {
            let upright = self.grid.is_upright(slot, !self.scene.position.mover());
            let area = self.stretched(slot.cell(), !upright, upright);
            self.brush.fill(area, self.glyphs.ghost, style);
        }
    }

    /// Frames pass behind the pieces, and so hide nothing.
    fn frames(&mut self) {
        let palette = &self.theme.palette;
        let round = |[from, to]: [Cell; 2]| self.grid.frame(from).union(self.grid.frame(to));
        if let Some((.., squares)) = self.scene.last_piece() {
            self.brush
                .frame(round(squares), self.glyphs.last_frame, palette.quiet);
        }
        if let Some(cell) = self.scene.bare_cursor() {
            let cells = self.scene.last_piece_under_cursor().unwrap_or([cell; 2]);
            self.brush.frame(
                round(cells),
                self.glyphs.frame,
                Style::new().fg(palette.cursor),
            );
        }
    }

    fn frames_and_ghost(&mut self) {
        if !self.grid.is_small() {
            self.frames();
        }
        if let Some((slot, colour, _)) = self.scene.ghost() {
            let (upright, ink) = (
                self.grid.is_upright(slot, colour),
                self.theme.palette.shades[colour].ghost,
            );
            self.brush.fill(
                self.stretched(slot.cell(), !upright, upright),
                self.glyphs.ghost,
                Style::new().fg(ink),
            );
        }
    }

    fn thing(&mut self, cell: Cell, colour: Colour, emphasis: Emphasis) {
        let (shapes, shades) = (
            self.glyphs.shapes[colour],
            self.theme.palette.shades[colour],
        );
        let inks = match emphasis {
            Emphasis::Faded => shades.faded,
            Emphasis::Alarming => self.theme.palette.alarm.shape,
            // Thin strokes need more light than blocks do.
            Emphasis::Loose if self.theme.charset != Charset::Ascii && !self.grid.is_small() => {
                shades.loose
            }
            _ => shades.piece,
        };
        let (area, mut glyph) =
            match Slot::try_from(cell).map(|slot| self.grid.is_upright(slot, colour)) {
                Ok(upright) => (
                    self.stretched(cell, !upright, upright),
                    shapes.piece[usize::from(upright)],
                ),
                Err(_) if self.scene.position.pieces(colour).spread().contains(cell) => {
                    (self.grid.rect(cell), shapes.joined)
                }
                Err(_) => (self.grid.rect(cell), shapes.loose),
            };
        let mut style = Style::new().fg(inks.face);
        if emphasis >= Emphasis::Alarming && (cell.square().is_none() || !self.grid.is_small()) {
            (glyph, style) = (self.glyphs.winning, style.reversed());
        } else if glyph == '▒' && self.theme.charset == Charset::Unicode {
            // The hatching shows less of its colour than a solid block, so more goes behind it.
            style = style.bg(inks.lip);
        }
        self.brush.fill(area, glyph, style);
    }

    fn marks(&mut self) {
        let (palette, scene) = (&self.theme.palette, self.scene);
        let lit = |ink| Style::reset().fg(ink).bg(palette.ground).reversed();
        if let Some((slot, colour, _)) = scene.last_piece() {
            let style = lit(palette.shades[colour].piece.face);
            self.brush.fill(self.grid.rect(slot.cell()), ' ', style);
            self.mark(slot.cell(), self.glyphs.last, style);
        }
        for (slot, colour) in scene.threats() {
            let wide = format!("{}!", self.theme.lang.initial(colour));
            self.mark(
                slot.cell(),
                ["!", &wide],
                lit(palette.shades[colour].piece.face).bold(),
            );
        }
        match (scene.ghost(), scene.bare_cursor()) {
            (Some((slot, colour, _)), _) => {
                self.brush
                    .fill(self.grid.rect(slot.cell()), ' ', lit(palette.cursor));
                self.mark(
                    slot.cell(),
                    self.glyphs.cursor[usize::from(self.grid.is_upright(slot, colour))],
                    lit(palette.cursor),
                );
            }
            (None, Some(cell)) if self.grid.is_small() => {
                let at = self.grid.centre(cell);
                self.brush.text(at.x - 1, at.y, "[", lit(palette.cursor));
                self.brush.text(at.x + 1, at.y, "]", lit(palette.cursor));
            }
            _ => {}
        }
    }
}
