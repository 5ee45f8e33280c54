//! The people on the guest list: those who are here, and those who could be ticked.

use crate::{
    engine::Level,
    people::KnownPeople,
    series::{GuestError, Identity, Name, Player, Series},
    settings::Lang,
    ui::{screens::forms::contents::Complaint, widgets::TextField},
};

/// Anyone else who is known is found by typing.
const MOST_OFFERED: usize = 100;

/// Each person has a number, which never changes.
#[derive(Default)]
pub(super) struct Invitees {
    pub all: Vec<Invitee>,
    /// Those above the row for a new name: the evening's guests, then the names that were typed.
    pub above: Vec<usize>,
    /// Those below it, who are on offer.
    pub below: Vec<usize>,
    known: KnownPeople,
}

pub(super) struct Invitee {
    pub player: Player,
    pub name: TextField,
    pub is_here: bool,
    pub origin: Origin,
}

#[derive(Clone, PartialEq)]
pub(super) enum Origin {
    Typed,
    /// From past matches, or the computer. Such a name is not changed here.
    Offered,
    /// A guest of the evening in play, under this name.
    Guest(Name),
    /// Has left that evening. Letters typed after ticking them must not rename them by mistake.
    Departed,
}

impl Invitee {
    pub fn can_be_renamed(&self) -> bool {
        matches!(self.origin, Origin::Typed | Origin::Guest(_))
    }
}

impl Invitees {
    /// `series` is the evening in play, and `level` that of the computer on offer.
    pub fn new(series: Option<&Series>, known: &KnownPeople, level: Level) -> Self {
        let mut people = Self {
            known: known.clone(),
            ..Self::default()
        };
        if let Some(series) = series {
            people.list_the_evening(series);
        }
        let offered = known.offered().map(|name| known.profiles.player(name));
        for player in offered.take(MOST_OFFERED).chain([Player::computer(level)]) {
            if people.find(&player).is_none() {
                let number = people.push(player, Origin::Offered);
                people.below.push(number);
            }
        }
        people
    }

    /// Makes those listed people of a past evening. They keep their names, and a visitor who is no
    /// longer offered goes.
    pub fn only_offer(&mut self) {
        for person in &mut self.all {
            person.origin = Origin::Offered;
        }
        let is_offered = |name: &Name| self.known.profiles.is_offered(name);
        for list in [&mut self.above, &mut self.below] {
            list.retain(|&number| {
                self.all[number]
                    .player
                    .persons_name()
                    .is_none_or(is_offered)
            });
        }
    }

    fn list_the_evening(&mut self, series: &Series) {
        let Some(evening) = series.evening() else {
            return;
        };
        for guest in &evening.guests {
            let origin = guest
                .player
                .name
                .clone()
                .map_or(Origin::Offered, Origin::Guest);
            let number = self.push(guest.player.clone(), origin);
            self.all[number].is_here = true;
            self.above.push(number);
        }
        for person in series.people() {
            let is_a_guest = self
                .above
                .iter()
                .any(|&guest| self.all[guest].player.is(&person.player));
            if !is_a_guest && person.player.name.is_some() {
                let number = self.push(person.player, Origin::Departed);
                self.below.push(number);
            }
        }
    }

    /// The guests of the evening in play whose names were changed, and their new names.
    pub fn renames(&self) -> Vec<(Identity, Name)> {
        let mut renames = Vec::new();
        for person in &self.all {
            if let (Origin::Guest(old), Some(new)) = (&person.origin, &person.player.name)
                && old != new
            {
                renames.push((Identity::Named(old.key()), new.clone()));
            }
        }
        renames
    }

    fn push(&mut self, player: Player, origin: Origin) -> usize {
        let name = TextField::of_name(player.name.as_ref());
        self.all.push(Invitee {
            player,
            name,
            is_here: false,
            origin,
        });
        self.all.len() - 1
    }

    fn numbers(&self) -> impl Iterator<Item = usize> {
        self.above.iter().chain(&self.below).copied()
    }

    /// Those who are ticked, from the top.
    pub fn here(&self) -> impl Iterator<Item = usize> {
        self.numbers().filter(|&number| self.all[number].is_here)
    }

    fn find(&self, player: &Player) -> Option<usize> {
        self.numbers()
            .find(|&number| self.all[number].player.is(player))
    }

    pub fn called(&self, name: &Name) -> Option<usize> {
        let called = |name: &Name| self.find(&Player::person(Some(name.clone())));
        called(name).or_else(|| called(self.known.spelling(name)))
    }

    /// Ticks the person of this name, who is added if they are new, and returns their number.
    pub fn add(&mut self, name: Name) -> usize {
        let number = match self.called(&name) {
            Some(number) => number,
            None => self.push(
                self.known.profiles.player(self.known.spelling(&name)),
                Origin::Typed,
            ),
        };
        if !self.above.contains(&number) {
            self.below.retain(|&other| other != number);
            self.above.push(number);
        }
        let person = &mut self.all[number];
        person.is_here = true;
        if person.origin == Origin::Offered {
            person.origin = Origin::Typed;
        }
        number
    }

    /// Gives someone the name that was typed in their row. A blank one leaves them their own.
    pub fn commit_name(&mut self, number: usize, lang: Lang) -> Result<(), Complaint> {
        if !self.all[number].name.is_edited() {
            return Ok(());
        }
        if let Some(name) = self.all[number].name.name() {
            if let Some(other) = self.called(&name).filter(|&other| other != number) {
                self.merge(other, lang)?;
            }
            self.give_name(number, name);
        }
        let person = &mut self.all[number];
        person.name = TextField::of_name(person.player.name.as_ref());
        Ok(())
    }

    /// Someone else has their own net, or none. But a net stays through the correction of a name that
    /// has only just been typed, and is no one's.
    fn give_name(&mut self, number: usize, name: Name) {
        let Invitee { player, origin, .. } = &mut self.all[number];
        let Some(old) = player.name.replace(name.clone()) else {
            return;
        };
        let are_new = self.known.find(&old).is_none() && self.known.find(&name).is_none();
        let is_the_same = old.is(&name) || (*origin == Origin::Typed && are_new);
        if !is_the_same && player.computer.is_none() {
            player.has_net = self.known.profiles.has_net(&name);
        }
    }

    /// A corrected name may turn out to be that of someone on offer, whose row then goes.
    fn merge(&mut self, other: usize, lang: Lang) -> Result<(), Complaint> {
        let namesake = &self.all[other];
        let is_of_the_evening = matches!(namesake.origin, Origin::Guest(_) | Origin::Departed);
        if namesake.is_here || is_of_the_evening {
            return Err(lang.guest_error(&GuestError::NameTaken(namesake.player.clone())));
        }
        self.above.retain(|&listed| listed != other);
        self.below.retain(|&listed| listed != other);
        Ok(())
    }
}
