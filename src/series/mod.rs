//! A match: who sits where, the games played, the score and the clocks.
//!
//! The turn, the results and the score are all derived from the moves.

mod attendance;
mod evening;
mod game;
mod levels;
mod name;
mod people;
mod player;
mod result;
mod rivals;
mod round;
mod scoresheet;
mod seat;
mod standings;
mod stay;
mod terms;
mod time_limit;
mod turns;
mod undo;

use std::{ops::Range, sync::Arc, time::Duration};

pub(crate) use attendance::Attendance;
pub(crate) use evening::{Evening, Guest, GuestError, Rotation};
pub use game::{Ending, Forfeit, Game};
pub(crate) use levels::{ComputerRole, LevelResults};
pub(crate) use name::{Name, NameKey};
pub(crate) use people::Person;
pub(crate) use player::{Identity, OptionKind, Player, PlayerOption};
pub(crate) use result::{Decision, Summary};
pub(crate) use rivals::Rivals;
pub(crate) use round::Round;
pub(crate) use scoresheet::{Page, Scoresheet};
pub(crate) use seat::{Mode, Seating};
pub use seat::{ParseSeatError, Seat};
pub(crate) use standings::{DecidingRule, HeadToHead, Standing, Standings, Tally};
pub(crate) use terms::{BestOf, Terms};
pub(crate) use time_limit::TimeLimit;
pub(crate) use turns::LineUp;
use undo::Undone;

use crate::{
    engine::Level,
    rules::{IllegalMove, Position, Slot},
};

/// One or more games. Only the last can change.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    /// Shared, so that a copy of a long match costs nothing.
    earlier: Arc<Vec<Game>>,
    current: Game,
    /// What undo took back, with the next thing to redo last.
    undone: Vec<Undone>,
}

impl Series {
    /// An evening chooses its own players and starter.
    pub fn new(terms: Terms, first: Seat) -> Self {
        let game = match &terms.evening {
            Some(evening) => turns::seat_game(&[], &evening.afresh(), &terms),
            None => Game::new(terms.into(), first),
        };
        Self::from_games(Vec::new(), game)
    }

    pub fn from_games(earlier: Vec<Game>, current: Game) -> Self {
        Self {
            earlier: earlier.into(),
            current,
            undone: Vec::new(),
        }
    }

    /// A lone game that goes on from another's first moves, with the same players and no clock.
    /// `None` if those moves end the game.
    pub fn branch(game: &Game, moves: usize) -> Option<Self> {
        let mut terms = Terms::from(game.terms().seating.clone());
        for seat in Seat::ALL {
            terms.seating[seat].clock = None;
        }
        let first_moves = game.moves().get(..moves)?;
        let game = Game::new(terms.into(), game.first()).followed_by(first_moves);
        if game.ending().is_some() {
            return None;
        }
        Some(Self::from_games(Vec::new(), game))
    }

    /// The games with these indexes, of which there is at least one, as a match of their own.
    pub fn part(&self, games: Range<usize>) -> Self {
        let last = games.end - 1;
        Self::from_games(
            self.earlier[games.start..last].into(),
            self.nth(last).clone(),
        )
    }

    pub fn game(&self) -> &Game {
        &self.current
    }

    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Game> {
        self.earlier.iter().chain([&self.current])
    }

    /// The game at an index, or the last one.
    pub fn nth(&self, index: usize) -> &Game {
        self.earlier.get(index).unwrap_or(&self.current)
    }

    /// The number of the current game, from 1.
    pub fn number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// The index of the last game that has ended.
    pub fn last_finished(&self) -> Option<usize> {
        (0..self.number()).rfind(|&index| self.nth(index).ending().is_some())
    }

    pub fn terms(&self) -> &Terms {
        self.current.terms()
    }

    /// The players of the current game, to change.
    pub fn seating_mut(&mut self) -> &mut Seating {
        &mut self.current.terms_mut().seating
    }

    /// Whether anyone has moved, resigned or run out of time.
    pub fn has_begun(&self) -> bool {
        self.games().any(|game| !game.is_untouched())
    }

