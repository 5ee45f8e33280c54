//! A table is a set of people, and its terms are those of their latest match together.

use std::sync::Arc;

use super::Entry;
use crate::{
    engine::Level,
    people::KnownPeople,
    series::{Mode, Name, NameKey, Player, Seat, Seating, Series, Terms},
};

/// Tables that have played less lately than so many others are forgotten.
const MOST_TABLES: usize = 100;

/// The latest to play comes first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tables(Vec<(Company, NextMatch)>);

/// Who is at a table, in whatever seats.
#[derive(Clone, Debug, PartialEq)]
struct Company {
    names: Vec<NameKey>,
    computers: usize,
    /// `None` for an evening.
    mode: Option<Mode>,
}

impl Company {
    fn of(terms: &Terms) -> Self {
        let mut names = Vec::from_iter(terms.names().map(Name::key));
        names.sort();
        Self {
            names,
            computers: terms
                .players()
                .filter(|player| player.computer.is_some())
                .count(),
            mode: terms.evening.is_none().then_some(terms.seating.mode),
        }
    }
}

/// What a table would play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NextMatch {
    /// A new match on its terms.
    pub series: Series,
    last: Option<Arc<Entry>>,
    /// Its latest match that has moves.
    last_begun: Option<Arc<Entry>>,
    /// All its matches that have moves and are unfinished.
    unfinished: Vec<Arc<Entry>>,
    is_offered: bool,
}

impl NextMatch {
    /// For people who have never played together: no clock and no length.
    pub fn plain(terms: impl Into<Terms>) -> Self {
        Self {
            series: Series::new(terms.into(), Seat::Red),
            last: None,
            last_begun: None,
            unfinished: Vec::new(),
            is_offered: true,
        }
    }

    pub fn seating(&self) -> &Seating {
        &self.series.terms().seating
    }

    pub(super) fn last(&self) -> Option<&Entry> {
        self.last.as_deref()
    }

    /// Against a lone computer, a level is part of which match this is.
    pub fn set_level(&mut self, level: Level) {
        if let Some(seat) = self.seating().lone_computer() {
            self.series.seating_mut()[seat].computer = Some(level);
        }
    }

    fn is_at_this_level(&self, series: &Series) -> bool {
        // An evening's seats change with every game.
        series.evening().is_some()
            || series.terms().seating.lone_level() == self.seating().lone_level()
    }

    /// The new match, if it has been set up and never begun. It needs no second file.
    pub fn waiting(&self) -> Option<&Entry> {
        let last = self.last()?;
        let series = last.series()?;
        (self.is_at_this_level(series) && !series.has_begun()).then_some(last)
    }

    pub fn half_played(&self) -> Option<&Entry> {
        let last = self.last_begun.as_deref()?;
        (self.is_at_this_level(last.series()?) && last.is_unfinished()).then_some(last)
    }

    /// This table once more for each half-played match that sitting down does not open.
    pub fn with_other_matches(&self) -> impl Iterator<Item = Self> {
        let opened = self.half_played().map(|entry| &entry.path);
        let others = self
            .unfinished
            .iter()
            .filter(move |entry| Some(&entry.path) != opened);
        others.map(|entry| {
            let mut other = Self {
                series: self.series.clone(),
                last_begun: Some(Arc::clone(entry)),
                ..Self::plain(Terms::default())
            };
            if let Some(level) = entry
                .series()
                .and_then(|series| series.terms().seating.lone_level())
            {
                other.set_level(level);
            }
            other
        })
    }

    /// The save that sitting down at this table opens, if it does not begin a new match.
    pub fn to_resume(&self) -> Option<&Entry> {
        self.half_played().or(self.waiting())
    }

    /// The match that sitting down opens, as it will then be.
    pub fn to_open(&self) -> Series {
        let saved = self.to_resume().and_then(Entry::series);
        let mut series = saved.unwrap_or(&self.series).clone();
        series.set_nets(|_, player| {
            let mut people = self
                .series
                .terms()
                .players()
                .filter(|other| other.is_named_person());
            Some(people.find(|person| person.is(player))?.has_net)
        });
        series
    }
}

