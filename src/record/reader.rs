//! From text to games: each line is unwrapped, then classified, then read as what it is.

use super::{
    Cause,
    chars::{is_blank, is_separator},
    columns::Columns,
    error::Mistake,
    games::Games,
    lexer::{Token, close_braces, tokens},
    notes::Notes,
    prose::{after_heading, is_prose, play_in},
    row::{self, Unclosed},
    starter,
    unwrap::{lines, unwrap},
    word::Word,
};
use crate::series::Game;

/// What a line is.
enum Line<'a> {
    /// Tags, moves and comments.
    Tokens,
    Columns(Columns),
    /// Such as `Game 2`, with any tokens that follow it.
    Heading(&'a str),
    Prose,
}

struct Reader<'a> {
    games: Games<'a>,
    columns: Option<Columns>,
    /// Prose that is a title if tags come next, and else this mistake.
    doubt: Option<Mistake>,
    /// The mistake that the first title is, if no game follows it.
    first_title: Option<Mistake>,
    /// A comment that has gone past the line on which it began, with that line.
    comment: Option<(String, usize, usize)>,
}

/// Returns the last game, after handing over those before it.
pub(super) fn read<'a>(
    text: &'a str,
    notes: Option<&'a mut Notes>,
    earlier: &'a mut dyn FnMut(Game),
) -> Result<Game, Mistake> {
    let games = Games::new(text, notes, earlier);
    let (mut reader, mut rest) = (
        Reader {
            games,
            columns: None,
            doubt: None,
            first_title: None,
            comment: None,
        },
        text,
    );
    for (line, whole) in lines(text) {
        reader.games.line += 1;
        rest = &rest[whole.len()..];
        reader.line(line, rest)?;
        if let Some((comment, ..)) = &mut reader.comment {
            comment.push_str(&whole[line.len()..]);
        }
    }
    if let Some((text, _, line)) = reader.comment {
        return Err(Mistake::new(
            line,
            None,
            text.lines().next().unwrap_or_default(),
            Cause::OpenComment,
        ));
    }
    // A title with nothing under it is more likely a mistake than an empty game.
    let stray = reader
        .doubt
        .or(reader.first_title.filter(|_| reader.games.is_empty()));
    stray.map_or_else(|| reader.games.last(), Err)
}

