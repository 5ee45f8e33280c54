//! Records: the text of saved, shared and typed games. `docs/records.md` describes the format.

mod decode;
mod error;
mod header;
mod lexer;
mod numbering;
mod reader;
mod tag;
mod title;
mod writer;

pub use error::ReadError;
pub(crate) use error::{Cause, Mistake};
use reader::Reader;
pub(crate) use tag::Tag;

use crate::series::{Game, Series};

/// The newest format that this program reads, and the one that it writes.
pub(crate) const FORMAT: u32 = 1;

/// The largest record, in bytes.
pub(crate) const SIZE_LIMIT: usize = 16 << 20;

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
    /// In file order.
    notes: Vec<Note>,
}

/// Text that means nothing to the game, kept as it was written.
#[derive(Clone, Debug, PartialEq)]
struct Note {
    game: usize,
    place: Place,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    AboveTags,
    BelowTags,
    AfterMoves(usize),
}

impl Record {
    /// Reads a record in any of the encodings and styles that people write.
    ///
    /// # Errors
    ///
    /// Names the line, the word and the cause of the first mistake.
    pub fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        let (mut earlier, mut notes) = (Vec::new(), Vec::new());
        let text = decode::decode(bytes)?;
        let last = Reader::new(&text, Some(&mut notes)).read(|game| earlier.push(game))?;
        Ok(Self { series: Series::from_games(earlier, last), notes })
    }

    /// The games, of which there is at least one.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.series.games()
    }

    /// Hands over each game in turn and keeps none, so that memory does not grow with their number.
    pub(crate) fn scan(bytes: &[u8], mut visit: impl FnMut(Game)) -> Result<(), ReadError> {
        Reader::new(&decode::decode(bytes)?, None).read(&mut visit).map(visit)
    }

    pub(crate) fn new(series: Series) -> Self {
        Self { series, notes: Vec::new() }
    }

    /// Stamps a new record with the day on which it began.
    pub(crate) fn set_date(&mut self, date: &str) {
        let text = tag::write(tag::DATE, date);
        self.notes.insert(0, Note { game: 0, place: Place::BelowTags, text });
    }

    pub(crate) fn date(&self) -> Option<String> {
        self.notes.iter().find_map(|note| {
            let (name, value, _) = tag::parse(&note.text)?;
            name.eq_ignore_ascii_case(tag::DATE).then(|| value.into_owned())
        })
    }

    /// Whether someone has written more than the date beside the games.
    pub(crate) fn is_annotated(&self) -> bool {
        self.notes.len() > usize::from(self.date().is_some())
    }
}

#[cfg(test)]
mod tests;
