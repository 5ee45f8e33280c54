//! The tags above a game, and the empty game that they describe.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use super::{Cause, FORMAT, Tag, error::Fault};
use crate::{
    engine::Level,
    rules::{ByColour, Colour},
    series::{BestOf, Game, Mode, Name, Seat, Terms, TimeLimit},
};

/// The value that cancels a match length, a clock or a computer from an earlier game.
pub(super) const NONE: &str = "none";

#[derive(Default)]
pub(super) struct Header<'a> {
    /// These carry over from game to game.
    terms: Arc<Terms>,
    previous_starter: Option<Seat>,
    /// Hashes, since a hostile file may hold millions of names.
    seen: HashSet<u64>,
    /// The value and the source of `First`, which may name a player who comes in a later tag.
    first: Option<(String, &'a str)>,
    time_left: ByColour<Option<Duration>>,
}

fn hash(name: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    name.to_lowercase().hash(&mut hasher);
    hasher.finish()
}

/// `Some(None)` for a value that cancels, and `None` for a bad one.
fn optional<T>(value: &str, parse: fn(&str) -> Option<T>) -> Option<Option<T>> {
    if value.is_empty() || value.eq_ignore_ascii_case(NONE) {
        Some(None)
    } else {
        parse(value).map(Some)
    }
}

impl<'a> Header<'a> {
    pub fn is_empty(&self) -> bool {
        self.seen.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.seen.contains(&hash(name))
    }

    /// Takes in a tag, and says whether it is one that the program knows.
    pub fn add(&mut self, name: &str, value: &str, source: &'a str) -> Result<bool, Fault<'a>> {
        self.seen.insert(hash(name));
        let Some(tag) = Tag::named(name) else { return Ok(false) };
        let value = value.trim();
        if tag == Tag::Format && value.parse::<f64>().is_ok_and(|it| it > FORMAT.into()) {
            return Err(Fault::new(source, Cause::NewerFormat));
        }
        self.apply(tag, value, source).ok_or(Fault::new(source, Cause::BadValue(tag)))?;
        Ok(true)
    }

    fn apply(&mut self, tag: Tag, value: &str, source: &'a str) -> Option<()> {
        match tag {
            Tag::Format => _ = value.parse::<f64>().ok().filter(|&it| it >= 1.0)?,
            Tag::First => self.first = Some((value.into(), source)),
            Tag::Name(seat) => self.seat(seat).seating[seat].name = Name::new(value),
            Tag::Computer(seat) => {
                self.seat(seat).seating[seat].computer = optional(value, Level::from_keyword)?;
            }
            Tag::BestOf => Arc::make_mut(&mut self.terms).best_of = optional(value, BestOf::parse)?,
            Tag::Clock => Arc::make_mut(&mut self.terms).clock = optional(value, TimeLimit::parse)?,
            Tag::TimeLeft(colour) => {
                let seconds: f64 = value.replace(',', ".").parse().ok()?;
                let ms = Some((seconds * 1000.0).round()).filter(|&ms| ms >= 0.0)?;
                self.time_left[colour] = Some(Duration::from_millis(ms as u64));
            }
        }
        Some(())
    }

    /// The terms, with room for this seat: any mention of a partner makes the game doubles.
    fn seat(&mut self, seat: Seat) -> &mut Terms {
        let terms = Arc::make_mut(&mut self.terms);
        if seat.is_partner() {
            terms.seating.mode = Mode::Doubles;
        }
        terms
    }

    /// Makes the game, and leaves the header ready for the next one's tags.
    pub fn begin(&mut self) -> Result<Game, Fault<'a>> {
        let first = match (self.first.take(), self.previous_starter) {
            (Some((value, source)), _) => {
                self.starter(&value).ok_or(Fault::new(source, Cause::BadValue(Tag::First)))?
            }
            (None, Some(seat)) => self.terms.seating.mode.seat_after(seat, 1),
            (None, None) => Seat::Red,
        };
        if !self.terms.seating.mode.seats().contains(&first) {
            self.seat(first);
        }
        let mut game = Game::new(Arc::clone(&self.terms), first);
        for colour in Colour::ALL {
            if let Some(left) = self.time_left[colour].take() {
                game.set_time_left(colour, left);
            }
        }
        self.previous_starter = Some(first);
        self.seen = HashSet::new();
        Ok(game)
    }

    /// The seat that `First` names: by its keyword, in French, or by its one player of that name.
    fn starter(&self, value: &str) -> Option<Seat> {
        let word = value.to_lowercase().replace(char::is_whitespace, "");
        Seat::from_keyword(&word.replace("rouge", "red").replace("blanc", "white")).or_else(|| {
            let (seating, wanted) = (&self.terms.seating, value.to_lowercase());
            let mut seats = seating.seats().filter(|&seat| {
                let name = seating[seat].name.as_ref().map(Name::as_str);
                name.is_some_and(|name| name.len() == value.len() && name.to_lowercase() == wanted)
            });
            seats.next().filter(|_| seats.next().is_none())
        })
    }
}
