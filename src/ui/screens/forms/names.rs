//! The form that corrects the names of the match or evening in play.

use super::contents::{Complaint, Contents, Enter, Row, Typing};
use crate::{
    series::{Identity, Mode, Name, Person, Seat, Series},
    settings::Lang,
    ui::{Route, widgets::TextField},
};

pub(in crate::ui) struct Names {
    people: Vec<Named>,
    mode: Mode,
    /// The place of the person whom the form was opened for.
    wanted: Option<usize>,
}

struct Named {
    person: Person,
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
    pub fn new(series: &Series, wanted: Option<Identity>) -> Self {
        let mut people = Vec::new();
        for person in series.people() {
            let seat = seat_of(person.identity, series);
            let name = TextField::of_name(person.player.name.as_ref());
            people.push(Named { person, seat, name });
        }
        let wanted = people
            .iter()
            .position(|named| Some(named.person.identity) == wanted);
        Self {
            people,
            mode: series.terms().seating.mode,
            wanted,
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

    fn title(&self, lang: Lang) -> &'static str {
        lang.correct_a_name()
    }

    fn ids(&self) -> Vec<Id> {
        (0..self.people.len())
            .map(Id::Person)
            .chain([Id::Save])
            .collect()
    }

    fn first_focus(&self) -> Id {
        self.ids()[self.wanted.unwrap_or(0)]
    }

    fn row(&self, id: Id, lang: Lang) -> Row<'_> {
        let Id::Person(place) = id else {
            return Row::last(lang.save_names(), Enter::Done);
        };
        let named = &self.people[place];
        // One name among an evening's many is corrected without a walk past the rest.
        let is_at_an_evening = named.seat.is_none();
        let finishes = is_at_an_evening && named.name.is_edited();
        Row {
            label: named
                .seat
                .map(|seat| lang.seat(seat, self.mode))
                .unwrap_or_default(),
            colour: named.seat.map(Seat::colour),
            typing: Typing::Name(&named.name),
            enter: if finishes { Enter::Done } else { Enter::Next },
            about: if is_at_an_evening {
                lang.about_correction_at_an_evening()
            } else {
                lang.about_correction()
            },
            ..Row::default()
        }
    }

    fn field(&mut self, id: Id) -> Option<&mut TextField> {
        match id {
            Id::Person(place) => Some(&mut self.people[place].name),
            Id::Save => None,
        }
    }

    /// A name left blank comes back. Clashes wait until the end, so that two names can be swapped.
    fn commit(&mut self, id: Id, _: Lang) -> Result<(), Complaint> {
        if let Id::Person(place) = id {
            let named = &mut self.people[place];
            if Name::new(named.name.text()).is_none() {
                named.name = TextField::of_name(named.person.player.name.as_ref());
            }
        }
        Ok(())
    }

    fn finish(&self, _: Lang) -> Result<Route, Complaint> {
        let mut renames = Vec::new();
        for Named { person, name, .. } in &self.people {
            if let Some(name) = Name::new(name.text())
                && person.player.name.as_ref() != Some(&name)
            {
                renames.push((person.identity, name));
            }
        }
        Ok(Route::Rename(renames))
    }
}
