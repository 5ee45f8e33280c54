//! How long to go on reading once something has come.
//!
//! A paste arrives as keys, perhaps in several reads, and must be gathered whole. But the shortest
//! wait on Windows lasts a tick of 15.6 ms, so nothing else is waited after.

use std::time::Duration;

use super::keys::{as_paste, pasted_character};
use crate::ui::input::Event;

/// Reads closer together than this did not come from fingers.
const SAME_PASTE: Duration = Duration::from_millis(2);
/// After so many reads the game gets its turn, however much is still coming.
const MOST_READS: usize = 64;
/// A read with only the release of a key may come in the middle of a paste.
const MOST_READS_WITHOUT_TEXT: usize = 1;

/// `events` are those of the first read. `read` gives the next, if it comes within so long.
pub(super) fn gather(
    mut events: Vec<Event>,
    mut read: impl FnMut(Duration) -> Option<Vec<Event>>,
) -> Vec<Event> {
    let mut reads_without_text = 0;
    for _ in 1..MOST_READS {
        let may_go_on =
            has_different_characters(&events) && reads_without_text <= MOST_READS_WITHOUT_TEXT;
        let patience = if may_go_on {
            SAME_PASTE
        } else {
            Duration::ZERO
        };
        let Some(more) = read(patience) else { break };
        let has_text = more.iter().any(|event| pasted_character(event).is_some());
        reads_without_text = if has_text { 0 } else { reads_without_text + 1 };
        events.extend(more);
    }

    // The old console reports every pixel that the mouse moves, and only the last place matters.
    let last_hover = events.iter().rfind(|event| is_hover(event)).cloned();
    events.retain(|event| !is_hover(event));
    if let Some(text) = as_paste(&events) {
        events = vec![Event::Paste(text)];
    }
    events.extend(last_hover);
    events
}

fn is_hover(event: &Event) -> bool {
    matches!(event, Event::Hover(_))
}

fn has_different_characters(events: &[Event]) -> bool {
    let mut characters = events.iter().filter_map(pasted_character);
    let first = characters.next();
    characters.any(|character| Some(character) != first)
}