impl Tables {
    /// Takes the matches from the latest to the earliest.
    pub(super) fn add(&mut self, entry: &Arc<Entry>, people: &KnownPeople) {
        let Some(series) = entry.series() else { return };
        let company = Company::of(series.terms());
        let begun = series.has_begun().then(|| Arc::clone(entry));
        let unfinished = begun.clone().filter(|_| series.is_unfinished());
        if let Some((_, next)) = self.0.iter_mut().find(|(known, _)| *known == company) {
            next.unfinished.extend(unfinished);
            if next.last_begun.is_none() && begun.is_some() {
                next.last_begun = begun;
                // A match with no moves must not hide this one by being at another level.
                let level = series.terms().seating.lone_level();
                if let Some(level) = level.filter(|_| series.is_unfinished()) {
                    next.set_level(level);
                }
            }
        } else if self.0.len() < MOST_TABLES {
            let mut next = NextMatch {
                series: series.sequel(),
                last: Some(Arc::clone(entry)),
                last_begun: begun,
                unfinished: Vec::from_iter(unfinished),
                is_offered: people.profiles.offer(series.terms()),
            };
            people.give_nets(&mut next.series);
            self.0.push((company, next));
        }
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &NextMatch> {
        self.0.iter().map(|(_, next)| next)
    }

    pub fn offered(&self) -> impl DoubleEndedIterator<Item = &NextMatch> {
        self.all().filter(|next| next.is_offered)
    }

    fn matches(&self) -> impl DoubleEndedIterator<Item = &NextMatch> {
        self.offered()
            .filter(|next| next.series.evening().is_none())
    }

    pub(super) fn saves(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.all()
            .flat_map(|next| next.last.iter().chain(&next.last_begun))
    }

    /// The next match of the people who have these terms.
    pub fn of(&self, terms: &Terms) -> Option<&NextMatch> {
        let wanted = Company::of(terms);
        let (_, next) = self.0.iter().find(|(company, _)| *company == wanted)?;
        Some(next)
    }

    /// The tables of singles between people, or of doubles in which everyone has a name.
    pub fn between_people(&self, mode: Mode) -> impl Iterator<Item = &NextMatch> {
        self.matches().filter(move |next| {
            let seating = next.seating();
            let is_whole = match mode {
                Mode::Singles => seating.lone_computer().is_none(),
                Mode::Doubles => !seating.has_guest(),
            };
            seating.mode == mode && seating.has_named_person() && is_whole
        })
    }

    /// Everyone, from those who last played the computer. Of those who never have, a child leads.
    pub fn challengers(&self, people: &KnownPeople) -> Vec<Player> {
        let mut players = Vec::from_iter(people.offered().map(|name| people.player(name)));
        let duels = Vec::from_iter(
            self.matches()
                .filter(|next| next.seating().lone_computer().is_some()),
        );
        players.sort_by_cached_key(|person| {
            let place = duels
                .iter()
                .position(|next| next.seating().seat_of(person).is_some());
            (place.is_none(), place, !person.has_net)
        });
        players
    }

    /// A person's next match against the computer. `level` is for one who has never played it.
    pub fn against_computer(&self, person: &Player, level: Level) -> NextMatch {
        let mut seating = Seating::of(Mode::Singles);
        seating[Seat::Red] = person.clone();
        seating[Seat::White] = Player::computer(level);
        match self.of(&seating.clone().into()) {
            Some(known) if person.name.is_some() => return known.clone(),
            // Guests share a level, and no one's net or clock.
            Some(known) => seating[Seat::White].computer = known.seating().lone_level(),
            None => {}
        }
        NextMatch::plain(seating)
    }

    /// The latest match, which a plain game between guests is not. The form for a match opens with it.
    pub fn to_set_up(&self) -> Series {
        let mut all = self.matches().map(|next| &next.series);
        let latest = all.find(|series| series.terms().is_personal());
        latest
            .cloned()
            .unwrap_or(Series::new(Terms::default(), Seat::Red))
    }

    /// The computer's level when anyone last played it.
    pub fn last_level(&self) -> Option<Level> {
        self.matches().find_map(|next| next.seating().lone_level())
    }

    pub fn evenings(&self) -> impl Iterator<Item = &NextMatch> {
        self.all().filter(|next| next.series.evening().is_some())
    }

    /// The name of the person who last had each seat. No one gets two seats.
    pub fn last_names(&self, mode: Mode) -> Seating {
        let mut names = Seating::of(Mode::Doubles);
        for seating in self.matches().rev().map(NextMatch::seating) {
            for seat in seating.seats() {
                if seating.has_named_person() && seating[seat].computer.is_none() {
                    names.seat(seat, Player::person(seating[seat].name.clone()));
                }
            }
        }
        names.mode = mode;
        names
    }
}
