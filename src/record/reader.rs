//! From text to games: each line is unwrapped, then classified, then read as what it is.

use super::{
    Cause,
    chars::{is_blank, is_separator},
    columns::Columns,
    error::Mistake,
    games::Games,
    lexer::{Braces, Token, close_braces, tokens},
    line_reader::{self, UnclosedComment},
    notes::Notes,
    prose::{after_heading, before_comment, is_prose, play_in},
    starter,
    unwrap::{lines, unwrap},
    word,
};
use crate::series::{Game, Seating};

enum LineKind<'a> {
    /// Tags, moves and comments.
    Tokens,
    /// The heading of a table.
    Columns(Columns),
    /// Such as `Game 2`, with any tokens that follow it.
    Heading(&'a str),
    Prose,
}

struct Reader<'a> {
    games: Games<'a>,
    /// The heading of the table being read.
    columns: Option<Columns>,
    /// A line of prose may contain something like a move, or stand below moves. If tags follow it,
    /// it was a title. If anything else follows, this mistake is reported.
    unless_tags_follow: Option<Mistake>,
    /// The mistake to report for the first line of prose, if the record turns out to hold no game.
    unless_a_game_follows: Option<Mistake>,
    comment: Option<UnclosedComment>,
}

/// Returns the last game and any warnings, after giving the games before it to `on_game`.
pub(super) fn read<'a>(
    text: &'a str,
    notes: Option<&'a mut Notes>,
    on_game: &'a mut dyn FnMut(Game),
) -> Result<(Game, Vec<Mistake>), Mistake> {
    let mut reader = Reader {
        games: Games::new(text, notes, on_game),
        columns: None,
        unless_tags_follow: None,
        unless_a_game_follows: None,
        comment: None,
    };
    let mut below = text;
    for (line, line_end) in lines(text) {
        reader.games.line += 1;
        below = &below[line.len() + line_end.len()..];
        reader.read_line(line, below)?;
        if let Some(comment) = &mut reader.comment {
            comment.text.push_str(line_end);
        }
    }
    reader.finish()
}

