//! The classes of character that divide a record.

/// A space within a line, of any width or none.
pub(super) fn is_blank(c: char) -> bool {
    (c.is_whitespace() && !is_line_end(c)) || matches!(c, '\u{feff}' | '\u{200b}')
}

pub(super) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

pub(super) fn is_separator(c: char) -> bool {
    match c {
        // 0x1a marks the end of a DOS file.
        ' ' | '\t'..='\r' | ',' | ';' | '|' | '\u{1a}' => true,
        _ => !c.is_ascii() && is_blank(c),
    }
}

pub(super) fn first_line(text: &str) -> &str {
    &text[..text.find(is_line_end).unwrap_or(text.len())]
}

pub(super) fn ends_word(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (is_separator(c) || matches!(c, '#' | '{' | '['))
}
