//! The score of two rivals over all their matches.

use super::Match;
use crate::{
    rules::{ByColour, Colour},
    series::{Identity, Mode, Seat, Summary},
    session::Job,
};

impl Match {
    /// The two people of a match of singles, if both have names.
    fn rivals(&self) -> Option<ByColour<Identity>> {
        let terms = self.series().terms();
        if self.is_what_if() || terms.evening.is_some() || terms.seating.mode != Mode::Singles {
            return None;
        }
        let [red, white] = [Seat::Red, Seat::White].map(|seat| &terms.seating[seat]);
        let are_named_people = [red, white]
            .iter()
            .all(|player| player.name.is_some() && player.computer.is_none());
        if !are_named_people {
            return None;
        }
        Some(ByColour::new(red.identity(), white.identity()))
    }

    /// The reading of their other matches. Nothing waits for it, so it is no part of `job`. It begins
    /// with the first move, to be done long before the first result.
    pub fn background_job(&self) -> Option<Job> {
        if self.history.is_some() || !self.series().has_begun() {
            return None;
        }
        Some(Job::History {
            rivals: self.rivals()?,
            own_file: self.path().map(Into::into),
        })
    }

    /// Whether this is a moment for the overall score: the end of a match, or of any game of an open-ended one.
    pub fn is_time_for_overall(&self) -> bool {
        !self.series().is_unfinished()
    }

    /// At such a moment, the games that each has won against the other, if they have met before.
    pub fn overall(&self) -> Option<Summary<'_>> {
        let history = self.history.filter(|history| history.games() > 0)?;
        if !self.is_time_for_overall() {
            return None;
        }
        let rivals = self.rivals()?;
        let scoresheet = self.series().scoresheet();
        let here = scoresheet.between(rivals[Colour::Red], rivals[Colour::White])?;
        Some(Summary::Match {
            seating: &self.series().terms().seating,
            score: ByColour::new(history.won + here.won, history.lost + here.lost),
        })
    }
}
