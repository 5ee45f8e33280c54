//! What can be wrong with a record.

use std::fmt;

use super::{Format, GAME_LIMIT, SIZE_LIMIT, Tag};
use crate::{
    printable::printable,
    rules::{Colour, IllegalMove},
    series::Seat,
};

/// Why a record could not be read. `Display` says so in English.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct ReadError(
    /// `None` if the record is too large to read at all.
    pub(crate) Option<Mistake>,
);

impl ReadError {
    pub(crate) const TOO_LARGE: Self = Self(None);

    /// The line of the mistake, from 1, or `None` if the record was refused for its size.
    pub fn line(&self) -> Option<usize> {
        self.0.as_ref().map(|mistake| mistake.line)
    }
}

impl From<Mistake> for ReadError {
    fn from(mistake: Mistake) -> Self {
        Self(Some(mistake))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(mistake) => write!(f, "line {}: {mistake}", mistake.line),
            None => write!(
                f,
                "too large: a record holds at most {} MiB",
                SIZE_LIMIT >> 20
            ),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub line: usize,
    /// The number, from 1, of the move that the word would have been.
    pub turn: Option<usize>,
    pub word: String,
    pub cause: Cause,
}

impl Mistake {
    const LONGEST_WORD: usize = 40;

    pub(super) fn new(line: usize, turn: Option<usize>, text: &str, cause: Cause) -> Self {
        let mut chars = text.chars().map(|c| printable(c).unwrap_or('?'));
        let mut word: String = chars.by_ref().take(Self::LONGEST_WORD).collect();
        if chars.next().is_some() {
            word.push_str("...");
        }
        Self {
            line,
            turn,
            word,
            cause,
        }
    }

    /// The word between these quotes, unless it is a tag that has its own.
    pub fn quoted(&self, open: &str, close: &str) -> String {
        let has_quotes = self.turn.is_none() && self.word.contains('"');
        if has_quotes {
            self.word.clone()
        } else {
            format!("{open}{}{close}", self.word)
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(turn) = self.turn {
            write!(f, "move {turn}, ")?;
        }
        write!(f, "{}: {}", self.quoted("\"", "\""), self.cause)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("not a move: expected a slot such as f6, from a to k and 1 to 11")]
    NotAMove,
    #[error("not a move: expected a slot such as f6; remarks go in {{braces}}, or after #")]
    Prose,
    #[error(
        "this could be a move, but stands in a line of prose: expected moves alone, with remarks in {{braces}} or after #"
    )]
    PlayInProse,
    #[error(
        "this could be a move, but stands in brackets: expected it outside them, or a remark in {{braces}}"
    )]
    PlayInBrackets,
    #[error("the game has not ended: expected a move, resign or timeout before a result")]
    EarlyResult,
    #[error(
        "the game has not ended: expected the word timeout, for a loss on time by the side to move"
    )]
    TimeInWords,
    #[error("only the side to move can resign or run out of time: expected a move by {} before it", .0.name())]
    ForfeitOutOfTurn(Colour),
    #[error(
        "these are not the players of the game before: give their colours, as in Ana (red) v Bo (white)"
    )]
    OtherPlayers,
    /// Only ever a warning.
    #[error("warning: the moves give another result, which is the one that counts")]
    WrongResult,
    #[error("this is given to the wrong side: expected a move by {}", .0.name())]
    OutOfTurn(Colour),
    #[error("expected a move after this, on the same line")]
    LoneLabel,
    #[error(
        "who starts is unclear: expected one tag above the moves, [First \"Red\"] or [First \"White\"]"
    )]
    UnclearStarter,
    #[error("these moves end the game only if {} starts: add [First \"{}\"] above them", .0.colour().name(), .0.keyword())]
    WrongStarter(Seat),
    #[error("the game is over: put a heading such as Game 2 above the next")]
    AfterTheEnd,
    #[error("no player has this name: give the names above the moves, as in [Red \"Ana\"]")]
    UnknownName,
    #[error("too many games: a match to resume or replay holds at most {GAME_LIMIT}")]
    TooManyGames,
    #[error("{0}")]
    Illegal(IllegalMove),
    #[error("{}'s piece cannot have that direction here", .0.name())]
    WrongDirection(Colour),
    #[error("this number is out of step: is a move missing, or a heading such as Game 2?")]
    WrongNumber,
    #[error("a tag looks like [Red \"Ana\"]")]
    BrokenTag,
    #[error("expected {}", .0.expects())]
    BadValue(Tag),
    #[error(
        "this format is newer than the program, which reads format {}; please update",
        Format::NEWEST
    )]
    NewerFormat,
    #[error("this comment has no closing }}")]
    OpenComment,
    #[error("this text is in an encoding that cannot be known: save the file as UTF-8")]
    NotUnicode,
    #[error("this is rich text (RTF): save the file as plain text")]
    RichText,
}
