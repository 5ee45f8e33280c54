//! The tags above a game, and the empty game that they describe.

use std::{sync::Arc, time::Duration};

use super::{
    Cause, FORMAT, Tag,
    error::Mistake,
    guests,
    starter::{self, Who},
};
use crate::{
    engine::Level,
    rules::{ByColour, Colour},
    series::{BestOf, Evening, Game, Mode, Name, Rotation, Seat, Seating, Terms, TimeLimit},
};

/// The value that cancels a match length, a clock or a computer from an earlier game.
pub(super) const NONE: &str = "none";
pub(super) const ON: &str = "on";
pub(super) const OFF: &str = "off";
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

#[derive(Default)]
pub(super) struct Header {
    /// The terms and the starter of the game before, which carry over.
    pub before: Option<(Arc<Terms>, Seat)>,
    /// They wait for the end of the header, since `First` may name a player from a later tag.
    tags: Vec<(Tag, Said)>,
    claims: Vec<Said>,
    /// From the `Format` tag, which every file that the program writes has.
    pub format: Option<u32>,
}

impl Header {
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
        let said = Said { text: value.trim().into(), line, source: source.into() };
        if tag == Tag::Format {
            if said.text.parse::<f64>().is_ok_and(|it| it > FORMAT.into()) {
                return Err(said.blame(Cause::NewerFormat));
            }
            // Another file has been joined on, and owes nothing to the one before.
            (self.before, self.format) =
                (None, Some(said.text.parse::<f64>().map_or(1, |it| it as u32)));
        }
        self.tags.push((tag, said));
        Ok(())
    }

    /// Takes note of prose, in case it says who starts.
    pub fn consider(&mut self, text: &str, line: usize, source: &str) -> Result<(), Mistake> {
        if starter::may_name_one(text) {
            let said = Said { text: text.into(), line, source: source.into() };
            if self.claims.len() == MOST_CLAIMS {
                return Err(said.blame(Cause::UnclearStarter));
            }
            self.claims.push(said);
        }
        Ok(())
    }

    /// The players as far as they are known, for reading their names elsewhere.
    pub fn seating(&self) -> Seating {
        self.terms().map(|(terms, _)| terms.seating.clone()).unwrap_or_default()
    }

    /// Refuses words on who starts that come after the moves that they speak of.
    pub fn no_claims(&self, seating: &Seating) -> Result<(), Mistake> {
        let claim =
            self.claims.iter().find(|it| !matches!(starter::named_in(&it.text, seating), Ok(None)));
        claim.map_or(Ok(()), |it| Err(it.blame(Cause::UnclearStarter)))
    }

    /// Makes the game, says whether its starter was stated, and is ready for the next one's tags.
    pub fn begin(&mut self) -> Result<(Game, bool), Mistake> {
        let (mut terms, time_left) = self.terms()?;
        let stated = self.stated_starter(&terms.seating)?;
        let usual = self
            .before
            .as_ref()
            .map_or(Seat::Red, |(_, seat)| terms.seating.mode.seat_after(*seat, 1));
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
        if terms
            .evening
            .as_ref()
            .is_some_and(|it| it.check(Evening::fewest(terms.seating.mode)).is_err())
        {
            let blamed =
                self.tags.iter().max_by_key(|it| (it.0 == Tag::Guests, it.0 == Tag::Evening));
            blamed.map_or(Ok(()), |(_, said)| Err(said.blame(Cause::BadValue(Tag::Guests))))?;
        }
        let mut game = Game::new(terms, first);
        for colour in Colour::ALL {
            time_left[colour].into_iter().for_each(|left| game.set_time_left(colour, left));
        }
        self.tags.clear();
        self.claims.clear();
        Ok((game, stated.is_some()))
    }

    fn terms(&self) -> Result<(Arc<Terms>, ByColour<Option<Duration>>), Mistake> {
        let mut terms =
            self.before.as_ref().map(|(terms, _)| Arc::clone(terms)).unwrap_or_default();
        let mut time_left = ByColour::default();
        for (tag, said) in &self.tags {
            apply(*tag, &said.text, &mut terms, &mut time_left)
                .ok_or_else(|| said.blame(Cause::BadValue(*tag)))?;
        }
        Ok((terms, time_left))
    }

    fn stated_starter(&self, seating: &Seating) -> Result<Option<Who>, Mistake> {
        let tagged = self.tags.iter().find(|it| it.0 == Tag::First).map(|(_, said)| {
            seat_named(&said.text, seating)
                .map(Who::Seat)
                .ok_or_else(|| said.blame(Cause::BadValue(Tag::First)))
        });
        self.claims.iter().try_fold(tagged.transpose()?, |stated, claim| {
            match starter::named_in(&claim.text, seating) {
                Ok(Some(who)) if stated.is_none_or(|it| it.colour() == who.colour()) => {
                    Ok(stated.or(Some(who)))
                }
                Ok(None) => Ok(stated),
                _ => Err(claim.blame(Cause::UnclearStarter)),
            }
        })
    }
}

