//! From text to comments, tags, move numbers and words.

use std::borrow::Cow;

use super::{
    Cause,
    chars::{ends_word, first_line, is_separator},
    error::Fault,
    numbering::Number,
    tag,
};
use crate::rules::Cell;

pub(super) enum Token<'a> {
    Comment,
    Tag(&'a str, Cow<'a, str>),
    Number(Number),
    Word,
}

pub(super) struct Lexer<'a> {
    pub rest: &'a str,
}

impl<'a> Lexer<'a> {
    /// The next token, with the text that it was made from.
    pub fn next(&mut self) -> Result<Option<(Token<'a>, &'a str)>, Fault<'a>> {
        let text = self.rest.trim_start_matches(is_separator);
        let fault = |cause| Fault::new(first_line(text), cause);
        let (token, length) = match text.as_bytes().first() {
            None => return Ok(None),
            Some(b'#') => (Token::Comment, first_line(text).len()),
            Some(b'{') => {
                let end = braced(text).ok_or_else(|| fault(Cause::OpenComment))?;
                (Token::Comment, end)
            }
            Some(b'[') => {
                // `[f6 e5]` is moves in brackets, and must not vanish as an unknown tag.
                let tag = tag::parse(text).filter(|(name, ..)| name.parse::<Cell>().is_err());
                let (name, value, rest) = tag.ok_or_else(|| fault(Cause::BrokenTag))?;
                (Token::Tag(name, value), text.len() - rest.len())
            }
            Some(_) => match Number::parse(text) {
                Some((number, length)) => (Token::Number(number), length),
                None => (Token::Word, text.find(ends_word).unwrap_or(text.len())),
            },
        };
        let (source, rest) = text.split_at(length);
        self.rest = rest;
        Ok(Some((token, source)))
    }
}

/// The length of the comment that begins `text`. Braces must pair up, so that one left open cannot
/// swallow the moves up to the end of the next comment.
fn braced(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let end = text.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'{') - usize::from(byte == b'}');
        depth == 0
    });
    end.map(|end| end + 1)
}