impl Reader<'_> {
    /// `rest` is the text below the line.
    fn line(&mut self, line: &str, rest: &str) -> Result<(), Mistake> {
        if let Some((mut comment, depth, began)) = self.comment.take() {
            let end = close_braces(line, depth);
            comment.push_str(&line[..end.unwrap_or(line.len())]);
            return match end {
                Ok(end) => {
                    self.games.note(&comment);
                    self.classify_and_read(&line[end..])
                }
                Err(depth) => {
                    self.comment = Some((comment, depth, began));
                    Ok(())
                }
            };
        }
        if self.games.is_empty() && self.first_title.is_none() && is_title_of_a_save(line, rest) {
            self.games.note(line);
            return Ok(());
        }
        self.classify_and_read(&unwrap(line))
    }

    fn classify_and_read(&mut self, line: &str) -> Result<(), Mistake> {
        match self.classify(line) {
            Line::Tokens => self.tokens(line)?,
            Line::Columns(columns) => {
                self.doubt.take().map_or(Ok(()), Err)?;
                self.games.announce_next();
                self.columns = Some(columns);
            }
            Line::Heading(rest) => {
                self.games.announce_next();
                if rest.starts_with('[')
                    || row::is_understood(rest, &self.games.seating()) && play_in(rest).is_some()
                {
                    self.keep(&line[..line.len() - rest.len()]);
                    self.tokens(rest)?;
                } else {
                    self.prose(line, rest)?;
                }
            }
            Line::Prose => self.prose(line, line)?,
        }
        Ok(())
    }

    fn classify<'l>(&self, line: &'l str) -> Line<'l> {
        let is_comment = match tokens(line)
            .find(|(token, _)| !matches!(token, Token::Number(it) if it.value < 100))
        {
            Some((Token::Word, word)) if Word::parse(word).is_some_and(Word::is_play) => {
                return Line::Tokens;
            }
            Some((Token::Word | Token::Number(_), _)) => false,
            // Outside saved files, `#` may also begin a Markdown heading, or name a column.
            Some((Token::Comment, text))
                if text.starts_with('#') && self.games.header.format.is_none() =>
            {
                true
            }
            _ => return Line::Tokens,
        };
        let (seating, has_play) = (self.games.seating(), play_in(line).is_some());
        let columns =
            Columns::parse(line, &seating).filter(|_| !has_play && !starter::may_name_one(line));
        match (after_heading(line), columns) {
            (Some(rest), _) if !is_comment || rest.is_empty() => Line::Heading(rest),
            (_, Some(columns)) => Line::Columns(columns),
            _ if is_comment || self.columns.is_some() && has_play => Line::Tokens,
            _ if !has_play && starter::may_name_one(line) => Line::Prose,
            _ if row::is_understood(line, &seating) || !is_prose(line) => Line::Tokens,
            _ => Line::Prose,
        }
    }

    fn tokens(&mut self, line: &str) -> Result<(), Mistake> {
        let mut columns = self.columns.as_ref();
        match line.trim_start_matches(is_separator).as_bytes().first() {
            None => return Ok(()),
            Some(b'#' | b'{') => columns = None,
            Some(b'[') => {
                self.doubt = None;
                // A table's heading above a header is not about its game.
                self.columns.take_if(|_| self.games.open().is_some());
                columns = None;
            }
            Some(_) => self.doubt.take().map_or(Ok(()), Err)?,
        }
        let line = if columns.is_some() {
            line
        } else {
            row::without_name(line)
        };
        let unclosed: Unclosed = row::read(&mut self.games, line, columns)?;
        self.comment = unclosed.map(|(text, depth)| (text, depth, self.games.line));
        Ok(())
    }

    /// `said` is the part of the line that is not a heading.
    fn prose(&mut self, line: &str, said: &str) -> Result<(), Mistake> {
        let first_word = line
            .split(is_separator)
            .find(|it| !it.is_empty())
            .unwrap_or(line);
        let stray = self.games.mistake(first_word, Cause::Prose);
        let said = said.split(['#', '{']).next().unwrap_or(said);
        let play = play_in(said).map(|word| self.games.mistake(word, Cause::PlayInProse));
        match self.games.open() {
            // Below a game that could go on, not even a header makes a title of what could be a move.
            Some(game) if game.ending().is_none() && play.is_some() => {
                return play.map_or(Ok(()), Err);
            }
            Some(_) => self.doubt = self.doubt.take().or(play).or(Some(stray.clone())),
            None => self.doubt = self.doubt.take().or(play),
        }
        self.first_title.get_or_insert(stray);
        self.games.announce_next();
        self.keep(line);
        self.games.header.consider(said, self.games.line, line)
    }

    /// Only the first title is kept bare, since that is all that every version reads.
    fn keep(&mut self, line: &str) {
        let line = line.trim_matches(is_blank);
        if (self.games.has_no_notes() && is_prose(line)) || line.starts_with('#') {
            self.games.note(line);
        } else {
            self.games.note(&format!("# {line}"));
        }
    }
}

/// Whatever the title of a saved file says, it meant nothing when the file was saved.
fn is_title_of_a_save(line: &str, below: &str) -> bool {
    if line.starts_with(['#', '{', '[']) || !is_prose(line) {
        return false;
    }
    let mut rest = below.trim_start_matches(is_separator);
    while let Some(end) = match rest.as_bytes().first() {
        Some(b'#') => rest.find(['\n', '\r']),
        Some(b'{') => close_braces(rest, 0).ok(),
        _ => None,
    } {
        rest = rest[end..].trim_start_matches(is_separator);
    }
    rest.starts_with("[Format \"")
}
