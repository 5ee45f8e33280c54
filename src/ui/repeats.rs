//! Telling a doubled or held press from a new one.

use std::time::Duration;

use ratatui::layout::Position;

use super::input::Key;

/// Longer than a held key waits before it repeats, which under X11 is 660 ms.
const FIRST_REPEAT: Duration = Duration::from_millis(750);
/// Longer than the time between its later repeats.
const LATER_REPEAT: Duration = Duration::from_millis(250);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Repeats {
    /// For this long, another Enter is a repeat.
    enter: Duration,
    /// Where the last click was, and for how long another there is a repeat.
    click: Option<(Position, Duration)>,
}

impl Repeats {
    pub fn elapse(&mut self, time: Duration) {
        self.enter = self.enter.saturating_sub(time);
        self.click = self.click.and_then(|(at, left)| Some((at, left.checked_sub(time)?)));
    }

    /// Notes a key, and says whether it is Enter repeating.
    pub fn key(&mut self, key: Key) -> bool {
        let repeats = key == Key::Enter && !self.enter.is_zero();
        self.enter = match key {
            Key::Enter if repeats => self.enter.max(LATER_REPEAT),
            Key::Enter => FIRST_REPEAT,
            _ => Duration::ZERO,
        };
        repeats
    }

    /// Notes a click, and says whether it is the second half of a double one.
    pub fn click(&mut self, at: Position) -> bool {
        let repeats =
            self.click.is_some_and(|(last, _)| last.y == at.y && last.x.abs_diff(at.x) <= 1);
        if !repeats {
            self.click = Some((at, DOUBLE_CLICK));
        }
        repeats
    }
}
