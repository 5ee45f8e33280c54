//! Taking off what carries a record: e-mail quoting, code fences, table rules and spreadsheet cells.

use std::borrow::Cow;

use super::chars::{is_blank, is_separator};

/// Each line, and the same with its line end.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let length = text
            .bytes()
            .position(|byte| matches!(byte, b'\n' | b'\r'))
            .unwrap_or(text.len());
        let ending = if text[length..].starts_with("\r\n") {
            2
        } else {
            1
        };
        let whole;
        (whole, text) = text.split_at(text.len().min(length + ending));
        (!whole.is_empty()).then(|| (&whole[..length], whole))
    })
}

/// The part of a line that belongs to the record. Tabs stay, since they may stand for empty cells.
pub(super) fn unwrap(line: &str) -> Cow<'_, str> {
    let line = line.trim_start_matches(|c| c == '>' || (is_blank(c) && c != '\t'));
    if is_rule(line) || is_fence(line) {
        return "".into();
    }
    // A spreadsheet quotes a whole tag, and doubles the quotes in it.
    match line
        .trim_matches(is_separator)
        .strip_prefix("\"[")
        .and_then(|it| it.strip_suffix("]\""))
    {
        Some(tag) => format!("[{}]", tag.replace("\"\"", "\"")).into(),
        None => line.into(),
    }
}

fn is_rule(line: &str) -> bool {
    let draws = |c| matches!(c, '-' | '=' | '_' | '+' | ':' | '*' | '"' | '—' | '─'..='╿');
    line.chars().all(|c| draws(c) || is_separator(c))
}

/// Such as three backticks, perhaps with the name of a language.
fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3
        && [
            "",
            "text",
            "txt",
            "plain",
            "plaintext",
            "cgn",
            "pgn",
            "csv",
            "md",
            "markdown",
        ]
        .contains(&language.trim())
}
