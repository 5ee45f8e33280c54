//! Requests about a finished game: its review, and another try at a mistake.

use std::io;

use super::Dialogue;
use crate::{
    engine::Budget,
    learning::{Review, Transcript},
    plain::{coach, narrator::Reviewer},
    series::Game,
    session::{Command, Match},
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
    /// Says why, if there is none.
    pub(super) fn last_finished(&self, of: &Match) -> io::Result<Option<Game>> {
        let lang = self.narrator.lang;
        match of.to_review() {
            Ok((series, index)) => return Ok(Some(series.nth(index).clone())),
            Err(refusal) => self.narrator.say(lang.refusal(refusal))?,
        }
        Ok(None)
    }

    pub(super) fn review(&self) -> io::Result<()> {
        let Some(game) = &self.last_finished(&self.current)? else {
            return Ok(());
        };
        if self.current.game().ending().is_none() {
            self.narrator
                .say(self.narrator.lang.plain_of_the_last_game())?;
        }
        Reviewer::new(self.narrator, game, &review_of(game)).tell_the_story()
    }

    pub(super) fn review_all(&self) -> io::Result<()> {
        let Some(game) = &self.last_finished(&self.current)? else {
            return Ok(());
        };
        Reviewer::new(self.narrator, game, &review_of(game)).list_every_mistake()
    }

    pub(super) fn why(&mut self) -> io::Result<()> {
        if let Some(answer) = &self.answer {
            self.narrator.say(answer)
        } else if self.current.warning().is_none() && self.current.to_review().is_ok() {
            self.review()
        } else {
            self.command(Command::ShowDanger)
        }
    }

    /// At the move with this number, or else at the turning point.
    pub(super) fn retry(&mut self, number: Option<usize>) -> io::Result<()> {
        let narrator = self.narrator;
        let Some(game) = &self.last_finished(&self.current)? else {
            return Ok(());
        };
        let review = review_of(game);
        let finding = match number {
            Some(number) => number.checked_sub(1).and_then(|turn| review.finding(turn)),
            None => review.turning_mistake(),
        };
        let Some(finding) = finding else {
            return narrator.say(narrator.lang.plain_no_retry());
        };
        self.answer = coach::retry(finding, narrator, &self.lines, &self.saves)?;
        narrator.say(narrator.lang.plain_back_to_match())
    }
}
