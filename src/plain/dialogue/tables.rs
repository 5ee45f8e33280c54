//! Requests about tables: which there are, and going to one.

use std::{collections::HashMap, io};

use super::Dialogue;
use crate::{
    plain::party::Party,
    series::{Identity, Name, Player, Series, Terms, TimeLimit},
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
            let series = next.to_open();
            self.narrator
                .say(format!("{number}. {}", lang.table_in_a_line(&series)))?;
        }
        Ok(())
    }

    pub(super) fn go_to_table(&mut self, text: &str) -> io::Result<()> {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let memory = self.recall();
        let mut party = Party::default();
        let next = match text.parse::<usize>() {
            Ok(number) => listed(&memory).nth(number.wrapping_sub(1)),
            Err(_) => {
                party = Party::read(text, &self.current.people_with(&memory));
                self.table_of(&party, &memory)
            }
        };
        let next = match (next, &party.newcomers[..]) {
            (Some(next), _) => next,
            (None, [who]) if party.is_one_name() => return self.say_unknown(who),
            (None, _) if party.is_one_name() => return narrator.say(lang.plain_no_such_table()),
            (None, _) => match party.first_terms() {
                Ok(terms) => NextMatch::plain(terms),
                Err(error) => return self.refuse(&error),
            },
        };
        let path = next.to_resume().map(|entry| &*entry.path);
        if path.is_some() && path == self.current.path() {
            return narrator.say(lang.plain_at_that_table());
        }
        let seed = self.current.next_seed();
        let resume = |path| Match::resume(path, memory.people.clone(), &self.saves, seed);
        let other = match path.map(resume) {
            Some(Ok(resumed)) => resumed,
            Some(Err(error)) => return narrator.say(lang.load_error(&error, Paths::Whole)),
            None => {
                let series = Series::new(next.series.terms().clone(), next.series.game().first());
                Match::begin(series, SaveFile::default(), &self.saves, seed)
            }
        };
        self.say_where_saved()?;
        self.current = other;
        // Finding the table took none of its players' time.
        self.stopwatch.lap();
        narrator.say(lang.table_in_a_line(self.current.series()))?;
        self.announce(&party.newcomers)?;
        self.open_the_match()
    }

    fn table_of(&self, party: &Party, memory: &Memory) -> Option<NextMatch> {
        // The same names may have several tables, as for doubles and for an evening.
        let this_table = memory.tables.of(self.current.series().terms());
        let tables = this_table.into_iter().chain(memory.tables.all());
        let theirs = tables.filter_map(|next| Some((party.misfit(next.series.terms())?, next)));
        let mut next = theirs.min_by_key(|(misfit, _)| *misfit)?.1.clone();
        if let Some(level) = party.level {
            next.set_level(level);
        }
        Some(next)
    }

    /// Says what a form would have shown of the people whom the command line has seated.
    pub(super) fn say_what_is_known(&mut self, before: &Memory) -> io::Result<()> {
        let people = &before.people;
        if people.names().next().is_some() {
            let names = self.current.series().terms().names();
            self.announce(&Vec::from_iter(names.map(|name| people.who(name))))?;
        }
        self.say_if_they_have_a_table(before)
    }

    /// Before a new match, points to its people's half-played one, or to their usual terms.
    pub(super) fn say_if_they_have_a_table(&self, memory: &Memory) -> io::Result<()> {
        let lang = self.narrator.lang;
        let series = self.current.series();
        let names = Vec::from_iter(series.terms().names().map(Name::as_str)).join(", ");
        let table = memory.tables.of(series.terms());
        let Some(table) = table.filter(|_| !series.has_begun() && !names.is_empty()) else {
            return Ok(());
        };
        let usual = table.series.terms();
        if let Some(half_played) = table.half_played().and_then(Entry::series) {
            let score = lang.score(&half_played.summary(), usize::MAX / 2);
            self.narrator.say(lang.plain_half_played(&score, &names))?;
        } else if !are_the_same(usual, series.terms()) {
            self.narrator
                .say(lang.plain_other_terms(&lang.terms_in_a_line(usual), &names))?;
        }
        Ok(())
    }
}

/// The latest tables, and then their other half-played matches.
fn listed(memory: &Memory) -> impl Iterator<Item = NextMatch> {
    let has_a_name = |next: &&NextMatch| next.series.terms().names().next().is_some();
    let tables = move || memory.tables.offered().filter(has_a_name).take(MOST_LISTED);
    tables()
        .cloned()
        .chain(tables().flat_map(NextMatch::with_other_matches))
}

/// Seats, nets and the starter are no part of this.
fn are_the_same(usual: &Terms, given: &Terms) -> bool {
    let clocks = |terms: &Terms| -> HashMap<Identity, Option<TimeLimit>> {
        let own = |player: &Player| (player.identity(), player.clock.or(terms.clock));
        terms.players().map(own).collect()
    };
    usual.best_of == given.best_of && clocks(usual) == clocks(given)
}
