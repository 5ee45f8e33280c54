//! Which side of the board is at the bottom of the screen, and how the arrows move on it.

use crate::{
    rules::{Cell, Colour, Direction},
    series::Seat,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrow {
    Left,
    Up,
    Down,
    Right,
}

impl Arrow {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];

    pub fn symbol(self) -> &'static str {
        ["←", "↑", "↓", "→"][self as usize]
    }
}

/// A move of the cursor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stride {
    One(Arrow),
    Two(Arrow),
    Diagonal(Arrow, Arrow),
}

/// The board as seen from a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Facing(pub Seat);

impl Facing {
    /// A cell's place on the screen's lattice, across and down from the top left.
    pub fn place(self, cell: Cell) -> (u8, u8) {
        let (column, row) = (cell.column(), cell.row());
        match self.0 {
            Seat::Red => (column, Cell::LAST - row),
            Seat::White => (Cell::LAST - row, Cell::LAST - column),
            Seat::Red2 => (Cell::LAST - column, row),
            Seat::White2 => (row, column),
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

    /// Where a key takes the cursor. It stops at the rim.
    pub fn step(self, from: Cell, stride: Stride) -> Cell {
        let by = |(x, y): (u8, u8), arrow| match arrow {
            Arrow::Left => (x.wrapping_sub(1), y),
            Arrow::Up => (x, y.wrapping_sub(1)),
            Arrow::Down => (x, y.wrapping_add(1)),
            Arrow::Right => (x.wrapping_add(1), y),
        };
        let to = match stride {
            Stride::One(arrow) => by(self.place(from), arrow),
            Stride::Two(arrow) => {
                return self.step(self.step(from, Stride::One(arrow)), Stride::One(arrow));
            }
            Stride::Diagonal(upright, across) => by(by(self.place(from), upright), across),
        };
        Cell::all()
            .find(|&cell| self.place(cell) == to)
            .unwrap_or(from)
    }

    /// The side of the screen at which a seat is.
    pub fn side_of(self, seat: Seat) -> Arrow {
        [Arrow::Down, Arrow::Left, Arrow::Up, Arrow::Right]
            [(4 + seat as usize - self.0 as usize) % 4]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stride_goes_exactly_where_it_points_or_stops_at_the_rim() {
        use Arrow::*;
        for (facing, from) in Seat::ALL
            .into_iter()
            .flat_map(|seat| Cell::all().map(move |it| (Facing(seat), it)))
        {
            let place = |cell| <[u8; 2]>::from(facing.place(cell)).map(i16::from);
            let ([x, y], after) = (place(from), |stride| place(facing.step(from, stride)));
            for (arrow, dx, dy) in [(Left, -1, 0), (Up, 0, -1), (Down, 0, 1), (Right, 1, 0)] {
                assert_eq!(
                    after(Stride::One(arrow)),
                    [x + dx, y + dy].map(|it| it.clamp(0, 10))
                );
                assert_eq!(
                    after(Stride::Two(arrow)),
                    [x + 2 * dx, y + 2 * dy].map(|it| it.clamp(0, 10))
                );
            }
            let expected = if x < 10 && y > 0 {
                [x + 1, y - 1]
            } else {
                [x, y]
            };
            assert_eq!(after(Stride::Diagonal(Up, Right)), expected);
        }
    }
}
