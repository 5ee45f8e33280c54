//! A person's safety net, which reads the same in every form.

use super::contents::Row;
use crate::{
    board::Arrow,
    people::{ProfileChange, Profiles},
    series::{Name, Player},
    settings::Lang,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NetChoice {
    On,
    /// It stays theirs for other matches.
    OffThisTime,
    Off,
}

/// A form's players say who has a net in the match. This knows what that means for later ones.
pub(super) struct Nets {
    pub profiles: Profiles,
    taken_for_good: Vec<Name>,
    /// Those of the match in play. A net that one of them is merely left with has not been given.
    as_found: Vec<Player>,
}

impl Nets {
    pub fn new(profiles: &Profiles, as_found: Vec<Player>) -> Self {
        Self {
            profiles: profiles.clone(),
            taken_for_good: Vec::new(),
            as_found,
        }
    }

    fn owner<'a>(&self, player: &'a Player) -> Option<&'a Name> {
        player
            .name
            .as_ref()
            .filter(|name| self.profiles.has_net(name))
    }

    pub fn choice(&self, player: &Player) -> NetChoice {
        match self.owner(player) {
            _ if player.has_net => NetChoice::On,
            Some(name) if !self.taken_for_good.contains(name) => NetChoice::OffThisTime,
            _ => NetChoice::Off,
        }
    }

    /// From the one that they come with. The first step from a net never takes it for good.
    pub fn choices(&self, player: &Player) -> &'static [NetChoice] {
        match self.owner(player) {
            Some(_) => &[NetChoice::On, NetChoice::OffThisTime, NetChoice::Off],
            None => &[NetChoice::Off, NetChoice::On],
        }
    }

    pub fn choose(&mut self, player: &mut Player, choice: NetChoice) {
        player.has_net = choice == NetChoice::On;
        self.taken_for_good
            .retain(|name| Some(name) != player.name.as_ref());
        if choice == NetChoice::Off {
            self.taken_for_good.extend(self.owner(player).cloned());
        }
    }

    pub fn step(&mut self, player: &mut Player) {
        let choice = Arrow::Right.choose(self.choice(player), self.choices(player));
        self.choose(player, choice);
    }

    /// A row whose value is a person's safety net, or a computer's level.
    pub fn row<'a>(&self, player: &Player, lang: Lang) -> Row<'a> {
        if let Some(level) = player.computer {
            return Row::choice("", lang.level(level));
        }
        let is_owner = self.owner(player).is_some();
        let (value, short_value, note) = match self.choice(player) {
            NetChoice::On => (lang.safety_net(), lang.safety_net(), lang.about_net()),
            NetChoice::OffThisTime => (
                lang.no_net_this_time(),
                lang.not_this_time(),
                lang.about_net_kept(),
            ),
            NetChoice::Off if is_owner => (
                lang.no_net_for_good(),
                lang.off_for_good(),
                lang.about_net_taken(),
            ),
            NetChoice::Off => (lang.no_safety_net(), lang.no_net(), lang.about_net()),
        };
        Row {
            is_marked: player.has_net || is_owner,
            short_value: Some(short_value),
            about_net: Some(note),
            ..Row::choice("", value)
        }
    }

    /// What to store, once these are the players.
    pub fn changes(&self, players: &[Player]) -> Vec<ProfileChange> {
        let had_one = |player: &Player| {
            self.as_found
                .iter()
                .any(|old| old.is(player) && old.has_net)
        };
        let mut changes = self
            .profiles
            .nets_to_keep(players.iter().filter(|player| !had_one(player)));
        for player in players.iter().filter(|player| player.is_named_person()) {
            if let Some(name) = self.owner(player)
                && self.choice(player) == NetChoice::Off
            {
                changes.push(ProfileChange::Net(name.clone(), false));
            }
        }
        changes
    }
}
