//! The pieces on the board, and the one function that adds to them.

use super::{ByColour, Cell, Cells, Colour, IllegalMove, Outcome, Slot, Win, flood};

/// The state of a game. Only legal moves can build one.
///
/// ```
/// use connections::rules::{Colour, IllegalMove, Position};
///
/// let mut position = Position::new(Colour::White);
/// assert_eq!(position.play("e1".parse()?), Err(IllegalMove::EdgeOf(Colour::Red)));
/// assert_eq!(position.play("f6".parse()?), Ok(()));
/// assert_eq!(position.mover(), Colour::Red);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pieces: ByColour<Cells>,
    mover: Colour,
    outcome: Option<Outcome>,
}

impl Position {
    /// The pieces in each colour's box at the start.
    pub const BOX: usize = 21;

    /// An empty board, with `first` to move.
    pub fn new(first: Colour) -> Self {
        Self {
            pieces: ByColour::default(),
            mover: first,
            outcome: None,
        }
    }

    /// Places the mover's piece and passes the turn.
    ///
    /// # Errors
    ///
    /// Says why the piece cannot go there, and changes nothing.
    ///
    /// ```
    /// use connections::rules::{Colour, Position, Slot};
    ///
    /// let start = Position::new(Colour::Red);
    /// let mut next = start;
    /// next.play(Slot::CENTRE)?;
    /// assert_eq!(next.piece_at(Slot::CENTRE), Some(Colour::Red));
    /// assert_eq!(next.pieces_left(Colour::Red), Position::BOX - 1);
    /// assert!(start.pieces(Colour::Red).is_empty());
    /// # Ok::<(), connections::rules::IllegalMove>(())
    /// ```
    pub fn play(&mut self, slot: Slot) -> Result<(), IllegalMove> {
        let (mover, ends) = (self.mover, self.joins(slot)?);
        let win = flood::win(self.network(mover), mover, ends);
        self.pieces[mover] = self.pieces[mover] | slot.cell().into();
        self.mover = !mover;
        self.outcome = match win {
            Some(win) => Some(Outcome::Won(mover, win)),
            None => (self.pieces_left(!mover) == 0).then_some(Outcome::Draw),
        };
        Ok(())
    }

    /// The position after this move, if it is legal.
    pub(crate) fn after(mut self, slot: Slot) -> Option<Self> {
        self.play(slot).ok()?;
        Some(self)
    }

    /// The two squares that the mover's piece would join in this slot.
    ///
    /// # Errors
    ///
    /// Says why the piece cannot go there.
    ///
    /// ```
    /// use connections::rules::{Colour, Position, Slot};
    ///
    /// let [from, to] = Position::new(Colour::White).joins(Slot::CENTRE)?;
    /// assert_eq!(format!("{from} {to}"), "e6 g6");
    /// # Ok::<(), connections::rules::IllegalMove>(())
    /// ```
    pub fn joins(&self, slot: Slot) -> Result<[Cell; 2], IllegalMove> {
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if self.piece_at(slot).is_some() {
            Err(IllegalMove::Taken)
        } else {
            slot.ends(self.mover)
                .ok_or(IllegalMove::EdgeOf(!self.mover))
        }
    }

    /// Where the mover may play: nowhere once the game has ended.
    ///
    /// ```
    /// use connections::rules::{Colour, Position};
    ///
    /// // The 41 inner slots, and the 8 on Red's own edges.
    /// assert_eq!(Position::new(Colour::Red).legal_slots().count(), 49);
    /// ```
    pub fn legal_slots(&self) -> impl Iterator<Item = Slot> {
        Slot::all().filter(|&slot| self.joins(slot).is_ok())
    }

    /// Where one more piece of this colour would win, whoever is to move.
    ///
    /// ```
    /// use connections::rules::{Colour, Position};
    ///
    /// let mut position = Position::new(Colour::Red);
    /// for slot in ["d6", "b2", "f6", "j2", "e5"] {
    ///     position.play(slot.parse()?)?;
    /// }
    /// assert!(position.threats(Colour::Red).eq(["e7".parse()?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threats(&self, colour: Colour) -> impl Iterator<Item = Slot> {
        let can_play = self.outcome.is_none() && self.pieces_left(colour) > 0;
        Slot::all().filter(move |&slot| {
            can_play && self.piece_at(slot).is_none() && self.win_at(slot, colour).is_some()
        })
    }

    /// Whether the game goes on, and this slot is one that only the mover's opponent can play.
    pub(crate) fn is_opponents_edge(&self, slot: Slot) -> bool {
        self.outcome.is_none() && slot.edge_of() == Some(!self.mover())
    }

    /// The win that this colour's piece would complete in an empty slot, whoever is to move.
    pub(crate) fn win_at(&self, slot: Slot, colour: Colour) -> Option<Win> {
        flood::win(self.network(colour), colour, slot.ends(colour)?)
    }

    /// The colour whose turn it is, or would be if the game had not ended.
    pub fn mover(&self) -> Colour {
        self.mover
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The slots that hold this colour's pieces.
    pub fn pieces(&self, colour: Colour) -> Cells {
        self.pieces[colour]
    }

    /// The colour of the piece in a slot.
    pub fn piece_at(&self, slot: Slot) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|&colour| self.pieces[colour].contains(slot))
    }

    /// The pieces still in this colour's box.
    pub fn pieces_left(&self, colour: Colour) -> usize {
        Self::BOX - self.pieces[colour].len()
    }

    /// The squares that this colour's pieces join, group by group. Loose squares are left out.
    pub(crate) fn groups(&self, colour: Colour) -> impl Iterator<Item = Cells> {
        let mut rest = self.pieces[colour];
        std::iter::from_fn(move || {
            let group = flood::fill(rest.iter().next()?.into(), self.network(colour));
            rest = rest - group;
            Some(group & Cells::squares(colour))
        })
    }

    pub(super) fn network(&self, colour: Colour) -> Cells {
        Cells::squares(colour) | self.pieces[colour]
    }
}
