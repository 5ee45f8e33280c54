//! Telling a slip from a press that was meant: a doubled or held one, or a click that only gives
//! the window its focus.

use std::time::Duration;

use ratatui::layout::Position;

use super::input::Key;
use crate::system::FIRST_REPEAT;

/// Longer than the time between a held key's later repeats.
const LATER_REPEAT: Duration = Duration::from_millis(250);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// A click this soon after the focus is the one that gave it.
const FOCUS_CLICK: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Slips {
    /// For this long, another Enter is a repeat.
    enter: Duration,
    /// Where the last click was, and for how long another there is a repeat.
    click: Option<(Position, Duration)>,
    /// For this long, a click only gives the focus.
    focusing: Duration,
}

impl Slips {
    pub fn elapse(&mut self, time: Duration) {
        self.enter = self.enter.saturating_sub(time);
        self.focusing = self.focusing.saturating_sub(time);
        if let Some((at, left)) = self.click {
            self.click = left.checked_sub(time).map(|left| (at, left));
        }
    }

    /// The click may be reported before the focus that it gives, or after it. So any click counts
    /// as that one from when the focus is lost until shortly after it is gained.
    pub fn focus(&mut self, gained: bool) {
        self.focusing = if gained { FOCUS_CLICK } else { Duration::MAX };
    }

    /// Notes a click, and says whether it only gives the focus.
    pub fn focuses(&mut self) -> bool {
        !std::mem::take(&mut self.focusing).is_zero()
    }

    /// Notes a key, and says whether it is Enter repeating.
    pub fn key(&mut self, key: Key) -> bool {
        self.focusing = Duration::ZERO;
        if key != Key::Enter {
            self.enter = Duration::ZERO;
            return false;
        }
        if self.enter.is_zero() {
            self.enter = FIRST_REPEAT;
            return false;
        }
        self.enter = self.enter.max(LATER_REPEAT);
        true
    }

    /// Notes a click, and says whether it is the second half of a double one.
    pub fn click(&mut self, at: Position) -> bool {
        let repeats = self
            .click
            .is_some_and(|(last, _)| last.y == at.y && last.x.abs_diff(at.x) <= 1);
        if !repeats {
            self.click = Some((at, DOUBLE_CLICK));
        }
        repeats
    }
}
