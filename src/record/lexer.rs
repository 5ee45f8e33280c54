//! From text to comments, brackets, move numbers and words.

use super::{
    chars::{ends_word, is_line_end, is_separator},
    numbering::Number,
    tag::{self, RawTag},
};

pub(super) enum Token<'a> {
    Comment,
    /// A comment in braces that goes on past the text, with so many of them open.
    OpenComment(usize),
    Tag(RawTag<'a>),
    /// Anything else in square brackets.
    Remark,
    BrokenTag,
    Number(Number),
    Word,
}

/// The tokens, each with the text that it was made from.
pub(super) fn tokens(mut rest: &str) -> impl Iterator<Item = (Token<'_>, &str)> {
    std::iter::from_fn(move || {
        let text = rest.trim_start_matches(|c| is_separator(c) || c == '"');
        let (token, length) = first_token(text)?;
        let (source, after) = text.split_at(length);
        rest = after;
        Some((token, source))
    })
}

/// The token that begins `text`, and its length.
#[inline]
fn first_token(text: &str) -> Option<(Token<'_>, usize)> {
    Some(match text.as_bytes().first()? {
        b'#' => (Token::Comment, text.find(is_line_end).unwrap_or(text.len())),
        b'{' => match close_braces(text, 0) {
            Braces::ClosedAt(end) => (Token::Comment, end),
            Braces::StillOpen(depth) => (Token::OpenComment(depth), text.len()),
        },
        b'[' => bracketed(text),
        _ => match Number::parse(text) {
            Some((number, length)) => (Token::Number(number), length),
            None => (Token::Word, text.find(ends_word).unwrap_or(text.len())),
        },
    })
}

/// The token that begins with the `[` at the start of `text`, and its length.
fn bracketed(text: &str) -> (Token<'_>, usize) {
    if let Some((tag, after)) = tag::parse(text) {
        return (Token::Tag(tag), text.len() - after.len());
    }
    // A quote or a second `[` before the end suggests a tag that was mistyped.
    let rest = text[1..].trim_start_matches(|c| !matches!(c, '[' | ']' | '"'));
    match rest.strip_prefix(']') {
        Some(after) => (Token::Remark, text.len() - after.len()),
        None => (Token::BrokenTag, text.len()),
    }
}

pub(super) enum Braces {
    /// The comment ends just before this byte.
    ClosedAt(usize),
    /// So many are open at the end of the text.
    StillOpen(usize),
}

/// Looks for the end of a comment, with `depth` braces open before `text`. Braces must pair up, so
/// that one left open cannot swallow the moves up to the end of the next comment.
pub(super) fn close_braces(text: &str, mut depth: usize) -> Braces {
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Braces::ClosedAt(at + 1);
        }
    }
    Braces::StillOpen(depth)
}
