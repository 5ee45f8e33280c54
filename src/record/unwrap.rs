//! Taking off what carries a record: e-mail quoting, code fences, table rules and spreadsheet cells.

use std::{borrow::Cow, iter::successors};

use super::{
    chars::{is_blank, is_line_end, is_separator},
    word,
};

/// The lines, whether they end in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let starts = successors(Some(text), |rest| after_line_end(split_line(rest).1));
    starts.map(|rest| split_line(rest).0)
}

/// The first line, and the text from its line end on.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    let length = text.bytes().position(|byte| is_line_end(byte.into()));
    text.split_at(length.unwrap_or(text.len()))
}

pub(super) fn after_line_end(text: &str) -> Option<&str> {
    text.strip_prefix("\r\n")
        .or_else(|| text.strip_prefix(is_line_end))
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
    let language = language.trim();
    marks >= 3 && language.chars().all(char::is_alphabetic) && !word::is_play(language)
}
