//! What someone who watches the family would note down, with none of the game's own code.
//!
//! They know who really sat down. The second person to have a name is noted as `Tom [2]`.

use std::collections::{BTreeMap, BTreeSet};

/// The terms of a game.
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
    /// The side that started has won.
    Won,
}

pub struct Saved {
    /// Of its last game.
    pub terms: Noted,
    pub stage: Stage,
    /// Of the games before that, each won by the side that started.
    pub earlier: Vec<Noted>,
    /// At an evening, the person who is not in its first game.
    pub waiting: Option<String>,
}

#[derive(Default)]
pub struct Model {
    /// The last played first.
    pub matches: Vec<Saved>,
    pub merged: BTreeMap<String, String>,
    pub renamed: BTreeMap<String, String>,
    pub nets: BTreeMap<String, bool>,
}

impl Model {
    fn person<'a>(&'a self, noted: &'a str) -> &'a str {
        self.merged.get(noted).map_or(noted, |person| person)
    }

    /// What the game should call them.
    pub fn name(&self, noted: &str) -> String {
        let person = self.person(noted);
        let own = person.split(" [").next().unwrap();
        self.renamed.get(person).map_or(own, |name| name).into()
    }

    /// Each who has had this name, and then the one who has it or will.
    pub fn holders(&self, name: &str) -> Vec<String> {
        let mut holders = vec![name.to_owned()];
        while self.name(holders.last().unwrap()) != name {
            holders.push(format!("{name} [{}]", holders.len() + 1));
        }
        holders
    }

    pub fn names_in(&self, saved: &Saved) -> BTreeSet<String> {
        let games = saved.earlier.iter().chain([&saved.terms]);
        let people = games.flat_map(|game| &game.people).chain(&saved.waiting);
        people.map(|person| self.name(person)).collect()
    }

    pub fn known(&self) -> BTreeSet<String> {
        let played = self.matches.iter().flat_map(|saved| self.names_in(saved));
        let with_nets = self.nets.keys().filter(|person| self.has_net(person));
        played
            .chain(with_nets.map(|person| self.name(person)))
            .collect()
    }

    pub fn with_nets(&self) -> BTreeSet<String> {
        let with_nets = self.nets.keys().filter(|person| self.has_net(person));
        with_nets.map(|person| self.name(person)).collect()
    }

    pub fn has_net(&self, noted: &str) -> bool {
        let person = self.person(noted);
        let mut strays = self
            .merged
            .keys()
            .filter(|stray| self.person(stray) == person);
        let inherited = strays.any(|stray| self.nets.get(stray) == Some(&true));
        self.nets.get(person).copied().unwrap_or(inherited)
    }

    pub fn set_net(&mut self, noted: &str, is_on: bool) {
        self.nets.insert(self.person(noted).into(), is_on);
    }

    pub fn have_met(&self, one: &str, other: &str) -> bool {
        let mut all = self.matches.iter().map(|saved| self.names_in(saved));
        all.any(|names| names.contains(one) && names.contains(other))
    }

    /// The terms as the game should show them, with everyone's own net.
    pub fn shown(&self, terms: &Noted) -> Noted {
        let with_nets = terms.people.iter().filter(|person| self.has_net(person));
        Noted {
            people: terms
                .people
                .iter()
                .map(|person| self.name(person))
                .collect(),
            nets: with_nets.map(|person| self.name(person)).collect(),
            ..terms.clone()
        }
    }

    /// The match at this place, as resuming it should find it.
    pub fn resumed(&self, place: usize) -> Noted {
        self.shown(&self.matches[place].terms)
    }

    /// A new match after that one.
    pub fn sequel(&self, place: usize) -> Noted {
        let mut next = self.matches[place].terms.clone();
        for person in &mut next.people {
            *person = self.person(person).into();
        }
        if self.matches[place].stage != Stage::SetUp {
            next.starter = (next.starter + 1) % next.people.len();
        }
        next
    }

    pub fn add_match(&mut self, terms: Noted) {
        let saved = Saved {
            terms,
            stage: Stage::SetUp,
            earlier: Vec::new(),
            waiting: None,
        };
        self.matches.insert(0, saved);
    }

    /// The places of the matches of each table of so many people.
    pub fn tables(&self, seats: usize) -> Vec<Vec<usize>> {
        let mut tables: Vec<Vec<usize>> = Vec::new();
        for place in (0..self.matches.len()).filter(|place| !self.is_an_evening(place)) {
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

    pub fn is_an_evening(&self, place: &usize) -> bool {
        self.matches[*place].waiting.is_some()
    }

    /// Every match that has begun is unfinished, since none goes beyond its second game.
    pub fn half_played(&self, places: impl IntoIterator<Item = usize>) -> Option<usize> {
        let mut places = places.into_iter();
        places.find(|&place| self.matches[place].stage != Stage::SetUp)
    }

    /// Each person's wins and losses in games of so many.
    pub fn standings(&self, seats: usize) -> BTreeMap<String, (usize, usize)> {
        let mut standings: BTreeMap<String, (usize, usize)> = BTreeMap::new();
        let finished = self.matches.iter().flat_map(|saved| {
            let last = Some(&saved.terms).filter(|_| saved.stage == Stage::Won);
            saved.earlier.iter().chain(last)
        });
        for game in finished.filter(|game| game.people.len() == seats) {
            for (seat, person) in game.people.iter().enumerate() {
                let (won, lost) = standings.entry(self.name(person)).or_default();
                if seat % 2 == game.starter % 2 {
                    *won += 1;
                } else {
                    *lost += 1;
                }
            }
        }
        standings
    }
}
