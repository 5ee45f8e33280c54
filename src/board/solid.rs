//! The board in blocks of colour.

use ratatui::{
    layout::{Margin, Rect},
    style::{Color, Style},
};

use super::{
    Block, Brush, Grid, Scene, Theme,
    border::Border,
    palette::{Palette, Raised},
    scene::{Emphasis, Thing},
};
use crate::{
    rules::{Cell, Cells, Colour, Direction, Slot},
    typeset::Charset,
};

/// Paints the layers from the lowest up.
pub(super) fn draw(brush: &mut Brush, grid: &Grid, theme: &Theme, scene: &Scene) {
    let mut painter = SolidPainter {
        brush: Brush(brush.0),
        grid,
        palette: &theme.palette,
        is_cp437: theme.charset == Charset::Cp437,
        scene,
    };
    painter.ground();
    if !grid.is_small() {
        for colour in Colour::ALL {
            painter.sides(colour);
        }
    }
    painter.inside_of_ring();
    if let Some(colour) = scene.mover {
        for slot in scene.free_slots() {
            painter.guide(slot, colour);
        }
    }
    painter.last_move();
    painter.missing_pieces();
    painter.ghost_or_cursor();
    painter.squares_and_pieces();
    painter.marks();
    if painter.is_cp437 {
        brush.round_to_halves(grid.ground);
    }
}

/// The mover's sides are the brighter. After a win, only sides that were connected stay bright.
pub(super) fn side_ink(palette: &Palette, scene: &Scene, colour: Colour) -> Color {
    let shades = &palette.shades[colour];
    if let Some(evidence) = scene.position.evidence() {
        let is_ring = !evidence.inside.is_empty();
        let has_lost = scene.position.mover() == colour;
        if is_ring || has_lost {
            return shades.faded.face;
        }
    }
    if scene.mover == Some(!colour) {
        shades.loose.lip
    } else {
        shades.piece.face
    }
}

struct SolidPainter<'a> {
    brush: Brush<'a>,
    grid: &'a Grid,
    palette: &'a Palette,
    /// Whether the font has only half blocks, and light and double lines.
    is_cp437: bool,
    scene: &'a Scene,
}

