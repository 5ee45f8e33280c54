//! All that the game knows of earlier sittings.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    sync::Arc,
};

use super::{
    Entry, MatchId, Store, Tables,
    archive::read_entries,
    index::{FEW_SAVES, MOST_RECENT},
    order::Order,
};
use crate::{
    people::{Attendees, KnownPeople, Profiles},
    series::Series,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Memory {
    /// The files in the folder of saves, the latest first.
    pub saves: Vec<Arc<Entry>>,
    /// The same with those elsewhere, and with each match once, in its latest copy.
    matches: Vec<Arc<Entry>>,
    pub people: KnownPeople,
    pub tables: Tables,
    /// If not, it is of a few saves of a large folder, which may not be the right few.
    pub is_whole: bool,
}

impl Memory {
    pub(super) fn new(mut entries: Vec<Entry>, order: &Order, profiles: Profiles) -> Self {
        for entry in &mut entries {
            entry.rank = order.rank(&entry.stamp.id, &entry.path);
        }
        entries.sort_by_cached_key(|entry| (entry.rank, entry.age()));
        put_the_furthest_copies_first(&mut entries);
        let mut people = KnownPeople::new(profiles);
        let mut memory = Self::default();
        let mut seen = HashSet::new();
        for mut entry in entries {
            // An earlier copy may have a name that has been corrected since.
            let is_latest_copy = seen.insert(entry.stamp.id.clone());
            if is_latest_copy {
                entry.attendees = entry
                    .parts()
                    .map(|(_, series)| Attendees::of(series))
                    .collect();
                for attendees in &entry.attendees {
                    people.add_attendees(attendees.clone());
                }
            }
            entry.respell(&people);
            let entry = Arc::new(entry);
            if is_latest_copy {
                memory.tables.add(&entry, &people);
                memory.matches.push(Arc::clone(&entry));
            }
            if !entry.is_elsewhere {
                memory.saves.push(entry);
            }
        }
        people.add_those_with_nets();
        Self { people, ..memory }
    }

    /// The matches that have been played, the latest first.
    fn played(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.matches.iter().filter(|entry| match entry.series() {
            Some(series) => series.is_worth_saving(),
            None => entry.stamp.played.is_some(),
        })
    }

    pub fn recent(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.played().take(MOST_RECENT)
    }

    /// The match last played, if it has games to come, or else a recent one that was left
    /// unfinished. If the last is damaged it is given too, so that its error is shown.
    pub fn to_continue(&self) -> Option<&Arc<Entry>> {
        let mut recent = self.recent().filter(|entry| self.is_offered(entry));
        let last = recent.next()?;
        if !last.series().is_some_and(Series::is_over) {
            return Some(last);
        }
        recent.find(|entry| entry.is_unfinished())
    }

    /// What Continue would open, or else an unfinished match of any age.
    pub fn to_resume(&self) -> Option<&Arc<Entry>> {
        let of_any_age = || self.played().find(|entry| entry.is_unfinished());
        self.to_continue().or_else(of_any_age)
    }

    fn is_offered(&self, entry: &Entry) -> bool {
        let profiles = &self.people.profiles;
        entry
            .series()
            .is_none_or(|series| profiles.offer(series.terms()))
    }

    /// Everyone, with this match as it now stands in place of its save.
    pub fn people_with(&self, id: &MatchId, series: &Series) -> KnownPeople {
        let mut people = KnownPeople::new(self.people.profiles.clone());
        people.add(series);
        for entry in self.matches.iter().filter(|entry| entry.stamp.id != *id) {
            for attendees in &entry.attendees {
                people.add_attendees(attendees.clone());
            }
        }
        people.add_those_with_nets();
        people
    }
}

/// A copy that was played on elsewhere takes the place of the one that was last played here.
fn put_the_furthest_copies_first(entries: &mut [Entry]) {
    let mut firsts = HashMap::new();
    for place in 0..entries.len() {
        let first = *firsts
            .entry(entries[place].stamp.id.clone())
            .or_insert(place);
        if first != place && entries[place].goes_further_than(&entries[first]) {
            entries[place].rank = entries[first].rank;
            entries.swap(first, place);
        }
    }
}

impl Store {
    /// The memory, from every save.
    pub fn recall(&self, stop: &dyn Fn() -> bool) -> Memory {
        let order = self.order();
        let entries = self.read_with_those_elsewhere(self.paths().collect(), stop);
        Memory {
            is_whole: true,
            ..Memory::new(entries, &order, self.profiles())
        }
    }

    /// The same, which also renews the index that `glance` reads, unless it was stopped.
    pub fn recall_and_index(&self, stop: &dyn Fn() -> bool) -> Memory {
        let memory = self.recall(stop);
        if !stop() && memory.saves.len() > FEW_SAVES {
            let sources = memory.recent().chain(memory.tables.saves());
            self.write_index(sources.map(|save| &*save.path));
        }
        memory
    }

    /// The memory, in a time that does not grow with the number of saves.
    pub fn glance(&self) -> Memory {
        if self.paths().nth(FEW_SAVES).is_none() {
            return self.recall(&|| false);
        }
        let order = self.order();
        let entries = self.read_with_those_elsewhere(self.indexed(&order), &|| false);
        Memory::new(entries, &order, self.profiles())
    }

    fn read_with_those_elsewhere(
        &self,
        paths: Vec<PathBuf>,
        stop: &dyn Fn() -> bool,
    ) -> Vec<Entry> {
        let mut entries = read_entries(self.elsewhere(), stop);
        for entry in &mut entries {
            entry.is_elsewhere = true;
        }
        entries.extend(read_entries(paths, stop));
        entries
    }
}
