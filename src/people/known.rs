//! Everyone who has played, under the name that they have now, and who a typed name is.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{Likeness, ProfileChange, Profiles, likeness::loosely};
use crate::series::{Name, NameKey, Player, Series, Terms};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct KnownPeople {
    pub profiles: Profiles,
    /// From the latest match.
    attendees: Vec<Attendees>,
    /// The latest to play first.
    people: Vec<KnownPerson>,
    places: HashMap<NameKey, usize>,
}

/// Who was in a match.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attendees {
    /// Under their saved names.
    players: Arc<[Player]>,
    /// Whether it is of an evening that never began, which says nothing of who has no net.
    is_only_a_list: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct KnownPerson {
    name: Name,
    matches: usize,
    /// Whether they had the net in their latest match.
    had_net: Option<bool>,
}

/// Who a typed name is.
#[derive(Clone, Debug)]
pub(crate) struct Who {
    /// A known person's own spelling, or else as it was typed.
    pub name: Name,
    pub is_known: bool,
    pub has_net: bool,
    /// The others who may have been meant, from the likeliest.
    pub suggested: Vec<(Likeness, Name)>,
}

impl Attendees {
    pub fn of(series: &Series) -> Self {
        let people = series.people().into_iter();
        Self {
            players: people.map(|person| person.player).collect(),
            is_only_a_list: series.evening().is_some() && !series.has_begun(),
        }
    }
}

impl Who {
    pub fn player(&self) -> Player {
        Player {
            has_net: self.has_net,
            ..Player::person(Some(self.name.clone()))
        }
    }

    /// For someone new at this table, the person who is most likely to have been meant.
    pub fn likeliest_outside(&self, terms: &Terms) -> Option<&Name> {
        let mut others = self.suggested.iter().map(|(_, name)| name);
        others.find(|other| !self.is_known && !terms.names().any(|name| name.is(other)))
    }

    /// Someone whose name has just been corrected to this one was not meant.
    pub fn without(mut self, corrected: Option<&Name>) -> Self {
        self.suggested.retain(|(_, name)| Some(name) != corrected);
        self
    }

    /// For a command that looks for someone: the known person, or else the only one whose name differs
    /// in nothing but accents.
    pub fn found(&self) -> Option<&Name> {
        match &self.suggested[..] {
            _ if self.is_known => Some(&self.name),
            [_, (Likeness::Accents, _), ..] => None,
            [(Likeness::Accents, only), ..] => Some(only),
            _ => None,
        }
    }
}

impl KnownPeople {
    pub fn new(profiles: Profiles) -> Self {
        Self {
            profiles,
            ..Self::default()
        }
    }

    /// Takes the matches as they are saved, from the latest to the earliest.
    pub fn add(&mut self, series: &Series) {
        self.add_attendees(Attendees::of(series));
    }

    pub fn add_attendees(&mut self, attendees: Attendees) {
        for player in &*attendees.players {
            let Some(saved) = player.persons_name() else {
                continue;
            };
            let person = self.enter(self.profiles.person(saved));
            person.matches += 1;
            if player.has_net || !attendees.is_only_a_list {
                person.had_net.get_or_insert(player.has_net);
            }
        }
        self.attendees.push(attendees);
    }

    /// They may be in no save, if their match never began. It comes after the last match.
    pub fn add_those_with_nets(&mut self) {
        let given = self.profiles.given_nets();
        for person in Vec::from_iter(given.map(|saved| self.profiles.person(saved))) {
            if self.has_net(&person) {
                self.enter(person);
            }
        }
    }

    fn enter(&mut self, name: Name) -> &mut KnownPerson {
        let place = *self.places.entry(name.key()).or_insert(self.people.len());
        if place == self.people.len() {
            self.people.push(KnownPerson {
                name,
                matches: 0,
                had_net: None,
            });
        }
        &mut self.people[place]
    }

    /// The people of the same matches, once these changes have been made.
    pub fn after(&self, changes: &[ProfileChange]) -> Self {
        let mut after = Self::new(self.profiles.clone());
        for change in changes {
            after.profiles.apply(change.clone());
        }
        for attendees in &self.attendees {
            after.add_attendees(attendees.clone());
        }
        after.add_those_with_nets();
        after
    }

    fn person(&self, name: &Name) -> Option<&KnownPerson> {
        Some(&self.people[*self.places.get(&name.key())?])
    }

