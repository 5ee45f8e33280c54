//! Taking off what carries a record: e-mail quoting, code fences, table rules and spreadsheet cells.

use std::borrow::Cow;

use super::chars::{is_blank, is_separator};

/// What may follow the backticks that open a code fence.
const FENCE_LANGUAGES: &[&str] = &[
    "text",
    "txt",
    "plain",
    "plaintext",
    "cgn",
    "pgn",
    "csv",
    "md",
    "markdown",
];

/// Each line, and its line end: LF, CRLF, CR, or nothing at the end of the text.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let length = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, rest) = text.split_at(length.unwrap_or(text.len()));
        let (line_end, below) = rest.split_at(line_end_length(rest));
        text = below;
        Some((line, line_end))
    })
}

fn line_end_length(text: &str) -> usize {
    match text.as_bytes() {
        [] => 0,
        [b'\r', b'\n', ..] => 2,
        _ => 1,
    }
}

/// The part of a line that belongs to the record. Tabs stay, since they may stand for empty cells.
pub(super) fn unwrap(line: &str) -> Cow<'_, str> {
    let line = line.trim_start_matches(|c| c == '>' || (is_blank(c) && c != '\t'));
    if is_rule(line) || is_fence(line) {
        return "".into();
    }
    match tag_in_quoted_cell(line) {
        Some(tag) => tag.into(),
        None => line.into(),
    }
}

/// A spreadsheet quotes a whole tag, and doubles the quotes in it.
fn tag_in_quoted_cell(line: &str) -> Option<String> {
    let cell = line.trim_matches(is_separator);
    let inside = cell.strip_prefix("\"[")?.strip_suffix("]\"")?;
    Some(format!("[{}]", inside.replace("\"\"", "\"")))
}

/// A line that only draws, such as `|---|---|`.
fn is_rule(line: &str) -> bool {
    let draws = |c| matches!(c, '-' | '=' | '_' | '+' | ':' | '*' | '"' | '—' | '─'..='╿');
    line.chars().all(|c| draws(c) || is_separator(c))
}

/// Such as three backticks, perhaps with the name of a language.
fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    let marks = line.len() - language.len();
    if marks < 3 {
        return false;
    }
    let language = language.trim();
    language.is_empty() || FENCE_LANGUAGES.contains(&language)
}
