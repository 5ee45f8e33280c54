//! Changing what someone is called in all the matches so far, and undoing that.

use super::{KnownPeople, ProfileChange};
use crate::series::Name;

#[derive(Clone, Debug)]
pub(crate) struct Correction {
    pub old: Name,
    /// What that person is called afterwards.
    pub new: Name,
    /// Whether the new name is someone else's, so that the two become one.
    pub is_merge: bool,
    pub changes: Vec<ProfileChange>,
}

/// These two have been in one match, so they cannot be one person.
#[derive(Debug)]
pub(crate) struct HaveMet(pub Name, pub Name);

impl KnownPeople {
    /// What it takes to call this person by another name.
    pub fn correction(&self, person: &Name, typed: &Name) -> Result<Correction, HaveMet> {
        let who = self.who_besides(typed, Some(person));
        let new = who.name;
        if !new.is(person) && self.have_met(person, &new) {
            return Err(HaveMet(person.clone(), new));
        }
        let mut changes;
        let mut has_net = self.has_net(person);
        if who.is_known {
            let saved = self.profiles.saved_name(person);
            let other = self.profiles.saved_name(&new);
            changes = vec![ProfileChange::StandsFor(saved, Some(other))];
            has_net = self.profiles.net_of(&new).unwrap_or(has_net || who.has_net);
        } else {
            changes = self.renaming(person, &new);
        }
        let profiles = self.after(&changes).profiles;
        if profiles.net_of(&new).unwrap_or(false) != has_net {
            changes.push(profiles.net_change(&new, Some(has_net)));
        }
        let is_offered = self.profiles.is_offered(person);
        if !who.is_known && profiles.is_offered(&new) != is_offered {
            changes.push(profiles.offer_change(&new, is_offered));
        }
        Ok(Correction {
            old: person.clone(),
            new,
            is_merge: who.is_known,
            changes,
        })
    }

    /// To a name that no one else has. If it was theirs before, that correction is taken back.
    fn renaming(&self, person: &Name, new: &Name) -> Vec<ProfileChange> {
        let old = self.profiles.saved_name(person);
        let mut former = self.profiles.former_holders(new);
        let own = former.find(|saved| self.profiles.person(saved).is(person));
        let saved = own.unwrap_or_else(|| self.profiles.saved_name(new));
        let mut changes = vec![ProfileChange::StandsFor(saved.clone(), None)];
        if !saved.is(&old) {
            let freed = self.after(&changes);
            let left = freed.profiles.person(&old);
            let has_other_names = freed.profiles.other_names_of(&left).next().is_some();
            if has_other_names || freed.matches_of(&left) > 0 {
                changes.push(ProfileChange::StandsFor(old, Some(saved.clone())));
            } else {
                changes.extend([
                    ProfileChange::StandsFor(old.clone(), None),
                    ProfileChange::Net(old.clone(), None),
                    ProfileChange::Offered(old, true),
                ]);
            }
        }
        if self
            .after(&changes)
            .find(new)
            .is_some_and(|spelt| spelt != new)
        {
            changes.push(ProfileChange::StandsFor(saved.clone(), Some(saved)));
        }
        changes
    }

    /// What it takes to give the games that were saved under this name back to it.
    pub fn separation(&self, saved: &Name) -> Correction {
        let person = self.profiles.person(saved);
        let mut changes = vec![ProfileChange::StandsFor(saved.clone(), None)];
        let after = self.after(&changes);
        // A net that came with the name goes with it, though they may have played with it since.
        let came_with_it =
            self.profiles.net_of(&person).is_some() && after.profiles.net_of(&person).is_none();
        if came_with_it && after.has_net(&person) {
            changes.push(after.profiles.net_change(&person, Some(false)));
        }
        let new = match after.find(&person) {
            Some(still_there) => still_there.clone(),
            None => after.profiles.person(saved),
        };
        Correction {
            old: person,
            new,
            is_merge: false,
            changes,
        }
    }
}
