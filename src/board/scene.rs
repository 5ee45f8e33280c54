//! What to show on a board.

use super::{Danger, Facing};
use crate::rules::{Cell, Cells, Colour, Evidence, Position, Slot};

#[derive(Clone, Copy)]
pub(crate) struct Scene {
    pub position: Position,
    pub facing: Facing,
    pub last: Option<Slot>,
    /// Where the player points, or a move to point out.
    pub cursor: Option<Cell>,
    /// The colour whose free slots, ghost and sides are shown. With `None`, both sides are lit.
    pub mover: Option<Colour>,
    pub mark_threats: bool,
    /// How much of a winning shape has been traced, from 0 to 1.
    pub traced: f32,
    /// Pieces to number from 1.
    pub numbered: [Option<Slot>; 10],
    pub danger: Option<Danger>,
}

/// How a square or a piece stands out, from the least to the most. They are painted in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Emphasis {
    /// Not part of the win, in a game that is won.
    Faded,
    /// A square that no piece touches, or anything outside a danger.
    Loose,
    Joined,
    /// Part of the win that the safety net warns of.
    Alarming,
    Winning,
    /// The furthest cell of a win that is still being traced.
    Tip,
}

impl Emphasis {
    pub fn is_part_of_a_win(self) -> bool {
        matches!(self, Self::Alarming | Self::Winning | Self::Tip)
    }
}

/// A square or a piece, to be drawn.
pub(super) struct Thing {
    pub cell: Cell,
    pub colour: Colour,
    pub emphasis: Emphasis,
}

impl Thing {
    pub fn is_piece(&self) -> bool {
        self.cell.square().is_none()
    }
}

/// A piece, whether placed or previewed.
pub(super) struct Piece {
    pub slot: Slot,
    pub colour: Colour,
    /// The two squares that it joins.
    pub ends: [Cell; 2],
}

impl Piece {
    /// `None` on an edge where this colour cannot play.
    fn new(slot: Slot, colour: Colour) -> Option<Self> {
        let ends = slot.ends(colour)?;
        Some(Self { slot, colour, ends })
    }
}

/// A slot where a colour would win at once.
pub(super) struct WinningSlot {
    pub slot: Slot,
    pub colour: Colour,
}

/// As much of a win as has been traced.
struct Trace {
    lit: Cells,
    /// The cell reached last. Empty once the trace is complete.
    tip: Cells,
    /// The cells inside a ring. Empty until the trace is complete.
    inside: Cells,
}

