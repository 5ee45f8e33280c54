//! Which side of the board is at the bottom of the screen, and how the arrows move on it.

use super::Arrow;
use crate::{
    rules::{Cell, Colour, Direction, Slot},
    series::Seat,
};

/// A move of the cursor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stride {
    One(Arrow),
    Two(Arrow),
    Diagonal(Arrow, Arrow),
}

/// Where a cell is seen: so many cells across and down from the top left one.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Offset {
    pub across: u16,
    pub down: u16,
}

impl Offset {
    pub fn new(across: u16, down: u16) -> Self {
        Self { across, down }
    }

    /// The next one in an arrow's direction. Beyond the rim, it is the offset of no cell.
    fn moved(mut self, arrow: Arrow) -> Self {
        match arrow {
            Arrow::Left => self.across = self.across.wrapping_sub(1),
            Arrow::Up => self.down = self.down.wrapping_sub(1),
            Arrow::Down => self.down = self.down.wrapping_add(1),
            Arrow::Right => self.across = self.across.wrapping_add(1),
        }
        self
    }
}

/// The board as seen from a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Facing(pub Seat);

impl Facing {
    pub(super) fn offset(self, cell: Cell) -> Offset {
        let column = u16::from(cell.column());
        let row = u16::from(cell.row());
        let last = u16::from(Cell::LAST);
        match self.0 {
            Seat::Red => Offset::new(column, last - row),
            Seat::White => Offset::new(last - row, last - column),
            Seat::Red2 => Offset::new(last - column, row),
            Seat::White2 => Offset::new(row, column),
        }
    }

    /// The way that a colour's winning line runs across the screen.
    pub fn line(self, colour: Colour) -> Direction {
        if colour == self.0.colour() {
            Direction::Vertical
        } else {
            Direction::Horizontal
        }
    }

    /// The way that a colour's piece in this slot lies on the screen.
    pub(super) fn direction(self, slot: Slot, colour: Colour) -> Direction {
        // The rules give directions as Red sees them. White's seats are a quarter turn away.
        match (self.0.colour(), slot.direction(colour)) {
            (Colour::Red, direction) => direction,
            (Colour::White, Direction::Vertical) => Direction::Horizontal,
            (Colour::White, Direction::Horizontal) => Direction::Vertical,
        }
    }

    /// Where a key takes the cursor. It stops at the rim.
    pub fn step(self, from: Cell, stride: Stride) -> Cell {
        let to = match stride {
            Stride::One(arrow) => self.offset(from).moved(arrow),
            Stride::Two(arrow) => {
                let halfway = self.step(from, Stride::One(arrow));
                return self.step(halfway, Stride::One(arrow));
            }
            Stride::Diagonal(upright, across) => self.offset(from).moved(upright).moved(across),
        };
        Cell::all()
            .find(|&cell| self.offset(cell) == to)
            .unwrap_or(from)
    }

    /// The side of the screen at which a seat is.
    pub fn side_of(self, seat: Seat) -> Arrow {
        let from_viewer = (4 + quarter_turns(seat) - quarter_turns(self.0)) % 4;
        match from_viewer {
            0 => Arrow::Down,
            1 => Arrow::Left,
            2 => Arrow::Up,
            _ => Arrow::Right,
        }
    }
}

/// How far round the board a seat is, clockwise from Red's.
fn quarter_turns(seat: Seat) -> u8 {
    match seat {
        Seat::Red => 0,
        Seat::White => 1,
        Seat::Red2 => 2,
        Seat::White2 => 3,
    }
}
