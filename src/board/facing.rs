//! Which side of the board is at the bottom of the screen, and how the arrows move on it.

use crate::{
    rules::{Cell, Colour, Direction, Slot},
    series::Seat,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrow {
    Left,
    Up,
    Down,
    Right,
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
        if colour == self.0.colour() { Direction::Vertical } else { Direction::Horizontal }
    }

    /// Where an arrow takes the cursor.
    ///
    /// Slots lie like a chequerboard, so straight steps would reach only half of them. Up and down
    /// go straight. Left and right zigzag along a pair of rows, one column at a time, and the
    /// fixed pairing lets the opposite arrow retrace each step. The bottom row has no partner.
    pub fn step(self, from: Slot, arrow: Arrow) -> Slot {
        let (x, y) = self.place(from.cell());
        let (stride, beside) = if y == Cell::LAST { (2, y) } else { (1, y ^ 1) };
        let to = match arrow {
            Arrow::Left => (x.wrapping_sub(stride), beside),
            Arrow::Right => (x + stride, beside),
            Arrow::Up => (x, y.wrapping_sub(2)),
            Arrow::Down => (x, y + 2),
        };
        Slot::all().find(|slot| self.place(slot.cell()) == to).unwrap_or(from)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const OPPOSITES: [(Arrow, Arrow); 4] = [
        (Arrow::Left, Arrow::Right),
        (Arrow::Right, Arrow::Left),
        (Arrow::Up, Arrow::Down),
        (Arrow::Down, Arrow::Up),
    ];

    #[test]
    fn eight_presses_reach_every_slot() {
        for facing in Seat::ALL.map(Facing) {
            let mut reached = HashSet::from([Slot::CENTRE]);
            for _ in 0..8 {
                let steps = |&slot: &Slot| OPPOSITES.map(|(arrow, _)| facing.step(slot, arrow));
                reached.extend(reached.iter().flat_map(steps).collect::<Vec<_>>());
            }
            assert_eq!(reached.len(), 57);
        }
    }

    #[test]
    fn the_opposite_arrow_takes_a_step_back() {
        for facing in Seat::ALL.map(Facing) {
            for (from, (there, back)) in Slot::all().flat_map(|slot| OPPOSITES.map(|it| (slot, it)))
            {
                let to = facing.step(from, there);
                assert!(to == from || facing.step(to, back) == from, "{from} {there:?}");
            }
        }
    }
}
