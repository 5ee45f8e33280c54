//! Putting games together from their tags and moves, and telling where each begins. Every move goes
//! through the same `play` as a move at the board.

mod other_starter;

use super::{
    Cause, Format, GAME_LIMIT, Tag,
    bracket::{Bracket, Spot},
    error::Mistake,
    format_2,
    header::{Header, PreviousGame},
    notes::{Notes, Part, Place},
    numbering::{Number, Numbering},
    results::{self, Results, WrittenResult},
    tag::RawTag,
    word::{self, Word},
};
use crate::{
    rules::{Colour, Slot},
    series::{Game, Seating},
};

/// Which game the next move will belong to.
#[derive(Clone, Copy, PartialEq)]
enum NextMove {
    ThisGame,
    /// Text has come below a game. It was the next one's header if this has ended, or `1.` follows.
    AfterText,
    NewGame,
}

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
    /// The line on which that game's moves begin.
    first_line: usize,
    /// A move was illegal, so the reading goes on with the other side starting, to see if that fits.
    misfit: Option<Mistake>,
    numbering: Numbering,
    /// The mistake to report if no move follows the last bare number, which may be a mistyped move.
    loose_number: Option<Mistake>,
    next_move: NextMove,
    results: Results,
}

impl<'a> Games<'a> {
    pub fn new(
        text: &'a str,
        notes: Option<&'a mut Notes>,
        on_game: &'a mut dyn FnMut(Game),
    ) -> Self {
        Self {
            line: 1,
            notes,
            on_game,
            finished: 0,
            header: Header::new(text),
            game: None,
            first_line: 1,
            misfit: None,
            numbering: Numbering::default(),
            loose_number: None,
            next_move: NextMove::ThisGame,
            results: Results::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.finished == 0 && self.game.is_none() && self.header.is_empty()
    }

    /// The game whose moves are being read, unless something has come since that may head another.
    pub fn open(&self) -> Option<&Game> {
        self.game
            .as_ref()
            .filter(|_| self.next_move == NextMove::ThisGame)
    }

    pub fn seating(&self) -> Seating {
        match &self.game {
            Some(game) if !self.header.teams.are_both_named() => game.terms().seating.clone(),
            _ => self.header.seating(),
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
        if self.game.is_some() {
            self.next_move = NextMove::NewGame;
        }
    }

    /// A title or an unknown tag has come, which cannot end a game that goes on.
    pub fn interrupt(&mut self) {
        if self.open().is_some() {
            self.next_move = NextMove::AfterText;
        }
    }

    pub fn goes_on(&self) -> bool {
        self.open().is_some_and(|game| game.ending().is_none())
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

    pub fn note_at(&mut self, place: Place, text: &str) {
        let game = self.index();
        if let Some(notes) = &mut self.notes {
            notes.add(game, place, text);
        }
    }

    /// The index of the game that text belongs to here.
    fn index(&self) -> usize {
        self.finished + usize::from(self.next_move != NextMove::ThisGame)
    }

    /// Takes in a tag, or `None` for other text in square brackets.
    pub fn bracket(
        &mut self,
        tag: Option<&RawTag>,
        source: &str,
        is_alone: bool,
    ) -> Result<(), Mistake> {
        if let Some(Word::Result(winner)) = tag.and_then(results::in_tag) {
            self.note_at(Place::BelowTags, source);
            self.written_result(winner, source);
            return Ok(());
        }
        let spot = match self.open() {
            None => Spot::AboveMoves,
            Some(_) if is_alone => Spot::OwnLine,
            Some(_) => Spot::AmongMoves,
        };
        let kind = match (tag, self.header.saved_format()) {
            (Some(tag), Some(format)) => Bracket::in_a_save(tag, format),
            _ => Bracket::of(tag, source, spot)
                .map_err(|cause| self.mistake_in_line(source, cause))?,
        };
        match (kind, tag) {
            (Bracket::Known(known), Some(tag)) => return self.known_tag(known, &tag.value, source),
            (Bracket::Unknown, _) if is_alone || !self.goes_on() => {
                self.interrupt();
                self.note_at(Place::BelowTags, source);
            }
            _ => self.remark(source),
        }
        let is_a_title = spot == Spot::AboveMoves && !tag.is_some_and(|tag| tag.is_quoted);
        if is_a_title {
            self.header.add_title(source, self.line, source)?;
        }
        Ok(())
    }

    fn written_result(&mut self, winner: Option<Colour>, source: &str) {
        let warning = self.mistake_in_line(source, Cause::WrongResult);
        self.results
            .add(self.index(), WrittenResult::Figures(winner), warning);
    }

    /// Takes in a line of prose if it gives the result of the game above, and says whether it does.
    pub fn result_in_words(&mut self, line: &str) -> bool {
        let above = self
            .game
            .as_ref()
            .filter(|_| self.next_move != NextMove::NewGame);
        let result = above.and_then(|game| results::in_words(line, &game.terms().seating));
        if let Some(result) = result {
            let warning = self.mistake_in_line(line, Cause::WrongResult);
            self.results.add(self.finished, result, warning);
        }
        result.is_some()
    }

    /// After moves, or for a second time in one header, a known tag begins the next game.
    fn known_tag(&mut self, tag: Tag, value: &str, source: &str) -> Result<(), Mistake> {
        if self.game.is_some() || self.header.has(tag) {
            self.finish()?;
        }
        self.header.add(tag, value, self.line, source)
    }

    pub fn number(&mut self, number: Number, source: &str) -> Result<(), Mistake> {
        let is_renumbered = self.next_move == NextMove::AfterText && !number.ellipsis;
        if number.value == 1 && (is_renumbered || self.game()?.ending().is_some()) {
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
        let may_choose_starter = !self.header.starter_is_stated;
        self.header.starter_is_stated = true;
        let game = self.game()?;
        let mover = game.position().mover();
        if mover == colour || game.ending().is_some() {
            return Ok(());
        }
        if may_choose_starter && game.moves().is_empty() {
            game.pass_the_start();
            return Ok(());
        }
        let cause = match Word::parse(source) {
            Some(Word::Forfeit(_)) => Cause::ForfeitOutOfTurn(mover),
            _ => Cause::OutOfTurn(mover),
        };
        Err(self.mistake(source, cause))
    }

    /// Takes in a move, a forfeit or a result.
    pub fn play(&mut self, word: Word, source: &str) -> Result<(), Mistake> {
        let turn = self.game()?.moves().len();
        self.header.refuse_doubtful_starter()?;
        if let Err(cause) = apply(self.game()?, word) {
            self.try_the_other_starter(word, self.mistake(source, cause))?;
        }
        // A direction, as in `f6v`, is one side's only.
        self.header.starter_is_stated |= matches!(word, Word::Move(_, Some(_)));
        self.loose_number = None;
        match word {
            Word::Move(..) => self.note_at(Place::on_move(turn, Part::Mark), word::mark(source)),
            Word::Result(winner) => self.written_result(winner, source),
            _ => {}
        }
        Ok(())
    }

    /// For an empty row or cell of a table, which needs no move after its number.
    pub fn allow_number_without_move(&mut self) {
        self.loose_number = None;
    }

    fn refuse_loose_number(&mut self) -> Result<(), Mistake> {
        self.loose_number.take().map_or(Ok(()), Err)
    }

    /// The game that the next move belongs to, which is begun here if need be.
    fn game(&mut self) -> Result<&mut Game, Mistake> {
        let has_ended = self.game.as_ref().and_then(Game::ending).is_some();
        match self.next_move {
            NextMove::ThisGame => {}
            NextMove::AfterText if !has_ended => self.go_on_with_this_game(),
            NextMove::AfterText | NextMove::NewGame => self.finish()?,
        }
        if let Some(ref mut game) = self.game {
            return Ok(game);
        }
        self.first_line = self.line;
        Ok(self.game.insert(self.header.begin()?))
    }

    /// What was kept for a next game turns out to belong to this one.
    fn go_on_with_this_game(&mut self) {
        self.next_move = NextMove::ThisGame;
        if let Some(notes) = &mut self.notes {
            notes.keep_with(self.finished);
        }
    }

    /// Takes out the game being read, which may be only a header with no moves.
    fn take_game(&mut self) -> Result<Game, Mistake> {
        self.refuse_loose_number()?;
        let game = match self.game.take() {
            Some(game) => game,
            None => self.header.begin()?,
        };
        self.header.refuse_doubtful_starter()?;
        Ok(game)
    }

    /// Hands over the game being read, because another follows.
    fn finish(&mut self) -> Result<(), Mistake> {
        self.check_the_starter()?;
        let game = self.take_game()?;
        self.results.check(self.finished, &game);
        self.header.previous = Some(PreviousGame {
            terms: game.shared_terms(),
            starter: game.first(),
        });
        self.finished += 1;
        self.numbering = Numbering::default();
        self.next_move = NextMove::ThisGame;
        let keeps_every_game = self.notes.is_some();
        if keeps_every_game && self.finished == GAME_LIMIT {
            let next_game = format!("Game {}", GAME_LIMIT + 1);
            return Err(self.mistake_in_line(&next_game, Cause::TooManyGames));
        }
        (self.on_game)(game);
        Ok(())
    }

    /// Ends the reading, with the last game and the warnings.
    pub fn into_last(mut self) -> Result<(Game, Vec<Mistake>), Mistake> {
        self.go_on_with_this_game();
        // One unfinished game is a position, as a script gives it, and Red has started.
        if self.finished > 0 || self.misfit.is_some() {
            self.check_the_starter()?;
        }
        let mut game = self.take_game()?;
        if self.header.format < Some(Format::Three) {
            format_2::move_rests(&mut game);
        }
        // Titles that are left over stand below the last moves.
        self.header.check_titles(&game);
        self.header.refuse_doubtful_starter()?;
        if let Some(notes) = self.notes {
            notes.end_with(self.finished, &game);
        }
        self.results.check(usize::MAX, &game);
        Ok((game, self.results.warnings))
    }
}

fn apply(game: &mut Game, word: Word) -> Result<(), Cause> {
    match word {
        Word::Move(..) if game.ending().is_some() => Err(Cause::AfterTheEnd),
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
        _ if game.ending().is_some() => Ok(()),
        _ => Err(Cause::EarlyResult),
    }
}
