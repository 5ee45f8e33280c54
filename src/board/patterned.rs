//! The board in glyphs, where everything can be told apart without colour.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
};

use super::{
    Brush, Grid, Scene, Theme,
    glyphs::{ByWidth, Glyphs, HATCHED},
    palette::Raised,
    scene::{Emphasis, Thing},
};
use crate::{
    rules::{Cell, Colour, Direction, Slot},
    typeset::Charset,
};

/// Paints the layers from the lowest up.
pub(super) fn draw(brush: &mut Brush, grid: &Grid, theme: &Theme, scene: &Scene) {
    let mut painter = PatternPainter {
        brush: Brush(brush.0),
        grid,
        theme,
        glyphs: Glyphs::new(theme, grid.is_small()),
        scene,
    };
    painter.ground();
    if !grid.is_small() {
        for colour in Colour::ALL {
            painter.sides(colour);
        }
    }
    painter.free_slots();
    painter.inside_of_ring();
    painter.lacking();
    if !grid.is_small() {
        painter.frames();
    }
    painter.ghost();
    for thing in scene.things() {
        painter.thing(&thing);
    }
    painter.mark_last_move();
    painter.mark_threats();
    painter.mark_cursor();
}

struct PatternPainter<'a> {
    brush: Brush<'a>,
    grid: &'a Grid,
    theme: &'a Theme,
    glyphs: Glyphs,
    scene: &'a Scene,
}

