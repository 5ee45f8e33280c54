//! From bytes to games: each line is unwrapped, and read as tokens, a heading or a title.

use super::{
    Cause, ReadError, SIZE_LIMIT,
    chars::{is_blank, is_separator},
    columns::{Columns, first_row},
    error::Mistake,
    games::Games,
    lexer::{Braces, Token, close_braces, tokens},
    line_reader::{self, UnclosedComment},
    naming::Teams,
    notes::{Notes, Place},
    prose::{after_heading, before_comment, is_prose, play_in},
    results,
    unwrap::{after_line_end, lines, split_line, unwrap},
    word::{self, Word},
};
use crate::series::Game;

const RICH_TEXT: &str = r"{\rtf";
const FORMAT_TAG: &str = "[Format \"";

struct Reader<'a> {
    games: Games<'a>,
    /// The heading of the table being read.
    columns: Option<Columns>,
    /// What is still to be read, from the end of this line.
    below: &'a str,
    /// A line of prose may contain something like a move, or interrupt a game. If tags follow it,
    /// it was a title. If anything else follows, this mistake is reported.
    unless_tags_follow: Option<Mistake>,
    /// The mistake to report for the first line of prose, if the record turns out to hold no game.
    unless_a_game_follows: Option<Mistake>,
}

/// Returns the last game and any warnings, after giving the games before it to `on_game`.
pub(super) fn read(
    bytes: &[u8],
    notes: Option<&mut Notes>,
    on_game: &mut dyn FnMut(Game),
) -> Result<(Game, Vec<Mistake>), ReadError> {
    if bytes.len() > SIZE_LIMIT {
        return Err(ReadError::TOO_LARGE);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        return Err(blame_line_with(char::REPLACEMENT_CHARACTER, &text));
    }
    if is_rich_text(&text) {
        return Err(Mistake::new(1, None, RICH_TEXT, Cause::RichText).into());
    }
    let reader = Reader {
        games: Games::new(&text, notes, on_game),
        columns: None,
        below: &text,
        unless_tags_follow: None,
        unless_a_game_follows: None,
    };
    match reader.read_all() {
        // UTF-16 with no BOM passes for UTF-8 that is full of zeros.
        Err(_) if text.contains('\0') => Err(blame_line_with('\0', &text)),
        result => Ok(result?),
    }
}

fn blame_line_with(bad: char, text: &str) -> ReadError {
    let index = lines(text).position(|line| line.contains(bad)).unwrap_or(0);
    let line = lines(text).nth(index).unwrap_or(text).replace('\0', "");
    Mistake::new(index + 1, None, &line, Cause::NotUnicode).into()
}

/// A save may begin with rich text that it has kept as a comment. Its own tags follow that.
fn is_rich_text(text: &str) -> bool {
    let is_format_tag = |line: &str| line.starts_with(FORMAT_TAG) && line.ends_with(']');
    text.starts_with(RICH_TEXT) && !text.lines().any(is_format_tag)
}

