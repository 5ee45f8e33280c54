//! Everyone who has played, under the name that they have now.

use std::collections::{HashMap, HashSet};

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use super::{ProfileChange, Profiles};
use crate::{
    series::{Identity, Name, NameKey, Series},
    typeset::Charset,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct KnownPeople {
    pub profiles: Profiles,
    /// The latest to play first.
    people: Vec<KnownPerson>,
    places: HashMap<NameKey, usize>,
    matches_added: usize,
}

#[derive(Clone, Debug, PartialEq)]
struct KnownPerson {
    name: Name,
    /// The matches that they have been in, numbered as they were added.
    matches: Vec<usize>,
}

/// A change to someone's name in every match.
#[derive(Clone, Debug)]
pub(crate) struct Correction {
    pub old: Name,
    pub new: Name,
    /// Whether the new name is someone else's, so that the two become one.
    pub is_merge: bool,
    pub changes: Vec<ProfileChange>,
}

/// These two have been in one match, so they cannot be one person.
#[derive(Debug)]
pub(crate) struct HaveMet(pub Name, pub Name);

impl KnownPeople {
    pub fn new(profiles: Profiles) -> Self {
        Self {
            profiles,
            ..Self::default()
        }
    }

    /// Takes the matches from the latest to the earliest.
    pub fn add(&mut self, series: &Series) {
        for person in series.people() {
            if let Some(name) = person.player.persons_name() {
                let number = self.matches_added;
                self.enter(name).matches.push(number);
            }
        }
        self.matches_added += 1;
    }

    /// They may be in no save, if their match never began.
    pub fn add_those_with_nets(&mut self) {
        for name in Vec::from_iter(self.profiles.with_nets().cloned()) {
            self.enter(&name);
        }
    }

    fn enter(&mut self, name: &Name) -> &mut KnownPerson {
        let name = self.profiles.corrected(name);
        let place = *self.places.entry(name.key()).or_insert(self.people.len());
        if place == self.people.len() {
            self.people.push(KnownPerson {
                name: name.clone(),
                matches: Vec::new(),
            });
        }
        &mut self.people[place]
    }

    fn person(&self, name: &Name) -> Option<&KnownPerson> {
        let place = self.places.get(&self.profiles.corrected(name).key())?;
        Some(&self.people[*place])
    }

    /// The known person whom this name stands for, in their own spelling.
    pub fn find(&self, name: &Name) -> Option<&Name> {
        Some(&self.person(name)?.name)
    }

    /// The same for anyone, known or not.
    pub fn spelling<'a>(&'a self, name: &'a Name) -> &'a Name {
        self.find(name).unwrap_or(self.profiles.corrected(name))
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.people.iter().map(|person| &person.name)
    }

    pub fn offered(&self) -> impl Iterator<Item = &Name> {
        self.names().filter(|name| self.profiles.is_offered(name))
    }

    /// Those on offer whose names begin so, whatever the capitals and accents. Whole names come first.
    pub fn completions(&self, start: &str) -> Vec<&Name> {
        let start = loosely(start.trim_start());
        let begins_so = |name: &&Name| loosely(name.as_str()).starts_with(&start);
        let mut names = Vec::from_iter(self.offered().filter(begins_so));
        names.sort_by_cached_key(|name| loosely(name.as_str()) != start);
        names
    }

    /// As `find`, or else the one person whose name differs from this only in its accents.
    pub fn find_loosely(&self, name: &Name) -> Option<&Name> {
        let wanted = loosely(name.as_str());
        let is_alike = |known: &&Name| loosely(known.as_str()) == wanted;
        match Vec::from_iter(self.names().filter(is_alike))[..] {
            [only] => self.find(name).or(Some(only)),
            _ => self.find(name),
        }
    }

    /// Gives a match's people the names that they have now, unless that would give one of them two
    /// seats. Returns each new name with the old.
    pub fn respell(&self, series: &mut Series) -> Vec<(Name, Name)> {
        let mut renames = Vec::new();
        let mut new_and_old = Vec::new();
        for person in series.people() {
            if let Some(old) = person.player.persons_name()
                && let Identity::Named(_) = person.identity
                && self.spelling(old) != old
            {
                renames.push((person.identity, self.spelling(old).clone()));
                new_and_old.push((self.spelling(old).clone(), old.clone()));
            }
        }
        if renames.is_empty() || series.rename(&renames).is_err() {
            return Vec::new();
        }
        new_and_old
    }

    /// Everyone else. This person's names are then free to be typed in any spelling.
    pub fn without(&self, person: &Name) -> Self {
        let mut others = self.clone();
        others.places.remove(&person.key());
        others
            .profiles
            .apply(ProfileChange::Offered(person.clone(), false));
        for name in self.profiles.other_names_of(person).chain([person]) {
            others
                .profiles
                .apply(ProfileChange::StandsFor(name.clone(), None));
        }
        others
    }

    /// What it takes to call this person by another name in every match.
    pub fn correction(&self, person: &Name, typed: &Name) -> Result<Correction, HaveMet> {
        let others = self.without(person);
        let new = others.spelling(typed).clone();
        let is_merge = others.find(&new).is_some();
        if is_merge && self.have_met(person, &new) {
            return Err(HaveMet(person.clone(), new));
        }
        let mut changes = Vec::new();
        if !is_merge && !new.is(person) {
            // It may be a name that they had before, and in another spelling.
            changes.push(ProfileChange::StandsFor(new.clone(), Some(new.clone())));
            changes.push(ProfileChange::Offered(
                new.clone(),
                self.profiles.is_offered(person),
            ));
            let net = self.profiles.net_of(person);
            changes.extend(net.map(|is_on| ProfileChange::Net(new.clone(), is_on)));
        }
        changes.push(ProfileChange::StandsFor(person.clone(), Some(new.clone())));
        Ok(Correction {
            old: person.clone(),
            new,
            is_merge,
            changes,
        })
    }

    fn have_met(&self, one: &Name, other: &Name) -> bool {
        let matches_of = |name| -> HashSet<&usize> {
            let person = self.person(name).into_iter();
            person.flat_map(|person| &person.matches).collect()
        };
        !matches_of(one).is_disjoint(&matches_of(other))
    }
}

/// The text without capitals or accents. Letters of other alphabets stay what they are.
fn loosely(text: &str) -> String {
    let mut loose = String::new();
    for letter in text.chars().nfd().default_case_fold().map(String::from) {
        match &*Charset::Ascii.show(&letter) {
            "?" => loose += &letter,
            plain => loose += plain,
        }
    }
    loose
}
