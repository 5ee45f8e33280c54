//! A table's heading, which says whose moves each column holds.

use super::{chars::words, who::Who};
use crate::{rules::Colour, series::Seating};

const DELIMITERS: [char; 5] = ['|', '│', '\t', ';', ','];
/// What a heading with only spaces between its columns may hold, besides the players.
const OTHER_HEADINGS: &[&str] = &[
    "move", "moves", "turn", "no", "n", "nr", "nº", "number", "round", "coup", "coups", "tour",
    "numero", "1", "2",
];
const MOST_COLUMNS: usize = 32;

#[derive(Clone)]
pub(super) struct Columns {
    /// `None` if only spaces divide the columns.
    pub delimiter: Option<char>,
    /// `None` for a column of numbers or notes.
    colours: Vec<Option<Colour>>,
}

impl Columns {
    /// A line is a heading if both sides have a column in it.
    pub fn parse(line: &str, seating: &Seating) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().find(|&c| line.contains(c));
        let colours = match delimiter {
            Some(delimiter) => delimited_colours(line, delimiter, seating),
            None => spaced_colours(line, seating)?,
        };
        for colour in Colour::ALL {
            if !colours.contains(&Some(colour)) {
                return None;
            }
        }
        Some(Self { delimiter, colours })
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

fn delimited_colours(line: &str, delimiter: char, seating: &Seating) -> Vec<Option<Colour>> {
    line.split(delimiter)
        .take(MOST_COLUMNS)
        .map(|cell| take_colour(&mut words(cell), seating))
        .collect()
}

/// Gives `None` if any word is out of place in a heading, since the line is then a title.
fn spaced_colours(line: &str, seating: &Seating) -> Option<Vec<Option<Colour>>> {
    let mut colours = Vec::new();
    for cell in line.split_whitespace().take(MOST_COLUMNS) {
        let mut other_words = words(cell);
        let colour = take_colour(&mut other_words, seating);
        // In `White (Bo)` or `Bo (White)`, one word explains the other, so any name will do.
        let is_explained = cell.starts_with('(') || line.contains(&format!("{cell} ("));
        let is_known = other_words
            .iter()
            .all(|word| OTHER_HEADINGS.contains(&word.as_str()));
        if !is_explained && !is_known {
            return None;
        }
        if colour.is_some() {
            colours.push(colour);
        }
    }
    // `White (Bo)` names one column twice.
    colours.dedup();
    Some(colours)
}

/// Takes the names and colours out of a cell's words, and gives their side if they agree on one.
fn take_colour(words: &mut Vec<String>, seating: &Seating) -> Option<Colour> {
    let named = Who::take_from(words, seating);
    Who::agreed(&named).map(Who::colour)
}
