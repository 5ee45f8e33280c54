//! One game of a match.

use std::{sync::Arc, time::Duration};

use super::{Evening, Name, Seat, Terms, TimeLimit};
use crate::{
    learning::Transcript,
    rules::{ByColour, Colour, IllegalMove, Outcome, Position, Slot},
};

/// A game's players, moves and result.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    terms: Arc<Terms>,
    first: Seat,
    moves: Vec<Slot>,
    /// What the moves lead to, kept so that a new move need not replay them.
    position: Position,
    forfeit: Option<Forfeit>,
    time_left: ByColour<Option<Duration>>,
}

/// How a game ended.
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
        let forfeit = self
            .forfeit
            .map(|how| Ending::Forfeit(self.position.mover(), how));
        forfeit.or(self.position.outcome().map(Ending::Played))
    }

    pub(crate) fn new(terms: Arc<Terms>, first: Seat) -> Self {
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
        }
    }

    /// The position before each move, and the one after the last.
    pub(crate) fn positions(&self) -> Vec<Position> {
        (0..=self.moves.len())
            .map(|moves| self.rewound(moves).position)
            .collect()
    }

    pub(crate) fn transcript(&self) -> Transcript {
        let loser = self.ending().and_then(Ending::winner).map(|winner| !winner);
        Transcript::new(self.first.colour(), &self.moves, loser)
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
            ..self.fresh(self.next_starter())
        };
    }

    /// The seat that makes the move with this index.
    pub(crate) fn seat_at(&self, turn: usize) -> Seat {
        self.terms.seating.mode.seat_after(self.first, turn)
    }

    pub(crate) fn seat_to_move(&self) -> Seat {
        self.seat_at(self.moves.len())
    }

    pub(crate) fn next_starter(&self) -> Seat {
        self.seat_at(1)
    }

    pub(crate) fn time_left(&self, colour: Colour) -> Option<Duration> {
        self.time_left[colour]
    }

    /// The time left to the mover, while a clock runs.
    pub(crate) fn running_clock(&self) -> Option<Duration> {
        self.time_left(self.position.mover())
            .filter(|_| self.ending().is_none())
    }

    pub(crate) fn set_time_left(&mut self, colour: Colour, left: Duration) {
        let most = |limit: TimeLimit| limit.time() + limit.increment() * Position::BOX as u32;
        self.time_left[colour] = self
            .terms
            .clock_of(colour)
            .map(|limit| left.min(most(limit)));
    }

    pub(super) fn reset_clocks(&mut self) {
        self.time_left = self.fresh(self.first).time_left;
    }

    /// Plays a move at the board. It earns its increment, less any time that the mover owes.
    pub(super) fn play_timed(
        &mut self,
        slot: Slot,
        owed: &mut ByColour<Duration>,
    ) -> Result<(), IllegalMove> {
        let mover = self.position.mover();
        self.play(slot)?;
        let increment = self.increment(mover);
        let repaid = owed[mover].min(increment);
        owed[mover] -= repaid;
        if let Some(left) = &mut self.time_left[mover] {
            *left += increment - repaid;
        }
        Ok(())
    }

    /// Takes back moves with their increments. A player keeps their last second, and owes the rest.
    pub(super) fn take_back_to(&mut self, moves: usize, owed: &mut ByColour<Duration>) {
        const LAST_SECOND: Duration = Duration::from_secs(1);
        for turn in moves..self.moves.len() {
            let colour = self.seat_at(turn).colour();
            let increment = self.increment(colour);
            if let Some(left) = &mut self.time_left[colour] {
                let taken = increment.min(left.saturating_sub(LAST_SECOND));
                *left -= taken;
                owed[colour] += increment - taken;
            }
        }
        *self = self.rewound(moves);
    }

    /// How far a colour's clock is below its full time.
    pub(super) fn time_spent(&self, colour: Colour) -> Duration {
        let full = self
            .terms
            .clock_of(colour)
            .map(TimeLimit::time)
            .unwrap_or_default();
        full.saturating_sub(self.time_left[colour].unwrap_or_default())
    }

    fn increment(&self, colour: Colour) -> Duration {
        self.terms
            .clock_of(colour)
            .map(TimeLimit::increment)
            .unwrap_or_default()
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

    pub(crate) fn is_untouched(&self) -> bool {
        self.moves.is_empty() && self.forfeit.is_none()
    }

    pub(crate) fn play(&mut self, slot: Slot) -> Result<(), IllegalMove> {
        if self.forfeit.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.position.play(slot)?;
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
        Self {
            time_left: self.time_left,
            ..self.fresh(self.first)
        }
        .followed_by(&self.moves[..moves])
    }

    pub(super) fn followed_by(mut self, moves: &[Slot]) -> Self {
        for &slot in moves {
            self.play(slot)
                .expect("these moves were legal when first played");
        }
        self
    }

    /// An empty board on the same terms.
    pub(super) fn fresh(&self, first: Seat) -> Self {
        Self::new(Arc::clone(&self.terms), first)
    }

    /// Whether undo and redo rest at this turn: a person's, or any if only computers play.
    pub(super) fn is_a_stop(&self, turn: usize) -> bool {
        let seating = &self.terms.seating;
        seating[self.seat_at(turn)].computer.is_none() || !seating.has_person()
    }

    pub(super) fn spend(&mut self, time: Duration) {
        let mover = self.position.mover();
        if let Some(left) = self.running_clock() {
            self.time_left[mover] = Some(left.saturating_sub(time));
            self.forfeit = (time >= left).then_some(Forfeit::Time);
        }
    }
}
