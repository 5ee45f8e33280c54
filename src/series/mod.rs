//! A match: who sits where, the games played, the score and the clocks.
//!
//! The turn, the results and the score are all derived from the moves.

mod clock;
mod evening;
mod fairness;
mod game;
mod name;
mod round;
mod seat;
mod standings;
mod stay;
mod terms;
mod turns;

use std::{sync::Arc, time::Duration};

pub(crate) use clock::TimeLimit;
pub(crate) use evening::{Attendance, Evening, Guest, GuestError, Rotation};
pub use game::{Ending, Forfeit, Game};
pub(crate) use name::Name;
pub use seat::Seat;
pub(crate) use seat::{Mode, Player, Seating};
pub(crate) use standings::{Entrant, Standing, Standings, Tally};
pub(crate) use terms::{BestOf, Terms};

use crate::{
    engine::Level,
    rules::{ByColour, Colour, IllegalMove, Position, Slot},
};

/// One or more games. Only the last can change.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    /// Shared, so that a copy of a long match costs nothing.
    earlier: Arc<Vec<Game>>,
    current: Game,
    /// What undo took back, with the next thing to redo last.
    undone: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Move(Slot),
    Resignation,
}

/// How a match of fixed length came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Won(Colour),
    Tied,
}

impl Decision {
    pub fn winner(self) -> Option<Colour> {
        if let Self::Won(colour) = self { Some(colour) } else { None }
    }
}

impl Series {
    /// An evening chooses its own players and starter.
    pub fn new(terms: Terms, first: Seat) -> Self {
        let game = match &terms.evening {
            Some(evening) => turns::next_game(&[], evening, &terms),
            None => Game::new(terms.into(), first),
        };
        Self::from_games(Vec::new(), game)
    }

    pub fn from_games(earlier: Vec<Game>, current: Game) -> Self {
        Self { earlier: earlier.into(), current, undone: Vec::new() }
    }

