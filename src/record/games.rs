//! Putting games together from their tags and moves, and telling where each begins. Every move goes
//! through the same `play` as a move at the board.

use super::{
    Cause, Format, GAME_LIMIT, Tag,
    bracket::Bracket,
    error::Mistake,
    guests,
    header::{Header, PreviousGame},
    notes::{Notes, Part, Place},
    numbering::{Number, Numbering},
    tag::RawTag,
    word::{self, Word},
};
use crate::{
    rules::{Colour, Slot},
    series::{Ending, Game, Seating},
};

/// Any more would only bury the first, and fill the memory.
const MOST_WARNINGS: usize = 100;

pub(super) struct Games<'a> {
    /// The line being read.
    pub line: usize,
    /// Where to keep notes, if the whole record is wanted.
    notes: Option<&'a mut Notes>,
    /// Is given each game but the last.
    on_game: &'a mut dyn FnMut(Game),
    /// How many games have been handed over.
    finished: usize,
    pub header: Header<'a>,
    /// The game whose moves are being read, once its tags have ended.
    game: Option<Game>,
    starter_is_stated: bool,
    numbering: Numbering,
    /// The mistake to report if no move follows the last bare number, which may be a mistyped move.
    loose_number: Option<Mistake>,
    /// Set once a heading or an unknown tag follows the moves. That begins a game only if more
    /// follows, and is otherwise a footer.
    next_is_announced: bool,
    pub warnings: Vec<Mistake>,
}

impl<'a> Games<'a> {
    pub fn new(
        text: &'a str,
        notes: Option<&'a mut Notes>,
        on_game: &'a mut dyn FnMut(Game),
    ) -> Self {
        Self {
            line: 0,
            notes,
            on_game,
            finished: 0,
            header: Header::new(text),
            game: None,
            starter_is_stated: false,
            numbering: Numbering::new(),
            loose_number: None,
            next_is_announced: false,
            warnings: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.finished == 0 && self.game.is_none() && self.header.is_empty()
    }

    /// Whether nothing at all has been kept yet, not even a note.
    pub fn is_blank(&self) -> bool {
        self.is_empty() && self.notes.as_ref().is_none_or(|notes| notes.is_empty())
    }

    /// The game whose moves may go on.
    pub fn open(&self) -> Option<&Game> {
        if self.next_is_announced {
            return None;
        }
        self.game.as_ref()
    }

    pub fn seating(&self) -> Seating {
        match &self.game {
            Some(game) => game.terms().seating.clone(),
            None => self.header.seating(),
        }
    }

    /// A mistake at the place of the next move.
    pub fn mistake(&self, word: &str, cause: Cause) -> Mistake {
        let played = self.open().map_or(0, |game| game.moves().len());
        Mistake::new(self.line, Some(played + 1), word, cause)
    }

    /// A mistake that belongs to no move.
    pub fn mistake_in_line(&self, text: &str, cause: Cause) -> Mistake {
        Mistake::new(self.line, None, text, cause)
    }

    /// Any more moves will belong to a new game.
    pub fn announce_next(&mut self) {
        self.next_is_announced = self.game.is_some();
    }

    /// Keeps text as it is, at the place that the reading has reached.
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
        if let Some(notes) = &mut self.notes {
            notes.add(game, place, text);
        }
    }

