//! The tags above a game, and the empty game that they describe.

use std::{sync::Arc, time::Duration};

use super::{
    Cause, Format, Tag,
    error::Mistake,
    guests::{self, SeatedNames},
    options::{self, NONE, optional},
    starter::{self, Who},
};
use crate::{
    rules::{ByColour, Colour},
    series::{BestOf, Evening, Game, Mode, Name, Rotation, Seat, Seating, Terms, TimeLimit},
};

/// Follows the rotation of an evening that has been ended.
pub(super) const OVER: &str = ", over";
/// Each line that may say who starts is kept until the game begins, up to this many.
const MOST_CLAIMS: usize = 64;

/// Some text, with the line and the source to blame if it turns out wrong.
struct Said {
    text: String,
    line: usize,
    source: String,
}

impl Said {
    fn blame(&self, cause: Cause) -> Mistake {
        Mistake::new(self.line, None, &self.source, cause)
    }
}

pub(super) struct Header<'a> {
    /// The terms and the starter of the game before, which carry over.
    pub before: Option<(Arc<Terms>, Seat)>,
    /// They wait for the end of the header, since `First` may name a player from a later tag.
    tags: Vec<(Tag, Said)>,
    claims: Vec<Said>,
    /// From the `Format` tag, which every file that the program writes has.
    pub format: Option<Format>,
    seated_names: SeatedNames<'a>,
}

