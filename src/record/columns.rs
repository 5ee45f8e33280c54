//! A table's heading, which says whose moves each column holds.

use super::{
    chars::words,
    lexer::{Token, tokens},
    unwrap::lines,
    who::Mention,
    word,
};
use crate::{rules::Colour, series::Seating};

const DELIMITERS: [char; 5] = ['|', '│', '\t', ';', ','];
/// What a heading may hold besides the players, if its layout does not show that it is one.
const OTHER_HEADINGS: &[&str] = &[
    "move", "moves", "turn", "no", "n", "nr", "nº", "number", "round", "coup", "coups", "tour",
    "numero", "1", "2",
];
const MOST_COLUMNS: usize = 32;
/// How far below a heading its first row is looked for.
const MOST_LINES_TO_A_ROW: usize = 16;

pub(super) struct Columns {
    /// `None` if only spaces divide the columns.
    pub delimiter: Option<char>,
    /// `None` for a column of numbers or notes.
    colours: Vec<Option<Colour>>,
}

impl Columns {
    /// A line is a heading if both sides have a column in it, and the first moves below it fit those
    /// columns. Otherwise it is a title, such as `White won, Red lost`.
    pub fn parse(line: &str, below: &str, seating: &Seating) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().find(|&c| line.contains(c));
        let mut cells: Vec<&str> = match delimiter {
            Some(delimiter) => line.split(delimiter).take(MOST_COLUMNS).collect(),
            None => line.split_whitespace().take(MOST_COLUMNS).collect(),
        };
        let colour_of = |cell: &&str| take_colour(&mut words(cell), seating);
        let mut colours: Vec<_> = cells.iter().map(colour_of).collect();
        if !Colour::ALL
            .iter()
            .all(|&side| colours.contains(&Some(side)))
        {
            return None;
        }
        if delimiter.is_some() {
            cells.retain(|cell| colour_of(cell).is_some());
        } else {
            // `White (Bo)` names one column twice.
            colours.retain(Option::is_some);
            colours.dedup();
        }
        let columns = Self { delimiter, colours };
        let row = first_row(below)?;
        let is_punctuated = line.contains(", ") || line.contains("; ");
        let is_a_sheet =
            !is_punctuated && delimiter.is_some_and(|delimiter| row.contains(delimiter));
        let is_a_heading = is_a_sheet
            || cells
                .iter()
                .all(|cell| is_only_a_heading(cell, line, seating));
        (is_a_heading && plays_in(row) <= columns.sides().count()).then_some(columns)
    }

    /// The colours of a row's moves, from the left.
    pub fn sides(&self) -> impl Iterator<Item = Colour> {
        self.colours.iter().flatten().copied()
    }

    /// Whose moves a column holds, if anyone's.
    pub fn colour_of(&self, column: usize) -> Option<Colour> {
        *self.colours.get(column)?
    }

    /// How many columns of moves stand to the left of this one.
    pub fn sides_before(&self, column: usize) -> usize {
        self.colours.iter().take(column).flatten().count()
    }
}

/// The first line that has a move, or an empty one if the table has none. There is no table if
/// the `First` tag comes before it, as it does below the titles that a save keeps.
pub(super) fn first_row(below: &str) -> Option<&str> {
    for line in lines(below).take(MOST_LINES_TO_A_ROW) {
        if line.starts_with("[First \"") {
            return None;
        }
        if plays_in(line) > 0 {
            return Some(line);
        }
    }
    Some("")
}

fn plays_in(line: &str) -> usize {
    let is_play =
        |(token, source): &(Token, &str)| matches!(token, Token::Word) && word::is_play(source);
    tokens(line).filter(is_play).take(MOST_COLUMNS + 1).count()
}

/// Whether a cell has no word that is out of place in a heading.
fn is_only_a_heading(cell: &str, line: &str, seating: &Seating) -> bool {
    let mut other_words = words(cell);
    take_colour(&mut other_words, seating);
    // In `White (Bo)` or `Bo (White)`, one word explains the other, so any name will do.
    let is_explained = cell.contains('(') || line.contains(&format!("{cell} ("));
    let is_known = |word: &String| OTHER_HEADINGS.contains(&word.as_str());
    !cell.contains(':') && (is_explained || other_words.iter().all(is_known))
}

/// Takes the names and colours out of a cell's words, and gives their side if they agree on one.
fn take_colour(words: &mut Vec<String>, seating: &Seating) -> Option<Colour> {
    let named = Mention::take_from(words, seating);
    Mention::agreed(&named).map(Mention::colour)
}
