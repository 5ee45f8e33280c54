//! The known people whom a name field can show in place of what is typed in it.

use crate::{
    people::KnownPeople, series::Name, settings::Lang, typeset::clip, ui::widgets::TextField,
};

/// The most columns of a name, in the line about it.
const LONGEST_NAME: usize = 16;

pub(super) struct Completer<'a> {
    pub people: &'a KnownPeople,
    /// Those in the form's other seats.
    pub seated: Vec<Name>,
}

impl Completer<'_> {
    /// The known person whose whole name has been typed. No one else can have that name.
    pub fn named_in(&self, field: &TextField) -> Option<Name> {
        let typed = Name::new(field.text())?;
        let person = self.people.spelling(&typed);
        (self.people.find(person).is_some() || *person != typed).then(|| person.clone())
    }

    /// All that the field can show. `None` stands for the text as it was typed.
    fn choices(&self, field: &TextField) -> Vec<Option<Name>> {
        let named = self.named_in(field);
        let mut choices = Vec::from_iter(named.clone().map(Some));
        for name in self.people.completions(field.text()) {
            if !self.is_seated(name) && Some(name) != named.as_ref() {
                choices.push(Some(name.clone()));
            }
        }
        if named.is_none() {
            choices.push(None);
        }
        choices
    }

    fn is_seated(&self, name: &Name) -> bool {
        self.seated.iter().any(|seated| seated.is(name))
    }

    /// What to show after a letter has been typed.
    pub fn first(&self, field: &TextField) -> Option<Name> {
        if field.text().trim().is_empty() || !field.is_at_end() {
            return self.named_in(field);
        }
        self.choices(field).swap_remove(0)
    }

    /// What to show after the name that is shown. In a field that is not being typed in, that is anyone.
    pub fn next(&self, field: &TextField) -> Option<Name> {
        let blank = TextField::default();
        let choices = self.choices(if field.is_edited() { field } else { &blank });
        let shown = if field.is_edited() {
            field.completion.clone()
        } else {
            field.name()
        };
        let place = choices.iter().position(|choice| *choice == shown);
        choices[place.map_or(0, |place| (place + 1) % choices.len())].clone()
    }

    /// Who would be taken, where that is not just what was typed.
    pub fn remark(&self, field: &TextField, lang: Lang) -> Option<String> {
        let name = field.name().filter(|_| field.is_edited())?;
        let shown = clip(name.as_str(), LONGEST_NAME);
        if self.is_seated(&name) {
            return Some(lang.is_seated(&shown));
        }
        let is_a_guess = self.named_in(field).is_none() && !field.text().is_empty();
        if field.completion.is_some() && is_a_guess {
            return Some(match self.next(field) {
                Some(next) => lang.are_known(&shown, &clip(next.as_str(), LONGEST_NAME)),
                None => lang.is_known(&shown),
            });
        }
        None
    }
}