impl<'a> Header<'a> {
    /// `record` is the whole text, of which this header reads each game's tags in turn.
    pub fn new(record: &'a str) -> Self {
        Self {
            before: None,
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
        self.tags.iter().any(|it| it.0 == tag)
    }

    /// Whether a tag of this name is only text. In a saved file, whatever follows the program's own
    /// tags and is not in its format meant nothing when it was saved, and so must mean nothing now.
    pub fn ignores(&self, name: &str) -> bool {
        self.has(Tag::First)
            && self
                .format
                .is_some_and(|format| Tag::named(name).is_none_or(|it| it.format() > format))
    }

    pub fn add(&mut self, tag: Tag, value: &str, line: usize, source: &str) -> Result<(), Mistake> {
        let said = Said {
            text: value.trim().into(),
            line,
            source: source.into(),
        };
        if tag == Tag::Format {
            let number = said.text.parse().unwrap_or(1.0);
            let format = Format::numbered(number).ok_or_else(|| said.blame(Cause::NewerFormat))?;
            self.format = Some(format);
            // Another file has been joined on, and owes nothing to the one before.
            self.before = None;
        }
        self.tags.push((tag, said));
        Ok(())
    }

    /// Takes note of prose, in case it says who starts.
    pub fn consider(&mut self, text: &str, line: usize, source: &str) -> Result<(), Mistake> {
        if starter::may_name_one(text) {
            let said = Said {
                text: text.into(),
                line,
                source: source.into(),
            };
            if self.claims.len() == MOST_CLAIMS {
                return Err(said.blame(Cause::UnclearStarter));
            }
            self.claims.push(said);
        }
        Ok(())
    }

    /// The players as far as they are known, for reading their names elsewhere.
    pub fn seating(&self) -> Seating {
        self.terms()
            .map(|(terms, _)| terms.seating.clone())
            .unwrap_or_default()
    }

    /// Refuses words on who starts that come after the moves that they speak of.
    pub fn no_claims(&self, seating: &Seating) -> Result<(), Mistake> {
        let claim = self
            .claims
            .iter()
            .find(|it| !matches!(starter::named_in(&it.text, seating), Ok(None)));
        claim.map_or(Ok(()), |it| Err(it.blame(Cause::UnclearStarter)))
    }

    /// Makes the game, says whether its starter was stated, and is ready for the next one's tags.
    pub fn begin(&mut self) -> Result<(Game, bool), Mistake> {
        let (mut terms, time_left) = self.terms()?;
        let stated = self.stated_starter(&terms.seating)?;
        let usual = self.before.as_ref().map_or(Seat::Red, |(_, seat)| {
            terms.seating.mode.seat_after(*seat, 1)
        });
        let first = match stated {
            Some(Who::Seat(seat)) => seat,
            Some(Who::Colour(colour)) if colour != usual.colour() => {
                terms.seating.mode.seat_after(usual, 1)
            }
            _ => usual,
        };
        if !terms.seating.mode.seats().contains(&first) {
            Arc::make_mut(&mut terms).seating.mode = Mode::Doubles;
        }
        self.check_evening(&terms)?;
        let mut game = Game::new(terms, first);
        for colour in Colour::ALL {
            time_left[colour]
                .into_iter()
                .for_each(|left| game.set_time_left(colour, left));
        }
        self.tags.clear();
        self.claims.clear();
        Ok((game, stated.is_some()))
    }

    /// Refuses an evening with too few for its next game.
    fn check_evening(&self, terms: &Terms) -> Result<(), Mistake> {
        let Some(evening) = &terms.evening else {
            return Ok(());
        };
        if evening.ready_for_next_game() >= Evening::fewest(terms.seating.mode) {
            return Ok(());
        }
        let relevance = |(tag, _): &&(Tag, Said)| (*tag == Tag::Guests, *tag == Tag::Evening);
        match self.tags.iter().max_by_key(relevance) {
            Some((_, said)) => Err(said.blame(Cause::BadValue(Tag::Guests))),
            None => Ok(()),
        }
    }

    fn terms(&self) -> Result<(Arc<Terms>, ByColour<Option<Duration>>), Mistake> {
        let mut terms = self
            .before
            .as_ref()
            .map(|(terms, _)| Arc::clone(terms))
            .unwrap_or_default();
        let mut time_left = ByColour::default();
        for (tag, said) in &self.tags {
            self.apply(*tag, &said.text, &mut terms, &mut time_left)
                .ok_or_else(|| said.blame(Cause::BadValue(*tag)))?;
        }
        Ok((terms, time_left))
    }

    fn stated_starter(&self, seating: &Seating) -> Result<Option<Who>, Mistake> {
        let tagged = self
            .tags
            .iter()
            .find(|it| it.0 == Tag::First)
            .map(|(_, said)| {
                seat_named(&said.text, seating)
                    .map(Who::Seat)
                    .ok_or_else(|| said.blame(Cause::BadValue(Tag::First)))
            });
        self.claims.iter().try_fold(
            tagged.transpose()?,
            |stated, claim| match starter::named_in(&claim.text, seating) {
                Ok(Some(who)) if stated.is_none_or(|it| it.colour() == who.colour()) => {
                    Ok(stated.or(Some(who)))
                }
                Ok(None) => Ok(stated),
                _ => Err(claim.blame(Cause::UnclearStarter)),
            },
        )
    }
}

impl Header<'_> {
    /// Gives `None` for a bad value.
    fn apply(
        &self,
        tag: Tag,
        value: &str,
        terms: &mut Arc<Terms>,
        time_left: &mut ByColour<Option<Duration>>,
    ) -> Option<()> {
        // Any mention of a partner makes the game doubles.
        if let Tag::Name(seat) | Tag::Option(seat, _) = tag
            && seat.is_partner()
        {
            Arc::make_mut(terms).seating.mode = Mode::Doubles;
        }
        match tag {
            Tag::Format => {
                value.parse::<f64>().ok().filter(|&number| number >= 1.0)?;
            }
            Tag::First => {}
            Tag::Name(seat) => Arc::make_mut(terms).seating[seat].name = Name::new(value),
            Tag::Option(seat, kind) => {
                Arc::make_mut(terms).seating[seat].set(options::read(kind, value)?)
            }
            Tag::BestOf => Arc::make_mut(terms).best_of = optional(value, BestOf::parse)?,
            Tag::Clock => Arc::make_mut(terms).clock = optional(value, TimeLimit::parse)?,
            Tag::Evening if value.eq_ignore_ascii_case(NONE) => Arc::make_mut(terms).evening = None,
            Tag::Evening => {
                let evening = evening(terms);
                evening.is_over = value.ends_with(OVER);
                evening.rotation =
                    Rotation::from_keyword(value.strip_suffix(OVER).unwrap_or(value))?;
            }
            Tag::Guests => {
                let fewest = Evening::fewest(terms.seating.mode);
                let list = guests::read(value, self.format, &self.seated_names, fewest)?;
                let evening = evening(terms);
                evening.guests = list.guests;
                evening.departed = list.departed;
            }
            Tag::TimeLeft(colour) => {
                let seconds: f64 = value.replace(',', ".").parse().ok()?;
                let ms = Some((seconds * 1000.0).round()).filter(|&ms| ms >= 0.0)?;
                time_left[colour] = Some(Duration::from_millis(ms as u64));
            }
        }
        Some(())
    }
}

fn evening(terms: &mut Arc<Terms>) -> &mut Evening {
    Arc::make_mut(Arc::make_mut(terms).evening.get_or_insert_default())
}

/// The seat that `First` names: by its keyword, in French, or by its one player of that name.
fn seat_named(value: &str, seating: &Seating) -> Option<Seat> {
    let in_french = || {
        let word = value.to_lowercase().replace(char::is_whitespace, "");
        Seat::from_keyword(
            word.replace("rouge", "red")
                .replace("blanc", "white")
                .trim_end_matches('s'),
        )
    };
    Seat::from_keyword(value)
        .or_else(in_french)
        .or_else(|| seat_of_player(value, seating))
}

/// Where two seats hold spellings of one name, only the very spelling tells them apart.
fn seat_of_player(name: &str, seating: &Seating) -> Option<Seat> {
    let name = Name::new(name)?;
    let only_seat = |is_same: fn(&Name, &Name) -> bool| {
        let has_name = |&seat: &Seat| {
            seating[seat]
                .name
                .as_ref()
                .is_some_and(|it| is_same(it, &name))
        };
        let seats: Vec<Seat> = seating.seats().filter(has_name).collect();
        (seats.len() == 1).then(|| seats[0])
    };
    only_seat(Name::is).or_else(|| only_seat(Name::is_in_format_2))
}