fn apply(
    tag: Tag,
    value: &str,
    terms: &mut Arc<Terms>,
    time_left: &mut ByColour<Option<Duration>>,
) -> Option<()> {
    // Any mention of a partner makes the game doubles.
    if matches!(tag, Tag::Name(seat) | Tag::Computer(seat) | Tag::Net(seat) | Tag::OwnClock(seat) if seat.is_partner())
    {
        Arc::make_mut(terms).seating.mode = Mode::Doubles;
    }
    match tag {
        Tag::Format => _ = value.parse::<f64>().ok().filter(|&it| it >= 1.0)?,
        Tag::First => {}
        Tag::Name(seat) => Arc::make_mut(terms).seating[seat].name = Name::new(value),
        Tag::Computer(seat) => {
            Arc::make_mut(terms).seating[seat].computer = optional(value, Level::from_keyword)?
        }
        Tag::BestOf => Arc::make_mut(terms).best_of = optional(value, BestOf::parse)?,
        Tag::Clock => Arc::make_mut(terms).clock = optional(value, TimeLimit::parse)?,
        Tag::OwnClock(seat) => {
            Arc::make_mut(terms).seating[seat].clock = optional(value, TimeLimit::parse)?
        }
        Tag::Net(seat) => {
            Arc::make_mut(terms).seating[seat].has_net =
                [OFF, ON].iter().position(|it| it.eq_ignore_ascii_case(value))? == 1
        }
        Tag::Evening if value.eq_ignore_ascii_case(NONE) => Arc::make_mut(terms).evening = None,
        Tag::Evening => {
            let rotation = value.strip_suffix(OVER);
            (evening(terms).rotation, evening(terms).is_over) =
                (Rotation::from_keyword(rotation.unwrap_or(value))?, rotation.is_some());
        }
        Tag::Guests => evening(terms).guests = guests::parse(value)?,
        Tag::TimeLeft(colour) => {
            let seconds: f64 = value.replace(',', ".").parse().ok()?;
            let ms = Some((seconds * 1000.0).round()).filter(|&ms| ms >= 0.0)?;
            time_left[colour] = Some(Duration::from_millis(ms as u64));
        }
    }
    Some(())
}

fn evening(terms: &mut Arc<Terms>) -> &mut Evening {
    Arc::make_mut(Arc::make_mut(terms).evening.get_or_insert_default())
}

/// `Some(None)` for a value that cancels, and `None` for a bad one.
fn optional<T>(value: &str, parse: fn(&str) -> Option<T>) -> Option<Option<T>> {
    if value.is_empty() || value.eq_ignore_ascii_case(NONE) {
        Some(None)
    } else {
        parse(value).map(Some)
    }
}

/// The seat that `First` names: by its keyword, in French, or by its one player of that name.
fn seat_named(value: &str, seating: &Seating) -> Option<Seat> {
    let in_french = || {
        let word = value.to_lowercase().replace(char::is_whitespace, "");
        Seat::from_keyword(
            word.replace("rouge", "red").replace("blanc", "white").trim_end_matches('s'),
        )
    };
    Seat::from_keyword(value).or_else(in_french).or_else(|| {
        let mut seats = seating
            .seats()
            .filter(|&seat| seating[seat].name.as_ref().is_some_and(|it| it.matches(value)));
        seats.next().filter(|_| seats.next().is_none())
    })
}
