//! The form for the names and the nets of the match or evening in play.

use super::{
    contents::{Complaint, Contents, Enter, Row, Typing},
    nets::NetRows,
};
use crate::{
    board::Arrow,
    people::KnownPeople,
    series::{Identity, Name, Person, Player, Seat, Series},
    session::Match,
    settings::Lang,
    ui::{Errand, PeopleChange, Route, widgets::TextField},
};

pub(in crate::ui) struct Names {
    series: Series,
    people: Vec<Named>,
    nets: NetRows,
    errand: Errand,
    /// The place of the person last changed.
    changed: Option<usize>,
}

struct Named {
    /// As the match has them.
    person: Person,
    /// With the name that was last taken.
    player: Player,
    /// At an evening the seats change with every game, so they say nothing of who someone is.
    seat: Option<Seat>,
    name: TextField,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Id {
    Person(usize),
    Save,
}

impl Named {
    fn as_shown(&self) -> Player {
        Player {
            name: self.name.name().or(self.player.name.clone()),
            ..self.player.clone()
        }
    }

    fn set_name(&mut self, name: Option<Name>) {
        self.name = TextField::of_name(name.as_ref());
        self.player.name = name;
    }
}

impl Names {
    pub fn new(current: &Match, known: KnownPeople, errand: Errand) -> Self {
        let series = current.series();
        let mut people = Vec::new();
        for person in series.people() {
            people.push(Named {
                player: person.player.clone(),
                seat: seat_of(person.identity, series),
                name: TextField::of_name(person.player.name.as_ref()),
                person,
            });
        }
        if series.evening().is_none() {
            people.retain(|named| named.seat.is_some());
            people.sort_by_key(|named| named.seat.map(|seat| seat as usize));
        }
        Self {
            series: series.clone(),
            people,
            nets: NetRows::new(known, current.nets()),
            errand,
            changed: None,
        }
    }

    /// The place of a person in another seat who has the name that is shown in this row.
    fn namesake_of(&self, place: usize) -> Option<usize> {
        let shown = self.people[place].as_shown();
        let is_they = |other: &Named| {
            other.seat.is_some() && other.player.is_named_person() && other.player.is(&shown)
        };
        let other = self.people.iter().position(is_they)?;
        Some(other).filter(|&other| other != place && self.people[place].player.is_named_person())
    }
}

fn seat_of(identity: Identity, series: &Series) -> Option<Seat> {
    if series.evening().is_some() {
        return None;
    }
    if let Identity::Nameless(seat) = identity {
        return Some(seat);
    }
    let seating = &series.terms().seating;
    seating
        .seats()
        .find(|&seat| seating.identity_at(seat) == identity)
}

impl Contents for Names {
    type Id = Id;

    fn title(&self, lang: Lang) -> String {
        match self.errand {
            Errand::Nets => lang.net_title().into(),
            Errand::Names | Errand::NameOf(_) => lang.names_title(&self.series).into(),
        }
    }

    fn people(&self) -> &KnownPeople {
        &self.nets.people
    }

    fn ids(&self) -> Vec<Id> {
        (0..self.people.len())
            .map(Id::Person)
            .chain([Id::Save])
            .collect()
    }

    fn first_focus(&self) -> Id {
        let is_wanted = |named: &Named| match self.errand {
            Errand::Names => named.player.name.is_none(),
            Errand::NameOf(identity) => named.person.identity == identity,
            Errand::Nets => named.player.has_net,
        };
        self.ids()[self.people.iter().position(is_wanted).unwrap_or(0)]
    }

    fn seated_besides(&self, id: Id) -> Vec<Name> {
        let others = self
            .people
            .iter()
            .enumerate()
            .filter(|(place, _)| Id::Person(*place) != id);
        others.filter_map(|(_, named)| named.name.name()).collect()
    }

    fn can_move(&self, _: &Name) -> bool {
        self.series.evening().is_none()
            && self
                .people
                .iter()
                .all(|named| named.player.is_named_person())
    }

    fn respells(&self, id: Id) -> Option<&Name> {
        let Id::Person(place) = id else { return None };
        self.people()
            .if_in_one_match(&self.people[place].person.player)
    }

    fn row(&self, id: Id, lang: Lang) -> Row<'_> {
        let Id::Person(place) = id else {
            return Row::last(lang.save_changes(), Enter::Done);
        };
        let named = &self.people[place];
        let is_at_an_evening = named.seat.is_none();
        // One person among an evening's many is dealt with without a walk past the rest.
        let finishes = is_at_an_evening && self.changed == Some(place);
        let mode = self.series.terms().seating.mode;
        let mut row = self.nets.row(&named.as_shown(), lang);
        row.label = named
            .seat
            .map(|seat| lang.seat(seat, mode))
            .unwrap_or_default();
        row.colour = named.seat.map(Seat::colour);
        row.typing = Typing::Name(&named.name);
        row.enter = if finishes { Enter::Done } else { Enter::Next };
        row.about = match self.errand {
            Errand::Nets => lang.about_switching_the_net(),
            _ if named.person.player.name.is_none() => lang.about_naming(),
            _ if is_at_an_evening => lang.about_correction_at_an_evening(),
            _ => lang.about_correction(),
        };
        row
    }

    fn field(&mut self, id: Id) -> Option<&mut TextField> {
        match id {
            Id::Person(place) => Some(&mut self.people[place].name),
            Id::Save => None,
        }
    }

    fn note_typing(&mut self, id: Id) {
        let Id::Person(place) = id else { return };
        let named = &self.people[place];
        let correction = named
            .name
            .name()
            .filter(|_| self.namesake_of(place).is_none());
        self.nets.note_typing(&named.player, correction.as_ref());
        self.changed = Some(place);
    }

    /// A name left blank comes back. Two people in each other's chairs change names.
    fn commit(&mut self, id: Id, _: Lang) -> Result<(), Complaint> {
        let Id::Person(place) = id else { return Ok(()) };
        if let Some(other) = self.namesake_of(place) {
            let replaced = self.people[place].player.name.clone();
            self.people[other].set_name(replaced);
        }
        let named = &mut self.people[place];
        named.set_name(named.as_shown().name);
        self.nets.take_typing();
        Ok(())
    }

    fn adjust(&mut self, id: Id, _: Arrow) {
        if let Id::Person(place) = id
            && self.people[place].player.computer.is_none()
        {
            self.nets.step(&mut self.people[place].player);
            self.changed = Some(place);
        }
    }

    fn finish(&self, _: Lang) -> Result<Route, Complaint> {
        let mut change = PeopleChange {
            others: Vec::new(),
            guests_nets: Vec::new(),
            nets: self
                .nets
                .nets
                .only_of(self.people.iter().map(|named| &named.player)),
        };
        for Named { person, player, .. } in &self.people {
            match &player.name {
                None => change.guests_nets.push((person.identity, player.has_net)),
                Some(_) if player.name == person.player.name => {}
                Some(name) => change
                    .others
                    .push((person.identity, self.people().player(name))),
            }
        }
        Ok(Route::ChangePeople(change, None))
    }
}
