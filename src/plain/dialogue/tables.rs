//! Requests about tables: which there are, and going to one.

use std::{
    collections::{BTreeSet, HashMap},
    io,
};

use super::Dialogue;
use crate::{
    people::KnownPeople,
    series::{
        Evening, GuestError, Identity, Mode, Name, NameKey, Player, Rotation, Seating, Series,
        Terms, TimeLimit,
    },
    session::Match,
    store::{Entry, Memory, NextMatch, SaveFile},
    system::signals,
    text::Paths,
};

/// Older tables are reached by their names.
const MOST_LISTED: usize = 10;

impl Dialogue {
    pub(super) fn recall(&self) -> Memory {
        self.saves.store.recall_and_index(&signals::is_ending)
    }

    pub(super) fn list_tables(&self) -> io::Result<()> {
        let lang = self.narrator.lang;
        let memory = self.recall();
        if listed(&memory).next().is_none() {
            return self.narrator.say(lang.plain_no_tables());
        }
        for (next, number) in listed(&memory).zip(1..) {
            let series = next.to_open(&memory.people.profiles);
            self.narrator
                .say(format!("{number}. {}", lang.table_in_a_line(&series)))?;
        }
        Ok(())
    }

    pub(super) fn go_to_table(&mut self, text: &str) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let memory = self.recall();
        let next = match self.table_meant(text, &memory) {
            Ok(next) => next,
            Err(words) => return narrator.say(words),
        };
        let path = next.to_resume().map(|entry| &*entry.path);
        if path.is_some() && path == self.current.path() {
            return narrator.say(lang.plain_at_that_table());
        }
        let seed = self.current.next_seed();
        let other = match path.map(|path| Match::resume(path, &self.saves, seed)) {
            Some(Ok(resumed)) => resumed,
            Some(Err(error)) => return narrator.say(lang.load_error(&error, Paths::Whole)),
            None => {
                let series = Series::new(next.series.terms().clone(), next.series.game().first());
                Match::begin(series, SaveFile::default(), &self.saves, seed)
            }
        };
        self.say_where_saved()?;
        self.current = other;
        self.suggestions.clear();
        // Finding the table took none of its players' time.
        self.stopwatch.lap();
        narrator.say(lang.table_in_a_line(self.current.series()))?;
        self.open_the_match()
    }

    /// The table of this number or of these names, or else the words for why there is none.
    fn table_meant(&self, text: &str, memory: &Memory) -> Result<NextMatch, String> {
        let lang = self.narrator.lang;
        if let Ok(number) = text.parse::<usize>() {
            let table = listed(memory).nth(number.wrapping_sub(1));
            return table.cloned().ok_or(lang.plain_no_such_table().into());
        }
        let mut people = memory.people.clone();
        people.add(self.current.series());
        let names = known_names(text, &people).map_err(|name| {
            format!(
                "{} {}",
                lang.plain_no_such_person(name.as_str()),
                lang.plain_how_to_seat()
            )
        })?;
        // The same names may have several tables, as for doubles and for an evening.
        let this_table = memory.tables.of(self.current.series().terms());
        let mut tables = this_table.into_iter().chain(memory.tables.all());
        let wanted = keys(names.iter().copied());
        if let Some(next) = tables.find(|next| keys(next.series.terms().names()) == wanted) {
            return Ok(next.clone());
        }
        if names.len() < Mode::Singles.seats().len() {
            return Err(lang.plain_no_such_table().into());
        }
        let players = names.into_iter().map(|name| people.profiles.player(name));
        let terms = first_terms(players.collect()).map_err(|error| lang.guest_error(&error))?;
        Ok(NextMatch::plain(terms))
    }

    /// The command line seats people as it is told. This says what a form would have shown of them.
    pub(super) fn say_what_is_known(&mut self) -> io::Result<()> {
        let series = &self.current.series().clone();
        if self.current.path().is_some() || series.terms().names().next().is_none() {
            return Ok(());
        }
        let lang = self.narrator.lang;
        let memory = self.saves.store.glance();
        let profiles = &memory.people.profiles;
        for player in series.terms().players() {
            self.say_if_new(player, &memory.people)?;
        }
        let table = memory.tables.of(series.terms());
        let names = Vec::from_iter(series.terms().names().map(Name::as_str)).join(", ");
        if let Some(half_played) = table
            .and_then(NextMatch::half_played)
            .and_then(Entry::series)
        {
            let score = lang.score(&half_played.summary(), usize::MAX / 2);
            return self.narrator.say(lang.plain_half_played(&score, &names));
        }
        if let Some(usual) = table.map(|next| next.series.terms())
            && !are_the_same(usual, series.terms())
        {
            return self
                .narrator
                .say(lang.plain_other_terms(&lang.terms_in_a_line(usual), &names));
        }
        for player in series.terms().players().filter(|player| !player.has_net) {
            if let Some(name) = player.persons_name().filter(|name| profiles.has_net(name)) {
                self.narrator.say(lang.plain_net_left_out(name.as_str()))?;
            }
        }
        Ok(())
    }
}

