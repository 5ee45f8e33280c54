//! The tags above a game, and the empty game that they describe.

use std::{iter, sync::Arc};

use super::{
    Cause, Format, Tag,
    error::Mistake,
    format_2::SeatedNames,
    naming::{self, Teams},
    setup::GameSetup,
    starter,
    who::{self, Mention},
};
use crate::{
    rules::Colour,
    series::{Evening, Game, Mode, Name, Seat, Seating, Terms},
};

/// Each title that speaks of starting is kept until the game begins, up to this many.
const MOST_TITLES: usize = 64;

/// Some text, with the line and the source to blame if it turns out wrong.
struct Excerpt {
    text: String,
    line: usize,
    source: String,
}

impl Excerpt {
    fn new(text: &str, line: usize, source: &str) -> Self {
        Self {
            text: text.into(),
            line,
            source: source.into(),
        }
    }

    fn blame(&self, cause: Cause) -> Mistake {
        Mistake::new(self.line, None, &self.source, cause)
    }
}

/// What carries over from one game to the next.
pub(super) struct PreviousGame {
    pub terms: Arc<Terms>,
    pub starter: Seat,
}

impl PreviousGame {
    /// The start passes to the next person, in whatever seat, or to whoever has taken their turn.
    /// `None` if all the players are new.
    fn next_starter(&self, seating: &Seating) -> Option<Seat> {
        let before = &self.terms.seating;
        (0..Seat::ALL.len()).find_map(|turns| {
            let old_seat = before.mode.seat_after(self.starter, turns + 1);
            let person = before[old_seat].identity_in(old_seat);
            // Two computers of one level are told apart only by their seats.
            let mut seats = iter::once(old_seat).chain(seating.seats());
            let seat = seats.find(|&seat| seating[seat].identity_in(seat) == person)?;
            Some(seating.mode.seat_after(seat, Seat::ALL.len() - turns))
        })
    }
}

pub(super) struct Header<'a> {
    pub previous: Option<PreviousGame>,
    /// They wait for the end of the header, since `First` may name a player from a later tag.
    tags: Vec<(Tag, Excerpt)>,
    /// Titles that speak of starting. They wait for the players' names too.
    titles: Vec<Excerpt>,
    /// The names that have come with their colours.
    pub teams: Teams,
    /// Those of a title such as `Ana v Bo`, and that title.
    pairing: Option<(Vec<Name>, Excerpt)>,
    /// Those that the last such title gave an earlier game, unless players have been named since.
    earlier_pairing: Vec<Name>,
    /// Whether anything has said who starts the game that was begun last.
    pub starter_is_stated: bool,
    /// The mistake to report if nothing does.
    doubt: Option<Mistake>,
    /// From the `Format` tag, which every file that the program writes has.
    pub format: Option<Format>,
    seated_names: SeatedNames<'a>,
}

