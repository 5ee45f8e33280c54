//! The score of two rivals over all their matches.

use super::Match;
use crate::{
    rules::{ByColour, Colour},
    series::{Identity, Mode, Scoresheet, Seat, Seating, Tally},
    session::Job,
};

pub(crate) struct Overall<'a> {
    pub seating: &'a Seating,
    /// The games of singles that each has won against the other.
    pub games: ByColour<usize>,
    /// At a match's end, the matches too, if they have decided any of several games.
    pub matches: Option<ByColour<usize>>,
    /// False if the match is saved elsewhere. No later score could count it, so this one does not.
    pub counts_this_match: bool,
}

impl Match {
    /// The two people of a match of singles, if both have names.
    fn rivals(&self) -> Option<ByColour<Identity>> {
        let terms = self.series().terms();
        if self.is_what_if() || terms.evening.is_some() || terms.seating.mode != Mode::Singles {
            return None;
        }
        let [red, white] = [Seat::Red, Seat::White].map(|seat| &terms.seating[seat]);
        if !red.is_named_person() || !white.is_named_person() {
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

    /// At such a moment, their score, if they have met before.
    pub fn overall(&self) -> Option<Overall<'_>> {
        let history = self.history?;
        let before = history.results;
        if before.games.played() == 0 || !self.is_time_for_overall() {
            return None;
        }
        let mut scoresheet = Scoresheet::new(Some(Mode::Singles));
        if history.counts_this_match {
            scoresheet.add(self.series(), 0);
        }
        let rivals = self.rivals()?;
        let here = scoresheet.between(rivals[Colour::Red], rivals[Colour::White]);
        let here = here.unwrap_or_default();
        let mut matches = None;
        let has_matches = before.matches.played() + here.matches.played() > 0;
        if has_matches && self.series().is_over() && history.counts_this_match {
            matches = Some(wins(before.matches, here.matches));
        }
        Some(Overall {
            seating: &self.series().terms().seating,
            games: wins(before.games, here.games),
            matches,
            counts_this_match: history.counts_this_match,
        })
    }
}

/// Each colour's wins, from two tallies of Red's results.
fn wins(one: Tally, other: Tally) -> ByColour<usize> {
    ByColour::new(one.won + other.won, one.lost + other.lost)
}
