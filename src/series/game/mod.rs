//! One game of a match.

mod clocks;

use std::{sync::Arc, time::Duration};

use super::{Evening, Mode, Name, Seat, Terms, TimeLimit};
use crate::rules::{ByColour, Colour, IllegalMove, Outcome, Position, Slot};

const LEGAL_BEFORE: &str = "these moves were legal when first played";

/// A game's players, moves and result. It comes from a [`Record`](crate::Record).
///
/// ```
/// use connections::{Record, rules::Colour};
///
/// let record: Record = "[Red Ana] [White Bo] [First White] f6 e5 d4".parse()?;
/// let game = record.games().next().unwrap();
/// assert_eq!(game.name(game.first()), Some("Bo"));
/// assert_eq!(game.moves().len(), 3);
/// assert_eq!(game.position().mover(), Colour::Red);
/// assert_eq!(game.ending(), None);
/// # Ok::<(), connections::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    terms: Arc<Terms>,
    first: Seat,
    moves: Vec<Slot>,
    /// What the moves lead to, kept so that a new move need not replay them.
    position: Position,
    forfeit: Option<Forfeit>,
    time_left: ByColour<Option<Duration>>,
    /// Increments that undo could not take back. They come out of the next ones earned.
    time_owed: ByColour<Duration>,
}

/// How a game ended.
///
/// ```
/// use connections::{Ending, Forfeit, Record, rules::Colour};
///
/// let record: Record = "f6 resign".parse()?;
/// let ending = record.games().next().unwrap().ending().unwrap();
/// assert_eq!(ending, Ending::Forfeit(Colour::White, Forfeit::Resignation));
/// assert_eq!(ending.winner(), Some(Colour::Red));
/// # Ok::<(), connections::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By the pieces on the board.
    Played(Outcome),
    /// This colour, which was to move, lost without moving.
    Forfeit(Colour, Forfeit),
}

/// The ways to lose without a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    /// The player gave up.
    Resignation,
    /// The player's clock ran out.
    Time,
}

impl Ending {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Colour> {
        match self {
            Self::Played(Outcome::Won(winner, _)) => Some(winner),
            Self::Played(Outcome::Draw) => None,
            Self::Forfeit(loser, _) => Some(!loser),
        }
    }
}

impl Game {
    /// The seat that started.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// The name of the player in a seat, if one was given.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.terms.seating[seat].name.as_ref().map(Name::as_str)
    }

    /// Whether four play, in two teams.
    pub fn is_doubles(&self) -> bool {
        self.terms.seating.mode == Mode::Doubles
    }

    /// The slots played, in order.
    pub fn moves(&self) -> &[Slot] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How the game ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        match self.forfeit {
            Some(how) => Some(Ending::Forfeit(self.position.mover(), how)),
            None => self.position.outcome().map(Ending::Played),
        }
    }

    pub(crate) fn new(terms: Arc<Terms>, first: Seat) -> Self {
        // In singles, a partner's seat stands for the one seat of its colour.
        let first = terms.seating.mode.seat_after(first, 0);
        let position = Position::new(first.colour());
        let time_left = ByColour::from_fn(|colour| terms.clock_of(colour).map(TimeLimit::time));
        Self {
            terms,
            first,
            moves: Vec::new(),
            position,
            forfeit: None,
            time_left,
            time_owed: ByColour::default(),
        }
    }

    /// The position before each move, and the one after the last.
    pub(crate) fn positions(&self) -> Vec<Position> {
        let mut position = Position::new(self.first.colour());
        let mut positions = vec![position];
        for &slot in &self.moves {
            position.play(slot).expect(LEGAL_BEFORE);
            positions.push(position);
        }
        positions
    }

    pub(crate) fn terms(&self) -> &Terms {
        &self.terms
    }

    pub(crate) fn shared_terms(&self) -> Arc<Terms> {
        Arc::clone(&self.terms)
    }

    /// Has the next seat start a game that has no moves yet.
    pub(crate) fn pass_the_start(&mut self) {
        *self = Self {
            time_left: self.time_left,
            time_owed: self.time_owed,
            ..self.fresh(self.next_starter())
        };
    }

    /// The seat that made the move with this index in [`moves`](Self::moves), or that would make it.
    ///
    /// ```
    /// use connections::{Record, Seat};
    ///
    /// let record: Record = "[Red2 Cy] [First White] f6 e5 d4".parse()?;
    /// let game = record.games().next().unwrap();
    /// assert!(game.is_doubles());
    /// assert_eq!([0, 1, 2].map(|turn| game.seat_at(turn)), [Seat::White, Seat::Red2, Seat::White2]);
    /// # Ok::<(), connections::ReadError>(())
    /// ```
    pub fn seat_at(&self, turn: usize) -> Seat {
        self.terms.seating.mode.seat_after(self.first, turn)
    }

    pub(crate) fn seat_to_move(&self) -> Seat {
        self.seat_at(self.moves.len())
    }

    pub(crate) fn next_starter(&self) -> Seat {
        self.seat_at(1)
    }

    pub(super) fn terms_mut(&mut self) -> &mut Terms {
        Arc::make_mut(&mut self.terms)
    }

    pub(super) fn set_terms(&mut self, terms: Arc<Terms>) {
        self.terms = terms;
    }

    pub(crate) fn set_evening(&mut self, evening: Evening) {
        self.terms_mut().evening = Some(evening.into());
    }

    pub(crate) fn is_lost_on_time(&self) -> bool {
        self.forfeit == Some(Forfeit::Time)
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.moves.is_empty() && self.forfeit.is_none()
    }

    pub(crate) fn play(&mut self, slot: Slot) -> Result<(), IllegalMove> {
        if self.forfeit.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.position.play(slot)?;
        // One allocation serves the whole game, which matters when a file holds many.
        self.moves.reserve(2 * Position::BOX - self.moves.len());
        self.moves.push(slot);
        Ok(())
    }

    pub(crate) fn forfeit(&mut self, how: Forfeit) -> Result<(), IllegalMove> {
        if self.ending().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.forfeit = Some(how);
        Ok(())
    }

    /// This game as it stood after its first moves, with the clocks as they are now.
    pub(crate) fn rewound(&self, moves: usize) -> Self {
        let mut game = self.fresh(self.first);
        game.time_left = self.time_left;
        game.time_owed = self.time_owed;
        game.followed_by(&self.moves[..moves])
    }

    pub(super) fn followed_by(mut self, moves: &[Slot]) -> Self {
        for &slot in moves {
            self.play(slot).expect(LEGAL_BEFORE);
        }
        self
    }

    /// An empty board on the same terms.
    pub(super) fn fresh(&self, first: Seat) -> Self {
        Self::new(Arc::clone(&self.terms), first)
    }

    /// Whether a person makes the move with this index. If only computers play, each counts as one,
    /// so that undo and redo still have somewhere to stop.
    pub(super) fn is_a_persons_turn(&self, turn: usize) -> bool {
        let seating = &self.terms.seating;
        seating[self.seat_at(turn)].computer.is_none() || !seating.has_person()
    }
}
