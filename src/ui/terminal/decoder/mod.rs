//! From a terminal's bytes to events, in two steps. `grammar` finds where each sequence ends,
//! whether or not the game knows it, and `meaning` picks out the few that it knows. This file holds
//! what depends on time: bytes that wait for their rest, and telling Esc from Alt.

mod grammar;
mod meaning;

use std::{mem, time::Duration};

use crate::ui::input::{Event, Key};
use grammar::{ESC, PASTE_END, PASTE_START};

/// More than any text field holds, and than any sequence that has a meaning.
const LONGEST_KEPT: usize = 4096;
/// Longer than a slow link's gaps, and shorter than a person's between two keys.
const SEQUENCE_PATIENCE: Duration = Duration::from_millis(90);
const PASTE_PATIENCE: Duration = Duration::from_secs(2);
/// Ctrl-C as it usually comes, and with modifyOtherKeys.
const CTRL_C: [&[u8]; 2] = [b"\x03", b"\x1b[27;5;99~"];
const ESCAPE: Event = Event::Key(Key::Escape);

#[derive(Default)]
pub(super) struct Decoder {
    /// The start of a sequence whose end has not come.
    pending: Vec<u8>,
    /// The last read was a single byte, so it may have been a key of its own.
    last_came_alone: bool,
    after_return: bool,
}

impl Decoder {
    /// Takes the bytes of one read.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        // A read that is only Ctrl-C comes from someone whose paste has lost its end.
        if self.is_in_a_paste() && CTRL_C.contains(&bytes) {
            self.pending.clear();
        }
        // Alt sends Esc and its key together, so this is Esc and then another key.
        if self.holds_only_escapes() && !may_follow_escape(bytes) {
            events = self.give_up();
        }
        self.last_came_alone = bytes.len() == 1;
        self.pending.extend(bytes);

        let mut used = 0;
        while let Some(split) = grammar::split(&self.pending[used..]) {
            used += split.length;
            // CR LF is one line end.
            let ends_a_line_again = self.after_return && split.token == grammar::LINE_FEED;
            self.after_return = self.pending[used - 1] == b'\r';
            if ends_a_line_again {
                continue;
            }
            events.extend(meaning::events(&split.token));
        }
        self.pending.drain(..used);

        // Of something very long, only the start and the bytes that may be its end are needed.
        if self.pending.len() > 2 * LONGEST_KEPT {
            self.pending
                .drain(LONGEST_KEPT..self.pending.len() - PASTE_END.len());
        }
        events
    }

    /// How long to wait for the rest of a sequence, which a slow link may split.
    pub fn patience(&self) -> Option<Duration> {
        if self.pending.is_empty() {
            None
        } else if self.is_in_a_paste() {
            Some(PASTE_PATIENCE)
        } else {
            Some(SEQUENCE_PATIENCE)
        }
    }

    fn is_in_a_paste(&self) -> bool {
        match self.pending.as_slice() {
            [ESC, rest @ ..] if rest.starts_with(PASTE_START) => true,
            all => all.starts_with(PASTE_START),
        }
    }

    /// What the pending bytes meant, now that no more have come.
    pub fn give_up(&mut self) -> Vec<Event> {
        let pending = mem::take(&mut self.pending);
        match pending[..] {
            [ESC] | [ESC, ESC] => vec![ESCAPE; pending.len()],
            // It came in the same read as the paste that never ended.
            _ if CTRL_C.iter().any(|key| pending.ends_with(key)) => vec![Event::Quit],
            // More likely a broken arrow than two keys, and a false Esc can lose a player's work.
            [ESC, b'[' | b'O'] => Vec::new(),
            // Esc, and then a key such as `P` that could have opened a string.
            [ESC, byte] if self.last_came_alone && grammar::opens_a_sequence(byte) => {
                vec![ESCAPE, Event::Key(Key::Char(byte.into()))]
            }
            _ => Vec::new(),
        }
    }

    fn holds_only_escapes(&self) -> bool {
        matches!(self.pending[..], [ESC] | [ESC, ESC])
    }
}

/// Whether a read may be the rest of a sequence, of which an earlier read held only the Esc.
fn may_follow_escape(bytes: &[u8]) -> bool {
    match *bytes {
        [] | [ESC] => true,
        [first, ..] => grammar::opens_a_sequence(first),
    }
}

#[cfg(test)]
mod tests;
