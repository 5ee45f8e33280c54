//! What players have decided about people, and its lines in the settings file.
//!
//! A correction changes what a name in the saves stands for, and no save. So whoever takes that name
//! next needs another to be saved under: `Sam [2]`. Such saved names are those of the settings too.

use std::{collections::BTreeMap, iter};

use crate::series::{Name, NameKey, Terms};

const NET: &str = "safety-net";
const NO_NET: &str = "no-safety-net";
const NOT_OFFERED: &str = "not-offered";
const OTHER_NAME: &str = "other-name";

/// Its names are saved names.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ProfileChange {
    /// `None` leaves it undecided.
    Net(Name, Option<bool>),
    Offered(Name, bool),
    /// What a name in the saves stands for: another name, another spelling, or only itself.
    StandsFor(Name, Option<Name>),
}

impl ProfileChange {
    /// The key and the value of its line. What is so for anyone needs no line.
    pub fn entry(&self) -> Option<(&'static str, String)> {
        let doubled = |name: &Name| name.as_str().replace('=', "==");
        match self {
            Self::Net(name, Some(true)) => Some((NET, name.as_str().into())),
            Self::Net(name, Some(false)) => Some((NO_NET, name.as_str().into())),
            Self::Offered(name, false) => Some((NOT_OFFERED, name.as_str().into())),
            Self::StandsFor(old, Some(new)) => {
                Some((OTHER_NAME, format!("{} = {}", doubled(old), doubled(new))))
            }
            Self::Net(_, None) | Self::Offered(_, true) | Self::StandsFor(_, None) => None,
        }
    }

    pub fn from_entry(key: &str, value: &str) -> Option<Self> {
        match key {
            NET => Some(Self::Net(Name::new(value)?, Some(true))),
            NO_NET => Some(Self::Net(Name::new(value)?, Some(false))),
            NOT_OFFERED => Some(Self::Offered(Name::new(value)?, false)),
            OTHER_NAME => {
                // No value has a line end, so one can stand for a doubled equals sign.
                let value = value.replace("==", "\n");
                let (old, new) = value.split_once('=')?;
                let name = |text: &str| Name::new(&text.replace('\n', "="));
                Some(Self::StandsFor(name(old)?, Some(name(new)?)))
            }
            _ => None,
        }
    }

    /// Whether both settle the same thing about the same name.
    pub fn replaces(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Net(name, _), Self::Net(other, _))
            | (Self::Offered(name, _), Self::Offered(other, _))
            | (Self::StandsFor(name, _), Self::StandsFor(other, _)) => name.is(other),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profiles(BTreeMap<NameKey, Profile>);

#[derive(Clone, Debug, PartialEq)]
struct Profile {
    name: Name,
    /// `None` until someone has given the net or taken it away.
    net: Option<bool>,
    is_offered: bool,
    stands_for: Option<Name>,
}

impl Profiles {
    /// More corrections in a row than this can only be a loop, in a file that was edited by hand.
    const LONGEST_CHAIN: usize = 100;

    pub fn apply(&mut self, change: ProfileChange) {
        match change {
            ProfileChange::Net(name, net) => self.profile(name).net = net,
            ProfileChange::Offered(name, is_offered) => self.profile(name).is_offered = is_offered,
            ProfileChange::StandsFor(name, other) => self.profile(name).stands_for = other,
        }
    }

    fn profile(&mut self, name: Name) -> &mut Profile {
        self.0.entry(name.key()).or_insert(Profile {
            name,
            net: None,
            is_offered: true,
            stands_for: None,
        })
    }

    /// A saved name after every correction that has been made to it.
    pub(super) fn corrected<'a>(&'a self, mut saved: &'a Name) -> &'a Name {
        for _ in 0..Self::LONGEST_CHAIN {
            let profile = self.0.get(&saved.key());
            match profile.and_then(|profile| profile.stands_for.as_ref()) {
                Some(next) if next != saved => saved = next,
                _ => break,
            }
        }
        saved
    }

    fn stands_for_another(&self, saved: &Name) -> bool {
        !self.corrected(saved).is(saved)
    }

    /// The saved names of those who had this name before it was corrected, from the first.
    pub fn former_holders(&self, name: &Name) -> impl Iterator<Item = Name> {
        let later = (2..).map(|number| numbered(name, number));
        let all = iter::once(name.clone()).chain(later);
        all.take_while(|saved| self.stands_for_another(saved))
    }

    /// The name under which this person is saved from now on.
    pub fn saved_name(&self, person: &Name) -> Name {
        match self.former_holders(person).count() {
            0 => person.clone(),
            former => numbered(person, former + 1),
        }
    }

    /// Whom a saved name stands for.
    pub fn person(&self, saved: &Name) -> Name {
        let saved = self.corrected(saved);
        let plain = without_number(saved).filter(|plain| self.saved_name(plain).is(saved));
        plain.unwrap_or(saved.clone())
    }

    /// Each saved name that stands for someone else, and that person.
    pub fn other_names(&self) -> impl Iterator<Item = (&Name, Name)> {
        let names = self.0.values().map(|profile| &profile.name);
        names
            .filter(|name| self.stands_for_another(name))
            .map(|name| (name, self.person(name)))
    }

    pub fn other_names_of(&self, person: &Name) -> impl Iterator<Item = &Name> {
        self.other_names()
            .filter(|(_, owner)| owner.is(person))
            .map(|(name, _)| name)
    }

    /// A net that was given under another of their names counts, unless this one has been decided.
    pub fn net_of(&self, person: &Name) -> Option<bool> {
        let decided = |saved: &Name| self.0.get(&saved.key())?.net;
        decided(&self.saved_name(person))
            .or_else(|| self.other_names_of(person).filter_map(decided).max())
    }

    pub fn net_change(&self, person: &Name, net: Option<bool>) -> ProfileChange {
        ProfileChange::Net(self.saved_name(person), net)
    }

    /// The saved names that have been given a net.
    pub(super) fn given_nets(&self) -> impl Iterator<Item = &Name> {
        let with_nets = self.0.values().filter(|profile| profile.net == Some(true));
        with_nets.map(|profile| &profile.name)
    }

    pub fn is_offered(&self, person: &Name) -> bool {
        let profile = self.0.get(&self.saved_name(person).key());
        profile.is_none_or(|profile| profile.is_offered)
    }

    pub fn offer_change(&self, person: &Name, is_offered: bool) -> ProfileChange {
        ProfileChange::Offered(self.saved_name(person), is_offered)
    }

    /// Whether a table is still offered. An evening is, since it can go on without a visitor.
    pub fn offer(&self, terms: &Terms) -> bool {
        terms.evening.is_some() || terms.names().all(|name| self.is_offered(name))
    }
}

fn numbered(name: &Name, number: usize) -> Name {
    Name::new(&format!("{} [{number}]", name.as_str())).expect("a name with more is not blank")
}

fn without_number(saved: &Name) -> Option<Name> {
    let (name, _number) = saved.as_str().strip_suffix(']')?.rsplit_once(" [")?;
    Name::new(name)
}
