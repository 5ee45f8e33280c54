//! How a match or an evening stands: its score, and whether it is over.

use super::{Ending, Game, Scoresheet, Seat, Seating, Series, Standings};
use crate::rules::{ByColour, Colour};

/// How a match of fixed length came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Won(Colour),
    Tied,
}

impl Decision {
    pub fn winner(self) -> Option<Colour> {
        match self {
            Self::Won(colour) => Some(colour),
            Self::Tied => None,
        }
    }
}

/// How a series stands, in as much detail as one line has room for.
pub(crate) enum Summary<'a> {
    Match {
        seating: &'a Seating,
        score: ByColour<usize>,
    },
    Evening {
        /// Everyone who has been there, whether or not they still are.
        people: usize,
        is_over: bool,
        standings: Standings,
    },
}

impl Series {
    pub fn summary(&self) -> Summary<'_> {
        match self.evening() {
            Some(evening) => Summary::Evening {
                people: self.guests_ever().len(),
                is_over: evening.is_over,
                standings: self.standings(),
            },
            None => Summary::Match {
                seating: &self.terms().seating,
                score: self.score(),
            },
        }
    }

    /// The games won by the people who now play each colour, whatever colour they had then.
    pub fn score(&self) -> ByColour<usize> {
        let seating = &self.terms().seating;
        let mut score = ByColour::default();
        for game in self.games() {
            if let Some(winner) = game.ending().and_then(Ending::winner)
                && let Some(colour_now) = seating.colour_now(&game.terms().seating, winner)
            {
                score[colour_now] += 1;
            }
        }
        score
    }

    /// The games won by whoever is now in a seat, with any partner and against anyone.
    pub fn wins_of(&self, seat: Seat) -> usize {
        let player = &self.terms().seating[seat];
        let has_won = |game: &&Game| {
            let own_colour = game.terms().seating.seat_of(player).map(Seat::colour);
            own_colour.is_some() && own_colour == game.ending().and_then(Ending::winner)
        };
        self.games().filter(has_won).count()
    }

    /// Everyone who has played, and everyone at the evening.
    pub fn scoresheet(&self) -> Scoresheet {
        let mut scoresheet = Scoresheet::default();
        scoresheet.add(self, 0);
        scoresheet
    }

    pub fn standings(&self) -> Standings {
        self.scoresheet().standings()
    }

    /// The result, once the games left cannot change it. A drawn game counts as played.
    pub fn decision(&self) -> Option<Decision> {
        self.current.ending()?;
        let length = self.terms().best_of?.games();
        let games_left = length.saturating_sub(self.number());
        let score = self.score();
        for colour in Colour::ALL {
            if score[colour] > score[!colour] + games_left {
                return Some(Decision::Won(colour));
            }
        }
        if games_left == 0 {
            return Some(Decision::Tied);
        }
        None
    }

    /// The same, for the score in matches. A match of one game is only a game.
    pub(super) fn decision_of_several_games(&self) -> Option<Decision> {
        if self.terms().best_of?.games() == 1 {
            return None;
        }
        self.decision()
    }

    /// Whether its length has decided it, or its players have ended the evening.
    pub fn is_over(&self) -> bool {
        self.decision().is_some() || self.evening().is_some_and(|evening| evening.is_over)
    }

    /// Whether a game is under way, or another is due. After a game of an open-ended match, none is.
    pub fn is_unfinished(&self) -> bool {
        if self.is_over() {
            return false;
        }
        let expects_more_games = self.terms().best_of.is_some() || self.evening().is_some();
        self.current.ending().is_none() || expects_more_games
    }
}
