//! Keeping players' text from steering a terminal.

/// What a character becomes on a line of its own text: any space is a plain one, and a control
/// character is dropped. So is a direction override, which would reorder the rest of the line.
pub(crate) fn printable(c: char) -> Option<char> {
    let overrides_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if c.is_whitespace() {
        Some(' ')
    } else if c.is_control() || overrides_direction {
        None
    } else {
        Some(c)
    }
}
