//! Reading the tokens of one line, with whatever says whose moves they are.

use super::{
    Cause,
    chars::words,
    columns::Columns,
    error::Mistake,
    games::Games,
    lexer::{Token, tokens},
    prose::play_in,
    results,
    who::Mention,
    word::Word,
};
use crate::{rules::Colour, series::Seating};

/// A comment in braces that goes on past its line.
pub(super) struct UnclosedComment<'l> {
    pub text: &'l str,
    /// How many braces are still open.
    pub depth: usize,
}

type LineEnd<'l> = Result<Option<UnclosedComment<'l>>, Mistake>;

/// Below a table's heading, a line is read cell by cell if it has the heading's delimiter.
pub(super) fn read<'l>(games: &mut Games, line: &'l str, columns: Option<&Columns>) -> LineEnd<'l> {
    let mut reader = LineReader {
        games,
        label: None,
        unused_label: None,
        sides: columns.into_iter().flat_map(Columns::sides).collect(),
        place: 0,
        squares_to_skip: 0,
    };
    let Some(columns) = columns else {
        return reader.read(without_name(line));
    };
    match columns.delimiter {
        Some(delimiter) if line.contains(delimiter) => {
            reader.read_cells(line, delimiter, columns)?;
            Ok(None)
        }
        _ => reader.read(line),
    }
}

/// Whether a line holds nothing but words that can stand among moves.
pub(super) fn is_understood(line: &str, seating: &Seating) -> bool {
    tokens(without_name(line)).all(|(token, source)| match token {
        Token::Word => Word::parse(source).is_some() || name_as_label(source, seating).is_some(),
        _ => true,
    })
}

/// Plain mode begins a move with `Ana (Red) plays:`, where the colour says all that the name does.
fn without_name(line: &str) -> &str {
    let (name, rest) = line.split_at(line.find('(').unwrap_or(0));
    let is_only_a_name = name.starts_with(char::is_alphabetic) && !name.contains(['[', '{', '#']);
    if !is_only_a_name || play_in(name).is_some() {
        return line;
    }
    let mut words = words(rest).into_iter().map(|word| Word::parse(&word));
    match (words.next(), words.next()) {
        (Some(Some(Word::Label(_))), Some(Some(_))) => rest,
        _ => line,
    }
}

/// A player's name says whose moves follow, unless two players share a name.
fn name_as_label(source: &str, seating: &Seating) -> Option<Word> {
    let mut other_words = words(source);
    let who = Mention::agreed(&Mention::take_from(&mut other_words, seating))?;
    if !other_words.is_empty() || seating.name_given_twice().is_some() {
        return None;
    }
    Some(Word::Label(who.colour()))
}

/// Whether an unknown word is more likely a mistyped move, a name or a remark.
fn why_unknown(word: &str) -> Cause {
    match word.chars().filter(|c| c.is_alphabetic()).count() {
        _ if word.contains(char::is_numeric) => Cause::NotAMove,
        1.. if word.ends_with(':') => Cause::UnknownName,
        3.. => Cause::Prose,
        _ => Cause::NotAMove,
    }
}

struct LineReader<'r, 'a> {
    games: &'r mut Games<'a>,
    /// Whose moves these are, from a label or a column.
    label: Option<Colour>,
    /// The mistake to report if no move follows the last label.
    unused_label: Option<Mistake>,
    /// The colours of a table's columns of moves. Empty outside a table.
    sides: Vec<Colour>,
    /// How many moves and empty cells stand before the next move in this line.
    place: usize,
    /// The squares still to come after `joins`, which are not moves.
    squares_to_skip: usize,
}

impl LineReader<'_, '_> {
    fn read_cells(
        &mut self,
        line: &str,
        delimiter: char,
        columns: &Columns,
    ) -> Result<(), Mistake> {
        // A sheet may number rows that were never played.
        if !line.contains(char::is_alphabetic) {
            return Ok(());
        }
        let (cells, comment) = line.split_at(line.find("# ").unwrap_or(line.len()));
        let is_number = |&(column, cell): &(usize, &str)| {
            columns.colour_of(column).is_none() && !cell.contains(char::is_alphabetic)
        };
        // The row's number is read first, whichever column it is in.
        let cells = cells.split(delimiter).enumerate();
        let others = cells.clone().filter(|cell| !is_number(cell));
        for (column, cell) in cells.filter(is_number).chain(others) {
            self.read_cell(cell, column, columns)?;
        }
        self.games.note(comment);
        self.games.allow_number_without_move();
        Ok(())
    }

