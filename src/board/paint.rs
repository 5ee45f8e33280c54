//! The board.

use ratatui::{
    buffer::Buffer,
    layout::{Position as Point, Rect},
    style::Style,
};

use super::{Facing, Grid, Theme, glyphs::Pattern};
use crate::rules::{Cell, Cells, Colour, Direction, Evidence, Position, Slot};

#[derive(Clone, Copy)]
pub(crate) struct Scene {
    pub position: Position,
    pub facing: Facing,
    pub last: Option<Slot>,
    /// The cursor, or a move to point out, with the colour whose ghost it shows.
    pub ghost: Option<(Slot, Colour)>,
    /// The colour whose sides are lit. With `None`, both are.
    pub mover: Option<Colour>,
    pub mark_threats: bool,
}

impl Scene {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            facing: Facing::default(),
            last: None,
            ghost: None,
            mover: None,
            mark_threats: false,
        }
    }
}

/// Returns where the terminal's own cursor belongs.
pub(crate) fn draw(
    buffer: &mut Buffer,
    grid: &Grid,
    theme: &Theme,
    scene: &Scene,
) -> Option<Point> {
    buffer.set_style(grid.area, theme.palette.board);
    let mut painter = Painter { buffer, theme, grid, scene };
    if !grid.is_thin() {
        Colour::ALL.into_iter().for_each(|colour| painter.rails(colour));
    }
    painter.labels();
    let evidence = scene.position.evidence();
    let inside = evidence.map(|it| it.inside).unwrap_or_default();
    inside.iter().for_each(|cell| painter.enclosed(cell));
    Slot::all().filter(|&slot| !inside.contains(slot)).for_each(|slot| painter.empty(slot));
    Colour::ALL.into_iter().for_each(|colour| painter.network(colour, evidence));
    if scene.mark_threats {
        painter.threats();
    }
    if let Some(slot) = scene.last {
        painter.last(slot);
    }
    scene.ghost.map(|(slot, colour)| painter.ghost(slot, colour))
}

pub(crate) fn fill(buffer: &mut Buffer, area: Rect, [left, middle, right]: Pattern, style: Style) {
    for at in area.intersection(buffer.area).positions() {
        let inner = if at.x + 1 == area.right() { right } else { middle };
        buffer[at].set_char(if at.x == area.x { left } else { inner }).set_style(style);
    }
}

struct Painter<'a> {
    buffer: &'a mut Buffer,
    theme: &'a Theme,
    grid: &'a Grid,
    scene: &'a Scene,
}

