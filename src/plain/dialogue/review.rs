//! Requests about a finished game: its review, and another try at a mistake.

use std::io;

use super::Dialogue;
use crate::{
    engine::Budget,
    learning::{Course, Finding, Mark, Review, Transcript, TurningPoint},
    plain::coach::Coach,
    system::signals,
};

impl Dialogue {
    pub(super) fn review(&self) -> io::Result<()> {
        let game = self.current.game();
        let review = Transcript::of(game).review();
        self.narrator.review(game, &review)?;
        let budget = Budget {
            stop: &signals::is_ending,
            ..Budget::default()
        };
        let marks = Mark::all(&game.positions(), budget);
        // A search that a signal cut short proves nothing.
        if signals::is_ending() {
            return Ok(());
        }
        self.narrator.verdicts(game, &review, &marks)?;
        self.narrator.offer_another_try(&review)
    }

    pub(super) fn retry(&self, number: Option<usize>) -> io::Result<()> {
        let narrator = self.narrator;
        let review = Transcript::of(self.current.game()).review();
        let Some(finding) = finding_to_retry(&review, number) else {
            return narrator.say(narrator.lang.plain_no_retry());
        };
        let coach = Coach {
            course: Course::retry(finding.clone()),
            narrator,
            lines: &self.lines,
            saves: &self.saves,
        };
        coach.run()?;
        narrator.say(narrator.lang.plain_back_to_match())
    }
}

/// The finding at the move with this number, or with no number, at the turning point.
fn finding_to_retry(review: &Review, number: Option<usize>) -> Option<&Finding> {
    if let Some(number) = number {
        return review.finding(number.checked_sub(1)?);
    }
    match review.turning_point {
        TurningPoint::Mistake(turn) => review.finding(turn),
        TurningPoint::Attack { .. } | TurningPoint::None => None,
    }
}
