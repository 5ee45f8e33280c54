//! The people of a whole match or evening, and changing their names and nets.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{Game, GuestError, Identity, Name, Player, Seat, Series, Terms};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Person {
    pub identity: Identity,
    /// With the options that they had last.
    pub player: Player,
}

impl Series {
    /// Everyone who has had a seat or been a guest, in order of appearance. A computer counts only
    /// if it has a name.
    pub fn people(&self) -> Vec<Person> {
        let mut people: Vec<Person> = Vec::new();
        let mut places = HashMap::new();
        for (identity, player) in self.games().flat_map(|game| appearances(game.terms())) {
            if let Identity::Computer(_) = identity {
                continue;
            }
            let place = *places.entry(identity).or_insert(people.len());
            match people.get_mut(place) {
                Some(person) if person.player == *player => {}
                Some(person) => person.player = player.clone(),
                None => people.push(Person {
                    identity,
                    player: player.clone(),
                }),
            }
        }
        people
    }

    /// Gives people new names in every game. If one of the names is refused, nothing changes.
    pub fn rename(&mut self, renames: &[(Identity, Name)]) -> Result<(), GuestError> {
        let new_names: HashMap<Identity, Name> = renames.iter().cloned().collect();
        let mut taken: HashSet<Identity> =
            self.people().iter().map(|person| person.identity).collect();
        taken.retain(|identity| !new_names.contains_key(identity));
        for (_, name) in renames {
            if !taken.insert(Identity::Named(name.key())) {
                return Err(GuestError::NameTaken(Player::person(Some(name.clone()))));
            }
        }
        self.replace_names(|identity, _| new_names.get(&identity).cloned());
        Ok(())
    }

    /// Changes nets from now on. `net_of` gives `None` for a player whose net stays as it is.
    pub fn set_nets(&mut self, net_of: impl Fn(&Player) -> Option<bool>) {
        self.set_nets_by_identity(|_, player| net_of(player));
    }

    pub fn set_net(&mut self, person: Identity, is_on: bool) {
        self.set_nets_by_identity(|identity, _| (identity == person).then_some(is_on));
    }

    fn set_nets_by_identity(&mut self, net_of: impl Fn(Identity, &Player) -> Option<bool>) {
        let terms = changed(self.terms(), |identity, player| {
            if let Some(is_on) = net_of(identity, player) {
                player.has_net = is_on && player.computer.is_none();
            }
        });
        self.current.set_terms(terms.into());
    }

    /// `new_name` gives `None` for a player whose name stays.
    pub fn replace_names(&mut self, new_name: impl Fn(Identity, &Player) -> Option<Name>) {
        let rename = |identity, player: &mut Player| {
            if let Some(name) = new_name(identity, player) {
                player.name = Some(name);
            }
        };
        let earlier: &mut Vec<Game> = Arc::make_mut(&mut self.earlier);
        // Games that shared their terms go on sharing them, or a long match would swell.
        let mut last: Option<(Arc<Terms>, Arc<Terms>)> = None;
        for game in earlier.iter_mut().chain([&mut self.current]) {
            let old = game.shared_terms();
            let new = match last {
                Some((last_old, last_new)) if Arc::ptr_eq(&last_old, &old) => last_new,
                _ => Arc::new(changed(&old, rename)),
            };
            game.set_terms(Arc::clone(&new));
            last = Some((old, new));
        }
    }
}

/// Each player that the terms mention. An evening's list comes last, since it is the more recent.
fn appearances(terms: &Terms) -> impl Iterator<Item = (Identity, &Player)> {
    let seating = &terms.seating;
    let seated = seating
        .seats()
        .map(|seat| (identity_at(terms, seat), &seating[seat]));
    let listed = terms.evening.iter().flat_map(|evening| evening.everyone());
    seated.chain(listed.map(|player| (player.identity(), player)))
}

/// An evening's guests change seats, and its namesakes are numbered instead.
fn identity_at(terms: &Terms, seat: Seat) -> Identity {
    match terms.evening {
        Some(_) => terms.seating[seat].identity_in(seat),
        None => terms.seating.identity_at(seat),
    }
}

/// The terms, with a change made to each player that they mention.
fn changed(old: &Terms, change: impl Fn(Identity, &mut Player)) -> Terms {
    let mut terms = old.clone();
    for seat in terms.seating.seats() {
        change(identity_at(old, seat), &mut terms.seating[seat]);
    }
    if let Some(evening) = &mut terms.evening {
        let evening = Arc::make_mut(evening);
        let guests = evening.guests.iter_mut().map(|guest| &mut guest.player);
        for player in guests.chain(&mut evening.departed) {
            change(player.identity(), player);
        }
    }
    terms
}
