//! From a line to comments, brackets, move numbers and words.

use super::{
    chars::{ends_word, is_separator},
    numbering::Number,
    tag::{self, Parsed},
};

pub(super) enum Token<'a> {
    Comment,
    /// A comment in braces that goes on past this line, with so many of them open.
    OpenComment(usize),
    Tag(Parsed<'a>),
    /// Anything else in square brackets.
    Remark,
    BrokenTag,
    Number(Number),
    Word,
}

/// The tokens of a line, each with the text that it was made from.
pub(super) fn tokens(mut rest: &str) -> impl Iterator<Item = (Token<'_>, &str)> {
    std::iter::from_fn(move || {
        let text = rest.trim_start_matches(|c| is_separator(c) || c == '"');
        let (token, length) = match text.as_bytes().first()? {
            b'#' => (Token::Comment, text.len()),
            b'{' => match close_braces(text, 0) {
                Ok(end) => (Token::Comment, end),
                Err(depth) => (Token::OpenComment(depth), text.len()),
            },
            b'[' => match (tag::parse(text), text[1..].find(['[', ']', '"'])) {
                (Some((tag, after)), _) => (Token::Tag(tag), text.len() - after.len()),
                (None, Some(end)) if text[1 + end..].starts_with(']') => (Token::Remark, end + 2),
                (None, _) => (Token::BrokenTag, text.len()),
            },
            _ => match Number::parse(text) {
                Some((number, length)) => (Token::Number(number), length),
                None => (Token::Word, text.find(ends_word).unwrap_or(text.len())),
            },
        };
        let source;
        (source, rest) = text.split_at(length);
        Some((token, source))
    })
}

/// Where the comment ends, or else how many braces are still open. They must pair up, so that one
/// left open cannot swallow the moves up to the end of the next comment.
pub(super) fn close_braces(text: &str, mut depth: usize) -> Result<usize, usize> {
    let end = text.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'{') - usize::from(byte == b'}');
        depth == 0
    });
    end.map(|end| end + 1).ok_or(depth)
}