impl Reader<'_> {
    fn read_all(mut self) -> Result<(Game, Vec<Mistake>), Mistake> {
        self.read_lines()
            .map_err(|mistake| self.games.root_of(mistake))?;
        match self.unless_a_game_follows {
            // A title with nothing under it is more likely a mistake than an empty game.
            Some(mistake) if self.games.is_empty() => Err(mistake),
            _ => self.games.into_last(),
        }
    }

    fn read_lines(&mut self) -> Result<(), Mistake> {
        while !self.below.is_empty() {
            let (line, below) = split_line(self.below);
            self.below = below;
            self.read_line(line)?;
            // After a comment of several lines, the rest of its last line is still to be read.
            if let Some(below) = after_line_end(self.below) {
                self.below = below;
                self.games.line += 1;
            }
        }
        self.refuse_doubtful_prose()
    }

    fn read_line(&mut self, written: &str) -> Result<(), Mistake> {
        let is_at_the_top = self.games.is_empty() && self.unless_a_game_follows.is_none();
        if is_at_the_top && is_title_of_a_save(written, self.below) {
            self.games.note(written);
            return Ok(());
        }
        let line = &*unwrap(written);
        // Outside saved files, `#` may also begin a Markdown heading, or name a column.
        let is_typed = self.games.header.format.is_none();
        // Most lines are settled by their first token, which keeps the slow tests below rare.
        let Some((token, source)) = first_after_move_numbers(line) else {
            return self.read_tokens(line);
        };
        let is_a_comment = matches!(token, Token::Comment) && is_typed && source.starts_with('#');
        let may_be_prose =
            matches!(token, Token::Word | Token::Number(_)) && !word::is_play(source);
        if !is_a_comment && !may_be_prose {
            return self.read_tokens(line);
        }
        if let Some(rest) = after_heading(line)
            && (rest.is_empty() || !is_a_comment)
        {
            self.read_heading(line, rest)
        } else if let Some(columns) = self.table_heading(line) {
            self.games.announce_next();
            self.games.header.teams.update(Teams::named_in(line));
            self.columns = Some(columns);
            self.refuse_doubtful_prose()
        } else if is_a_comment || self.belongs_to_the_moves(line) {
            self.read_tokens(line)
        } else {
            self.read_prose(line, line)
        }
    }

    fn table_heading(&self, line: &str) -> Option<Columns> {
        if play_in(line).is_some() {
            return None;
        }
        Columns::parse(line, self.below, &self.games.seating())
    }

    /// For a line that begins with a word that is not a move.
    fn belongs_to_the_moves(&self, line: &str) -> bool {
        let fits = match play_in(before_comment(line)) {
            Some(_) => self.columns.is_some() || self.is_understood(line),
            None => has_only_fillers(line),
        };
        fits || !is_prose(line)
    }

    fn is_understood(&self, text: &str) -> bool {
        line_reader::is_understood(text, &self.games.seating())
    }

    /// `rest` is the part of the line after the heading itself.
    fn read_heading(&mut self, line: &str, rest: &str) -> Result<(), Mistake> {
        self.games.announce_next();
        let game_begins_here =
            rest.starts_with('[') || (self.is_understood(rest) && play_in(rest).is_some());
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
        match line_reader::read(&mut self.games, line, columns)? {
            Some(comment) => self.read_rest_of(&comment),
            None => Ok(()),
        }
    }

    fn read_rest_of(&mut self, comment: &UnclosedComment) -> Result<(), Mistake> {
        let Braces::ClosedAt(end) = close_braces(self.below, comment.depth) else {
            return Err(self.games.mistake_in_line(comment.text, Cause::OpenComment));
        };
        let (rest, below) = self.below.split_at(end);
        self.games.note(&[comment.text, rest].concat());
        self.games.line += lines(rest).count() - 1;
        self.below = below;
        Ok(())
    }

    /// `text` is the part of the line that is not a heading.
    fn read_prose(&mut self, line: &str, text: &str) -> Result<(), Mistake> {
        let first_word = tokens(line).next().map_or(line, |(_, source)| source);
        let stray_prose = self.games.mistake(first_word, Cause::Prose);
        let text = before_comment(text);
        let game_goes_on = self.games.goes_on();
        if let Some(play) = play_in(text) {
            // As in `Ana plays d6`, which would be a move if Ana were a player.
            let mistake = match text.strip_prefix(first_word) {
                Some(rest) if self.is_understood(rest) => {
                    self.games.mistake(first_word, Cause::UnknownName)
                }
                _ => self.games.mistake(play, Cause::PlayInProse),
            };
            // The game above could go on with this move, so not even tags below make it a title.
            if game_goes_on {
                return Err(mistake);
            }
            self.unless_tags_follow.get_or_insert(mistake);
        } else if text.trim_end().ends_with(':') && self.is_understood(text) {
            // `White:` may be meant for the move on the next line.
            let mistake = self.games.mistake(first_word, Cause::LoneLabel);
            self.unless_tags_follow.get_or_insert(mistake);
        } else if self.read_result(text) && game_goes_on {
            let mistake = self.games.mistake(text, results::why_too_early(text));
            self.unless_tags_follow.get_or_insert(mistake);
        } else if game_goes_on {
            self.unless_tags_follow.get_or_insert(stray_prose.clone());
        }
        self.read_names(text);
        self.unless_a_game_follows.get_or_insert(stray_prose);
        self.games.interrupt();
        self.keep_as_note(line);
        let title = before_comment(line);
        self.games.header.add_title(text, self.games.line, title)
    }

    /// Takes in a line such as `Bo won`, and says whether it was one.
    fn read_result(&mut self, text: &str) -> bool {
        // A save keeps a game's titles just below the moves of the game before.
        let is_kept_by_a_save =
            self.games.header.format.is_some() && first_row(self.below).is_none();
        !is_kept_by_a_save && self.games.result_in_words(text)
    }

    /// Once both colours have names, those head a game, as tags do.
    fn read_names(&mut self, text: &str) {
        let teams = Teams::named_in(text);
        let header = &mut self.games.header;
        if !teams.are_both_named() {
            header.add_pairing(text, self.games.line);
        }
        header.teams.update(teams);
        if header.teams.are_both_named() {
            self.games.announce_next();
            self.unless_tags_follow
                .take_if(|mistake| mistake.cause == Cause::Prose);
        }
    }

    /// Call this on finding that what follows some prose is not a tag.
    fn refuse_doubtful_prose(&mut self) -> Result<(), Mistake> {
        self.unless_tags_follow.take().map_or(Ok(()), Err)
    }

    /// A title that holds what could be a move is safe from being played only as a comment.
    fn keep_as_note(&mut self, line: &str) {
        let line = line.trim_matches(is_blank);
        let mark = play_in(line).map_or("", |_| "# ");
        self.games
            .note_at(Place::AboveTags, &format!("{mark}{line}"));
    }
}

fn first_after_move_numbers(line: &str) -> Option<(Token<'_>, &str)> {
    tokens(line).find(|(token, _)| !matches!(token, Token::Number(number) if number.is_small()))
}

/// Such as `Moves: none.` or `1-0`. A colour with no move after it is only a word.
fn has_only_fillers(line: &str) -> bool {
    tokens(line).all(|(token, source)| match token {
        Token::Word => !matches!(Word::parse(source), None | Some(Word::Label(_))),
        Token::Number(number) => number.is_small(),
        _ => true,
    })
}

/// Whatever the title of a saved file says, it meant nothing when the file was saved.
fn is_title_of_a_save(line: &str, below: &str) -> bool {
    if line.starts_with(['#', '{', '[']) || !is_prose(line) {
        return false;
    }
    let next = tokens(below).find(|(token, _)| !matches!(token, Token::Comment));
    next.is_some_and(|(_, source)| source.starts_with(FORMAT_TAG))
}