impl<'a> Header<'a> {
    /// `record` is the whole text, of which this header reads each game's tags in turn.
    pub fn new(record: &'a str) -> Self {
        Self {
            previous: None,
            tags: Vec::new(),
            titles: Vec::new(),
            teams: Teams::default(),
            pairing: None,
            earlier_pairing: Vec::new(),
            starter_is_stated: false,
            doubt: None,
            format: None,
            seated_names: SeatedNames::new(record),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.tags.is_empty()
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.value_of(tag).is_some()
    }

    fn value_of(&self, wanted: Tag) -> Option<&Excerpt> {
        let (_, value) = self.tags.iter().find(|(tag, _)| *tag == wanted)?;
        Some(value)
    }

    /// The format of a saved file, once the program's own tags have come as far as `First`.
    pub fn saved_format(&self) -> Option<Format> {
        self.format.filter(|_| self.has(Tag::First))
    }

    pub fn add(&mut self, tag: Tag, value: &str, line: usize, source: &str) -> Result<(), Mistake> {
        let value = Excerpt::new(value.trim(), line, source);
        if tag == Tag::Format {
            let number: f64 = value.text.parse().unwrap_or_default();
            let cause = if number >= 1.0 {
                Cause::NewerFormat
            } else {
                Cause::BadValue(tag)
            };
            let format = Format::numbered(number).ok_or_else(|| value.blame(cause))?;
            self.format = Some(format);
            // This may be another file, joined on with `cat`, so nothing carries over.
            self.previous = None;
        }
        self.tags.push((tag, value));
        Ok(())
    }

    /// `text` is the part of the title that is neither a heading nor a comment.
    pub fn add_title(&mut self, text: &str, line: usize, source: &str) -> Result<(), Mistake> {
        if !starter::speaks_of_starting(text) {
            return Ok(());
        }
        let title = Excerpt::new(text, line, source);
        if self.titles.len() == MOST_TITLES {
            return Err(title.blame(Cause::UnclearStarter));
        }
        self.titles.push(title);
        Ok(())
    }

    pub fn add_pairing(&mut self, title: &str, line: usize) {
        if let Some(names) = naming::pairing_in(title) {
            self.pairing = Some((names, Excerpt::new("", line, title.trim())));
        }
    }

    /// Refuses a game whose title has new people, when nothing says which has which colour.
    fn check_pairing(&mut self, seating: &Seating) -> Result<(), Mistake> {
        let pairing = self
            .pairing
            .take()
            .filter(|_| self.saved_format().is_none());
        let has_name_tags = self.tags.iter().any(|(tag, _)| matches!(tag, Tag::Name(_)));
        if self.previous.is_none() || has_name_tags || self.teams.are_both_named() {
            self.earlier_pairing = pairing.map(|(names, _)| names).unwrap_or_default();
            return Ok(());
        }
        let Some((names, title)) = pairing else {
            return Ok(());
        };
        let seated = Vec::from_iter(seating.players().filter_map(|player| player.name.clone()));
        let had_names = !seated.is_empty() || !self.earlier_pairing.is_empty();
        let are_the_same =
            naming::is_of(&names, &seated) || naming::is_of(&names, &self.earlier_pairing);
        if had_names && !are_the_same {
            return Err(title.blame(Cause::OtherPlayers));
        }
        self.earlier_pairing = names;
        Ok(())
    }

    /// The players as far as they are known, for reading their names elsewhere.
    pub fn seating(&self) -> Seating {
        match self.setup() {
            Ok(setup) => setup.terms.seating.clone(),
            // The bad value is reported when the game begins.
            Err(_) => Seating::default(),
        }
    }

    /// The one guard: a title that speaks of starting, and names the side that does not start.
    pub fn check_titles(&mut self, game: &Game) {
        let second = !game.first().colour();
        let seating = &game.terms().seating;
        let mut titles = self.titles.drain(..);
        let title = titles.find(|title| starter::names_side(&title.text, second, seating));
        self.doubt = title.map(|title| title.blame(Cause::UnclearStarter));
    }

    pub fn refuse_doubtful_starter(&self) -> Result<(), Mistake> {
        match &self.doubt {
            Some(doubt) if !self.starter_is_stated => Err(doubt.clone()),
            _ => Ok(()),
        }
    }

    /// Makes the game, and empties the header for the next one's tags.
    pub fn begin(&mut self) -> Result<Game, Mistake> {
        let mut setup = self.setup()?;
        let stated = self.stated_starter(&setup.terms.seating)?;
        let mode = setup.terms.seating.mode;
        let first = self.first_seat(stated, &setup.terms.seating);
        if !mode.seats().contains(&first) {
            setup.terms_mut().seating.mode = Mode::Doubles;
        }
        self.check_evening(&setup.terms)?;
        let mut game = Game::new(setup.terms, first);
        for colour in Colour::ALL {
            if let Some(left) = setup.time_left[colour] {
                game.set_time_left(colour, left);
                game.set_time_owed(colour, setup.time_owed[colour]);
            }
        }
        self.starter_is_stated = stated.is_some();
        self.check_titles(&game);
        self.check_pairing(&game.terms().seating)?;
        self.tags.clear();
        self.teams = Teams::default();
        Ok(game)
    }

    fn first_seat(&self, stated: Option<Mention>, seating: &Seating) -> Seat {
        let previous = self.previous.as_ref();
        let usual = previous.and_then(|previous| previous.next_starter(seating));
        let usual = usual.unwrap_or(Seat::Red);
        match stated {
            Some(Mention::Seat(seat)) => seat,
            Some(Mention::Colour(colour)) if colour != usual.colour() => {
                seating.mode.seat_after(usual, 1)
            }
            _ => usual,
        }
    }

    /// Refuses an evening with too few for its next game.
    fn check_evening(&self, terms: &Terms) -> Result<(), Mistake> {
        let Some(evening) = &terms.evening else {
            return Ok(());
        };
        if evening.ready_for_next_game() >= Evening::fewest(terms.seating.mode) {
            return Ok(());
        }
        let last_value = self.tags.last().map(|(_, value)| value);
        let list = self.value_of(Tag::Guests).or(self.value_of(Tag::Evening));
        match list.or(last_value) {
            Some(value) => Err(value.blame(Cause::BadValue(Tag::Guests))),
            None => Ok(()),
        }
    }

    /// The terms of the game before, as changed by the tags.
    fn setup(&self) -> Result<GameSetup, Mistake> {
        let terms = match &self.previous {
            Some(previous) => Arc::clone(&previous.terms),
            None => Arc::default(),
        };
        let mut setup = GameSetup::new(terms);
        // A save keeps such lines as text, and has said all in its tags.
        if !self.teams.are_unnamed() && self.saved_format().is_none() {
            self.teams.seat(&mut setup.terms_mut().seating);
        }
        for (tag, value) in &self.tags {
            setup
                .apply(*tag, &value.text, self.format, &self.seated_names)
                .ok_or_else(|| value.blame(Cause::BadValue(*tag)))?;
        }
        Ok(setup)
    }

    /// Who starts, by the tags or by a line such as `White starts`. All must agree on the colour.
    fn stated_starter(&self, seating: &Seating) -> Result<Option<Mention>, Mistake> {
        let mut statements = Vec::new();
        for tag in [Tag::First, Tag::Starter] {
            if let Some(value) = self.value_of(tag) {
                let seat = who::seat_named(&value.text, seating)
                    .ok_or_else(|| value.blame(Cause::BadValue(tag)))?;
                statements.push((Mention::Seat(seat), value));
            }
        }
        // A save keeps its titles as text, and has said all in its tag.
        for title in self.titles.iter().filter(|_| self.saved_format().is_none()) {
            match starter::stated_by(&title.source, seating) {
                Ok(Some(who)) => statements.push((who, title)),
                Err(cause) if statements.is_empty() => return Err(title.blame(cause)),
                _ => {}
            }
        }
        let Some(&(first, _)) = statements.first() else {
            return Ok(None);
        };
        match statements
            .iter()
            .find(|(who, _)| who.colour() != first.colour())
        {
            Some((_, contradiction)) => Err(contradiction.blame(Cause::UnclearStarter)),
            None => Ok(Some(first)),
        }
    }
}
