//! Making text fit its room.

use std::borrow::Cow;

use ratatui::buffer::CellWidth;
use unicode_segmentation::UnicodeSegmentation;

/// The columns that the text takes. This is the one measure of text, and it is how ratatui lays it out.
pub(crate) fn columns(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    // One code point, as on the board, needs no search for the bounds of characters.
    if text.chars().nth(1).is_none() {
        return columns_of_one(text);
    }
    text.graphemes(true).map(columns_of_one).sum()
}

/// A control character counts as the question mark that will show in its place.
fn columns_of_one(character: &str) -> usize {
    if character.is_ascii() {
        return character.len();
    }
    character.cell_width().into()
}

/// The text cut between characters to at most `width` columns, with `…` if any was lost.
pub(crate) fn clip(text: &str, width: usize) -> Cow<'_, str> {
    // No character is wider than its bytes.
    if text.len() <= width {
        return text.into();
    }
    let mut used = 0;
    // The end of the longest start that leaves a column for the `…`.
    let mut end = 0;
    for (start, character) in text.grapheme_indices(true) {
        used += columns_of_one(character);
        if used > width {
            let ellipsis = if width > 0 { "…" } else { "" };
            return format!("{}{ellipsis}", &text[..end]).into();
        }
        if used < width {
            end = start + character.len();
        }
    }
    text.into()
}

/// A name cut to at most `width` columns. If that would make it look like one of the others, it is
/// cut in the middle instead, and keeps the part where they differ: `Christo… Lee`.
pub(crate) fn clip_apart(name: &str, width: usize, others: &[String]) -> String {
    let clipped = clip(name, width);
    if clipped == name {
        return name.into();
    }
    let kept = clipped.trim_end_matches('…');
    let lookalikes = others
        .iter()
        .filter(|&other| other != name && other.starts_with(kept));
    let Some(shared) = lookalikes.map(|other| shared_start(name, other)).max() else {
        return clipped.into();
    };

    // The end begins with the word that differs, if that leaves room for a letter of the start.
    let word = name[..shared].rfind(' ').unwrap_or(0);
    let room_for_end = width.saturating_sub(columns("A…"));
    let from = if columns(&name[word..]) <= room_for_end {
        word
    } else {
        shared
    };
    let end = clip(&name[from..], room_for_end);
    if end.is_empty() {
        return clipped.into();
    }
    let start = format!("{}…", &name[..from]);
    format!("{}{end}", clip(&start, width - columns(&end)))
}

/// The bytes of the characters with which both texts begin.
fn shared_start(one: &str, other: &str) -> usize {
    let pairs = one.graphemes(true).zip(other.graphemes(true));
    pairs
        .take_while(|(a, b)| a == b)
        .map(|(a, _)| a.len())
        .sum()
}

/// The lines of a text, none wider than `width`.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut rest = paragraph;
        loop {
            let (line, after) = rest.split_at(end_of_line(rest, width));
            lines.push(line);
            rest = after.trim_start_matches(' ');
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// The last space that fits, or if there is none, the last character. The line has at least one.
fn end_of_line(text: &str, width: usize) -> usize {
    if text.len() <= width {
        return text.len();
    }
    let mut used = 0;
    let mut last_space = None;
    for (start, character) in text.grapheme_indices(true) {
        // French puts a space before these marks, and they must stay with their word.
        let can_break = character == " " && !text[start + 1..].starts_with([':', ';', '!', '?']);
        if can_break && start > 0 {
            last_space = Some(start);
        }
        used += columns_of_one(character);
        if used > width && start > 0 {
            return last_space.unwrap_or(start);
        }
    }
    text.len()
}