    /// Takes in a tag, or `None` for other text in square brackets.
    pub fn bracket(&mut self, tag: Option<&RawTag>, source: &str) -> Result<(), Mistake> {
        if let Some(tag) = tag
            && self.game.is_none()
            && self.header.ignores(tag.name)
        {
            self.note_at(Place::BelowTags, source);
            return Ok(());
        }
        let after_moves = self.open().is_some();
        let kind = Bracket::of(tag, source, after_moves)
            .map_err(|cause| self.mistake_in_line(source, cause))?;
        match (kind, tag) {
            (Bracket::Known(known), Some(tag)) => return self.known_tag(known, &tag.value, source),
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
        let as_prose = match tag {
            Some(tag) => format!("{}: {}", split_at_capitals(tag.name), tag.value),
            None => source.into(),
        };
        self.header.add_prose(&as_prose, self.line, source)
    }

    /// After moves, or for a second time in one header, a known tag begins the next game.
    fn known_tag(&mut self, tag: Tag, value: &str, source: &str) -> Result<(), Mistake> {
        if self.game.is_some() || self.header.has(tag) {
            self.finish()?;
        }
        self.header.add(tag, value, self.line, source)
    }

    pub fn number(&mut self, number: Number, source: &str) -> Result<(), Mistake> {
        if number.value == 1 && self.game()?.ending().is_some() {
            self.finish()?;
        }
        self.refuse_loose_number()?;
        let played = self.game()?.moves().len();
        if !self.numbering.accept(number, played) {
            let cause = if number.bare {
                Cause::NotAMove
            } else {
                Cause::WrongNumber
            };
            return Err(self.mistake(source, cause));
        }
        if number.bare {
            self.loose_number = Some(self.mistake(source, Cause::NotAMove));
        }
        if number.ellipsis {
            self.ellipsis(source)?;
        }
        Ok(())
    }

    /// The next move is the second of a pair. If no move has come yet, it is White's.
    pub fn ellipsis(&mut self, source: &str) -> Result<(), Mistake> {
        let played = self.game()?.moves().len();
        if played == 0 {
            self.skip_empty_places(1)?;
            return self.give_turn_to(Colour::White, source);
        }
        let is_second = (played + self.numbering.skipped) % 2 == 1;
        if !is_second {
            return Err(self.mistake(source, Cause::WrongNumber));
        }
        Ok(())
    }

    /// Has the numbering count so many empty places before the first move. Does nothing after it.
    pub fn skip_empty_places(&mut self, count: usize) -> Result<(), Mistake> {
        if self.game()?.moves().is_empty() {
            self.numbering.skipped = count;
        }
        Ok(())
    }

    /// The text says that this colour moves next. That chooses the starter if nothing else has, and
    /// otherwise must agree with the game.
    pub fn give_turn_to(&mut self, colour: Colour, source: &str) -> Result<(), Mistake> {
        // The game must have begun before it is known whether its header states a starter.
        self.game()?;
        let may_choose_starter = !self.starter_is_stated;
        self.starter_is_stated = true;
        let game = self.game()?;
        let mover = game.position().mover();
        if mover == colour || game.ending().is_some() {
            return Ok(());
        }
        if may_choose_starter && game.moves().is_empty() {
            game.pass_the_start();
            return Ok(());
        }
        Err(self.mistake(source, Cause::OutOfTurn(mover)))
    }

    /// Takes in a move, a forfeit or a result.
    pub fn play(&mut self, word: Word, source: &str) -> Result<(), Mistake> {
        let game = self.game()?;
        let turn = game.moves().len();
        let is_wrong_result = matches!(word, Word::Result(winner) if contradicts(winner, game));
        apply(game, word).map_err(|cause| self.mistake(source, cause))?;
        if is_wrong_result && self.warnings.len() < MOST_WARNINGS {
            self.warnings
                .push(self.mistake_in_line(source, Cause::WrongResult));
        }
        self.loose_number = None;
        if let Word::Move(..) = word {
            self.note_at(Place::on_move(turn, Part::Mark), word::mark(source));
        }
        Ok(())
    }

    /// For an empty row or cell of a table, which needs no move after its number.
    pub fn allow_number_without_move(&mut self) {
        self.loose_number = None;
    }

    fn refuse_loose_number(&mut self) -> Result<(), Mistake> {
        match self.loose_number.take() {
            Some(mistake) => Err(mistake),
            None => Ok(()),
        }
    }

    /// The game that the next move belongs to, which is begun here if need be.
    fn game(&mut self) -> Result<&mut Game, Mistake> {
        if self.next_is_announced {
            self.finish()?;
        }
        match self.game {
            Some(ref mut game) => Ok(game),
            None => {
                let begun = self.header.begin()?;
                self.starter_is_stated = begun.starter_is_stated;
                Ok(self.game.insert(begun.game))
            }
        }
    }

    /// Takes out the game being read, which may be only a header with no moves.
    fn take_game(&mut self) -> Result<Game, Mistake> {
        self.refuse_loose_number()?;
        match self.game.take() {
            Some(game) => Ok(game),
            None => Ok(self.header.begin()?.game),
        }
    }

    /// Hands over the game being read, because another follows.
    fn finish(&mut self) -> Result<(), Mistake> {
        let game = self.take_game()?;
        self.header.previous = Some(PreviousGame {
            terms: game.shared_terms(),
            starter: game.first(),
        });
        self.finished += 1;
        self.numbering = Numbering::new();
        self.next_is_announced = false;
        let keeps_every_game = self.notes.is_some();
        if keeps_every_game && self.finished == GAME_LIMIT {
            let next_game = format!("Game {}", GAME_LIMIT + 1);
            return Err(self.mistake_in_line(&next_game, Cause::TooManyGames));
        }
        (self.on_game)(game);
        Ok(())
    }

    /// Ends the reading.
    pub fn into_last(mut self) -> Result<Game, Mistake> {
        let mut game = self.take_game()?;
        if self
            .header
            .format
            .is_none_or(|format| format < Format::Three)
        {
            guests::migrate_rests(&mut game);
        }
        self.header.refuse_late_claims(&game.terms().seating)?;
        if let Some(notes) = self.notes {
            notes.end_with(self.finished, &game);
        }
        Ok(game)
    }
}

/// `FirstPlayer` becomes `First Player`.
fn split_at_capitals(name: &str) -> String {
    let mut spaced = String::with_capacity(name.len());
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
}

/// Whether a written result differs from the game's own. If White started, the first figure may be
/// meant for either side, so only a draw can be told from a win.
fn contradicts(written_winner: Option<Colour>, game: &Game) -> bool {
    let winner = game.ending().and_then(Ending::winner);
    match game.first().colour() {
        Colour::Red => written_winner != winner,
        Colour::White => written_winner.is_some() != winner.is_some(),
    }
}

fn apply(game: &mut Game, word: Word) -> Result<(), Cause> {
    match word {
        Word::Move(cell, direction) => {
            let slot = Slot::try_from(cell).map_err(Cause::Illegal)?;
            let mover = game.position().mover();
            let is_misdirected = direction.is_some_and(|written| written != slot.direction(mover));
            // A move that is illegal in any direction is reported as that instead.
            if is_misdirected && game.position().joins(slot).is_ok() {
                return Err(Cause::WrongDirection(mover));
            }
            game.play(slot).map_err(Cause::Illegal)
        }
        Word::Forfeit(how) => game.forfeit(how).map_err(Cause::Illegal),
        // A result, such as `1-0`, ends nothing by itself.
        _ => match game.ending() {
            Some(_) => Ok(()),
            None => Err(Cause::EarlyResult),
        },
    }
}