impl Reader<'_> {
    fn read_line(&mut self, line: &str, below: &str) -> Result<(), Mistake> {
        if let Some(comment) = self.comment.take() {
            return self.continue_comment(comment, line);
        }
        let is_at_the_top = self.games.is_empty() && self.unless_a_game_follows.is_none();
        if is_at_the_top && is_title_of_a_save(line, below) {
            self.games.note(line);
            return Ok(());
        }
        self.classify_and_read(&unwrap(line))
    }

    fn finish(mut self) -> Result<(Game, Vec<Mistake>), Mistake> {
        if let Some(comment) = &self.comment {
            return Err(comment.mistake());
        }
        self.refuse_doubtful_prose()?;
        // A title with nothing under it is more likely a mistake than an empty game.
        if self.games.is_empty()
            && let Some(mistake) = self.unless_a_game_follows
        {
            return Err(mistake);
        }
        let warnings = std::mem::take(&mut self.games.warnings);
        Ok((self.games.into_last()?, warnings))
    }

    fn continue_comment(
        &mut self,
        mut comment: UnclosedComment,
        line: &str,
    ) -> Result<(), Mistake> {
        match close_braces(line, comment.depth) {
            Braces::ClosedAt(end) => {
                comment.text.push_str(&line[..end]);
                self.games.note(&comment.text);
                self.classify_and_read(&line[end..])
            }
            Braces::StillOpen(depth) => {
                comment.text.push_str(line);
                comment.depth = depth;
                self.comment = Some(comment);
                Ok(())
            }
        }
    }

    fn classify_and_read(&mut self, line: &str) -> Result<(), Mistake> {
        match self.classify(line) {
            LineKind::Tokens => self.read_tokens(line),
            LineKind::Columns(columns) => {
                self.refuse_doubtful_prose()?;
                self.games.announce_next();
                self.columns = Some(columns);
                Ok(())
            }
            LineKind::Heading(rest) => self.read_heading(line, rest),
            LineKind::Prose => self.read_prose(line, line),
        }
    }

    fn classify<'l>(&self, line: &'l str) -> LineKind<'l> {
        // Most lines are settled by their first token, which keeps the slow guessing below rare.
        let Some((token, source)) = first_after_move_numbers(line) else {
            return LineKind::Tokens;
        };
        match token {
            Token::Word if word::is_play(source) => LineKind::Tokens,
            Token::Word | Token::Number(_) => self.classify_words(line),
            Token::Comment if source.starts_with('#') => self.classify_hash_comment(line),
            _ => LineKind::Tokens,
        }
    }

    /// Outside saved files, `#` may also begin a Markdown heading, or name a column.
    fn classify_hash_comment<'l>(&self, line: &'l str) -> LineKind<'l> {
        let is_a_save = self.games.header.format.is_some();
        if is_a_save {
            return LineKind::Tokens;
        }
        if let Some(rest) = after_heading(line)
            && rest.is_empty()
        {
            return LineKind::Heading(rest);
        }
        match table_heading(line, &self.games.seating()) {
            Some(columns) => LineKind::Columns(columns),
            None => LineKind::Tokens,
        }
    }

    /// For a line that begins with a word that is not a move.
    fn classify_words<'l>(&self, line: &'l str) -> LineKind<'l> {
        if let Some(rest) = after_heading(line) {
            return LineKind::Heading(rest);
        }
        let seating = self.games.seating();
        if let Some(columns) = table_heading(line, &seating) {
            return LineKind::Columns(columns);
        }
        let has_play = play_in(line).is_some();
        let is_in_a_table = self.columns.is_some();
        if has_play && is_in_a_table {
            return LineKind::Tokens;
        }
        if !has_play && starter::speaks_of_starting(line) {
            return LineKind::Prose;
        }
        if line_reader::is_understood(line, &seating) || !is_prose(line) {
            LineKind::Tokens
        } else {
            LineKind::Prose
        }
    }

    /// `rest` is the part of the line after the heading itself.
    fn read_heading(&mut self, line: &str, rest: &str) -> Result<(), Mistake> {
        self.games.announce_next();
        let game_begins_here = rest.starts_with('[')
            || (line_reader::is_understood(rest, &self.games.seating()) && play_in(rest).is_some());
        if !game_begins_here {
            return self.read_prose(line, rest);
        }
        let heading = &line[..line.len() - rest.len()];
        self.keep_as_note(heading);
        self.read_tokens(rest)
    }

    fn read_tokens(&mut self, line: &str) -> Result<(), Mistake> {
        let columns = match line.trim_start_matches(is_separator).as_bytes().first() {
            None => return Ok(()),
            Some(b'#' | b'{') => None,
            Some(b'[') => {
                self.unless_tags_follow = None;
                // Tags below a table's moves end that table.
                if self.games.open().is_some() {
                    self.columns = None;
                }
                None
            }
            Some(_) => {
                self.refuse_doubtful_prose()?;
                self.columns.as_ref()
            }
        };
        self.comment = match columns {
            Some(columns) => line_reader::read_row(&mut self.games, line, columns)?,
            None => line_reader::read(&mut self.games, line)?,
        };
        Ok(())
    }

    /// `text` is the part of the line that is not a heading.
    fn read_prose(&mut self, line: &str, text: &str) -> Result<(), Mistake> {
        let first_word = line
            .split(is_separator)
            .find(|word| !word.is_empty())
            .unwrap_or(line);
        let stray_prose = self.games.mistake(first_word, Cause::Prose);
        let text = before_comment(text);
        let game_above = self.games.open();
        if let Some(play) = play_in(text) {
            let mistake = self.games.mistake(play, Cause::PlayInProse);
            // The game above could go on with this move, so not even tags below make it a title.
            if game_above.is_some_and(|game| game.ending().is_none()) {
                return Err(mistake);
            }
            self.unless_tags_follow.get_or_insert(mistake);
        } else if game_above.is_some() {
            self.unless_tags_follow
                .get_or_insert_with(|| stray_prose.clone());
        }
        self.unless_a_game_follows.get_or_insert(stray_prose);
        self.games.announce_next();
        self.keep_as_note(line);
        self.games.header.add_prose(text, self.games.line, line)
    }

    /// Call this on finding that what follows some prose is not a tag.
    fn refuse_doubtful_prose(&mut self) -> Result<(), Mistake> {
        match self.unless_tags_follow.take() {
            Some(mistake) => Err(mistake),
            None => Ok(()),
        }
    }

    /// Older versions read a title only at the very top, so any other becomes a `#` comment.
    fn keep_as_note(&mut self, line: &str) {
        let line = line.trim_matches(is_blank);
        let is_first_title = self.games.is_blank() && is_prose(line);
        if is_first_title || line.starts_with('#') {
            self.games.note(line);
        } else {
            self.games.note(&format!("# {line}"));
        }
    }
}

fn first_after_move_numbers(line: &str) -> Option<(Token<'_>, &str)> {
    tokens(line).find(|(token, _)| !matches!(token, Token::Number(number) if number.is_small()))
}

/// A line that holds a move, or says who starts, is no heading even if it names both sides.
fn table_heading(line: &str, seating: &Seating) -> Option<Columns> {
    let columns = Columns::parse(line, seating)?;
    if play_in(line).is_some() || starter::speaks_of_starting(line) {
        return None;
    }
    Some(columns)
}

/// Whatever the title of a saved file says, it meant nothing when the file was saved.
fn is_title_of_a_save(line: &str, below: &str) -> bool {
    if line.starts_with(['#', '{', '[']) || !is_prose(line) {
        return false;
    }
    let mut rest = below.trim_start_matches(is_separator);
    while let Some(length) = leading_comment_length(rest) {
        rest = rest[length..].trim_start_matches(is_separator);
    }
    rest.starts_with("[Format \"")
}

fn leading_comment_length(text: &str) -> Option<usize> {
    match text.as_bytes().first()? {
        b'#' => text.find(['\n', '\r']),
        b'{' => match close_braces(text, 0) {
            Braces::ClosedAt(end) => Some(end),
            Braces::StillOpen(_) => None,
        },
        _ => None,
    }
}
