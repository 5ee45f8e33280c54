//! The two clocks of a game.

use std::time::Duration;

use super::{Forfeit, Game};
use crate::{
    rules::{ByColour, Colour, IllegalMove, Position, Slot},
    series::TimeLimit,
};

impl Game {
    pub(crate) fn time_left(&self, colour: Colour) -> Option<Duration> {
        self.time_left[colour]
    }

    /// Whether either colour has a clock.
    pub(crate) fn is_timed(&self) -> bool {
        Colour::ALL
            .into_iter()
            .any(|colour| self.time_left[colour].is_some())
    }

    /// The time left to the mover, while a clock runs. None does until the game's first move.
    pub(crate) fn running_clock(&self) -> Option<Duration> {
        if self.moves.is_empty() || self.ending().is_some() {
            return None;
        }
        self.time_left(self.position.mover())
    }

    /// The same, if it is so little that the mover must be warned.
    pub(crate) fn running_low(&self) -> Option<Duration> {
        const LOW: Duration = Duration::from_secs(10);
        self.running_clock().filter(|&left| left < LOW)
    }

    pub(in crate::series) fn spend(&mut self, time: Duration) {
        let Some(left) = self.running_clock() else {
            return;
        };
        self.time_left[self.position.mover()] = Some(left.saturating_sub(time));
        if time >= left {
            self.forfeit = Some(Forfeit::Time);
        }
    }

    /// A colour with no clock gets none, and no colour gets more than it could ever have earned.
    pub(crate) fn set_time_left(&mut self, colour: Colour, left: Duration) {
        let Some(limit) = self.terms.clock_of(colour) else {
            return;
        };
        let most = limit.time() + limit.increment() * Position::BOX as u32;
        self.time_left[colour] = Some(left.min(most));
    }

    pub(crate) fn time_owed(&self, colour: Colour) -> Duration {
        self.time_owed[colour]
    }

    /// No colour owes more than it could ever repay.
    pub(crate) fn set_time_owed(&mut self, colour: Colour, owed: Duration) {
        let most = self.increment(colour) * Position::BOX as u32;
        self.time_owed[colour] = owed.min(most);
    }

    /// Gives all time back, which undoes a loss on time.
    pub(in crate::series) fn reset_clocks(&mut self) {
        self.forfeit.take_if(|how| *how == Forfeit::Time);
        self.time_left = self.fresh(self.first).time_left;
        self.time_owed = ByColour::default();
    }

    /// Plays a move at the board. It earns its increment, less any time that the mover owes.
    pub(in crate::series) fn play_timed(&mut self, slot: Slot) -> Result<(), IllegalMove> {
        let mover = self.position.mover();
        self.play(slot)?;
        let increment = self.increment(mover);
        let repaid = self.time_owed[mover].min(increment);
        self.time_owed[mover] -= repaid;
        if let Some(left) = &mut self.time_left[mover] {
            *left += increment - repaid;
        }
        Ok(())
    }

    /// Takes back moves with their increments. A player keeps their last second, and owes the rest.
    pub(in crate::series) fn take_back_to(&mut self, moves: usize) {
        const LAST_SECOND: Duration = Duration::from_secs(1);
        for turn in moves..self.moves.len() {
            let colour = self.seat_at(turn).colour();
            let increment = self.increment(colour);
            if let Some(left) = &mut self.time_left[colour] {
                let taken = increment.min(left.saturating_sub(LAST_SECOND));
                *left -= taken;
                self.time_owed[colour] += increment - taken;
            }
        }
        *self = self.rewound(moves);
    }

    fn increment(&self, colour: Colour) -> Duration {
        self.terms
            .clock_of(colour)
            .map(TimeLimit::increment)
            .unwrap_or_default()
    }
}