impl PatternPainter<'_> {
    /// Writes whichever of two marks fills the middle of a cell.
    fn mark(&mut self, cell: Cell, marks: ByWidth, style: Style) {
        let centre = self.grid.centre(cell);
        let mark = if centre.width == 1 {
            marks.narrow
        } else {
            marks.wide
        };
        self.brush.text(centre.x, centre.y, mark, style);
    }

    /// The columns and rows between a cell and its neighbours.
    fn gaps(&self, cell: Rect) -> Margin {
        let pitch = self.grid.pitch;
        Margin::new(2 * pitch - cell.width, pitch - cell.height)
    }

    /// A slot, stretched to touch the two squares that a colour's piece there joins.
    fn piece_area(&self, slot: Slot, colour: Colour) -> Rect {
        let rect = self.grid.rect(slot.cell());
        let gaps = self.gaps(rect);
        match self.scene.facing.direction(slot, colour) {
            Direction::Horizontal => rect.outer(Margin::new(gaps.horizontal, 0)),
            Direction::Vertical => rect.outer(Margin::new(0, gaps.vertical)),
        }
    }

    fn ground(&mut self) {
        let style = Style::new().bg(self.theme.palette.ground);
        self.brush.fill(self.grid.ground, ' ', style);
    }

    /// A line along each of the two sides that a colour must connect.
    fn sides(&mut self, colour: Colour) {
        let glyphs = if self.scene.mover == Some(!colour) {
            self.glyphs.resting_side
        } else {
            self.glyphs.lit_side
        };
        // The sides lie at right angles to the line that would connect them.
        let glyph = match self.scene.facing.line(colour) {
            Direction::Horizontal => glyphs.upright,
            Direction::Vertical => glyphs.across,
        };
        let style = Style::new().fg(self.theme.palette.shades[colour].piece.face);
        let [first, second] = self.grid.sides(colour);
        self.brush.fill(first, glyph, style);
        // A tight board's labels would cut its lower line into dashes, so that runs under them instead.
        if self.grid.is_tight() && self.scene.facing.line(colour) == Direction::Vertical {
            self.brush.fill(second, ' ', style.underlined());
        } else {
            self.brush.fill(second, glyph, style);
        }
    }

    fn faint(&self) -> Style {
        Style::new().fg(self.theme.palette.shades[Colour::White].guide)
    }

    /// A dot on each free slot, except those on the edges where the mover cannot play.
    fn free_slots(&mut self) {
        let scene = self.scene;
        let style = self.faint();
        for slot in scene.free_slots() {
            if scene.mover.is_none_or(|mover| slot.ends(mover).is_some()) {
                self.mark(slot.cell(), self.glyphs.slot, style);
            }
        }
    }

    fn inside_of_ring(&mut self) {
        for cell in self.scene.inside().iter() {
            let rect = self.grid.rect(cell);
            let area = rect.outer(self.gaps(rect));
            self.brush.fill(area, self.glyphs.inside, self.faint());
        }
    }

    /// The pieces that the opponent's win still lacks, in a danger.
    fn lacking(&mut self) {
        let style = Style::new().fg(self.theme.palette.alarm.shape.face);
        let opponent = !self.scene.position.mover();
        for slot in self.scene.lacking() {
            let area = self.piece_area(slot, opponent);
            self.brush.fill(area, self.glyphs.ghost, style);
        }
    }

    /// Frames pass behind the pieces, and so hide nothing.
    fn frames(&mut self) {
        let palette = &self.theme.palette;
        if let Some(piece) = self.scene.last_piece() {
            let area = self.grid.frame(piece.ends);
            self.brush
                .frame(area, self.glyphs.last_frame, palette.quiet);
        }
        if let Some(cells) = self.scene.cursor_span() {
            let area = self.grid.frame(cells);
            let style = Style::new().fg(palette.cursor);
            self.brush.frame(area, self.glyphs.cursor_frame, style);
        }
    }

    fn ghost(&mut self) {
        let Some(ghost) = self.scene.ghost() else {
            return;
        };
        let area = self.piece_area(ghost.slot, ghost.colour);
        let style = Style::new().fg(self.theme.palette.shades[ghost.colour].ghost);
        self.brush.fill(area, self.glyphs.ghost, style);
    }

    fn thing(&mut self, thing: &Thing) {
        let area = match Slot::try_from(thing.cell) {
            Ok(slot) => self.piece_area(slot, thing.colour),
            Err(_) => self.grid.rect(thing.cell),
        };
        let inks = self.inks(thing);
        let mut style = Style::new().fg(inks.face);
        // On the smallest board, the squares of a win keep their own glyphs.
        if thing.emphasis.is_part_of_a_win() && (thing.is_piece() || !self.grid.is_small()) {
            self.brush.fill(area, self.glyphs.winning, style.reversed());
            return;
        }
        let glyph = self.glyph(thing);
        // The hatching shows less of its colour than a solid block, so more goes behind it.
        if glyph == HATCHED && matches!(self.theme.charset, Charset::Unicode | Charset::Cp437) {
            style = style.bg(inks.lip);
        }
        self.brush.fill(area, glyph, style);
    }

    fn inks(&self, thing: &Thing) -> Raised {
        let shades = &self.theme.palette.shades[thing.colour];
        // Thin strokes need more light than blocks do, so they are not dimmed for being loose.
        let has_thin_strokes = self.theme.charset == Charset::Ascii || self.grid.is_small();
        match thing.emphasis {
            Emphasis::Faded => shades.faded,
            Emphasis::Alarming => self.theme.palette.alarm.shape,
            Emphasis::Loose if has_thin_strokes => shades.piece,
            Emphasis::Loose => shades.loose,
            Emphasis::Joined | Emphasis::Winning | Emphasis::Tip => shades.piece,
        }
    }

    fn glyph(&self, thing: &Thing) -> char {
        let shapes = self.glyphs.shapes[thing.colour];
        if let Ok(slot) = Slot::try_from(thing.cell) {
            let direction = self.scene.facing.direction(slot, thing.colour);
            return shapes.piece.get(direction);
        }
        if self.scene.is_joined(thing.cell, thing.colour) {
            shapes.joined
        } else {
            shapes.loose
        }
    }

    /// Fills a slot, and writes a mark in its middle.
    fn tile(&mut self, slot: Slot, marks: ByWidth, style: Style) {
        self.brush.fill(self.grid.rect(slot.cell()), ' ', style);
        self.mark(slot.cell(), marks, style);
    }

    fn mark_last_move(&mut self) {
        let palette = &self.theme.palette;
        if let Some(piece) = self.scene.last_piece() {
            let style = palette.inverted(palette.shades[piece.colour].piece.face);
            self.tile(piece.slot, self.glyphs.last, style);
        }
    }

    fn mark_threats(&mut self) {
        let palette = &self.theme.palette;
        for threat in self.scene.threats() {
            let with_initial = format!("{}!", self.theme.lang.initial(threat.colour));
            let marks = ByWidth::new("!", &with_initial);
            let style = palette.inverted(palette.shades[threat.colour].piece.face);
            self.mark(threat.slot.cell(), marks, style.bold());
        }
    }

    fn mark_cursor(&mut self) {
        let palette = &self.theme.palette;
        let style = palette.inverted(palette.cursor);
        if let Some(ghost) = self.scene.ghost() {
            let direction = self.scene.facing.direction(ghost.slot, ghost.colour);
            self.tile(ghost.slot, self.glyphs.cursor.get(direction), style);
            return;
        }
        // The smallest board has no room for a frame, so brackets stand for it.
        if self.grid.is_small()
            && let Some(cell) = self.scene.bare_cursor()
        {
            let centre = self.grid.centre(cell);
            self.brush.text(centre.x - 1, centre.y, "[", style);
            self.brush.text(centre.x + 1, centre.y, "]", style);
        }
    }
}
