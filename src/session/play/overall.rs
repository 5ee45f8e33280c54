//! The score of two rivals over all their matches.

use std::path::PathBuf;

use super::Match;
use crate::{
    rules::ByColour,
    series::{Rivals, Seating, Tally},
    session::Job,
};

pub(crate) struct Overall<'a> {
    pub seating: &'a Seating,
    /// The games that each has won against the other.
    pub games: ByColour<usize>,
    /// At a match's end, the matches too, if they have decided any of several games.
    pub matches: Option<ByColour<usize>>,
    /// False if the match is saved elsewhere. No later score could count it, so this one does not.
    pub counts_this_match: bool,
    /// The saves that could not be read.
    pub skipped: &'a [PathBuf],
}

impl Match {
    /// The two sides of a match, if they are all people with names.
    fn rivals(&self) -> Option<Rivals> {
        let seating = &self.series().terms().seating;
        let are_named = seating.seats().all(|seat| seating[seat].is_named_person());
        if self.is_what_if() || self.series().evening().is_some() || !are_named {
            return None;
        }
        Some(Rivals::of(self.game()))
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
        let history = self.history.as_ref()?;
        let mut results = history.results;
        if results.games.played() == 0 || !self.is_time_for_overall() {
            return None;
        }
        if history.counts_this_match {
            self.rivals()?.add(&mut results, self.series(), 0);
        }
        let mut matches = None;
        if results.matches.played() > 0 && self.series().is_over() && history.counts_this_match {
            matches = Some(wins(results.matches));
        }
        Some(Overall {
            seating: &self.series().terms().seating,
            games: wins(results.games),
            matches,
            counts_this_match: history.counts_this_match,
            skipped: &history.skipped,
        })
    }
}

fn wins(of_red: Tally) -> ByColour<usize> {
    ByColour::new(of_red.won, of_red.lost)
}
