//! The form that corrects one person's name in every match.

use super::contents::{Complaint, Contents, Enter, Row, Typing};
use crate::{
    people::KnownPeople,
    series::Name,
    settings::Lang,
    typeset::clip,
    ui::{Confirmation, Route, widgets::TextField},
};

/// The most columns of a name, in the title.
const LONGEST_NAME: usize = 16;

pub(in crate::ui) struct NameEverywhere {
    person: Name,
    people: KnownPeople,
    field: TextField,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Id {
    Name,
    Save,
}

impl NameEverywhere {
    pub fn new(person: Name, people: KnownPeople) -> Self {
        Self {
            field: TextField::of_name(Some(&person)),
            person,
            people,
        }
    }
}

impl Contents for NameEverywhere {
    type Id = Id;

    fn title(&self, lang: Lang) -> String {
        lang.right_name_of(&clip(self.person.as_str(), LONGEST_NAME))
    }

    fn people(&self) -> &KnownPeople {
        &self.people
    }

    fn respells(&self, _: Id) -> Option<&Name> {
        Some(&self.person)
    }

    fn ids(&self) -> Vec<Id> {
        vec![Id::Name, Id::Save]
    }

    fn first_focus(&self) -> Id {
        Id::Name
    }

    fn row(&self, id: Id, lang: Lang) -> Row<'_> {
        match id {
            Id::Name => Row {
                typing: Typing::Name(&self.field),
                enter: Enter::Done,
                about: lang.about_correcting_everywhere(),
                ..Row::default()
            },
            Id::Save => Row::last(lang.save_changes(), Enter::Done),
        }
    }

    fn field(&mut self, id: Id) -> Option<&mut TextField> {
        (id == Id::Name).then_some(&mut self.field)
    }

    fn commit(&mut self, _: Id, _: Lang) -> Result<(), Complaint> {
        Ok(())
    }

    fn finish(&self, lang: Lang) -> Result<Route, Complaint> {
        let Some(typed) = self.field.name().filter(|typed| *typed != self.person) else {
            return Ok(Route::Back);
        };
        let correction = self.people.correction(&self.person, &typed);
        let correction = correction.map_err(|have_met| lang.have_met(&have_met))?;
        if correction.is_merge {
            return Ok(Route::Instead(
                Route::Confirm(Confirmation::Merge(correction)).into(),
            ));
        }
        Ok(Route::Instead(Route::Correct(correction).into()))
    }
}