impl Scene {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            facing: Facing::default(),
            last: None,
            cursor: None,
            mover: None,
            mark_threats: false,
            traced: 1.0,
            numbered: Default::default(),
            danger: None,
        }
    }

    /// The board after one more move, which is marked as the last.
    pub fn with_move(self, slot: Slot) -> Self {
        Self {
            last: Some(slot),
            numbered: Default::default(),
            ..self.with_line(&[slot])
        }
    }

    /// The board after some more moves, which are numbered.
    pub fn with_line(self, line: &[Slot]) -> Self {
        let mut scene = Self {
            facing: self.facing,
            ..Self::new(self.position)
        };
        for (&slot, numbered) in line.iter().zip(&mut scene.numbered) {
            if scene.position.play(slot).is_ok() {
                *numbered = Some(slot);
            }
        }
        scene
    }

    pub(super) fn numbered_slots(&self) -> impl Iterator<Item = Slot> {
        self.numbered.iter().flatten().copied()
    }

    /// The preview of a piece under the cursor, if the mover may play there.
    pub(super) fn ghost(&self) -> Option<Piece> {
        let slot = Slot::try_from(self.bare_cursor()?).ok()?;
        if self.position.piece_at(slot).is_some() {
            return None;
        }
        Piece::new(slot, self.mover?)
    }

    /// The last move, if it is to be marked. It needs no mark once the game is over, and a mark
    /// would distract from a danger.
    pub(super) fn last_piece(&self) -> Option<Piece> {
        if self.danger.is_some() || self.position.outcome().is_some() {
            return None;
        }
        let slot = self.last?;
        Piece::new(slot, self.position.piece_at(slot)?)
    }

    pub(super) fn last_piece_under_cursor(&self) -> Option<Piece> {
        self.last_piece()
            .filter(|piece| self.cursor == Some(piece.slot.cell()))
    }

    /// The cursor, unless it is on a held move, whose cross stands for it.
    pub(super) fn bare_cursor(&self) -> Option<Cell> {
        let held = self.danger.map(|danger| danger.held.cell());
        self.cursor.filter(|&cell| Some(cell) != held)
    }

    /// The first and last cells that the cursor's mark goes round. On the last piece it takes in
    /// both squares, so that one mark serves for the cursor and the move.
    pub(super) fn cursor_span(&self) -> Option<[Cell; 2]> {
        let cell = self.bare_cursor()?;
        match self.last_piece_under_cursor() {
            Some(piece) => Some(piece.ends),
            None => Some([cell, cell]),
        }
    }

    pub(super) fn free_slots(&self) -> impl Iterator<Item = Slot> {
        Slot::all().filter(|&slot| self.position.piece_at(slot).is_none())
    }

    /// Whether a cell holds one of a colour's pieces, or is next to one.
    pub(super) fn is_joined(&self, cell: Cell, colour: Colour) -> bool {
        self.position.pieces(colour).spread().contains(cell)
    }

    /// The slots that the opponent has yet to fill, in the shape of a danger.
    pub(super) fn lacking(&self) -> impl Iterator<Item = Slot> {
        let shape = self.danger.map_or(Cells::NONE, |danger| danger.shape);
        self.free_slots().filter(move |&slot| shape.contains(slot))
    }

    /// The threats to mark. The mover's come last, and so cover the other's where a slot wins for
    /// both.
    pub(super) fn threats(&self) -> Vec<WinningSlot> {
        if !self.mark_threats {
            return Vec::new();
        }
        let mover = self.position.mover();
        let mut threats = Vec::new();
        for colour in [!mover, mover] {
            for slot in self.position.threats(colour) {
                threats.push(WinningSlot { slot, colour });
            }
        }
        threats
    }

    /// The cells inside a ring, once it has been traced.
    pub(super) fn inside(&self) -> Cells {
        match self.position.evidence() {
            Some(evidence) if self.is_fully_traced() => evidence.inside,
            _ => Cells::NONE,
        }
    }

    fn is_fully_traced(&self) -> bool {
        self.traced >= 1.0
    }

    /// Every square and piece, with those that stand out most coming last.
    pub(super) fn things(&self) -> Vec<Thing> {
        // Only a game that has been won has evidence, and so a trace.
        let trace = self
            .position
            .evidence()
            .map(|evidence| self.trace(evidence));
        let ghost = self.ghost();
        let mut things = Vec::new();
        for colour in Colour::ALL {
            let cells = self.position.pieces(colour) | Cells::squares(colour);
            things.reserve(cells.len());
            for cell in cells.iter() {
                let emphasis = match &trace {
                    Some(trace) => self.emphasis_after_win(cell, trace),
                    None => self.emphasis_in_play(cell, colour, ghost.as_ref()),
                };
                things.push(Thing {
                    cell,
                    colour,
                    emphasis,
                });
            }
        }
        things.sort_by_key(|thing| thing.emphasis);
        things
    }

    fn emphasis_after_win(&self, cell: Cell, trace: &Trace) -> Emphasis {
        if trace.tip.contains(cell) {
            return Emphasis::Tip;
        }
        if trace.lit.contains(cell) {
            return Emphasis::Winning;
        }
        let is_numbered = self.numbered_slots().any(|slot| slot.cell() == cell);
        if is_numbered || trace.inside.contains(cell) {
            return Emphasis::Joined;
        }
        Emphasis::Faded
    }

    fn emphasis_in_play(&self, cell: Cell, colour: Colour, ghost: Option<&Piece>) -> Emphasis {
        if let Some(danger) = self.danger {
            return if danger.shape.contains(cell) {
                Emphasis::Alarming
            } else {
                Emphasis::Loose
            };
        }
        let would_be_joined = ghost.is_some_and(|ghost| ghost.ends.contains(&cell));
        if would_be_joined || self.is_joined(cell, colour) {
            Emphasis::Joined
        } else {
            Emphasis::Loose
        }
    }

    /// A line is traced from one side to the other, and a ring all the way round from the last move.
    fn trace(&self, Evidence { shape, inside }: Evidence) -> Trace {
        if self.is_fully_traced() {
            return Trace {
                lit: shape,
                tip: Cells::NONE,
                inside,
            };
        }
        let is_ring = !inside.is_empty();
        let winner = !self.position.mover();
        let [near_side, _] = Cells::sides(winner);
        let start = match self.last {
            Some(last) if is_ring => last.cell().into(),
            _ => near_side,
        };
        let mut tip = first_of(start & shape);
        let mut lit = tip;
        let steps = (shape.len() as f32 * self.traced) as usize;
        for _ in 0..steps {
            tip = first_of(tip.spread() & (shape - lit));
            lit = lit | tip;
        }
        Trace {
            lit,
            tip,
            inside: Cells::NONE,
        }
    }
}

/// A set of only the first cell, or an empty one.
fn first_of(cells: Cells) -> Cells {
    cells.iter().take(1).collect()
}
