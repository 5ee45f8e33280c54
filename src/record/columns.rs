//! A table's heading, which says whose moves each column holds.

use super::{chars::words, starter::Who};
use crate::{rules::Colour, series::Seating};

const DELIMITERS: [char; 5] = ['|', '│', '\t', ';', ','];
/// What a heading with only spaces between its columns may hold, besides the players.
const OTHER_HEADINGS: &str = "move moves turn no n nr nº number round coup coups tour numero 1 2";

#[derive(Clone)]
pub(super) struct Columns {
    pub delimiter: Option<char>,
    /// `None` for a column of numbers or notes.
    pub colours: Vec<Option<Colour>>,
}

impl Columns {
    const MOST: usize = 32;

    /// A line is a heading if both sides have a column in it.
    pub fn parse(line: &str, seating: &Seating) -> Option<Self> {
        let columns = match DELIMITERS.into_iter().find(|&it| line.contains(it)) {
            Some(delimiter) => {
                let colour =
                    |cell| Who::agreed(&Who::take_from(&mut words(cell), seating)).map(Who::colour);
                Self {
                    delimiter: Some(delimiter),
                    colours: line.split(delimiter).take(Self::MOST).map(colour).collect(),
                }
            }
            None => {
                let mut colours = Vec::new();
                // A word in brackets, as in `White (Bo)`, says more of the one before it.
                for cell in line.split_whitespace().take(Self::MOST) {
                    let mut said = words(cell);
                    let named = Who::agreed(&Who::take_from(&mut said, seating)).map(Who::colour);
                    let is_labelled = cell.starts_with('(') || line.contains(&format!("{cell} ("));
                    if !is_labelled
                        && !said
                            .iter()
                            .all(|it| OTHER_HEADINGS.split(' ').any(|known| known == it))
                    {
                        return None;
                    }
                    colours.extend(named.map(Some));
                }
                colours.dedup();
                Self {
                    delimiter: None,
                    colours,
                }
            }
        };
        Colour::ALL
            .iter()
            .all(|&it| columns.colours.contains(&Some(it)))
            .then_some(columns)
    }

    /// The colours of a row's moves, from the left.
    pub fn sides(&self) -> impl Iterator<Item = Colour> + Clone {
        self.colours.iter().flatten().copied()
    }
}
