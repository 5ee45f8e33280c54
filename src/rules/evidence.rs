//! The shape that won a game.

use super::{Cell, Cells, Colour, Outcome, Position, Win, flood};

/// What to show so that players see why a game ended.
///
/// ```
/// use connections::rules::{Cell, Colour, Position};
///
/// let mut position = Position::new(Colour::Red);
/// for slot in ["d6", "b2", "f6", "j2", "e5", "b10", "e7"] {
///     position.play(slot.parse()?)?;
/// }
/// let ring = position.evidence().unwrap();
/// assert_eq!(ring.shape.len(), 8);
/// assert!(ring.inside.contains("e6".parse::<Cell>()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// The squares and pieces of the shortest winning line, or of the ring.
    pub shape: Cells,
    /// Every cell inside the ring, of either colour. Empty for a connection.
    pub inside: Cells,
}

impl Position {
    /// The winning shape, once a colour has won.
    pub fn evidence(&self) -> Option<Evidence> {
        match self.outcome()? {
            Outcome::Won(colour, Win::Connection) => Some(line(self.network(colour), colour)),
            Outcome::Won(colour, Win::Enclosure) => Some(ring(self.network(colour))),
            Outcome::Draw => None,
        }
    }
}

fn line(network: Cells, colour: Colour) -> Evidence {
    let [near, far] = Cells::sides(colour);
    Evidence {
        shape: flood::shortest_path(near, far, network),
        inside: Cells::NONE,
    }
}

/// The first ring ends the game, so there is only one: what remains when loose ends are trimmed.
fn ring(network: Cells) -> Evidence {
    let mut shape = network;
    loop {
        let held = |&cell: &Cell| ((Cells::from(cell).spread() & shape) - cell.into()).len() >= 2;
        let trimmed = shape.iter().filter(held).collect();
        if trimmed == shape {
            return Evidence {
                shape,
                inside: flood::enclosed(shape),
            };
        }
        shape = trimmed;
    }
}
