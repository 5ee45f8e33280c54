//! Requests about a finished game: its review, and another try at a mistake.

use std::io;

use super::Dialogue;
use crate::{
    engine::Budget,
    learning::{Course, Review, Transcript},
    plain::{coach::Coach, narrator::Reviewer},
    series::Game,
    system::signals,
};

fn until_a_signal() -> Budget<'static> {
    Budget {
        stop: &signals::is_ending,
        ..Budget::default()
    }
}

pub(super) fn review_of(game: &Game) -> Review {
    Transcript::of(game).review(until_a_signal())
}

impl Dialogue {
    pub(super) fn review(&self) -> io::Result<()> {
        let game = self.current.game();
        Reviewer::new(self.narrator, game, &review_of(game)).tell_the_story()
    }

    pub(super) fn review_all(&self) -> io::Result<()> {
        let game = self.current.game();
        Reviewer::new(self.narrator, game, &review_of(game)).list_every_mistake()
    }

    /// At the move with this number, or else at the turning point.
    pub(super) fn retry(&self, number: Option<usize>) -> io::Result<()> {
        let narrator = self.narrator;
        let review = review_of(self.current.game());
        let finding = match number {
            Some(number) => number.checked_sub(1).and_then(|turn| review.finding(turn)),
            None => review.turning_mistake(),
        };
        let Some(finding) = finding else {
            return narrator.say(narrator.lang.plain_no_retry());
        };
        let coach = Coach {
            course: Course::retry(finding.clone()),
            narrator,
            lines: &self.lines,
            saves: &self.saves,
            refutation: None,
        };
        coach.run()?;
        narrator.say(narrator.lang.plain_back_to_match())
    }
}
