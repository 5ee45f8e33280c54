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

    /// Gives people new names, from the game with this index on. If that would give two in one game
    /// the same name, nothing changes.
    pub fn rename(&mut self, renames: &[(Identity, Name)], from: usize) -> Result<(), GuestError> {
        let new_names: HashMap<Identity, Name> = renames.iter().cloned().collect();
        for game in self.games().skip(from) {
            let mut staying = HashSet::new();
            let mut arriving = HashMap::new();
            for (identity, _) in appearances(game.terms()) {
                match new_names.get(&identity) {
                    Some(name) => _ = arriving.insert(identity, name),
                    None => _ = staying.insert(identity),
                }
            }
            for name in arriving.into_values() {
                if !staying.insert(Identity::Named(name.key())) {
                    return Err(GuestError::NameTaken(Player::person(Some(name.clone()))));
                }
            }
        }
        self.change_players(from, |identity, player| {
            if let Some(name) = new_names.get(&identity) {
                player.name = Some(name.clone());
            }
        });
        Ok(())
    }

    /// How many finished games any of these people played, among the first so many.
    pub fn games_finished_by(&self, people: &[Identity], games: usize) -> usize {
        let has_one_of_them = |game: &&Game| {
            let mut seats = game.terms().seating.seats();
            seats.any(|seat| people.contains(&identity_at(game.terms(), seat)))
        };
        let first_games = self.games().take(games);
        let finished = first_games.filter(|game| game.ending().is_some());
        finished.filter(has_one_of_them).count()
    }

    /// Changes nets from now on. `net_of` gives `None` for a player whose net stays as it is.
    pub fn set_nets(&mut self, net_of: impl Fn(Identity, &Player) -> Option<bool>) {
        let terms = changed(self.terms(), |identity, player| {
            if let Some(is_on) = net_of(identity, player) {
                player.has_net = is_on && player.computer.is_none();
            }
        });
        self.current.set_terms(terms.into());
    }

    /// Makes a change to each player, from the game with this index on.
    pub fn change_players(&mut self, from: usize, change: impl Fn(Identity, &mut Player)) {
        let earlier: &mut Vec<Game> = Arc::make_mut(&mut self.earlier);
        // Games that shared their terms go on sharing them, or a long match would swell.
        let mut last: Option<(Arc<Terms>, Arc<Terms>)> = None;
        for game in earlier.iter_mut().chain([&mut self.current]).skip(from) {
            let old = game.shared_terms();
            let new = match last {
                Some((last_old, last_new)) if Arc::ptr_eq(&last_old, &old) => last_new,
                _ => Arc::new(changed(&old, &change)),
            };
            game.set_terms(Arc::clone(&new));
            last = Some((old, new));
        }
    }

    /// `new_name` gives `None` for a person whose name stays.
    pub fn replace_names(&mut self, new_name: impl Fn(&Name) -> Option<Name>) {
        self.change_players(0, |_, player| {
            if let Some(name) = player.persons_name().and_then(&new_name) {
                player.name = Some(name);
            }
        });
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
