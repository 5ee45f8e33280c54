//! What can be wrong with a record.

use std::fmt;

use super::{FORMAT, SIZE_LIMIT, Tag};
use crate::{
    rules::{Colour, IllegalMove, ParseCellError},
    series::{Game, Name},
};

/// Why a record could not be read. `Display` says so in English.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct ReadError(pub(crate) Option<Mistake>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub line: usize,
    /// The number, from 1, of the move that the word would have been.
    pub turn: Option<usize>,
    pub word: String,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("{ParseCellError}")]
    NotAMove,
    #[error("{0}")]
    Illegal(IllegalMove),
    #[error("{}'s piece cannot have that direction here", .0.name())]
    WrongDirection(Colour),
    #[error("this number is out of step: is a move missing, or a tag before a new game?")]
    WrongNumber,
    #[error("a tag looks like [Red \"Ana\"]")]
    BrokenTag,
    #[error("expected {}", .0.expects())]
    BadValue(Tag),
    #[error("this format is newer than the program, which reads format {FORMAT}; please update")]
    NewerFormat,
    #[error("this comment has no closing }}")]
    OpenComment,
}

/// A mistake whose line has not been counted yet. Its word is a slice of the record's text.
pub(super) struct Fault<'a> {
    pub word: &'a str,
    pub turn: Option<usize>,
    pub cause: Cause,
}

impl ReadError {
    pub(crate) const TOO_LARGE: Self = Self(None);

    /// The line of the mistake, from 1, or `None` if the record was refused for its size.
    pub fn line(&self) -> Option<usize> {
        self.0.as_ref().map(|mistake| mistake.line)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(mistake) => write!(f, "line {}: {mistake}", mistake.line),
            None => write!(f, "too large: a record holds at most {} MiB", SIZE_LIMIT >> 20),
        }
    }
}

impl Mistake {
    /// The word in quotes, unless it is a tag that has its own.
    pub fn quoted(&self) -> String {
        let has_quotes = self.turn.is_none() && self.word.contains('"');
        if has_quotes { self.word.clone() } else { format!("\"{}\"", self.word) }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(turn) = self.turn {
            write!(f, "move {turn}, ")?;
        }
        write!(f, "{}: {}", self.quoted(), self.cause)
    }
}

impl<'a> Fault<'a> {
    const LONGEST_WORD: usize = 40;

    pub fn new(word: &'a str, cause: Cause) -> Self {
        Self { word, turn: None, cause }
    }

    pub fn in_moves(game: &Game, word: &'a str, cause: Cause) -> Self {
        Self { word, turn: Some(game.moves().len() + 1), cause }
    }

    pub fn locate(self, text: &str) -> ReadError {
        let before = &text[..self.word.as_ptr().addr() - text.as_ptr().addr()];
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let mut chars = self.word.chars().map(|c| Name::keep(c).unwrap_or('?'));
        let mut word: String = chars.by_ref().take(Self::LONGEST_WORD).collect();
        if chars.next().is_some() {
            word.push_str("...");
        }
        ReadError(Some(Mistake { line, turn: self.turn, word, cause: self.cause }))
    }
}
