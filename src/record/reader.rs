//! From tokens to games. Every move goes through the same `play` as a move at the board.

use super::{
    Cause, ReadError,
    chars::{first_line, is_separator},
    error::Fault,
    header::Header,
    lexer::{Lexer, Token},
    notes::{Notes, Part, Place},
    numbering::Numbering,
    title::is_title,
    word::{self, Word},
};
use crate::{rules::Slot, series::Game};

pub(super) struct Reader<'a> {
    text: &'a str,
    /// Where to keep notes, if they are wanted.
    notes: Option<&'a mut Notes>,
    finished: usize,
    header: Header<'a>,
    /// The game whose moves are being read, once its tags have ended.
    game: Option<Game>,
    numbering: Numbering,
    /// A bare number that no move has followed yet.
    loose_number: Option<&'a str>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, notes: Option<&'a mut Notes>) -> Self {
        let (header, numbering) = (Header::default(), Numbering::new());
        Self { text, notes, finished: 0, header, game: None, numbering, loose_number: None }
    }

    /// Returns the last game, after handing over those before it.
    pub fn read(mut self, mut earlier: impl FnMut(Game)) -> Result<Game, ReadError> {
        self.games(&mut earlier).map_err(|fault| fault.locate(self.text))
    }

    fn games(&mut self, earlier: &mut impl FnMut(Game)) -> Result<Game, Fault<'a>> {
        let mut lexer = Lexer { rest: self.text };
        let title = self.preamble(&mut lexer)?;
        while let Some((token, source)) = lexer.next()? {
            match token {
                Token::Comment => self.note(source),
                Token::Tag(name, value) => {
                    if self.game.is_some() || self.header.has(name) {
                        earlier(self.finish()?);
                    }
                    if !self.header.add(name, &value, source)? {
                        self.note(source);
                    }
                }
                Token::Number(number) => {
                    if number.value == 1 && self.game()?.ending().is_some() {
                        earlier(self.finish()?);
                    }
                    self.no_loose_number()?;
                    let played = self.game()?.moves().len();
                    if !self.numbering.accept(number, played) {
                        let cause = if number.bare { Cause::NotAMove } else { Cause::WrongNumber };
                        return Err(Fault::in_moves(self.game()?, source, cause));
                    }
                    self.loose_number = number.bare.then_some(source);
                }
                Token::Word => {
                    self.loose_number = None;
                    let game = self.game()?;
                    let turn = game.moves().len();
                    apply(game, source).map_err(|cause| Fault::in_moves(game, source, cause))?;
                    if let (true, Some(notes)) = (game.moves().len() > turn, &mut self.notes) {
                        notes.add(self.finished, Place::Move(turn, Part::Mark), word::mark(source));
                    }
                }
            }
        }
        match title {
            // A title with nothing under it is more likely a mistake than an empty game.
            Some(title) if self.finished == 0 && self.game.is_none() && self.header.is_empty() => {
                let word = title.split(is_separator).next().unwrap_or(title);
                Err(Fault::in_moves(self.game()?, word, Cause::NotAMove))
            }
            _ => self.finish(),
        }
    }

    /// Reads the comments at the top, and the title if one follows them.
    fn preamble(&mut self, lexer: &mut Lexer<'a>) -> Result<Option<&'a str>, Fault<'a>> {
        loop {
            lexer.rest = lexer.rest.trim_start_matches(is_separator);
            if !lexer.rest.starts_with(['#', '{']) {
                break;
            }
            if let Some((_, comment)) = lexer.next()? {
                self.note(comment);
            }
        }
        let line = first_line(lexer.rest);
        if line.starts_with('[') || !is_title(line) {
            return Ok(None);
        }
        lexer.rest = &lexer.rest[line.len()..];
        self.note(line);
        Ok(Some(line))
    }

    fn game(&mut self) -> Result<&mut Game, Fault<'a>> {
        match self.game {
            Some(ref mut game) => Ok(game),
            None => Ok(self.game.insert(self.header.begin()?)),
        }
    }

    fn finish(&mut self) -> Result<Game, Fault<'a>> {
        self.no_loose_number()?;
        self.finished += 1;
        self.numbering = Numbering::new();
        self.game.take().map_or_else(|| self.header.begin(), Ok)
    }

    fn no_loose_number(&mut self) -> Result<(), Fault<'a>> {
        match self.loose_number {
            Some(number) => Err(Fault::in_moves(self.game()?, number, Cause::NotAMove)),
            None => Ok(()),
        }
    }

    fn note(&mut self, text: &str) {
        let place = match self.game.as_ref().map_or(0, |game| game.moves().len()) {
            0 if self.game.is_none() && self.header.is_empty() => Place::AboveTags,
            0 => Place::BelowTags,
            moves => Place::Move(moves - 1, Part::Comment),
        };
        if let Some(notes) = &mut self.notes {
            notes.add(self.finished, place, text);
        }
    }
}

fn apply(game: &mut Game, word: &str) -> Result<(), Cause> {
    match Word::parse(word) {
        Some(Word::Move(cell, direction)) => {
            let slot = Slot::try_from(cell).map_err(Cause::Illegal)?;
            let mover = game.position().mover();
            let misdirected = direction.is_some_and(|it| it != slot.direction(mover));
            if misdirected && game.position().joins(slot).is_ok() {
                return Err(Cause::WrongDirection(mover));
            }
            game.play(slot).map_err(Cause::Illegal)
        }
        Some(Word::Forfeit(how)) => game.forfeit(how).map_err(Cause::Illegal),
        Some(Word::Result) if game.ending().is_some() => Ok(()),
        Some(Word::Ornament) => Ok(()),
        Some(Word::Result) | None => Err(Cause::NotAMove),
    }
}
