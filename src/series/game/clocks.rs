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

    /// The time left to the mover, while a clock runs.
    pub(crate) fn running_clock(&self) -> Option<Duration> {
        if self.ending().is_some() {
            return None;
        }
        self.time_left(self.position.mover())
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

    pub(in crate::series) fn reset_clocks(&mut self) {
        self.time_left = self.fresh(self.first).time_left;
    }

    /// Plays a move at the board. It earns its increment, less any time that the mover owes.
    pub(in crate::series) fn play_timed(
        &mut self,
        slot: Slot,
        owed: &mut ByColour<Duration>,
    ) -> Result<(), IllegalMove> {
        let mover = self.position.mover();
        self.play(slot)?;
        let increment = self.increment(mover);
        let repaid = owed[mover].min(increment);
        owed[mover] -= repaid;
        if let Some(left) = &mut self.time_left[mover] {
            *left += increment - repaid;
        }
        Ok(())
    }

    /// Takes back moves with their increments. A player keeps their last second, and owes the rest.
    pub(in crate::series) fn take_back_to(&mut self, moves: usize, owed: &mut ByColour<Duration>) {
        const LAST_SECOND: Duration = Duration::from_secs(1);
        for turn in moves..self.moves.len() {
            let colour = self.seat_at(turn).colour();
            let increment = self.increment(colour);
            if let Some(left) = &mut self.time_left[colour] {
                let taken = increment.min(left.saturating_sub(LAST_SECOND));
                *left -= taken;
                owed[colour] += increment - taken;
            }
        }
        *self = self.rewound(moves);
    }

    /// How far a colour's clock is below its full time.
    pub(in crate::series) fn time_spent(&self, colour: Colour) -> Duration {
        let full = self
            .terms
            .clock_of(colour)
            .map(TimeLimit::time)
            .unwrap_or_default();
        full.saturating_sub(self.time_left[colour].unwrap_or_default())
    }

    fn increment(&self, colour: Colour) -> Duration {
        self.terms
            .clock_of(colour)
            .map(TimeLimit::increment)
            .unwrap_or_default()
    }
}
