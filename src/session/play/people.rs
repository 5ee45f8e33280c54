//! The names and the nets of the people in the match.

use std::borrow::Cow;

use super::Match;
use crate::{
    people::{KnownPeople, ProfileChange},
    series::{GuestError, Identity, Name},
    session::{autosave::Pending, net::Net},
};

impl Match {
    /// The people who are known from other matches. A name that is only in this one can still be
    /// spelt in any way.
    pub fn people_elsewhere(&self) -> KnownPeople {
        match &self.autosave {
            Some(autosave) => autosave
                .saves
                .store
                .glance()
                .people_outside(&autosave.stamp.id),
            None => KnownPeople::default(),
        }
    }

    /// Corrects names in every game of this match. If one of them is refused, nothing changes.
    ///
    /// Whoever turns out to be in a seat has their own net there, or none. A guest who is given a
    /// name is the same person as before, and so loses no net.
    pub fn rename(&mut self, renames: &[(Identity, Name)]) -> Result<(), GuestError> {
        let Some(autosave) = &mut self.autosave else {
            return Ok(());
        };
        let series = &mut self.record.series;
        series.rename(renames)?;
        let profiles = autosave.saves.store.profiles();
        for (old, name) in renames {
            let new = Identity::Named(name.key());
            let has_net = profiles.has_net(name);
            if *old != new && (has_net || matches!(old, Identity::Named(_))) {
                series.set_net(new, has_net);
            }
            let is_renamed = |shown: &Name| Identity::Named(shown.key()) == *old;
            autosave
                .names_in_file
                .retain(|(shown, _)| !is_renamed(shown));
        }
        self.net = Net::default();
        self.history = None;
        self.note(Pending::Edit);
        Ok(())
    }

    /// For the rest of this match.
    pub fn set_net(&mut self, person: Identity, is_on: bool) {
        let before = self.series().terms().clone();
        self.record.series.set_net(person, is_on);
        if *self.series().terms() != before {
            self.net = Net::default();
            self.note(Pending::Edit);
        }
    }

    /// Shows in this match what has just been stored about people.
    pub fn follow(&mut self, changes: &[ProfileChange]) {
        for change in changes {
            match change {
                ProfileChange::Net(name, is_on) => {
                    self.set_net(Identity::Named(name.key()), *is_on);
                }
                ProfileChange::StandsFor(..) => {
                    if let Some(autosave) = &self.autosave {
                        self.catch_up(&autosave.saves.store.glance().people);
                    }
                }
                ProfileChange::Offered(..) => {}
            }
        }
    }

    /// Gives people the names and the nets that they have now. That alone is no cause to save.
    pub(super) fn catch_up(&mut self, people: &KnownPeople) {
        let Some(autosave) = &mut self.autosave else {
            return;
        };
        if let Cow::Owned(written) = autosave.as_written(&self.record) {
            self.record = written;
        }
        autosave.names_in_file = people.respell(&mut self.record.series);
        autosave
            .names_in_file
            .retain(|(shown, in_file)| !shown.is(in_file));
        autosave
            .stamp
            .update_nets(&mut self.record.series, &people.profiles);
        self.history = None;
    }
}
