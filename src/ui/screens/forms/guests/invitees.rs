//! The people on the guest list: those who are here, and those who could be ticked.

use crate::{
    engine::Level,
    people::KnownPeople,
    series::{GuestError, Name, Player, Series},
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
}

pub(super) struct Invitee {
    pub player: Player,
    pub name: TextField,
    pub is_here: bool,
    /// A name that was typed in this form can be corrected in it.
    pub is_typed: bool,
}

impl Invitees {
    /// `series` is the evening in play, and `level` that of the computer on offer.
    pub fn new(series: Option<&Series>, known: &KnownPeople, level: Level) -> Self {
        let mut people = Self::default();
        if let Some(series) = series {
            people.list_the_evening(series);
        }
        let offered = known.offered().map(|name| known.player(name));
        for player in offered.take(MOST_OFFERED).chain([Player::computer(level)]) {
            if people.find(&player).is_none() {
                let number = people.push(player);
                people.below.push(number);
            }
        }
        people
    }

    /// Takes off any visitor who is no longer offered.
    pub fn only_offer(&mut self, known: &KnownPeople) {
        let is_offered = |name: &Name| known.profiles.is_offered(name);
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
            let number = self.push(guest.player.clone());
            self.all[number].is_here = true;
            self.above.push(number);
        }
        for person in series.people() {
            let is_a_guest = self
                .above
                .iter()
                .any(|&guest| self.all[guest].player.is(&person.player));
            if !is_a_guest && person.player.name.is_some() {
                let number = self.push(person.player);
                self.below.push(number);
            }
        }
    }

    fn push(&mut self, player: Player) -> usize {
        let name = TextField::of_name(player.name.as_ref());
        self.all.push(Invitee {
            player,
            name,
            is_here: false,
            is_typed: false,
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
        self.find(&Player::person(Some(name.clone())))
    }

    /// Ticks this person, who is added if they are not listed, and returns their number.
    pub fn add(&mut self, player: Player) -> usize {
        let number = self.find(&player).unwrap_or_else(|| self.push(player));
        if !self.above.contains(&number) {
            self.below.retain(|&other| other != number);
            self.above.push(number);
            self.all[number].is_typed = self.all[number].player.is_named_person();
        }
        self.all[number].is_here = true;
        number
    }

    /// Gives a row to the person whose name was typed in it. If they had another, that one goes.
    pub fn replace(&mut self, number: usize, player: Player, lang: Lang) -> Result<(), Complaint> {
        if let Some(other) = self.find(&player).filter(|&other| other != number) {
            if self.all[other].is_here {
                let namesake = self.all[other].player.clone();
                return Err(lang.guest_error(&GuestError::NameTaken(namesake)));
            }
            self.above.retain(|&listed| listed != other);
            self.below.retain(|&listed| listed != other);
        }
        self.all[number].name = TextField::of_name(player.name.as_ref());
        self.all[number].player = player;
        Ok(())
    }
}
