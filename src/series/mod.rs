//! A match: who sits where, the games played, the score and the clocks.
//!
//! The turn, the results and the score are all derived from the moves.

mod attendance;
mod clock;
mod evening;
mod game;
mod name;
mod people;
mod player;
mod round;
mod seat;
mod standings;
mod stay;
mod terms;
mod turns;

use std::{sync::Arc, time::Duration};

pub(crate) use attendance::Attendance;
pub(crate) use clock::TimeLimit;
pub(crate) use evening::{Evening, Guest, GuestError, Rotation};
pub use game::{Ending, Forfeit, Game};
pub(crate) use name::Name;
pub(crate) use people::Person;
pub(crate) use player::{Identity, OptionKind, Player, PlayerOption};
pub(crate) use round::Round;
pub use seat::Seat;
pub(crate) use seat::{Mode, Seating};
pub(crate) use standings::{DecidingRule, Scoresheet, Standing, Standings, Tally};
pub(crate) use terms::{BestOf, Terms};
pub(crate) use turns::LineUp;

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
    /// Increments that undo could not take back. They come out of the next ones earned.
    time_owed: ByColour<Duration>,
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
        if let Self::Won(colour) = self {
            Some(colour)
        } else {
            None
        }
    }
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
            time_owed: ByColour::default(),
        }
    }

    /// A new match that goes on from a game's first moves, with full clocks, if they do not end it.
    pub fn branch(game: &Game, moves: usize) -> Option<Self> {
        let terms = Terms {
            evening: None,
            ..game.terms().clone()
        };
        let game = Game::new(terms.into(), game.first()).followed_by(game.moves().get(..moves)?);
        game.ending()
            .is_none()
            .then(|| Self::from_games(Vec::new(), game))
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

    /// An evening is worth saving for its list of people alone.
    pub fn is_worth_saving(&self) -> bool {
        self.evening().is_some() || self.has_moves()
    }

    /// For a board that is new, and owes nothing to what undo took back.
    fn forget_undone(&mut self) {
        self.undone.clear();
        self.time_owed = ByColour::default();
    }

    pub fn play(&mut self, slot: Slot) -> Result<(), IllegalMove> {
        self.current.play_timed(slot, &mut self.time_owed)?;
        self.reopen_evening();
        if self.undone.pop() != Some(Step::Move(slot)) {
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

    /// Takes back to the last turn of a person, and says whether there was one. Time spent stays
    /// spent, so a loss on time stands.
    pub fn undo(&mut self) -> bool {
        let game = &mut self.current;
        match game.ending() {
            Some(Ending::Forfeit(_, Forfeit::Time)) => return false,
            Some(Ending::Forfeit(_, Forfeit::Resignation)) => {
                self.undone.push(Step::Resignation);
                *game = game.rewound(game.moves().len());
                self.reopen_evening();
                return true;
            }
            _ => {}
        }
        let Some(turn) = (0..game.moves().len()).rfind(|&turn| game.is_a_stop(turn)) else {
            return false;
        };
        self.undone.extend(
            game.moves()[turn..]
                .iter()
                .rev()
                .map(|&slot| Step::Move(slot)),
        );
        game.take_back_to(turn, &mut self.time_owed);
        self.reopen_evening();
        true
    }

    /// Reverses one undo, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let mut redone = false;
        while let Some(step) = self.undone.pop() {
            let result = match step {
                Step::Move(slot) => self.current.play_timed(slot, &mut self.time_owed),
                Step::Resignation => self.current.forfeit(Forfeit::Resignation),
            };
            redone |= result.is_ok();
            if self.current.is_a_stop(self.current.moves().len()) {
                break;
            }
        }
        if redone {
            self.reopen_evening();
        }
        redone
    }

    /// Clears the board and resets the clocks of the current game.
    pub fn restart(&mut self) {
        self.current = self.current.fresh(self.current.first());
        self.forget_undone();
        self.reopen_evening();
    }

    /// Starts the next game if this one has ended and the match has not, and says whether it did.
    pub fn next_game(&mut self) -> bool {
        let due = self.current.ending().is_some() && self.decision().is_none();
        if due {
            self.reopen_evening();
            let next = self.following();
            Arc::make_mut(&mut self.earlier).push(std::mem::replace(&mut self.current, next));
            self.forget_undone();
        }
        due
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

    /// Everyone who has played, and everyone at the evening.
    pub fn scoresheet(&self) -> Scoresheet {
        let mut scoresheet = Scoresheet::default();
        for game in self.games() {
            scoresheet.add(game);
        }
        scoresheet
    }

    pub fn standings(&self) -> Standings {
        self.scoresheet().standings()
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
        match Colour::ALL
            .into_iter()
            .find(|&colour| score[colour] > score[!colour] + left)
        {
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
        game.terms().seating[game.seat_to_move()]
            .computer
            .filter(|_| game.ending().is_none())
    }
}

#[cfg(test)]
mod tests;
