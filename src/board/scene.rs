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

/// How a square or a piece stands out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Emphasis {
    Faded,
    Loose,
    Joined,
    /// Part of the win that the safety net warns of.
    Alarming,
    Winning,
    /// The tip of the trace.
    Tip,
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

    /// The board after some more moves, which are numbered.
    pub fn with_line(self, line: &[Slot]) -> Self {
        let mut scene = Self {
            facing: self.facing,
            ..Self::new(self.position)
        };
        for (&slot, number) in line.iter().zip(&mut scene.numbered) {
            *number = scene.position.play(slot).ok().map(|()| slot);
        }
        scene
    }

    /// The slot under the cursor and the squares that it would join, if the mover may play there.
    pub(super) fn ghost(&self) -> Option<(Slot, Colour, [Cell; 2])> {
        let (slot, colour) = (Slot::try_from(self.cursor?).ok()?, self.mover?);
        if self.danger.is_some_and(|danger| danger.held == slot) {
            return None;
        }
        Some((
            slot,
            colour,
            slot.ends(colour)
                .filter(|_| self.position.piece_at(slot).is_none())?,
        ))
    }

    /// The same for the last move, which needs no mark once it has won, and would distract
    /// from a danger.
    pub(super) fn last_piece(&self) -> Option<(Slot, Colour, [Cell; 2])> {
        if self.danger.is_some() {
            return None;
        }
        let slot = self.last.filter(|_| self.position.outcome().is_none())?;
        let colour = self.position.piece_at(slot)?;
        Some((slot, colour, slot.ends(colour)?))
    }

    /// The squares of the last piece, if the cursor is on it. One mark round them serves for both.
    pub(super) fn last_piece_under_cursor(&self) -> Option<[Cell; 2]> {
        let (slot, _, squares) = self.last_piece()?;
        (self.cursor == Some(slot.cell())).then_some(squares)
    }

    pub(super) fn free_slots(&self) -> impl Iterator<Item = Slot> {
        Slot::all().filter(|&slot| self.position.piece_at(slot).is_none())
    }

    /// The cursor, unless the cross of a held move stands for it.
    pub(super) fn bare_cursor(&self) -> Option<Cell> {
        let held = self.danger.map(|danger| danger.held.cell());
        self.cursor.filter(|&cell| Some(cell) != held)
    }

    /// The slots that the opponent has yet to fill, in the shape of a danger.
    pub(super) fn lacking(&self) -> impl Iterator<Item = Slot> {
        let shape = self.danger.map_or(Cells::NONE, |danger| danger.shape);
        self.free_slots().filter(move |&slot| shape.contains(slot))
    }

    /// The threats to mark. A slot that wins for both is the mover's.
    pub(super) fn threats(&self) -> impl Iterator<Item = (Slot, Colour)> {
        let colours = [!self.position.mover(), self.position.mover()]
            .into_iter()
            .filter(|_| self.mark_threats);
        colours.flat_map(|colour| {
            self.position
                .threats(colour)
                .map(move |slot| (slot, colour))
        })
    }

    /// The cells inside a ring, once it has been traced.
    pub(super) fn inside(&self) -> Cells {
        self.position
            .evidence()
            .filter(|_| self.traced >= 1.0)
            .map(|it| it.inside)
            .unwrap_or_default()
    }

    /// Every square and piece, with those that stand out most coming last.
    pub(super) fn things(&self) -> Vec<(Cell, Colour, Emphasis)> {
        let won = self
            .position
            .evidence()
            .map(|it| (self.trace(it), self.inside()));
        let (mut things, previewed) = (Vec::new(), self.ghost().map(|(.., ends)| ends));
        for colour in Colour::ALL {
            let pieces = self.position.pieces(colour);
            things.extend((pieces | Cells::squares(colour)).iter().map(|cell| {
                let emphasis = match won {
                    Some(((_, tip), _)) if tip.contains(cell) => Emphasis::Tip,
                    Some(((lit, _), _)) if lit.contains(cell) => Emphasis::Winning,
                    Some((_, inside)) if inside.contains(cell) => Emphasis::Joined,
                    Some(_) if self.numbered.iter().flatten().any(|it| it.cell() == cell) => {
                        Emphasis::Joined
                    }
                    Some(_) => Emphasis::Faded,
                    None if self
                        .danger
                        .is_some_and(|danger| danger.shape.contains(cell)) =>
                    {
                        Emphasis::Alarming
                    }
                    None if self.danger.is_some() => Emphasis::Loose,
                    None if pieces.spread().contains(cell) => Emphasis::Joined,
                    None if previewed.is_some_and(|ends| ends.contains(&cell)) => Emphasis::Joined,
                    None => Emphasis::Loose,
                };
                (cell, colour, emphasis)
            }));
        }
        things.sort_by_key(|thing| thing.2);
        things
    }

    /// The part of the shape traced so far, and its tip. A line is traced from one side to the
    /// other, and a ring all the way round from the last move.
    fn trace(&self, Evidence { shape, inside }: Evidence) -> (Cells, Cells) {
        if self.traced >= 1.0 {
            return (shape, Cells::NONE);
        }
        let start = match self.last {
            Some(last) if !inside.is_empty() => last.cell().into(),
            _ => Cells::sides(!self.position.mover())[0],
        };
        let first = |cells: Cells| cells.iter().take(1).collect::<Cells>();
        let mut tip = first(start & shape);
        let mut lit = tip;
        for _ in 0..(shape.len() as f32 * self.traced) as usize {
            tip = first(tip.spread() & (shape - lit));
            lit = lit | tip;
        }
        (lit, tip)
    }
}
