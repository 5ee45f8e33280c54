//! A wrong try and the moves that punish it, which appear on the board one at a time.

use std::time::Duration;

use crate::{learning::Judgement, rules::Slot};

/// The time between two pieces.
const PACE: Duration = Duration::from_millis(450);

pub(super) struct Refutation {
    /// The try, and then what follows it.
    pub line: Vec<Slot>,
    /// Whether the try loses the game, rather than only letting a win slip.
    pub loses: bool,
    on_show_for: Duration,
}

impl Refutation {
    /// `None` for a right try, and for a wrong one that nothing follows.
    pub fn of(judgement: &Judgement) -> Option<Self> {
        let (Judgement::Loses(line) | Judgement::TooSlow(line)) = judgement else {
            return None;
        };
        if line.len() < 2 {
            return None;
        }
        Some(Self {
            line: line.clone(),
            loses: matches!(judgement, Judgement::Loses(_)),
            on_show_for: Duration::ZERO,
        })
    }

    pub fn elapse(&mut self, time: Duration) {
        self.on_show_for += time;
    }

    /// How many pieces there has been time to show. It goes on rising past the end of the line.
    pub fn pieces_due(&self) -> usize {
        let after_the_first = self.on_show_for.div_duration_f32(PACE) as usize;
        after_the_first.saturating_add(1)
    }

    pub fn so_far(&self) -> &[Slot] {
        &self.line[..self.pieces_due().min(self.line.len())]
    }

    /// The time until the next piece, if one is left.
    pub fn next_tick(&self) -> Option<Duration> {
        let shown = self.pieces_due();
        if shown >= self.line.len() {
            return None;
        }
        Some((PACE * shown as u32).saturating_sub(self.on_show_for))
    }
}
