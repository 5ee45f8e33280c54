//! Records: the text of saved, shared and typed games. `docs/records.md` describes the format.
//!
//! To read one, `reader` decides what each line is, `line_reader` goes through a line's tokens, and
//! `games` plays them. `writer` goes the other way.

mod bracket;
mod changes;
mod chars;
mod columns;
mod error;
mod format;
mod format_2;
mod games;
mod guests;
mod header;
mod lexer;
mod line_reader;
mod naming;
mod notes;
mod numbering;
mod options;
mod prose;
mod reader;
mod results;
mod setup;
mod starter;
mod tag;
mod unwrap;
mod who;
mod word;
mod writer;

use std::{borrow::Cow, fmt, str::FromStr};

pub(crate) use error::Cause;
pub use error::ReadError;
pub(crate) use format::{Format, GAME_LIMIT, SIZE_LIMIT};
pub(crate) use format_2::number_namesakes;
use notes::Notes;
pub(crate) use tag::Tag;

use crate::{
    rules::{IllegalMove, Slot},
    series::{Game, Mode, Name, Seat, Series, Terms},
};

/// A match, with whatever its author wrote around the moves. `Display` writes it back.
///
/// ```
/// use connections::{Record, Seat};
///
/// let record = Record::parse(b"[Red \"Ana\"] 1. f6 {a fine start} e5")?;
/// let game = record.games().next().unwrap();
/// assert_eq!((game.name(Seat::Red), game.moves().len()), (Some("Ana"), 2));
/// assert!(record.to_string().contains("1. f6 {a fine start} e5"));
/// # Ok::<(), connections::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(crate) series: Series,
    notes: Notes,
}

impl Record {
    /// Reads a record in any of the styles that people write. The bytes are UTF-8, or UTF-16 with a BOM.
    ///
    /// # Errors
    ///
    /// Names the line, the word and the cause of the first mistake.
    ///
    /// ```
    /// let error = connections::Record::parse(b"f6 e5\nd4 f6").unwrap_err();
    /// assert_eq!(error.line(), Some(2));
    /// assert_eq!(error.to_string(), "line 2: move 4, \"f6\": that slot is taken");
    /// ```
    pub fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut earlier = Vec::new();
        let mut notes = Notes::default();
        let (last, _warnings) =
            reader::read(bytes, Some(&mut notes), &mut |game| earlier.push(game))?;
        Ok(Self {
            series: Series::from_games(earlier, last),
            notes,
        })
    }

    /// The record of one game, finished or not. It is doubles if a partner's seat starts.
    ///
    /// # Errors
    ///
    /// Says why the first illegal move cannot be played.
    ///
    /// ```
    /// use connections::{Record, Seat};
    ///
    /// let record = Record::from_moves(Seat::White, ["f6".parse()?, "e5".parse()?])?;
    /// assert!(record.to_string().ends_with("[First \"White\"]\n\n1. f6 e5\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_moves(
        first: Seat,
        moves: impl IntoIterator<Item = Slot>,
    ) -> Result<Self, IllegalMove> {
        let mut terms = Terms::default();
        if first.is_partner() {
            terms.seating.mode = Mode::Doubles;
        }
        let mut series = Series::new(terms, first);
        for slot in moves {
            series.play(slot)?;
        }
        Ok(Self::new(series))
    }

    /// Names the player in a seat of the last game. As in a file, naming a partner's seat makes it
    /// doubles. Control characters are dropped, and a blank name is none.
    ///
    /// ```
    /// use connections::{Record, Seat};
    ///
    /// let record = Record::from_moves(Seat::Red, [])?.with_name(Seat::White2, "Di");
    /// let game = record.games().next().unwrap();
    /// assert_eq!(game.name(Seat::White2), Some("Di"));
    /// assert!(game.is_doubles());
    /// # Ok::<(), connections::rules::IllegalMove>(())
    /// ```
    #[must_use]
    pub fn with_name(mut self, seat: Seat, name: &str) -> Self {
        let seating = self.series.seating_mut();
        seating[seat].name = Name::new(name);
        if seat.is_partner() {
            seating.mode = Mode::Doubles;
        }
        self
    }

    /// The games, of which there is at least one.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.series.games()
    }

    /// Hands over each game in turn and keeps none, so that memory does not grow with their number.
    /// Returns the warnings: what is wrong, but does not keep the record from being read.
    pub(crate) fn scan(
        bytes: &[u8],
        mut visit: impl FnMut(Game),
    ) -> Result<Vec<ReadError>, ReadError> {
        let (last, warnings) = reader::read(bytes, None, &mut visit)?;
        visit(last);
        Ok(warnings.into_iter().map(ReadError::from).collect())
    }

    pub(crate) fn new(series: Series) -> Self {
        Self {
            series,
            notes: Notes::default(),
        }
    }

    /// The value of a tag that is only text, and means nothing to the game.
    pub(crate) fn tag(&self, name: &str) -> Option<Cow<'_, str>> {
        self.notes.tag(name).map(|(_, value)| value)
    }

    /// Each game after the first that has such a tag: its index, and the value.
    pub(crate) fn later_tags(&self, name: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
        let later = 1..self.series.number();
        later.filter_map(move |game| Some((game, self.notes.tag_of(game, name)?.1)))
    }

    pub(crate) fn set_tag(&mut self, name: &str, value: &str) {
        self.notes.set_tag(name, value);
    }

    /// Whether anything but these tags is written beside the games.
    pub(crate) fn has_notes_besides(&self, tags: &[&str]) -> bool {
        let present = tags.iter().filter(|name| self.tag(name).is_some());
        self.notes.len() > present.count()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writer::write(f, &self.series, &self.notes)
    }
}

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::parse(text.as_bytes())
    }
}

#[cfg(test)]
mod tests;