fn listed(memory: &Memory) -> impl Iterator<Item = &NextMatch> {
    let has_a_name = |next: &&NextMatch| next.series.terms().names().next().is_some();
    memory.tables.offered().filter(has_a_name).take(MOST_LISTED)
}

/// The people in a list that commas divide, or else the first name that is no one's. A name may have
/// commas of its own, so the longest that is known is taken.
fn known_names<'a>(text: &str, people: &'a KnownPeople) -> Result<Vec<&'a Name>, Name> {
    let parts = Vec::from_iter(text.split(','));
    let mut rest = &parts[..];
    let mut names = Vec::new();
    while let Some(first) = rest.first() {
        if let Some((name, length)) = longest_known_name(rest, people) {
            names.push(name);
            rest = &rest[length..];
        } else if let Some(unknown) = Name::new(first) {
            return Err(unknown);
        } else {
            rest = &rest[1..];
        }
    }
    Ok(names)
}

/// The known name that the first parts make up, and how many it takes.
fn longest_known_name<'a>(parts: &[&str], people: &'a KnownPeople) -> Option<(&'a Name, usize)> {
    const MOST_PARTS: usize = 4;
    (1..=parts.len().min(MOST_PARTS)).rev().find_map(|length| {
        let typed = Name::new(&parts[..length].join(","))?;
        Some((people.find_loosely(&typed)?, length))
    })
}

/// For people who have never played together: singles for two, doubles for four, or else an evening.
fn first_terms(players: Vec<Player>) -> Result<Terms, GuestError> {
    let has_a_seat_each = |mode: &Mode| mode.seats().len() == players.len();
    let Some(mode) = [Mode::Singles, Mode::Doubles]
        .into_iter()
        .find(has_a_seat_each)
    else {
        return Ok(Terms {
            evening: Some(Evening::new(Rotation::Round, players)?.into()),
            ..Terms::default()
        });
    };
    let mut seating = Seating::of(mode);
    for (seat, player) in seating.seats().zip(players) {
        if seating.seat_of(&player).is_some() {
            return Err(GuestError::Twice(player));
        }
        seating[seat] = player;
    }
    Ok(seating.into())
}

fn keys<'a>(names: impl Iterator<Item = &'a Name>) -> BTreeSet<NameKey> {
    names.map(Name::key).collect()
}

/// Seats and the starter are no part of this.
fn are_the_same(usual: &Terms, given: &Terms) -> bool {
    let options = |terms: &Terms| -> HashMap<Identity, (bool, Option<TimeLimit>)> {
        let own = |player: &Player| {
            (
                player.identity(),
                (player.has_net, player.clock.or(terms.clock)),
            )
        };
        terms.players().map(own).collect()
    };
    usual.best_of == given.best_of && options(usual) == options(given)
}
