//! The form for the names and the nets of the match or evening in play.

use super::{
    contents::{Complaint, Contents, Enter, Row, Typing},
    nets::Nets,
};
use crate::{
    board::Arrow,
    people::Profiles,
    series::{Identity, Name, Person, Player, Seat, Series},
    settings::Lang,
    ui::{Errand, Route, widgets::TextField},
};

pub(in crate::ui) struct Names {
    series: Series,
    people: Vec<Named>,
    nets: Nets,
    errand: Errand,
}

struct Named {
    /// As the match has them.
    person: Person,
    /// As the form has them.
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

impl Names {
    pub fn new(series: &Series, profiles: &Profiles, errand: Errand) -> Self {
        let mut people = Vec::new();
        for person in series.people() {
            people.push(Named {
                player: person.player.clone(),
                seat: seat_of(person.identity, series),
                name: TextField::of_name(person.player.name.as_ref()),
                person,
            });
        }
        let as_found = people.iter().map(|named| named.player.clone()).collect();
        Self {
            series: series.clone(),
            people,
            nets: Nets::new(profiles, as_found),
            errand,
        }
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

    fn row(&self, id: Id, lang: Lang) -> Row<'_> {
        let Id::Person(place) = id else {
            return Row::last(lang.save_changes(), Enter::Done);
        };
        let named = &self.people[place];
        let is_at_an_evening = named.seat.is_none();
        // One person among an evening's many is dealt with without a walk past the rest.
        let finishes = is_at_an_evening && named.player != named.person.player;
        let mode = self.series.terms().seating.mode;
        let mut row = self.nets.row(&named.player, lang);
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

    /// Someone else brings their own net, or lack of one. A guest who gives a name is no one else.
    fn note_typing(&mut self, id: Id) {
        let Id::Person(place) = id else { return };
        let Named {
            person,
            player,
            name,
            ..
        } = &mut self.people[place];
        let before = &person.player;
        *player = before.clone();
        let Some(name) = name.name() else { return };
        player.name = Some(name.clone());
        if !player.is(before) && player.computer.is_none() {
            let is_a_guests = before.has_net && before.name.is_none();
            player.has_net = self.nets.profiles.has_net(&name) || is_a_guests;
        }
    }

    /// A name left blank comes back. Clashes wait until the end, so that two names can be swapped.
    fn commit(&mut self, id: Id, _: Lang) -> Result<(), Complaint> {
        if let Id::Person(place) = id {
            let named = &mut self.people[place];
            named.name = TextField::of_name(named.player.name.as_ref());
        }
        Ok(())
    }

    fn adjust(&mut self, id: Id, _: Arrow) {
        if let Id::Person(place) = id
            && self.people[place].player.computer.is_none()
        {
            self.nets.step(&mut self.people[place].player);
        }
    }

    fn finish(&self, lang: Lang) -> Result<Route, Complaint> {
        let mut renames = Vec::new();
        let mut nets = Vec::new();
        for Named { person, player, .. } in &self.people {
            let mut identity = person.identity;
            if let Some(name) = &player.name
                && player.name != person.player.name
            {
                renames.push((identity, name.clone()));
                identity = player.identity();
            }
            nets.push((identity, player.has_net));
        }
        let trial = self.series.clone().rename(&renames);
        trial.map_err(|error| lang.guest_error(&error))?;
        let players = Vec::from_iter(self.people.iter().map(|named| named.player.clone()));
        let route = Route::ChangePeople { renames, nets };
        Ok(Route::Decide(self.nets.changes(&players), route.into()))
    }
}
