//! Putting games together from their tags and moves, and telling where each begins. Every move goes
//! through the same `play` as a move at the board.

use super::{
    Cause, Format, GAME_LIMIT,
    bracket::Bracket,
    error::Mistake,
    guests,
    header::Header,
    notes::{Notes, Part, Place},
    numbering::{Number, Numbering},
    tag::Parsed,
    word::{self, Word},
};
use crate::{
    rules::{Colour, Slot},
    series::{Game, Seating},
};

pub(super) struct Games<'a> {
    /// The line being read.
    pub line: usize,
    /// Where to keep notes, if the whole record is wanted.
    notes: Option<&'a mut Notes>,
    earlier: &'a mut dyn FnMut(Game),
    finished: usize,
    pub header: Header<'a>,
    /// The game whose moves are being read, once its tags have ended.
    game: Option<Game>,
    starter_is_stated: bool,
    numbering: Numbering,
    /// A bare number that no move has followed yet.
    loose_number: Option<Mistake>,
    /// Set once a heading or an unknown tag follows the moves. That begins a game only if more
    /// follows, and is otherwise a footer.
    next_is_announced: bool,
}

impl<'a> Games<'a> {
    pub fn new(
        text: &'a str,
        notes: Option<&'a mut Notes>,
        earlier: &'a mut dyn FnMut(Game),
    ) -> Self {
        Self {
            line: 0,
            notes,
            earlier,
            finished: 0,
            header: Header::new(text),
            game: None,
            starter_is_stated: false,
            numbering: Numbering::new(),
            loose_number: None,
            next_is_announced: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.finished == 0 && self.game.is_none() && self.header.is_empty()
    }

    pub fn has_no_notes(&self) -> bool {
        self.is_empty() && self.notes.as_ref().is_none_or(|notes| notes.is_empty())
    }

    /// The game whose moves may go on.
    pub fn open(&self) -> Option<&Game> {
        self.game.as_ref().filter(|_| !self.next_is_announced)
    }

    pub fn seating(&self) -> Seating {
        self.game.as_ref().map_or_else(
            || self.header.seating(),
            |game| game.terms().seating.clone(),
        )
    }

    /// A mistake at the place of the next move.
    pub fn mistake(&self, word: &str, cause: Cause) -> Mistake {
        Mistake::new(
            self.line,
            Some(self.open().map_or(0, |game| game.moves().len()) + 1),
            word,
            cause,
        )
    }

    pub fn announce_next(&mut self) {
        self.next_is_announced = self.game.is_some();
    }

    pub fn note(&mut self, text: &str) {
        let place = match self.open().map(|game| game.moves().len()) {
            None if self.header.is_empty() => Place::AboveTags,
            None | Some(0) => Place::BelowTags,
            Some(moves) => Place::on_move(moves - 1, Part::Comment),
        };
        self.note_at(place, text);
    }

    /// Keeps text as a comment in braces, which no version takes for a tag or a move.
    pub fn remark(&mut self, text: &str) {
        self.note(&format!("{{{}}}", text.replace('{', "(").replace('}', ")")));
    }

    fn note_at(&mut self, place: Place, text: &str) {
        let game = self.finished + usize::from(self.next_is_announced);
        self.notes
            .iter_mut()
            .for_each(|notes| notes.add(game, place, text));
    }

    /// Takes in a tag, or `None` for other text in square brackets.
    pub fn bracket(&mut self, tag: Option<&Parsed>, source: &str) -> Result<(), Mistake> {
        let kind = match tag {
            Some(tag) if self.game.is_none() && self.header.ignores(tag.name) => {
                self.note_at(Place::BelowTags, source);
                return Ok(());
            }
            _ => Bracket::of(tag, source, self.open().is_some())
                .map_err(|cause| Mistake::new(self.line, None, source, cause))?,
        };
        match (kind, tag) {
            (Bracket::Known(known), Some(tag)) => {
                if self.game.is_some() || self.header.has(known) {
                    self.finish()?;
                }
                return self.header.add(known, &tag.value, self.line, source);
            }
            (Bracket::Header, _) => {
                self.announce_next();
                self.note_at(Place::BelowTags, source);
            }
            (Bracket::Result, _) => {
                self.note_at(Place::BelowTags, source);
                self.announce_next();
            }
            _ => self.remark(source),
        }
        let text = tag.map_or(source.into(), |it| {
            format!("{}: {}", split_at_capitals(it.name), it.value)
        });
        self.header.consider(&text, self.line, source)
    }

    pub fn number(&mut self, number: Number, source: &str) -> Result<(), Mistake> {
        if number.value == 1 && self.game()?.ending().is_some() {
            self.finish()?;
        }
        self.loose_number.take().map_or(Ok(()), Err)?;
        let played = self.game()?.moves().len();
        if !self.numbering.accept(number, played) {
            return Err(self.mistake(
                source,
                if number.bare {
                    Cause::NotAMove
                } else {
                    Cause::WrongNumber
                },
            ));
        }
        self.loose_number = number.bare.then(|| self.mistake(source, Cause::NotAMove));
        if number.ellipsis {
            self.ellipsis(source)
        } else {
            Ok(())
        }
    }

    /// The next move is the second of a pair. If no move has come yet, it is White's.
    pub fn ellipsis(&mut self, source: &str) -> Result<(), Mistake> {
        let played = self.game()?.moves().len();
        if played == 0 {
            self.skip_to(1)?;
            return self.give_turn_to(Colour::White, source);
        }
        let is_second = (played + self.numbering.skipped) % 2 == 1;
        if is_second {
            Ok(())
        } else {
            Err(self.mistake(source, Cause::WrongNumber))
        }
    }

    /// The first move has so many empty places before it.
    pub fn skip_to(&mut self, place: usize) -> Result<(), Mistake> {
        if self.game()?.moves().is_empty() {
            self.numbering.skipped = place;
        }
        Ok(())
    }

    /// Believes that it is this colour's turn if nothing says otherwise, and else refuses.
    pub fn give_turn_to(&mut self, colour: Colour, source: &str) -> Result<(), Mistake> {
        self.game()?;
        let is_open = !std::mem::replace(&mut self.starter_is_stated, true);
        let game = self.game()?;
        match game.position().mover() {
            mover if mover == colour || game.ending().is_some() => Ok(()),
            _ if is_open && game.moves().is_empty() => {
                game.pass_the_start();
                Ok(())
            }
            mover => Err(self.mistake(source, Cause::OutOfTurn(mover))),
        }
    }

    /// Takes in a move, a forfeit or a result.
    pub fn play(&mut self, word: Word, source: &str) -> Result<(), Mistake> {
        let game = self.game()?;
        let turn = game.moves().len();
        apply(game, word).map_err(|cause| self.mistake(source, cause))?;
        self.loose_number = None;
        if let Word::Move(..) = word {
            self.note_at(Place::on_move(turn, Part::Mark), word::mark(source));
        }
        Ok(())
    }

    /// An empty row of a table needs no move after its number.
    pub fn excuse_number(&mut self) {
        self.loose_number = None;
    }

    fn game(&mut self) -> Result<&mut Game, Mistake> {
        if self.next_is_announced {
            self.finish()?;
        }
        match self.game {
            Some(ref mut game) => Ok(game),
            None => {
                let game;
                (game, self.starter_is_stated) = self.header.begin()?;
                Ok(self.game.insert(game))
            }
        }
    }

    fn take(&mut self) -> Result<Game, Mistake> {
        self.loose_number.take().map_or(Ok(()), Err)?;
        self.game
            .take()
            .map_or_else(|| Ok(self.header.begin()?.0), Ok)
    }

    fn finish(&mut self) -> Result<(), Mistake> {
        let game = self.take()?;
        self.header.before = Some((game.shared_terms(), game.first()));
        (self.finished, self.numbering, self.next_is_announced) =
            (self.finished + 1, Numbering::new(), false);
        if self.notes.is_some() && self.finished == GAME_LIMIT {
            return Err(Mistake::new(
                self.line,
                None,
                &format!("Game {}", GAME_LIMIT + 1),
                Cause::TooManyGames,
            ));
        }
        (self.earlier)(game);
        Ok(())
    }

    pub fn last(mut self) -> Result<Game, Mistake> {
        let mut game = self.take()?;
        if self.header.format < Some(Format::Three) {
            guests::migrate_rests(&mut game);
        }
        self.header.no_claims(&game.terms().seating)?;
        self.notes
            .iter_mut()
            .for_each(|notes| notes.end_with(self.finished, &game));
        Ok(game)
    }
}

/// `FirstPlayer` becomes `First Player`.
fn split_at_capitals(name: &str) -> String {
    let before = std::iter::once(' ').chain(name.chars());
    name.chars()
        .zip(before)
        .flat_map(|(c, before)| {
            (c.is_uppercase() && before.is_lowercase())
                .then_some(' ')
                .into_iter()
                .chain([c])
        })
        .collect()
}

fn apply(game: &mut Game, word: Word) -> Result<(), Cause> {
    match word {
        Word::Move(cell, direction) => {
            let slot = Slot::try_from(cell).map_err(Cause::Illegal)?;
            let mover = game.position().mover();
            let misdirected = direction.is_some_and(|it| it != slot.direction(mover));
            if misdirected && game.position().joins(slot).is_ok() {
                return Err(Cause::WrongDirection(mover));
            }
            game.play(slot).map_err(Cause::Illegal)
        }
        Word::Forfeit(how) => game.forfeit(how).map_err(Cause::Illegal),
        _ => game.ending().map(drop).ok_or(Cause::EarlyResult),
    }
}