    /// Whether this has all the play of the other, and more. A clock that runs out is not play.
    pub fn goes_further_than(&self, other: &Self) -> bool {
        let play = |series: &Self| {
            let mut play = Vec::new();
            for (index, game) in series.games().enumerate() {
                play.extend(game.moves().iter().map(|&slot| (index, Some(slot))));
                if matches!(
                    game.ending(),
                    Some(Ending::Forfeit(_, Forfeit::Resignation))
                ) {
                    play.push((index, None));
                }
            }
            play
        };
        let (own, other) = (play(self), play(other));
        own.len() > other.len() && own.starts_with(&other)
    }

    /// An evening is worth saving for its list of people alone.
    pub fn is_worth_saving(&self) -> bool {
        self.evening().is_some() || self.has_begun()
    }

    pub fn play(&mut self, slot: Slot) -> Result<(), IllegalMove> {
        self.current.play_timed(slot)?;
        self.reopen_evening();
        // Playing the very move that was taken back is a redo, and leaves the rest to be redone.
        if self.undone.pop() != Some(Undone::Move(slot)) {
            self.undone.clear();
        }
        Ok(())
    }

    /// Ends the game against the side to move.
    pub fn resign(&mut self) -> Result<(), IllegalMove> {
        self.current.forfeit(Forfeit::Resignation)?;
        self.reopen_evening();
        self.undone.clear();
        Ok(())
    }

    /// Charges time to the side to move, who loses when none is left.
    pub fn spend(&mut self, time: Duration) {
        self.current.spend(time);
    }

    pub fn reset_clocks(&mut self) {
        self.current.reset_clocks();
    }

    /// Clears the board and resets the clocks of the current game.
    pub fn restart(&mut self) {
        self.begin_game(self.current.fresh(self.current.first()));
        self.reopen_evening();
    }

    /// Starts the next game if this one has ended and the match has not, and says whether it did.
    pub fn next_game(&mut self) -> bool {
        if self.current.ending().is_none() || self.decision().is_some() {
            return false;
        }
        self.reopen_evening();
        let finished = self.begin_game(self.following());
        Arc::make_mut(&mut self.earlier).push(finished);
        true
    }

    /// Puts an empty board in place of the current game, and returns that game.
    fn begin_game(&mut self, game: Game) -> Game {
        self.undone.clear();
        std::mem::replace(&mut self.current, game)
    }

    /// The game that will come after this one.
    pub fn following(&self) -> Game {
        match self.evening() {
            Some(evening) => {
                let history: Vec<&Game> = self.games().collect();
                turns::seat_game(&history, &evening.for_next_game(), self.terms())
            }
            None => self.current.fresh(self.current.next_starter()),
        }
    }

    /// A new match on the same terms, with the start passed on if this game has begun.
    pub fn sequel(&self) -> Self {
        let mut first = self.current.first();
        if !self.current.is_untouched() {
            first = self.current.next_starter();
        }
        let mut game = self.current.fresh(first);
        if let Some(evening) = self.evening() {
            // The first on an evening's list starts it, so the start passes down the list.
            let mut next = evening.afresh();
            let opening = self.nth(0);
            let opener = &opening.terms().seating[opening.first()];
            if self.has_begun()
                && let Some(place) = next.place_of(opener)
            {
                next.guests.rotate_left(place + 1);
            }
            game.set_evening(next);
        }
        Self::from_games(Vec::new(), game)
    }

    /// An empty board with the turn of the first person to move in the next game. A move that is
    /// typed between games is checked on it.
    pub fn next_opening(&self) -> Position {
        let next = self.following();
        let turn = (0..Seat::ALL.len()).find(|&turn| next.is_a_persons_turn(turn));
        Position::new(next.seat_at(turn.unwrap_or(0)).colour())
    }

    pub fn can_change_partners(&self) -> bool {
        self.terms().seating.mode == Mode::Doubles
            && self.evening().is_none()
            && self.current.ending().is_some()
    }

    pub fn evening(&self) -> Option<&Evening> {
        self.terms().evening.as_deref()
    }

    /// The level of the computer that is to move, if one is.
    pub fn computer_to_move(&self) -> Option<Level> {
        let game = &self.current;
        if game.ending().is_some() {
            return None;
        }
        game.terms().seating[game.seat_to_move()].computer
    }
}

#[cfg(test)]
mod tests;
