//! A person's safety net, which reads the same in every form.

use super::contents::Row;
use crate::{
    board::Arrow,
    people::{KnownPeople, NetChoice, Nets},
    series::{Name, Player},
    settings::Lang,
};

pub(super) struct NetRows {
    pub people: KnownPeople,
    pub nets: Nets,
    /// As they were before the name that is being typed.
    before_typing: Nets,
}

impl NetRows {
    pub fn new(people: KnownPeople, nets: Nets) -> Self {
        Self {
            people,
            before_typing: nets.clone(),
            nets,
        }
    }

    fn is_owner(&self, player: &Player) -> bool {
        player
            .persons_name()
            .is_some_and(|name| self.people.has_net(name))
    }

    pub fn choice(&self, player: &Player) -> NetChoice {
        match player.persons_name() {
            Some(name) => self.nets.of(&self.people.player(name)),
            None => self.nets.of(player),
        }
    }

    /// From the one that they come with. The first step from a net never takes it for good.
    pub fn choices(&self, player: &Player) -> &'static [NetChoice] {
        if self.is_owner(player) {
            &[NetChoice::On, NetChoice::OffThisTime, NetChoice::Off]
        } else {
            &[NetChoice::Off, NetChoice::On]
        }
    }

    /// With `None`, they have what they came with.
    pub fn choose(&mut self, player: &mut Player, choice: Option<NetChoice>) {
        let is_news = |choice: &NetChoice| *choice == NetChoice::On || self.is_owner(player);
        match (&player.name, choice.filter(is_news)) {
            (Some(name), Some(choice)) => self.nets.choose(name, choice),
            (Some(name), None) => self.nets.forget(name),
            (None, _) => player.has_net = choice == Some(NetChoice::On),
        }
        self.take_typing();
    }

    pub fn step(&mut self, player: &mut Player) {
        let choice = Arrow::Right.choose(self.choice(player), self.choices(player));
        self.choose(player, Some(choice));
    }

    /// A name is being typed over this player's. With `None`, it is no correction of theirs.
    pub fn note_typing(&mut self, old: &Player, correction: Option<&Name>) {
        self.nets = self.before_typing.clone();
        if let Some(name) = correction {
            self.nets.correct(old, name);
        }
        // They may yet be given another seat.
        if let Some(name) = &old.name
            && let Some(choice) = self.before_typing.chosen_for(name)
        {
            self.nets.choose(name, choice);
        }
    }

    pub fn take_typing(&mut self) {
        self.before_typing = self.nets.clone();
    }

    /// Before a match, one known name over another only chooses someone else.
    pub fn is_a_correction(&self, old: &Player, new: &Name) -> bool {
        let is_known = |name| self.people.find(name).is_some();
        !old.name.as_ref().is_some_and(is_known) || !is_known(new)
    }

    /// A row whose value is a person's safety net, or a computer's level.
    pub fn row<'a>(&self, player: &Player, lang: Lang) -> Row<'a> {
        if let Some(level) = player.computer {
            return Row::choice("", lang.level(level));
        }
        let is_owner = self.is_owner(player);
        let choice = self.choice(player);
        let (value, short_value, note) = match choice {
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
            is_marked: choice == NetChoice::On || is_owner,
            short_value: Some(short_value),
            about_net: Some(note),
            ..Row::choice("", value)
        }
    }
}
