//! Each person's recent games, rests and waits.

use super::Schedule;
use crate::series::{Player, round::pair::Ticket};

/// Games are given by their index in the evening.
#[derive(Clone, Copy, Default)]
pub(super) struct Turns {
    last_game: Option<usize>,
    /// How many games running ended with that one.
    games_running: usize,
    last_rest: Option<usize>,
    rests_running: usize,
    last_ready: Option<usize>,
    /// How many games running, up to that one, they were ready for and not given.
    passed_over: usize,
    games_counted: usize,
}

impl Schedule {
    pub(super) fn note_rest(&mut self, player: &Player) {
        let person = self.ticket(player);
        self.turns[person.0].rests_running = self.rests_running(person) + 1;
        self.turns[person.0].last_rest = Some(self.games_played);
        self.leave_the_order();
    }

    pub(super) fn note_turns(&mut self, seated: &[Ticket], ready: &[Ticket]) {
        for &person in ready {
            // Someone who is new on a game's list may have come only after it was played.
            let was_there = self.games_played == 0 || self.is_last(self.turns[person.0].last_ready);
            let is_passed_over = was_there && !seated.contains(&person);
            self.turns[person.0].passed_over = if is_passed_over {
                self.passed_over(person) + 1
            } else {
                0
            };
            self.turns[person.0].last_ready = Some(self.games_played);
        }
        for &person in seated {
            self.turns[person.0].games_counted = self.games_counted(person) + 1;
            self.turns[person.0].games_running = self.games_running(person) + 1;
            self.turns[person.0].last_game = Some(self.games_played);
        }
        let games = ready.iter().map(|&person| self.games_counted(person));
        self.fewest_games = games.min().unwrap_or(self.fewest_games);
    }

    /// The games that this person has played. Someone who was away counts as level with whoever has
    /// played the fewest, and so does not catch up.
    pub(super) fn games_counted(&self, person: Ticket) -> usize {
        self.turns[person.0].games_counted.max(self.fewest_games)
    }

    /// The games since this person last played, or since the evening began.
    pub(super) fn wait(&self, person: Ticket) -> usize {
        match self.turns[person.0].last_game {
            Some(game) => self.games_played - 1 - game,
            None => self.games_played,
        }
    }

    pub(super) fn games_running(&self, person: Ticket) -> usize {
        let turns = self.turns[person.0];
        self.if_unbroken(turns.games_running, turns.last_game)
    }

    pub(super) fn rests_running(&self, person: Ticket) -> usize {
        let turns = self.turns[person.0];
        self.if_unbroken(turns.rests_running, turns.last_rest)
    }

    pub(super) fn passed_over(&self, person: Ticket) -> usize {
        let turns = self.turns[person.0];
        self.if_unbroken(turns.passed_over, turns.last_ready)
    }

    /// The length of a run that ended with this game, or 0 if another has been played since.
    fn if_unbroken(&self, run: usize, ended_with: Option<usize>) -> usize {
        if self.is_last(ended_with) { run } else { 0 }
    }

    fn is_last(&self, game: Option<usize>) -> bool {
        game.is_some_and(|game| game + 1 == self.games_played)
    }
}
