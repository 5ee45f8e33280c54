//! Reading the tokens of one line, with whatever says whose moves they are.

use super::{
    Cause,
    chars::words,
    columns::Columns,
    error::Mistake,
    games::Games,
    lexer::{Token, tokens},
    prose::play_in,
    starter::Who,
    word::Word,
};
use crate::{rules::Colour, series::Seating};

/// A comment that goes on past its line: its text so far, and the braces still open.
pub(super) type Unclosed = Option<(String, usize)>;

/// Reads a line, cell by cell if it is a row of a table.
pub(super) fn read(
    games: &mut Games,
    line: &str,
    columns: Option<&Columns>,
) -> Result<Unclosed, Mistake> {
    let mut row = Row {
        games,
        label: None,
        unused_label: None,
        sides: Vec::new(),
        place: 0,
        squares: 0,
    };
    let Some(columns) = columns else {
        return row.read(line);
    };
    row.sides = columns.sides().collect();
    let Some(delimiter) = columns.delimiter.filter(|&it| line.contains(it)) else {
        return row.read(line);
    };
    // A sheet may number rows that were never played.
    if !line.contains(char::is_alphabetic) {
        return Ok(None);
    }
    let (line, comment) = line.split_at(line.find("# ").unwrap_or(line.len()));
    let cells = || {
        line.split(delimiter)
            .enumerate()
            .map(|(index, cell)| (index, cell, columns.colours.get(index).copied().flatten()))
    };
    // The row's number is read first, whichever column it is in.
    let is_number =
        |it: &(_, &str, Option<_>)| it.2.is_none() && !it.1.contains(char::is_alphabetic);
    for (index, cell, colour) in cells()
        .filter(is_number)
        .chain(cells().filter(|it| !is_number(it)))
    {
        // A spreadsheet's error, such as #REF!, is no comment.
        if colour.is_some() && cell.trim_start().starts_with('#') {
            return Err(row.games.mistake(cell, Cause::NotAMove));
        }
        if colour.is_none() && cell.contains(char::is_alphabetic) && play_in(cell).is_none() {
            row.games.remark(cell.trim());
            continue;
        }
        row.place = columns.colours.iter().take(index).flatten().count();
        row.label = colour;
        if let Some((text, _)) = row.read(cell)? {
            return Err(Mistake::new(
                row.games.line,
                None,
                &text,
                Cause::OpenComment,
            ));
        }
    }
    row.games.note(comment);
    row.games.excuse_number();
    Ok(None)
}

/// Whether a line holds moves, and nothing but words that can stand among them.
pub(super) fn is_understood(line: &str, seating: &Seating) -> bool {
    let (mut matters, line) = (false, without_name(line));
    let all_known = tokens(line).all(|(token, source)| {
        let word = matches!(token, Token::Word).then(|| meaning(source, || seating.clone()));
        matters |= matches!(
            word,
            Some(Some(Word::Move(..) | Word::Forfeit(_) | Word::Label(_)))
        );
        !matches!(word, Some(None))
    });
    all_known && matters
}

/// Plain mode begins a move with `Ana (Red) plays:`, where the colour says all that the name does.
pub(super) fn without_name(line: &str) -> &str {
    let label = line.find('(').filter(|&at| {
        let rest: Vec<_> = words(&line[at..])
            .iter()
            .take(2)
            .map(|it| Word::parse(it))
            .collect();
        matches!(rest[..], [Some(Word::Label(_)), Some(_)])
            && play_in(&line[..at]).is_none()
            && !line[..at].contains(['[', '{', '#'])
    });
    label
        .filter(|_| line.starts_with(char::is_alphabetic))
        .map_or(line, |at| &line[at..])
}

/// A player's name is a label too.
fn meaning(source: &str, seating: impl FnOnce() -> Seating) -> Option<Word> {
    Word::parse(source).or_else(|| {
        let (mut said, seating) = (words(source), seating());
        let who = Who::agreed(&Who::take_from(&mut said, &seating)).filter(|_| said.is_empty())?;
        let is_shared = seating.name_given_twice().is_some();
        (!is_shared).then(|| Word::Label(who.colour()))
    })
}

struct Row<'r, 'a> {
    games: &'r mut Games<'a>,
    /// Whose moves these are, from a label or a column.
    label: Option<Colour>,
    /// The mistake that it will be if no move follows the last label.
    unused_label: Option<Mistake>,
    /// The colours of a table's columns, and which of them comes next.
    sides: Vec<Colour>,
    place: usize,
    /// The squares still to come after `joins`.
    squares: usize,
}

impl Row<'_, '_> {
    fn read(&mut self, text: &str) -> Result<Unclosed, Mistake> {
        let mut unclosed = None;
        for (token, source) in tokens(text) {
            match token {
                Token::Comment => self.games.note(source),
                Token::OpenComment(depth) => unclosed = Some((source.into(), depth)),
                Token::Tag(tag) => self.games.bracket(Some(&tag), source)?,
                Token::Remark => self.games.bracket(None, source)?,
                Token::BrokenTag => {
                    return Err(Mistake::new(
                        self.games.line,
                        None,
                        source,
                        Cause::BrokenTag,
                    ));
                }
                Token::Number(number) => {
                    self.place += usize::from(number.ellipsis);
                    self.games.number(number, source)?;
                }
                Token::Word => self.word(source)?,
            }
        }
        self.unused_label.take().map_or(Ok(unclosed), Err)
    }

    fn word(&mut self, source: &str) -> Result<(), Mistake> {
        let Some(word) = meaning(source, || self.games.seating()) else {
            let is_a_word = source.chars().filter(|c| c.is_alphabetic()).count() > 2
                && !source.contains(char::is_numeric);
            return Err(self.games.mistake(
                source,
                if is_a_word {
                    Cause::Prose
                } else {
                    Cause::NotAMove
                },
            ));
        };
        match word {
            Word::Move(cell, _) if self.squares > 0 && cell.square().is_some() => self.squares -= 1,
            Word::Move(..) | Word::Forfeit(_) => {
                let column = self
                    .sides
                    .get(self.place % self.sides.len().max(1))
                    .copied()
                    .filter(|_| !matches!(word, Word::Forfeit(_)));
                if let Some(colour) = self.label.or(column) {
                    self.games.give_turn_to(colour, source)?;
                }
                if column.is_some() {
                    self.games.skip_to(self.place)?;
                }
                (self.unused_label, self.place, self.squares) = (None, self.place + 1, 0);
                self.games.play(word, source)?;
            }
            Word::Result => self.games.play(word, source)?,
            Word::Label(colour) => {
                let earlier = self
                    .unused_label
                    .replace(self.games.mistake(source, Cause::LoneLabel));
                earlier
                    .filter(|_| self.label != Some(colour))
                    .map_or(Ok(()), Err)?;
                self.label = Some(colour);
            }
            Word::Ellipsis if self.sides.is_empty() => self.games.ellipsis(source)?,
            Word::Ellipsis | Word::Dash => {
                self.place += 1;
                self.games.excuse_number();
            }
            Word::Joins => self.squares = 2,
            Word::Filler => {}
        }
        Ok(())
    }
}
