//! What players have decided about people, and its lines in the settings file.

use std::collections::BTreeMap;

use crate::series::{Name, NameKey, Player, Series, Terms};

const NET: &str = "safety-net";
const NO_NET: &str = "no-safety-net";
const NOT_OFFERED: &str = "not-offered";
const OTHER_NAME: &str = "other-name";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ProfileChange {
    Net(Name, bool),
    Offered(Name, bool),
    /// What a name in the saves stands for: another name, another spelling, or only itself.
    StandsFor(Name, Option<Name>),
}

impl ProfileChange {
    /// The key and the value of its line. What is so for anyone needs no line.
    pub fn entry(&self) -> Option<(&'static str, String)> {
        let doubled = |name: &Name| name.as_str().replace('=', "==");
        match self {
            Self::Net(name, true) => Some((NET, name.as_str().into())),
            Self::Net(name, false) => Some((NO_NET, name.as_str().into())),
            Self::Offered(name, false) => Some((NOT_OFFERED, name.as_str().into())),
            Self::StandsFor(old, Some(new)) => {
                Some((OTHER_NAME, format!("{} = {}", doubled(old), doubled(new))))
            }
            Self::Offered(_, true) | Self::StandsFor(_, None) => None,
        }
    }

    pub fn from_entry(key: &str, value: &str) -> Option<Self> {
        match key {
            NET => Some(Self::Net(Name::new(value)?, true)),
            NO_NET => Some(Self::Net(Name::new(value)?, false)),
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
            ProfileChange::Net(name, is_on) => self.profile(name).net = Some(is_on),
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

    /// The name after every correction that has been made to it.
    pub fn corrected<'a>(&'a self, mut name: &'a Name) -> &'a Name {
        for _ in 0..Self::LONGEST_CHAIN {
            let profile = self.0.get(&name.key());
            match profile.and_then(|profile| profile.stands_for.as_ref()) {
                Some(next) if next != name => name = next,
                _ => break,
            }
        }
        name
    }

    /// Each name that stands for someone else, and that person.
    pub fn other_names(&self) -> impl Iterator<Item = (&Name, &Name)> {
        let names = self.0.values().map(|profile| &profile.name);
        names
            .map(|name| (name, self.corrected(name)))
            .filter(|(name, person)| !name.is(person))
    }

    pub fn other_names_of(&self, person: &Name) -> impl Iterator<Item = &Name> {
        self.other_names()
            .filter(|(_, owner)| owner.is(person))
            .map(|(name, _)| name)
    }

    /// A net that was given under another of their names counts, unless this one has been decided.
    pub fn net_of(&self, person: &Name) -> Option<bool> {
        let decided = |name: &Name| self.0.get(&name.key())?.net;
        decided(person).or_else(|| self.other_names_of(person).filter_map(decided).max())
    }

    pub fn has_net(&self, person: &Name) -> bool {
        self.net_of(person) == Some(true)
    }

    pub fn with_nets(&self) -> impl Iterator<Item = &Name> {
        let names = self.0.values().map(|profile| self.corrected(&profile.name));
        names.filter(|name| self.has_net(name))
    }

    pub fn is_offered(&self, person: &Name) -> bool {
        let profile = self.0.get(&person.key());
        profile.is_none_or(|profile| profile.is_offered)
    }

    /// Whether a table is still offered. An evening is, since it can go on without a visitor.
    pub fn offer(&self, terms: &Terms) -> bool {
        terms.evening.is_some() || terms.names().all(|name| self.is_offered(name))
    }

    /// That person, as they come to any table.
    pub fn player(&self, name: &Name) -> Player {
        Player {
            has_net: self.has_net(name),
            ..Player::person(Some(name.clone()))
        }
    }

    /// Gives everyone in a new match their own net, or none.
    pub fn give_nets(&self, series: &mut Series) {
        series.set_nets(|player| Some(self.has_net(player.persons_name()?)));
    }

    /// What must be stored for the nets that these players have been given to stay theirs.
    pub fn nets_to_keep<'a>(
        &self,
        players: impl Iterator<Item = &'a Player>,
    ) -> Vec<ProfileChange> {
        let with_nets = players.filter(|player| player.has_net);
        with_nets
            .filter_map(Player::persons_name)
            .filter(|name| !self.has_net(name))
            .map(|name| ProfileChange::Net(name.clone(), true))
            .collect()
    }
}
