//! What is chosen about people's nets, in a form or during a match.

use super::Who;
use crate::series::{Name, Player};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NetChoice {
    On,
    /// Until the match is left.
    OffThisTime,
    Off,
}

/// Anyone who is not in it has the net that they came with.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Nets(Vec<(Name, NetChoice)>);

impl Nets {
    pub fn all(&self) -> impl Iterator<Item = &(Name, NetChoice)> {
        self.0.iter()
    }

    pub fn chosen_for(&self, person: &Name) -> Option<NetChoice> {
        let (_, choice) = self.all().find(|(name, _)| name.is(person))?;
        Some(*choice)
    }

    pub fn of(&self, player: &Player) -> NetChoice {
        match player.persons_name().and_then(|name| self.chosen_for(name)) {
            Some(choice) => choice,
            None if player.has_net => NetChoice::On,
            None => NetChoice::Off,
        }
    }

    pub fn choose(&mut self, person: &Name, choice: NetChoice) {
        self.forget(person);
        self.0.push((person.clone(), choice));
    }

    pub fn forget(&mut self, person: &Name) {
        self.0.retain(|(name, _)| !name.is(person));
    }

    /// Makes a player that was typed the person whom the name means. A net that the player was typed
    /// with is taken as asked for.
    pub fn recognise(&mut self, player: &mut Player, who: &Who) {
        if player.has_net {
            self.choose(&who.name, NetChoice::On);
        }
        player.has_net = self.of(&who.player()) == NetChoice::On;
        player.name = Some(who.name.clone());
    }

    /// Without anyone who has no place among these players after all.
    pub fn only_of<'a>(&self, players: impl Iterator<Item = &'a Player>) -> Self {
        let names = players.filter_map(Player::persons_name);
        Self(
            names
                .filter_map(|name| Some((name.clone(), self.chosen_for(name)?)))
                .collect(),
        )
    }

    /// A seat's name is corrected. A net that was just asked for stays with the seat, as a guest's does.
    /// Any other stays with its person.
    pub fn correct(&mut self, old: &Player, new: &Name) {
        let was_asked_for = match &old.name {
            Some(name) => self.chosen_for(name) == Some(NetChoice::On),
            None => old.has_net,
        };
        if was_asked_for && old.computer.is_none() {
            if let Some(name) = &old.name {
                self.forget(name);
            }
            self.choose(new, NetChoice::On);
        }
    }

    /// These people have played, so no net of theirs was just asked for.
    pub fn settle<'a>(&mut self, people: impl Iterator<Item = &'a Name>) {
        for name in people {
            if self.chosen_for(name) == Some(NetChoice::On) {
                self.forget(name);
            }
        }
    }
}
