//! What can be wrong with a record.

use super::Tag;
use crate::{
    rules::{Colour, IllegalMove},
    series::Game,
};

/// Why a record could not be read. `Display` says so in English.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadError(pub(crate) Option<Mistake>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub line: usize,
    /// The number, from 1, of the move that the word would have been.
    pub turn: Option<usize>,
    pub word: String,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    NotAMove,
    Illegal(IllegalMove),
    WrongDirection(Colour),
    WrongNumber,
    BrokenTag,
    BadValue(Tag),
    NewerFormat,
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
        let mut word: String = self.word.chars().take(Self::LONGEST_WORD).collect();
        if word.len() < self.word.len() {
            word.push_str("...");
        }
        ReadError(Some(Mistake { line, turn: self.turn, word, cause: self.cause }))
    }
}