    fn read_cell(&mut self, cell: &str, column: usize, columns: &Columns) -> Result<(), Mistake> {
        let colour = columns.colour_of(column);
        // A spreadsheet's error, such as #REF!, is no comment.
        if colour.is_some() && cell.trim_start().starts_with('#') {
            return Err(self.games.mistake(cell, Cause::NotAMove));
        }
        let is_a_remark =
            colour.is_none() && cell.contains(char::is_alphabetic) && play_in(cell).is_none();
        if is_a_remark {
            self.games.remark(cell.trim());
            return Ok(());
        }
        self.place = columns.sides_before(column);
        self.label = colour;
        match self.read(cell)? {
            Some(comment) => Err(self.games.mistake_in_line(comment.text, Cause::OpenComment)),
            None => Ok(()),
        }
    }

    fn read<'l>(&mut self, text: &'l str) -> LineEnd<'l> {
        let mut unclosed = None;
        let has_only_brackets =
            !tokens(text).any(|(token, _)| matches!(token, Token::Word | Token::Number(_)));
        for (token, source) in tokens(text) {
            match token {
                Token::Comment => self.games.note(source),
                Token::OpenComment(depth) => {
                    unclosed = Some(UnclosedComment {
                        text: source,
                        depth,
                    });
                }
                Token::Tag(tag) => self.games.bracket(Some(&tag), source, has_only_brackets)?,
                Token::Remark => self.games.bracket(None, source, has_only_brackets)?,
                Token::BrokenTag => {
                    return Err(self.games.mistake_in_line(source, Cause::BrokenTag));
                }
                Token::Number(number) => {
                    if number.ellipsis {
                        self.place += 1;
                    }
                    self.games.number(number, source)?;
                }
                Token::Word => self.read_word(source)?,
            }
        }
        self.unused_label.take().map_or(Ok(unclosed), Err)
    }

    fn read_word(&mut self, source: &str) -> Result<(), Mistake> {
        let word = Word::parse(source).or_else(|| name_as_label(source, &self.games.seating()));
        let Some(word) = word else {
            let is_an_early_result = self.games.goes_on() && results::is_a_word_for_one(source);
            let cause = if is_an_early_result {
                Cause::EarlyResult
            } else {
                why_unknown(source)
            };
            return Err(self.games.mistake(source, cause));
        };
        match word {
            Word::Move(cell, _) if self.squares_to_skip > 0 && cell.square().is_some() => {
                self.squares_to_skip -= 1;
            }
            Word::Move(..) => self.play(word, self.colour_of_column(), source)?,
            // A resignation may be written in either side's column.
            Word::Forfeit(_) => self.play(word, None, source)?,
            Word::Result(_) => self.games.play(word, source)?,
            Word::Label(colour) => self.set_label(colour, source)?,
            Word::Ellipsis if self.sides.is_empty() => self.games.ellipsis(source)?,
            Word::Ellipsis | Word::Dash => {
                self.place += 1;
                self.games.allow_number_without_move();
            }
            Word::Joins => self.squares_to_skip = 2,
            Word::Filler => {}
        }
        Ok(())
    }

    /// In a table, the colour of the column that the next move stands in.
    fn colour_of_column(&self) -> Option<Colour> {
        if self.sides.is_empty() {
            return None;
        }
        Some(self.sides[self.place % self.sides.len()])
    }

    fn play(&mut self, word: Word, column: Option<Colour>, source: &str) -> Result<(), Mistake> {
        if let Some(colour) = self.label.or(column) {
            self.games.give_turn_to(colour, source)?;
        }
        if column.is_some() {
            self.games.skip_empty_places(self.place)?;
        }
        self.unused_label = None;
        self.place += 1;
        self.squares_to_skip = 0;
        self.games.play(word, source)
    }

    /// Two labels with no move between them must agree, as in `Ana (Red)`.
    fn set_label(&mut self, colour: Colour, source: &str) -> Result<(), Mistake> {
        if self.label != Some(colour)
            && let Some(mistake) = self.unused_label.take()
        {
            return Err(mistake);
        }
        self.unused_label = Some(self.games.mistake(source, Cause::LoneLabel));
        self.label = Some(colour);
        Ok(())
    }
}