impl SolidPainter<'_> {
    fn ground(&mut self) {
        let grid = self.grid;
        self.brush.set_ground(grid.ground, self.palette.ground);
        // The smallest board's squares lie low in their rows, and would touch its lower rim.
        if grid.is_small() && !grid.has_labels() {
            let ground = Block::from(grid.ground);
            let rim = Block {
                top: ground.bottom,
                bottom: ground.bottom + Block::HALF_ROW,
                ..ground
            };
            self.brush.paint(rim, self.palette.ground);
        }
    }

    /// A band along each of the two sides that a colour must connect.
    fn sides(&mut self, colour: Colour) {
        let [mut first, mut second] = self.grid.sides(colour).map(Block::from);
        if self.scene.facing.line(colour) == Direction::Vertical {
            // These bands lie along the top and the bottom. Half a row is as thick as a column.
            first.bottom = first.top + Block::HALF_ROW;
            // A tight board's labels stand on its lower band, which must be as high as they are.
            if !self.grid.is_tight() {
                second.top = second.bottom - Block::HALF_ROW;
            }
        }
        let ink = side_ink(self.palette, self.scene, colour);
        self.brush.paint(first, ink);
        self.brush.paint(second, ink);
    }

    /// Tints the ground from each enclosed cell out to its neighbours, so that no gap is left.
    fn inside_of_ring(&mut self) {
        let winner = !self.scene.position.mover();
        let ink = self.palette.shades[winner].inside;
        for cell in self.scene.inside().iter() {
            let around = Cells::from(cell).spread();
            let faces = around.iter().map(|neighbour| self.grid.face(neighbour));
            if let Some(block) = faces.reduce(Block::union) {
                self.brush.paint(block, ink);
            }
        }
    }

    /// A faint line where the mover's piece would lie.
    fn guide(&mut self, slot: Slot, colour: Colour) {
        let Some([from, to]) = slot.ends(colour) else {
            return;
        };
        let style = Style::new().fg(self.palette.shades[colour].guide);
        if self.grid.is_small() {
            self.brush.fill(self.grid.centre(slot.cell()), '.', style);
            return;
        }
        let line = self.grid.centre(from).union(self.grid.centre(to));
        match self.scene.facing.direction(slot, colour) {
            Direction::Horizontal => self.brush.fill(line, '─', style),
            Direction::Vertical if line.width == 1 || self.is_cp437 => {
                self.brush.fill(Rect { width: 1, ..line }, '│', style);
            }
            // The middle of two columns is the right edge of the first.
            Direction::Vertical => self.brush.fill(Rect { width: 1, ..line }, '▕', style),
        }
    }

    /// A patch of ground under the last piece, unless the cursor marks it already.
    fn last_move(&mut self) {
        if self.scene.last_piece_under_cursor().is_some() {
            return;
        }
        if let Some(piece) = self.scene.last_piece() {
            self.patch(piece.ends, self.palette.last);
        }
    }

    fn patch(&mut self, [from, to]: [Cell; 2], ink: Color) {
        let patch = self.grid.patch(from).union(self.grid.patch(to));
        self.brush.paint(patch, ink);
    }

    /// The pieces that would win: threats, and those that a danger lacks.
    fn missing_pieces(&mut self) {
        let scene = self.scene;
        for threat in scene.threats() {
            let ink = self.palette.shades[threat.colour].loose.lip;
            self.flat_piece(threat.slot, threat.colour, ink);
        }
        let opponent = !scene.position.mover();
        for slot in scene.lacking() {
            self.flat_piece(slot, opponent, self.palette.alarm.lacking);
        }
    }

    fn ghost_or_cursor(&mut self) {
        if let Some(ghost) = self.scene.ghost() {
            let ink = self.palette.shades[ghost.colour].ghost;
            self.flat_piece(ghost.slot, ghost.colour, ink);
        } else if let Some(cells) = self.scene.cursor_span() {
            self.cursor(cells);
        }
    }

    /// A mark round these two cells. It passes behind any piece, and so hides nothing.
    fn cursor(&mut self, cells: [Cell; 2]) {
        if self.grid.is_small() {
            self.patch(cells, self.palette.cursor);
            return;
        }
        let style = Style::new().fg(self.palette.cursor);
        let border = if self.is_cp437 {
            Border::DOUBLE
        } else {
            Border::HEAVY
        };
        self.brush.frame(self.grid.frame(cells), border, style);
    }

    /// The face of a square, or of a piece with its two squares.
    fn face(&self, cell: Cell, colour: Colour) -> Block {
        let ends = Slot::try_from(cell).ok().and_then(|slot| slot.ends(colour));
        match ends {
            Some([from, to]) => self.grid.face(from).union(self.grid.face(to)),
            None => self.grid.face(cell),
        }
    }

    /// Paints a face and the lip below it, in one colour.
    fn paint_with_lip(&mut self, face: Block, ink: Color) {
        let with_lip = Block {
            bottom: face.bottom + self.grid.lip(),
            ..face
        };
        self.brush.paint(with_lip, ink);
    }

    /// The shape of a piece that is not on the board.
    fn flat_piece(&mut self, slot: Slot, colour: Colour, ink: Color) {
        self.paint_with_lip(self.face(slot.cell(), colour), ink);
    }

    fn inks(&self, thing: &Thing) -> Raised {
        let shades = &self.palette.shades[thing.colour];
        match thing.emphasis {
            Emphasis::Faded => shades.faded,
            Emphasis::Loose => shades.loose,
            Emphasis::Joined | Emphasis::Winning => shades.piece,
            Emphasis::Alarming => self.palette.alarm.shape,
            Emphasis::Tip => Raised {
                face: self.palette.cursor,
                ..shades.piece
            },
        }
    }

    fn squares_and_pieces(&mut self) {
        let things = self.scene.things();
        for thing in &things {
            self.paint_with_lip(self.face(thing.cell, thing.colour), self.inks(thing).lip);
        }
        // A square's face goes first, or it would put a lip across the piece below it.
        for square in things.iter().filter(|thing| !thing.is_piece()) {
            self.paint_face(square);
        }
        for piece in things.iter().filter(|thing| thing.is_piece()) {
            self.paint_face(piece);
        }
    }

    fn paint_face(&mut self, thing: &Thing) {
        // The glyph cannot be seen, but tells the colours apart when the screen is copied as text.
        let glyph = match thing.colour {
            Colour::Red => "▒",
            Colour::White => "█",
        };
        let face = self.face(thing.cell, thing.colour);
        self.brush.paint_as(face, self.inks(thing).face, glyph);
    }

    /// What lies on top: the middle of the ghost, and a `!` on each threat.
    fn marks(&mut self) {
        if let Some(ghost) = self.scene.ghost() {
            self.paint_with_lip(self.grid.face(ghost.slot.cell()), self.palette.cursor);
        }
        for threat in self.scene.threats() {
            let cell = threat.slot.cell();
            let ink = if self.scene.cursor == Some(cell) {
                self.palette.cursor
            } else {
                self.palette.shades[threat.colour].piece.face
            };
            self.paint_with_lip(self.grid.face(cell), ink);
            let mut marks = self.grid.centre(cell);
            if self.grid.is_large() {
                marks = marks.outer(Margin::new(1, 0));
            }
            let style = Style::new().fg(self.palette.ground).bg(ink).bold();
            self.brush.fill(marks, '!', style);
        }
    }
}
