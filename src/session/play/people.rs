//! The names and the nets of the people in the match.

use super::Match;
use crate::{
    people::{Correction, KnownPeople, NetChoice, Nets, ProfileChange, Profiles},
    series::{Attendance, GuestError, Identity, Name, Player, Series},
    session::{Command, autosave::Pending, net::Net},
    store::{Memory, SaveError},
};

/// The games in which a name is corrected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Span {
    WholeMatch,
    /// Those that had not ended when the match was opened.
    ThisSitting,
}

/// The finished games that a correction would give to someone else.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GamesToMove {
    pub all: usize,
    /// Those from before this sitting.
    pub earlier: usize,
}

impl Match {
    /// Everyone in this match or in any other of these.
    pub fn people_with(&self, memory: &Memory) -> KnownPeople {
        match self.id() {
            Some(id) => memory.people_with(id, &self.sitting.as_saved(self.series())),
            None => memory.people.clone(),
        }
    }

    fn profiles(&self) -> Profiles {
        let store = self.autosave.as_ref().map(|autosave| &autosave.saves.store);
        store.map(|store| store.profiles()).unwrap_or_default()
    }

    pub fn games_to_move(&self, people: &[Identity]) -> GamesToMove {
        let among_the_first = |games| self.series().games_finished_by(people, games);
        GamesToMove {
            all: among_the_first(self.series().number()),
            earlier: among_the_first(self.sitting.earlier_games),
        }
    }

    /// Those games, and at least the one on the board.
    pub fn games_of(&self, span: Span) -> Series {
        let games = self.series().number();
        self.series()
            .part(self.first_of(span).min(games - 1)..games)
    }

    fn first_of(&self, span: Span) -> usize {
        match span {
            Span::WholeMatch => 0,
            Span::ThisSitting => self.sitting.earlier_games,
        }
    }

    /// Not if the match had been decided when it was opened.
    pub fn has_games_this_sitting(&self) -> bool {
        !self.is_after_an_earlier_game() || self.series().decision().is_none()
    }

    /// Puts others in these people's places, each with their own net. If one of them is refused,
    /// nothing changes.
    pub fn rename(&mut self, others: &[(Identity, Player)], span: Span) -> Result<(), GuestError> {
        let new_name = |(old, new): &(Identity, Player)| Some((*old, new.name.clone()?));
        let renames = Vec::from_iter(others.iter().filter_map(new_name));
        let from = self.first_of(span);
        if from == self.series().number() {
            // This sitting's first game must begin, unless the names will be refused.
            self.series().clone().rename(&renames, from - 1)?;
            _ = self.apply(Command::NextGame);
        }
        self.catch_up_with_the_store();
        let series = &mut self.record.series;
        series.rename(&renames, from)?;
        series.change_players(from, |_, player| {
            if let Some((_, other)) = others.iter().find(|(_, other)| other.is(player)) {
                player.has_net = other.has_net && player.computer.is_none();
            }
        });
        for (old, name) in &renames {
            let is_respelt = *old == Identity::Named(name.key());
            if is_respelt {
                self.sitting.saved_names.remove(&name.key());
            }
        }
        self.welcome(renames.into_iter().map(|(_, name)| name).collect());
        self.history = None;
        self.note(Pending::Edit);
        Ok(())
    }

    /// Changes who is at the evening, or ends it.
    pub fn attend(&mut self, change: Attendance) -> Result<(), GuestError> {
        self.catch_up_with_the_store();
        self.record.series.attend(change)?;
        self.welcome(self.series().terms().names().cloned().collect());
        self.round = self.series().round();
        self.after_change(Pending::Play);
        Ok(())
    }

    /// Gives saved names and nets to people who may just have sat down.
    pub(super) fn welcome(&mut self, people: Vec<Name>) {
        let profiles = self.profiles();
        for name in people {
            let saved = profiles.saved_name(&name);
            if saved != name {
                self.sitting.saved_names.entry(name.key()).or_insert(saved);
            }
        }
        self.give_nets(&profiles);
    }