    /// The known person of exactly this name, in their own spelling.
    pub fn find(&self, name: &Name) -> Option<&Name> {
        Some(&self.person(name)?.name)
    }

    pub(super) fn matches_of(&self, name: &Name) -> usize {
        self.person(name).map_or(0, |person| person.matches)
    }

    /// The name of someone who is in no other match than the one in play, and so can be respelt there.
    pub fn if_in_one_match<'a>(&self, player: &'a Player) -> Option<&'a Name> {
        player
            .persons_name()
            .filter(|name| self.matches_of(name) <= 1)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.people.iter().map(|person| &person.name)
    }

    pub fn offered(&self) -> impl Iterator<Item = &Name> {
        self.names().filter(|name| self.profiles.is_offered(name))
    }

    /// What a person's page says: what has been decided, or else what their latest match had.
    pub fn has_net(&self, name: &Name) -> bool {
        let had_net = || self.person(name)?.had_net;
        self.profiles.net_of(name).or_else(had_net) == Some(true)
    }

    /// That person, as they come to any table.
    pub fn player(&self, name: &Name) -> Player {
        Player {
            has_net: self.has_net(name),
            ..Player::person(Some(name.clone()))
        }
    }

    /// Gives everyone with a name their own net, or none.
    pub fn give_nets(&self, series: &mut Series) {
        series.set_nets(|_, player| Some(self.has_net(player.persons_name()?)));
    }

    pub fn who(&self, typed: &Name) -> Who {
        self.who_besides(typed, None)
    }

    /// The same for a name that is typed in place of this person's, who can then be spelt in any way.
    pub fn who_besides(&self, typed: &Name, corrected: Option<&Name>) -> Who {
        let is_another = |name: &&Name| corrected.is_none_or(|corrected| !corrected.is(name));
        let mut name = self.profiles.person(&self.profiles.saved_name(typed));
        if !is_another(&&name) {
            name = typed.clone();
        }
        let known = self.find(&name).filter(is_another);
        let former = self.profiles.former_holders(&name);
        let former = Vec::from_iter(former.map(|saved| self.profiles.person(&saved)));
        let loose = loosely(name.as_str());
        let mut suggested = Vec::new();
        for other in self.names().filter(is_another) {
            let likeness = match Likeness::between(&loose, &loosely(other.as_str())) {
                _ if other.is(&name) => None,
                Some(Likeness::Accents) => Some(Likeness::Accents),
                _ if former.iter().any(|person| person.is(other)) => Some(Likeness::FormerName),
                likeness => likeness.filter(|_| self.profiles.is_offered(other)),
            };
            suggested.extend(likeness.map(|likeness| (likeness, other.clone())));
        }
        suggested.sort_by_key(|(likeness, _)| *likeness);
        Who {
            is_known: known.is_some(),
            has_net: self.has_net(&name),
            name: known.cloned().unwrap_or(name),
            suggested,
        }
    }

    /// Gives a save's people the names that they have now, unless two would then have the same.
    /// Returns the saved name of each whose name is another.
    pub fn respell(&self, series: &mut Series) -> HashMap<NameKey, Name> {
        let now = |saved: &Name| {
            let person = self.profiles.person(saved);
            self.find(&person).cloned().unwrap_or(person)
        };
        let mut taken = HashSet::new();
        let mut saved_names = HashMap::new();
        for player in series.people().into_iter().map(|person| person.player) {
            let Some(saved) = player.name else { continue };
            let name = match player.computer {
                Some(_) => saved.clone(),
                None => now(&saved),
            };
            if !taken.insert(name.key()) {
                return HashMap::new();
            }
            if name != saved {
                saved_names.insert(name.key(), saved);
            }
        }
        if !saved_names.is_empty() {
            series.replace_names(|saved| Some(now(saved)));
        }
        saved_names
    }

    /// Whether a match has both this person and someone of that name, who may be a computer.
    pub(super) fn have_met(&self, person: &Name, other: &Name) -> bool {
        let is_called = |player: &Player, name: &Name| match player.persons_name() {
            Some(saved) => self.profiles.person(saved).is(name),
            None => player.name.as_ref().is_some_and(|own| own.is(name)),
        };
        self.attendees.iter().any(|Attendees { players, .. }| {
            let mut people = players.iter().filter(|player| player.is_named_person());
            people.any(|player| is_called(player, person))
                && players.iter().any(|player| is_called(player, other))
        })
    }
}