impl Painter<'_> {
    fn fill(&mut self, area: Rect, pattern: Pattern, style: Style) {
        fill(self.buffer, area, pattern, style);
    }

    fn write(&mut self, area: Rect, text: &str, style: Style) {
        for (x, c) in (area.x..).zip(text.chars()) {
            self.fill(Rect::new(x, area.y, 1, 1), [c; 3], style);
        }
    }

    fn cell(&self, cell: impl Into<Cell>) -> Rect {
        self.grid.cell(self.scene.facing.place(cell.into()))
    }

    /// The two columns in the middle of a cell.
    fn centre(&self, cell: impl Into<Cell>) -> Rect {
        let rect = self.cell(cell);
        Rect::new(rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2, 2, 1)
    }

    /// Where a piece is drawn, with 0 if it lies across the screen and 1 if it stands upright.
    fn span(&self, slot: Slot, colour: Colour) -> (Rect, usize) {
        let unturned = self.scene.facing.line(Colour::Red) == Direction::Vertical;
        let upright = (slot.direction(colour) == Direction::Vertical) == unturned;
        (
            self.grid.stretched(self.scene.facing.place(slot.cell()), !upright, upright),
            upright.into(),
        )
    }

    fn side_style(&self, colour: Colour) -> Style {
        let shades = self.theme.palette.shades[colour];
        if self.scene.mover == Some(!colour) { shades.resting } else { shades.text }
    }

    fn rails(&mut self, colour: Colour) {
        let (area, style) = (self.grid.area, self.side_style(colour));
        let inner = self.grid.cell((1, 1)).union(self.grid.cell((Cell::LAST - 1, Cell::LAST - 1)));
        let [across, upright] = self.theme.glyphs.shapes[colour].rail;
        let (rails, glyph) = match self.scene.facing.line(colour) {
            Direction::Vertical => {
                ([area.y, area.bottom() - 1].map(|y| Rect { y, height: 1, ..inner }), across)
            }
            Direction::Horizontal => {
                ([area.x, area.right() - 2].map(|x| Rect { x, width: 1, ..inner }), upright)
            }
        };
        rails.into_iter().for_each(|rail| self.fill(rail, [glyph; 3], style));
    }

    fn labels(&mut self) {
        let (theme, area, facing) = (self.theme, self.grid.area, self.scene.facing);
        let lettered_across = facing.line(Colour::Red) == Direction::Vertical;
        let pointed = self.scene.ghost.map(|(slot, _)| facing.place(slot.cell()));
        let style = |lit| if lit { theme.palette.accent.bold() } else { theme.palette.quiet };
        let label = |cell: Cell, letter| {
            if letter { cell.letter().to_string() } else { cell.number().to_string() }
        };
        // A diagonal meets each row and each column once.
        for cell in (0..Cell::SIZE).filter_map(|index| Cell::new(index, index)) {
            let ((x, y), centre) = (facing.place(cell), self.centre(cell));
            let below = Rect { y: area.bottom() - 1, ..centre };
            self.write(
                below,
                &label(cell, lettered_across),
                style(pointed.is_some_and(|it| it.0 == x)),
            );
            let beside = Rect { x: area.x + u16::from(!self.grid.is_thin()), ..centre };
            self.write(
                beside,
                &format!("{:>2}", label(cell, !lettered_across)),
                style(pointed.is_some_and(|it| it.1 == y)),
            );
        }
    }

    fn enclosed(&mut self, cell: Cell) {
        let theme = self.theme;
        let area = self.grid.stretched(self.scene.facing.place(cell), true, true);
        self.fill(area, [theme.glyphs.inside; 3], theme.palette.inside);
    }

    fn empty(&mut self, slot: Slot) {
        let theme = self.theme;
        let style = slot.edge_of().map_or(theme.palette.slot, |colour| self.side_style(colour));
        self.fill(Rect { width: 1, ..self.centre(slot) }, [theme.glyphs.slot; 3], style);
    }

    /// A colour's squares and pieces. Once there is a winning shape, the rest recedes.
    fn network(&mut self, colour: Colour, evidence: Option<Evidence>) {
        let theme = self.theme;
        let (shapes, shades) = (&theme.glyphs.shapes[colour], theme.palette.shades[colour]);
        let pieces = self.scene.position.pieces(colour);
        let joined = pieces.spread();
        for cell in (pieces | Cells::squares(colour)).iter() {
            let (area, pattern, style) = match Slot::try_from(cell)
                .map(|slot| self.span(slot, colour))
            {
                Ok((area, way)) => (area, shapes.piece[way], shades.piece),
                Err(_) if joined.contains(cell) => (self.cell(cell), shapes.joined, shades.joined),
                Err(_) => (self.cell(cell), shapes.loose, shades.loose),
            };
            let (pattern, style) =
                match (evidence.map(|it| it.shape.contains(cell)), theme.glyphs.winning) {
                    _ if evidence.is_some_and(|it| it.inside.contains(cell)) => {
                        (pattern, shades.joined)
                    }
                    (None, _) => (pattern, style),
                    (Some(false), _) => (pattern, shades.loose),
                    (Some(true), Some(lit)) if pieces.contains(cell) => (lit, style.reversed()),
                    (Some(true), _) if pieces.contains(cell) => (pattern, style),
                    (Some(true), _) => (pattern, theme.palette.winning),
                };
            self.fill(area, pattern, style);
        }
    }

    fn threats(&mut self) {
        let theme = self.theme;
        let threats = Colour::ALL.map(|it| self.scene.position.threats(it).collect::<Cells>());
        for (colour, cells) in Colour::ALL.into_iter().zip(threats) {
            for cell in cells.iter() {
                let both = threats.iter().all(|it| it.contains(cell));
                let mark = format!("{}!", if both { '!' } else { theme.lang.initial(colour) });
                self.write(self.centre(cell), &mark, theme.palette.shades[colour].text.bold());
            }
        }
    }

    fn last(&mut self, slot: Slot) {
        let Some(colour) = self.scene.position.piece_at(slot) else { return };
        let theme = self.theme;
        // Where glyphs tell the colours apart, the ends of the piece must keep theirs.
        let area =
            if theme.glyphs.is_solid() { self.span(slot, colour).0 } else { self.cell(slot) };
        self.fill(area, [theme.glyphs.shapes[colour].last; 3], theme.palette.shades[colour].last);
    }

    fn ghost(&mut self, slot: Slot, colour: Colour) -> Point {
        let theme = self.theme;
        let mut mark = theme.glyphs.cursor_refused;
        if theme.glyphs.is_solid() && self.scene.last == Some(slot) {
            // Here colour shows the cursor, and a refusal on the piece just placed would mislead.
            mark = "";
        }
        if self.scene.position.piece_at(slot).is_none() && slot.ends(colour).is_some() {
            let (area, way) = self.span(slot, colour);
            self.fill(
                area,
                theme.glyphs.shapes[colour].ghost[way],
                theme.palette.shades[colour].text,
            );
            mark = theme.glyphs.cursor[way];
        }
        let style =
            Style::reset().patch(theme.palette.screen).patch(theme.palette.accent).reversed();
        let centre = self.centre(slot);
        self.fill(self.cell(slot), [' '; 3], style);
        self.write(centre, mark, style);
        centre.as_position()
    }
}