    /// What has been chosen about nets in this sitting. `choose_nets` takes it back, changed.
    pub fn nets(&self) -> Nets {
        self.sitting.nets.clone()
    }

    /// The nets hold in this match, even if they cannot be stored.
    pub fn choose_nets(&mut self, nets: Nets) -> Result<(), SaveError> {
        let profiles = self.profiles();
        let sitting = &mut self.sitting;
        let mut changes = Vec::new();
        for (name, choice) in sitting.nets.all() {
            let has_gone_to_another = *choice == NetChoice::On && nets.chosen_for(name).is_none();
            if has_gone_to_another && let Some(before) = sitting.nets_before.remove(&name.key()) {
                changes.push(profiles.net_change(name, before));
            }
        }
        for (name, choice) in nets.all() {
            let is_new = sitting.nets.chosen_for(name) != Some(*choice);
            if is_new && *choice != NetChoice::OffThisTime {
                let before = profiles.net_of(name);
                sitting.nets_before.insert(name.key(), before);
                changes.push(profiles.net_change(name, Some(*choice == NetChoice::On)));
            }
        }
        sitting.nets = nets;
        let stored = match &self.autosave {
            Some(autosave) => autosave.saves.store.change_profiles(&changes),
            None => Ok(()),
        };
        self.give_nets(&self.profiles());
        self.settle_nets();
        stored
    }

    /// A guest has no page, so their net stays with the match.
    pub fn set_guests_net(&mut self, guest: Identity, is_on: bool) {
        self.set_nets(|identity, _| (identity == guest).then_some(is_on));
    }

    /// Each person has the net that was chosen in this sitting, or else that of their page. If nothing
    /// has been decided there, they came with the right one.
    fn give_nets(&mut self, profiles: &Profiles) {
        let nets = self.nets();
        self.set_nets(|_, player| {
            let name = player.persons_name()?;
            match nets.chosen_for(name) {
                Some(choice) => Some(choice == NetChoice::On),
                None => profiles.net_of(name),
            }
        });
    }

    fn set_nets(&mut self, net_of: impl Fn(Identity, &Player) -> Option<bool>) {
        let before = self.game().shared_terms();
        self.record.series.set_nets(net_of);
        if *self.series().terms() != *before {
            self.net = Net::default();
            self.note(Pending::Edit);
        }
    }

    /// After the first move, a net that was asked for no longer follows a corrected name.
    pub(super) fn settle_nets(&mut self) {
        if self.sitting.has_a_move {
            let seated = self.record.series.terms().seating.players();
            let names = seated.filter_map(Player::persons_name);
            self.sitting.nets.settle(names);
        }
    }

    /// Shows in this match what has just been stored on a person's page.
    pub fn follow(&mut self, change: &ProfileChange) {
        if let ProfileChange::Net(saved, _) = change {
            let profiles = self.profiles();
            self.sitting.nets.forget(&profiles.person(saved));
            self.give_nets(&profiles);
        }
    }

    /// The same for a correction.
    pub fn follow_correction(&mut self, Correction { old, new, .. }: &Correction) {
        // The names change first, while a net that is off this time is still under the old one.
        self.catch_up_with_the_store();
        let choice = self.sitting.nets.chosen_for(old);
        self.sitting.nets.forget(old);
        if choice == Some(NetChoice::OffThisTime) {
            self.sitting.nets.choose(new, NetChoice::OffThisTime);
        }
        self.catch_up_with_the_store();
        self.history = None;
    }

    /// Something may have been decided in another window.
    pub(super) fn catch_up_with_the_store(&mut self) {
        self.catch_up(KnownPeople::new(self.profiles()));
    }

    /// Gives people the names and the nets that they have now. That alone is no cause to save.
    pub(super) fn catch_up(&mut self, mut people: KnownPeople) {
        let series = &mut self.record.series;
        *series = self.sitting.as_saved(series);
        people.add(series);
        self.sitting.saved_names = people.respell(series);
        series.set_nets(|_, player| {
            let on_their_page = people.player(player.persons_name()?);
            Some(self.sitting.nets.of(&on_their_page) == NetChoice::On)
        });
    }
}
