//! Making text fit its room.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The text cut between characters to at most `width` columns, with `…` if any was lost.
pub(crate) fn clip(text: &str, width: usize) -> Cow<'_, str> {
    // No character is wider than its bytes.
    if text.len() <= width {
        return text.into();
    }
    let mut columns = 0;
    // The end of the longest start that leaves a column for the `…`.
    let mut end = 0;
    for (start, character) in text.grapheme_indices(true) {
        columns += character.width();
        if columns > width {
            let ellipsis = if width > 0 { "…" } else { "" };
            return format!("{}{ellipsis}", &text[..end]).into();
        }
        if columns < width {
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
    let room_for_end = width.saturating_sub("A…".width());
    let from = if name[word..].width() <= room_for_end {
        word
    } else {
        shared
    };
    let end = clip(&name[from..], room_for_end);
    if end.is_empty() {
        return clipped.into();
    }
    let start = format!("{}…", &name[..from]);
    format!("{}{end}", clip(&start, width - end.width()))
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
    let mut columns = 0;
    let mut last_space = None;
    for (start, character) in text.grapheme_indices(true) {
        // French puts a space before these marks, and they must stay with their word.
        let can_break = character == " " && !text[start + 1..].starts_with([':', ';', '!', '?']);
        if can_break && start > 0 {
            last_space = Some(start);
        }
        columns += character.width();
        if columns > width && start > 0 {
            return last_space.unwrap_or(start);
        }
    }
    text.len()
}
