//! What someone who watches the family would note down, with none of the game's own code.

use std::collections::{BTreeMap, BTreeSet};

/// The terms of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Noted {
    /// In the order of the seats.
    pub people: Vec<String>,
    pub nets: BTreeSet<String>,
    pub minutes: String,
    pub length: String,
    /// An index in `people`.
    pub starter: usize,
}

impl Noted {
    pub fn table(&self) -> BTreeSet<&String> {
        self.people.iter().collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    SetUp,
    Begun,
    /// The side that started has won the first game.
    Won,
}

pub struct Saved {
    /// Under the names in its file. Its nets are those that are off for this match only.
    pub terms: Noted,
    pub stage: Stage,
}

#[derive(Default)]
pub struct Model {
    /// The last played first.
    pub matches: Vec<Saved>,
    pub merged: BTreeMap<String, String>,
    pub nets: BTreeMap<String, bool>,
}

impl Model {
    pub fn person(&self, name: &str) -> String {
        self.merged.get(name).map_or(name, |person| person).into()
    }

    fn people_in(&self, saved: &Saved) -> Vec<String> {
        saved
            .terms
            .people
            .iter()
            .map(|name| self.person(name))
            .collect()
    }

    pub fn people(&self) -> BTreeSet<String> {
        self.matches
            .iter()
            .flat_map(|saved| self.people_in(saved))
            .collect()
    }

    pub fn has_net(&self, person: &str) -> bool {
        let mut strays = self
            .merged
            .keys()
            .filter(|stray| self.person(stray) == person);
        let inherited = strays.any(|stray| self.nets.get(stray) == Some(&true));
        self.nets.get(person).copied().unwrap_or(inherited)
    }

    pub fn have_met(&self, one: &String, other: &String) -> bool {
        let mut all = self.matches.iter().map(|saved| self.people_in(saved));
        all.any(|people| people.contains(one) && people.contains(other))
    }

    /// The match at this place, as resuming it should find it.
    pub fn resumed(&self, place: usize) -> Noted {
        let saved = &self.matches[place];
        let people = self.people_in(saved);
        let mut nets = BTreeSet::from_iter(people.clone());
        nets.retain(|person| self.has_net(person) && !saved.terms.nets.contains(person));
        Noted {
            people,
            nets,
            ..saved.terms.clone()
        }
    }

    /// A new match after that one.
    pub fn sequel(&self, place: usize) -> Noted {
        let mut next = self.resumed(place);
        next.nets = BTreeSet::from_iter(next.people.clone());
        next.nets.retain(|person| self.has_net(person));
        if self.matches[place].stage != Stage::SetUp {
            next.starter = (next.starter + 1) % next.people.len();
        }
        next
    }

    /// Notes who is without their net in the match at this place, now that it has been saved so.
    pub fn note_nets(&mut self, place: usize, nets: &BTreeSet<String>) {
        let mut without = BTreeSet::from_iter(self.people_in(&self.matches[place]));
        without.retain(|person| self.has_net(person) && !nets.contains(person));
        self.matches[place].terms.nets = without;
    }

    /// The places of the matches of each table of so many people.
    pub fn tables(&self, seats: usize) -> Vec<Vec<usize>> {
        let mut tables: Vec<Vec<usize>> = Vec::new();
        for place in 0..self.matches.len() {
            let noted = self.resumed(place);
            let is_theirs =
                |table: &&mut Vec<usize>| self.resumed(table[0]).table() == noted.table();
            match tables.iter_mut().find(is_theirs) {
                Some(table) => table.push(place),
                None if noted.people.len() == seats => tables.push(vec![place]),
                None => {}
            }
        }
        tables
    }

    /// Every match that has begun is unfinished, since none goes beyond its first game.
    pub fn half_played(&self, places: impl IntoIterator<Item = usize>) -> Option<usize> {
        let mut places = places.into_iter();
        places.find(|&place| self.matches[place].stage != Stage::SetUp)
    }

    /// Each person's wins and losses in games of so many.
    pub fn standings(&self, seats: usize) -> BTreeMap<String, (usize, usize)> {
        let mut standings: BTreeMap<String, (usize, usize)> = BTreeMap::new();
        let finished = self
            .matches
            .iter()
            .filter(|saved| saved.stage == Stage::Won);
        for saved in finished.filter(|saved| saved.terms.people.len() == seats) {
            for (seat, person) in self.people_in(saved).into_iter().enumerate() {
                let (won, lost) = standings.entry(person).or_default();
                *if seat % 2 == saved.terms.starter % 2 {
                    won
                } else {
                    lost
                } += 1;
            }
        }
        standings
    }
}
