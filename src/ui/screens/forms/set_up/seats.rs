//! Who has each seat in the form for a new match. A person's net and clock go with them.

use super::{Id, SetUp};
use crate::{
    board::Arrow,
    engine::Level,
    people::NetChoice,
    series::{Identity, Mode, Name, Player, Seat, Seating},
    settings::Lang,
    store::Tables,
    ui::{
        screens::forms::contents::{Complaint, Contents},
        widgets::TextField,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    Person(NetChoice),
    Computer(Level),
}

impl SetUp {
    /// The table as the form now has it.
    pub(super) fn seating(&self) -> Seating {
        let mut seating = self.seating.clone();
        for seat in Seat::ALL {
            match self.names[seat as usize].name() {
                _ if self.is_computer(seat) => {}
                Some(name) => seating[seat] = self.nets.people.player(&name),
                None if seating[seat].name.is_some() => seating[seat] = Player::default(),
                None => {}
            }
        }
        for seat in seating.seats() {
            seating[seat].clock = self.clocks.own(seat as usize);
        }
        seating
    }

    pub(super) fn note_clocks(&mut self) {
        let seating = self.seating();
        for seat in seating.seats() {
            if !self.is_computer(seat) {
                // What an empty seat was given is now that of the person named in it.
                self.own_clocks.remove(&Identity::Nameless(seat));
                let player = &seating[seat];
                self.own_clocks
                    .insert(player.identity_in(seat), player.clock);
            }
        }
    }

    /// Gives a seat the clock of the person whose name is now in it.
    fn give_clock(&mut self, seat: Seat) {
        let person = Player::person(self.names[seat as usize].name());
        let clock_of = |identity| *self.own_clocks.get(&identity)?;
        let clock = clock_of(person.identity_in(seat)).or(clock_of(Identity::Nameless(seat)));
        self.clocks.set_own(seat as usize, clock);
    }

    /// Someone whom the form had put in another seat moves to this one, and whoever they replace goes
    /// there. A name that is typed for two seats is refused.
    pub(super) fn take_name(&mut self, seat: Seat, lang: Lang) -> Result<(), Complaint> {
        let name = self.names[seat as usize].name();
        let is_name = |other: &Name| name.as_ref().is_some_and(|name| name.is(other));
        if self.by_hand.names.iter().any(is_name)
            && let Some(complaint) = self.warning(lang)
        {
            return Err(complaint);
        }
        self.by_hand.names.extend(name.clone());
        self.nets.take_typing();
        let replaced = self.seating[seat].name.clone();
        self.seating[seat] = self.seating()[seat].clone();
        self.seating[seat].clock = None;
        for other in Seat::ALL {
            let is_theirs = self.seating[other].persons_name().is_some_and(is_name);
            if other != seat && is_theirs {
                self.names[other as usize] = TextField::of_name(replaced.as_ref());
                self.seating[other] = Player::person(replaced.clone());
                self.give_clock(other);
                self.follow_table();
            }
        }
        Ok(())
    }

    /// The net, the clock and the terms follow a name as it is typed.
    pub(super) fn follow_typing(&mut self, seat: Seat) {
        let typed = self.names[seat as usize].name();
        let correction = typed.filter(|name| self.is_a_correction(seat, name));
        self.nets
            .note_typing(&self.seating[seat], correction.as_ref());
        self.give_clock(seat);
        self.follow_table();
    }

    /// Whether this name puts right the one that the seat had, and does not choose someone else.
    fn is_a_correction(&self, seat: Seat, name: &Name) -> bool {
        let old = &self.seating[seat];
        let others = self.seated_besides(Id::Seat(seat));
        let is_seated = others.iter().any(|other| other.is(name));
        old.name.is_none() || (!is_seated && self.nets.is_a_correction(old, name))
    }

    /// Steps through the choices of net for a person, and then each level of the computer.
    pub(super) fn change_player(&mut self, seat: Seat, arrow: Arrow) {
        let mut person = Player {
            has_net: self.seating[seat].has_net,
            ..Player::person(self.names[seat as usize].name())
        };
        let mut choices = Vec::from_iter(
            self.nets
                .choices(&person)
                .iter()
                .copied()
                .map(Occupant::Person),
        );
        choices.extend(Level::ALL.map(Occupant::Computer));
        let now = match self.seating[seat].computer {
            Some(level) => Occupant::Computer(level),
            None => Occupant::Person(self.nets.choice(&person)),
        };
        match arrow.choose(now, &choices) {
            Occupant::Person(net) => {
                // Someone who gets their seat back from the computer has lost no net by that.
                let is_back =
                    self.is_computer(seat) && choices[0] == Occupant::Person(NetChoice::On);
                self.nets
                    .choose(&mut person, Some(net).filter(|_| !is_back));
                self.seating[seat] = person;
            }
            Occupant::Computer(level) if self.is_computer(seat) => {
                self.seating[seat].computer = Some(level);
            }
            Occupant::Computer(level) => {
                self.nets.choose(&mut person, None);
                self.seating[seat] = Player::computer(level);
            }
        }
    }

    pub(super) fn swap_colours(&mut self) {
        self.seating.swap_colours();
        for (red, white) in [(Seat::Red, Seat::White), (Seat::Red2, Seat::White2)] {
            self.names.swap(red as usize, white as usize);
            self.clocks.swap_players(red as usize, white as usize);
        }
    }
}

/// A form of singles can be switched to doubles, so the partners' seats are filled too.
pub(super) fn with_partners(seating: &Seating, tables: &Tables) -> Seating {
    let mut filled = seating.clone();
    if seating.mode == Mode::Doubles || !seating.has_named_person() {
        return filled;
    }
    let last_names = tables.last_names(Mode::Doubles);
    for seat in [Seat::Red2, Seat::White2] {
        let is_free = |person: &Player| seating.seat_of(person).is_none();
        filled[seat] = Some(last_names[seat].clone())
            .filter(is_free)
            .unwrap_or_default();
    }
    filled
}
