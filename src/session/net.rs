//! The safety net: the moves that it has held back in this turn, and what it says about them.

use crate::{
    engine::forced::{self, showing},
    rules::{Cells, Position, Slot},
};

/// Why a move was held back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Warning {
    pub slot: Slot,
    /// That move, and the loss that would follow it.
    pub line: Vec<Slot>,
    /// The squares and slots of the opponent's win at the end of that line.
    pub shape: Cells,
    /// Whether the same move had already been held.
    pub is_repeat: bool,
    /// The moves that the net lets through. A first warning leaves the player to find them.
    pub safe: Option<Vec<Slot>>,
}

/// The safety net for a single turn. Each turn starts with a new one.
#[derive(Default)]
pub(super) struct Net {
    /// The moves that the player may insist on.
    held: Vec<Slot>,
    warning: Option<Warning>,
    /// This stays true when a move is withdrawn.
    has_warned: bool,
    /// Found for the second warning, and kept for any later one.
    safe: Option<Vec<Slot>>,
}

impl Net {
    /// Holds the move back, if it loses quickly and another would not.
    pub fn hold(&mut self, position: &Position, slot: Slot) -> Option<&Warning> {
        if !forced::is_needless_danger(position, slot) {
            return None;
        }
        let line = showing::refutation(position, slot, forced::NET_PIECES)?;
        let shape = winning_shape(*position, &line)?;
        if self.has_warned && self.safe.is_none() {
            self.safe = Some(forced::safe_slots(position).collect());
        }
        self.has_warned = true;
        let is_repeat = self.holds(slot);
        if !is_repeat {
            self.held.push(slot);
        }
        self.warning = Some(Warning {
            slot,
            line,
            shape,
            is_repeat,
            safe: self.safe.clone(),
        });
        self.warning()
    }

    pub fn holds(&self, slot: Slot) -> bool {
        self.held.contains(&slot)
    }

    /// The warning about the move last held.
    pub fn warning(&self) -> Option<&Warning> {
        self.warning.as_ref()
    }

    /// Drops the held moves, and returns the last.
    pub fn withdraw(&mut self) -> Option<Slot> {
        self.held.clear();
        self.warning.take().map(|warning| warning.slot)
    }
}

fn winning_shape(mut position: Position, line: &[Slot]) -> Option<Cells> {
    for &slot in line {
        position.play(slot).ok()?;
    }
    Some(position.evidence()?.shape)
}
