//! A table is a set of people, and its terms are those of their latest match together.

use std::{path::Path, sync::Arc};

use super::Entry;
use crate::{
    engine::Level,
    series::{Mode, Name, NameKey, Person, Player, Seat, Seating, Series, Terms},
};

/// Tables that have played less lately than so many others are forgotten.
const MOST_TABLES: usize = 100;
/// A record could name any number of people. So many of each table are remembered.
const MOST_PEOPLE: usize = 60;

/// The tables, and the people at them. In both, the latest to play comes first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tables {
    all: Vec<(Company, NextMatch)>,
    /// Those with names, each with the net that they had last.
    people: Vec<Player>,
}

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
        let players: Vec<&Player> = match &terms.evening {
            Some(evening) => evening.everyone().collect(),
            None => terms.seating.players().collect(),
        };
        let people = players.iter().filter(|player| player.computer.is_none());
        let computers = players.len() - people.clone().count();
        let mut names = Vec::from_iter(people.flat_map(|person| &person.name).map(Name::key));
        names.sort();
        Self {
            names,
            computers,
            mode: terms.evening.is_none().then_some(terms.seating.mode),
        }
    }
}

/// A match to offer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NextMatch {
    pub series: Series,
    /// The latest match of the same people.
    pub last: Option<Arc<Entry>>,
}

impl NextMatch {
    /// With no net, no clock and no length.
    pub fn plain(seating: Seating) -> Self {
        Self {
            series: Series::new(seating.into(), Seat::Red),
            last: None,
        }
    }

    pub fn seating(&self) -> &Seating {
        &self.series.terms().seating
    }

    /// Its file, if this very match was set up and never begun. It needs no second one.
    pub fn waiting_in(&self) -> Option<&Path> {
        let last = self.last.as_ref()?;
        if last.series() != Some(&self.series) {
            return None;
        }
        Some(&last.path)
    }

    /// The last match, if it was begun and not finished.
    pub fn half_played(&self) -> Option<&Entry> {
        let last = self.last.as_ref()?;
        let series = last.series()?;
        if !series.has_begun() || !series.is_unfinished() {
            return None;
        }
        Some(last)
    }
}

impl Tables {
    /// Takes the matches from the latest to the earliest.
    pub(super) fn add(&mut self, series: &Series, save: Option<&Arc<Entry>>) {
        if self.all.len() == MOST_TABLES || self.of(series.terms()).is_some() {
            return;
        }
        let next = NextMatch {
            series: series.sequel(),
            last: save.cloned(),
        };
        self.all.push((Company::of(series.terms()), next));
        // The command line saves an evening at once, and gives no net unless asked. That takes none away.
        let is_only_a_list = series.evening().is_some() && !series.has_begun();
        for Person { player, .. } in series.people().into_iter().take(MOST_PEOPLE) {
            let is_new = player.is_named_person() && self.person(&player).is_none();
            if is_new && (player.has_net || !is_only_a_list) {
                self.people.push(player.without_clock());
            }
        }
    }

    fn each(&self) -> impl DoubleEndedIterator<Item = &NextMatch> {
        self.all.iter().map(|(_, next)| next)
    }

    fn matches(&self) -> impl DoubleEndedIterator<Item = &NextMatch> {
        self.each().filter(|next| next.series.evening().is_none())
    }

    pub(super) fn saves(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.each().flat_map(|next| &next.last)
    }

    /// The next match of the people who have these terms.
    pub fn of(&self, terms: &Terms) -> Option<&NextMatch> {
        let wanted = Company::of(terms);
        let (_, next) = self.all.iter().find(|(company, _)| *company == wanted)?;
        Some(next)
    }

    pub fn people(&self) -> &[Player] {
        &self.people
    }

    pub fn person(&self, player: &Player) -> Option<&Player> {
        self.people.iter().find(|person| person.is(player))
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
    pub fn challengers(&self) -> Vec<Player> {
        let mut people = self.people.clone();
        people.sort_by_cached_key(|person| {
            let place = self.matches().position(|next| {
                next.seating().lone_computer().is_some() && next.seating().seat_of(person).is_some()
            });
            (place.is_none(), place, !person.has_net)
        });
        people
    }

    /// A person's next match against the computer. `level` is for one who has never played it.
    pub fn against_computer(&self, person: &Player, level: Level) -> NextMatch {
        let mut seating = Seating::of(Mode::Singles);
        seating[Seat::Red] = person.clone();
        seating[Seat::White] = Player::computer(level);
        let Some(known) = self.of(&seating.clone().into()) else {
            return NextMatch::plain(seating);
        };
        if person.name.is_none() {
            // Guests share a level, and no one's net or clock.
            seating[Seat::White].computer = known.seating().lone_level();
            return NextMatch::plain(seating);
        }
        let mut next = known.clone();
        if let Some(seat) = next.seating().seat_of(person) {
            next.series.seating_mut()[seat].has_net = person.has_net;
        }
        next
    }

    /// The latest match, which a plain game between guests is not. The form for a match opens with it.
    pub fn to_set_up(&self) -> Series {
        let latest = self
            .matches()
            .find(|next| next.series.terms().is_personal());
        let Some(next) = latest else {
            return Series::new(Terms::default(), Seat::Red);
        };
        let mut series = next.series.clone();
        for seat in Seat::ALL {
            let player = &mut series.seating_mut()[seat];
            if let Some(person) = self.person(player) {
                player.has_net = person.has_net;
            }
        }
        series
    }

    /// The computer's level when anyone last played it.
    pub fn last_level(&self) -> Option<Level> {
        self.matches().find_map(|next| next.seating().lone_level())
    }

    pub fn evening(&self) -> Option<&Series> {
        let mut all = self.each().map(|next| &next.series);
        all.find(|series| series.evening().is_some())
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
