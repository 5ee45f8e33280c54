//! Playing on from a move of a finished game, while the real match waits.

use std::{io, mem};

use super::{Dialogue, review::review_of};
use crate::{
    learning::TurningPoint,
    plain::request::Request,
    series::{Ending, Game},
    session::Command,
};

pub(super) fn needs_the_real_match(request: &Request) -> bool {
    matches!(
        request,
        Request::Match(
            Command::Rematch | Command::NewMatch | Command::ChangePartners | Command::Promote
        ) | Request::Join(_)
            | Request::Leave(_)
            | Request::Rest(_)
            | Request::Rename(_)
            | Request::Separate(_)
            | Request::Net(_)
            | Request::Table(_)
            | Request::Yes
            | Request::No
            | Request::EndEvening
            | Request::Standings
            | Request::Score
    )
}

/// The turn at which the game turned, or the one before it if that was the winner's.
fn losers_turning_point(game: &Game) -> usize {
    let turn = match review_of(game).turning_point {
        TurningPoint::Mistake(turn) | TurningPoint::Attack { turn, .. } => turn,
        TurningPoint::Forfeit(_) => game.moves().len(),
        TurningPoint::None => game.moves().len().saturating_sub(1),
    };
    let is_winners = game.ending().and_then(Ending::winner) == Some(game.seat_at(turn).colour());
    turn.saturating_sub(is_winners.into())
}

impl Dialogue {
    /// It always branches from the real game, and takes the place of any other what-if.
    pub(super) fn begin_what_if(&mut self, number: Option<usize>) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let real = self.real_match.as_ref().unwrap_or(&self.current);
        let Some(game) = &self.last_finished(real)? else {
            return Ok(());
        };
        let moves = game.moves().len();
        let number = number.unwrap_or_else(|| losers_turning_point(game) + 1);
        let Some(what_if) = number
            .checked_sub(1)
            .and_then(|turn| real.branch(game, turn))
        else {
            return narrator.say(lang.plain_no_such_move(&lang.moves(moves)));
        };
        narrator.say(lang.plain_what_if_begins(number))?;
        narrator.pieces(what_if.game().position())?;
        let left = mem::replace(&mut self.current, what_if);
        self.real_match.get_or_insert(left);
        Ok(())
    }

    pub(super) fn end_what_if(&mut self) -> io::Result<()> {
        let Some(real) = self.real_match.take() else {
            return self.narrator.say(self.narrator.lang.plain_no_what_if());
        };
        self.current = real;
        self.narrator.say(self.narrator.lang.plain_back_to_match())
    }

    pub(super) fn leave(&mut self) -> io::Result<()> {
        if let Some(real) = self.real_match.take() {
            self.current = real;
        }
        self.say_where_saved()
    }
}
