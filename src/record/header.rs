//! The tags above a game, and the empty game that they describe.

use std::sync::Arc;

use super::{
    Cause, Format, Tag,
    error::Mistake,
    guests::SeatedNames,
    setup::GameSetup,
    starter,
    who::{self, Who},
};
use crate::{
    rules::Colour,
    series::{Evening, Game, Mode, Seat, Seating, Terms},
};

/// Each line that may say who starts is kept until the game begins, up to this many.
const MOST_CLAIMS: usize = 64;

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

pub(super) struct BegunGame {
    pub game: Game,
    /// Whether a tag or some prose said who starts.
    pub starter_is_stated: bool,
}

pub(super) struct Header<'a> {
    pub previous: Option<PreviousGame>,
    /// They wait for the end of the header, since `First` may name a player from a later tag.
    tags: Vec<(Tag, Excerpt)>,
    /// Prose that may say who starts. It waits for the players' names too.
    claims: Vec<Excerpt>,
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
            claims: Vec::new(),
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

    /// Whether a tag of this name is only text. In a saved file, whatever follows the program's own
    /// tags and is not in its format meant nothing when it was saved, and so must mean nothing now.
    pub fn ignores(&self, name: &str) -> bool {
        let Some(format) = self.format else {
            return false;
        };
        self.has(Tag::First) && Tag::named(name).is_none_or(|tag| tag.format() > format)
    }

    pub fn add(&mut self, tag: Tag, value: &str, line: usize, source: &str) -> Result<(), Mistake> {
        let value = Excerpt::new(value.trim(), line, source);
        if tag == Tag::Format {
            // A value that is no number is refused later, with the other bad values.
            let number = value.text.parse().unwrap_or(1.0);
            let format = Format::numbered(number).ok_or_else(|| value.blame(Cause::NewerFormat))?;
            self.format = Some(format);
            // This may be another file, joined on with `cat`, so nothing carries over.
            self.previous = None;
        }
        self.tags.push((tag, value));
        Ok(())
    }

    /// Takes note of prose, in case it says who starts.
    pub fn add_prose(&mut self, text: &str, line: usize, source: &str) -> Result<(), Mistake> {
        if !starter::speaks_of_starting(text) {
            return Ok(());
        }
        let claim = Excerpt::new(text, line, source);
        if self.claims.len() == MOST_CLAIMS {
            return Err(claim.blame(Cause::UnclearStarter));
        }
        self.claims.push(claim);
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

    /// Refuses words on who starts that come after the moves that they speak of.
    pub fn refuse_late_claims(&self, seating: &Seating) -> Result<(), Mistake> {
        for claim in &self.claims {
            let names_no_one = matches!(starter::named_in(&claim.text, seating), Ok(None));
            if !names_no_one {
                return Err(claim.blame(Cause::UnclearStarter));
            }
        }
        Ok(())
    }

    /// Makes the game, and empties the header for the next one's tags.
    pub fn begin(&mut self) -> Result<BegunGame, Mistake> {
        let mut setup = self.setup()?;
        let stated = self.stated_starter(&setup.terms.seating)?;
        let mode = setup.terms.seating.mode;
        let first = self.first_seat(stated, mode);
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
        self.tags.clear();
        self.claims.clear();
        Ok(BegunGame {
            game,
            starter_is_stated: stated.is_some(),
        })
    }

    fn first_seat(&self, stated: Option<Who>, mode: Mode) -> Seat {
        let usual = match &self.previous {
            Some(previous) => mode.seat_after(previous.starter, 1),
            None => Seat::Red,
        };
        match stated {
            Some(Who::Seat(seat)) => seat,
            Some(Who::Colour(colour)) if colour != usual.colour() => mode.seat_after(usual, 1),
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
        let culprit = self
            .value_of(Tag::Guests)
            .or(self.value_of(Tag::Evening))
            .or(last_value);
        match culprit {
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
        for (tag, value) in &self.tags {
            setup
                .apply(*tag, &value.text, self.format, &self.seated_names)
                .ok_or_else(|| value.blame(Cause::BadValue(*tag)))?;
        }
        Ok(setup)
    }

    /// Who starts, by the `First` tag or else by the first claim. All must agree on the colour.
    fn stated_starter(&self, seating: &Seating) -> Result<Option<Who>, Mistake> {
        let mut stated = None;
        if let Some(value) = self.value_of(Tag::First) {
            let seat = who::seat_named(&value.text, seating)
                .ok_or_else(|| value.blame(Cause::BadValue(Tag::First)))?;
            stated = Some(Who::Seat(seat));
        }
        for claim in &self.claims {
            let unclear = || claim.blame(Cause::UnclearStarter);
            let named = starter::named_in(&claim.text, seating).map_err(|_| unclear())?;
            let Some(who) = named else {
                continue;
            };
            let earliest = *stated.get_or_insert(who);
            if earliest.colour() != who.colour() {
                return Err(unclear());
            }
        }
        Ok(stated)
    }
}