    /// A new match that goes on from a game's first moves, with full clocks, if they do not end it.
    pub fn branch(game: &Game, moves: usize) -> Option<Self> {
        let terms = Terms { evening: None, ..game.terms().clone() };
        let game = Game::new(terms.into(), game.first()).followed_by(game.moves().get(..moves)?);
        game.ending().is_none().then(|| Self::from_games(Vec::new(), game))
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

    pub fn terms(&self) -> &Terms {
        self.current.terms()
    }

    pub fn has_moves(&self) -> bool {
        self.games().any(|game| {
            !game.moves().is_empty() || (self.evening().is_some() && !game.is_untouched())
        })
    }

    /// Those who sit a game out are back for the next, once this one has begun.
    fn end_rests(&mut self) {
        if let Some(evening) =
            self.evening().filter(|_| self.current.is_untouched()).map(Evening::resumed)
        {
            self.current.terms_mut().evening = Some(evening.into());
        }
    }

    pub fn play(&mut self, slot: Slot) -> Result<(), IllegalMove> {
        self.end_rests();
        self.current.play_timed(slot)?;
        if self.undone.pop() != Some(Step::Move(slot)) {
            self.undone.clear();
        }
        Ok(())
    }

    /// Ends the game against the side to move.
    pub fn resign(&mut self) -> Result<(), IllegalMove> {
        self.end_rests();
        self.current.forfeit(Forfeit::Resignation)?;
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

    /// Takes back to the last turn of a person, and says whether there was one. Time spent stays
    /// spent, so a loss on time stands.
    pub fn undo(&mut self) -> bool {
        let game = &mut self.current;
        match game.ending() {
            Some(Ending::Forfeit(_, Forfeit::Time)) => return false,
            Some(Ending::Forfeit(_, Forfeit::Resignation)) => {
                self.undone.push(Step::Resignation);
                *game = game.rewound(game.moves().len());
                return true;
            }
            _ => {}
        }
        let Some(turn) = (0..game.moves().len()).rfind(|&turn| game.is_a_stop(turn)) else {
            return false;
        };
        self.undone.extend(game.moves()[turn..].iter().rev().map(|&slot| Step::Move(slot)));
        game.take_back_to(turn);
        true
    }

    /// Reverses one undo, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let mut redone = false;
        while let Some(step) = self.undone.pop() {
            let result = match step {
                Step::Move(slot) => self.current.play_timed(slot),
                Step::Resignation => self.current.forfeit(Forfeit::Resignation),
            };
            redone |= result.is_ok();
            if self.current.is_a_stop(self.current.moves().len()) {
                break;
            }
        }
        redone
    }

    /// Clears the board and resets the clocks of the current game.
    pub fn restart(&mut self) {
        self.current = self.current.fresh(self.current.first());
        self.undone.clear();
    }

    /// Starts the next game if this one has ended and the match has not, and says whether it did.
    pub fn next_game(&mut self) -> bool {
        let due = self.current.ending().is_some() && self.decision().is_none();
        if due {
            let next = self.following();
            Arc::make_mut(&mut self.earlier).push(std::mem::replace(&mut self.current, next));
            self.undone.clear();
        }
        due
    }

    /// The game that will come after this one.
    pub fn following(&self) -> Game {
        match self.evening() {
            Some(evening) => {
                turns::next_game(&self.games().collect::<Vec<_>>(), evening, self.terms())
            }
            None => self.current.fresh(self.current.next_starter()),
        }
    }

    /// The next game's empty board, with the first person to play in it to move.
    pub fn next_opening(&self) -> Position {
        let next = self.following();
        let turn = (0..Seat::ALL.len()).find(|&turn| next.is_a_stop(turn));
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

    /// Changes who is at the evening. A game that has not begun gets its players afresh.
    pub fn attend(&mut self, change: Attendance) -> Result<(), GuestError> {
        let evening = self
            .evening()
            .ok_or(GuestError::NoEvening)?
            .changed(change, self.terms().seating.mode)?;
        if self.current.is_untouched() && !evening.is_over {
            let mut game =
                turns::next_game(&self.earlier.iter().collect::<Vec<_>>(), &evening, self.terms());
            // Whoever sits this game out is still shown to, until it begins.
            game.terms_mut().evening = Some(evening.into());
            self.current = game;
            self.undone.clear();
        } else {
            self.current.terms_mut().evening = Some(evening.into());
        }
        Ok(())
    }

    /// The evening's game that is about to be played, and who comes on after it.
    pub fn line_up(&self) -> Option<(Game, Vec<Player>)> {
        let mut games: Vec<_> = self.games().collect();
        let now =
            games.pop_if(|it| it.ending().is_none()).cloned().unwrap_or_else(|| self.following());
        games.push(&now);
        let next = turns::up_next(&games, now.terms().evening.as_deref()?, now.terms());
        Some((now, next))
    }

    /// Everyone who has played, and everyone at the evening.
    pub fn standings(&self) -> Standings {
        let mut standings = Standings::default();
        self.games().for_each(|game| standings.add(game));
        standings
    }

    /// Whether its length has decided it, or its players have ended the evening.
    pub fn is_over(&self) -> bool {
        self.decision().is_some() || self.evening().is_some_and(|it| it.is_over)
    }

    /// The games won by the people who now play each colour, whatever colour they had then.
    pub fn score(&self) -> ByColour<usize> {
        let (mut score, seating) = (ByColour::default(), &self.terms().seating);
        for game in self.games() {
            let winner = game.ending().and_then(Ending::winner);
            if let Some(now) = winner.and_then(|it| seating.colour_of(&game.terms().seating, it)) {
                score[now] += 1;
            }
        }
        score
    }

    /// The result, once the games left cannot change it. A drawn game counts as played.
    pub fn decision(&self) -> Option<Decision> {
        self.current.ending()?;
        let left = self.terms().best_of?.games().saturating_sub(self.number());
        let score = self.score();
        match Colour::ALL.into_iter().find(|&colour| score[colour] > score[!colour] + left) {
            Some(colour) => Some(Decision::Won(colour)),
            None => (left == 0).then_some(Decision::Tied),
        }
    }

    /// Whether a game is under way, or the agreed length calls for another.
    pub fn is_unfinished(&self) -> bool {
        !self.is_over()
            && (self.current.ending().is_none()
                || self.terms().best_of.is_some()
                || self.evening().is_some())
    }

    /// The level of the computer that is to move, if one is.
    pub fn computer_to_move(&self) -> Option<Level> {
        let game = &self.current;
        game.terms().seating[game.seat_to_move()].computer.filter(|_| game.ending().is_none())
    }
}

#[cfg(test)]
mod evening_tests;
#[cfg(test)]
mod tests;
