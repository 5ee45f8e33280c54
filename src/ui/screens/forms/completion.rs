//! The known people whom a name field can show in place of what is typed in it.

use crate::{
    people::{KnownPeople, Likeness, Who},
    series::Name,
    settings::Lang,
    typeset::clip,
    ui::widgets::TextField,
};

/// The most columns of a name, in the line about it.
pub(super) const LONGEST_NAME: usize = 16;

pub(super) struct Completer<'a> {
    pub people: &'a KnownPeople,
    /// Those in the form's other seats.
    pub seated: Vec<Name>,
    /// Those of them who would move to this one.
    pub movable: Vec<Name>,
    /// The person whose name is being corrected, and so is free.
    pub respelt: Option<&'a Name>,
}

impl Completer<'_> {
    fn who(&self, field: &TextField) -> Option<Who> {
        let typed = Name::new(field.text())?;
        Some(self.people.who_besides(&typed, self.respelt))
    }

    /// The known person whose whole name has been typed. No one else can have that name.
    pub fn named_in(&self, field: &TextField) -> Option<Name> {
        let who = self.who(field)?;
        who.is_known.then_some(who.name)
    }

    /// All that the field can show, from what it shows unasked. `None` stands for the text as it was typed.
    fn choices(&self, field: &TextField) -> Vec<Option<Name>> {
        let Some(mut who) = self.who(field) else {
            let free = self.people.offered().filter(|name| !self.is_seated(name));
            let others = free.filter(|name| self.respelt != Some(name));
            return others.cloned().map(Some).chain([None]).collect();
        };
        who.suggested.retain(|(likeness, name)| {
            *likeness != Likeness::Beginning || !self.is_seated(name) || self.movable.contains(name)
        });
        who.suggested
            .sort_by_key(|(likeness, name)| (*likeness, self.is_seated(name)));
        // A name that was freed, or one with a slip, is someone new unless a key says otherwise.
        let is_taken_unasked = |(likeness, _): &&(Likeness, Name)| {
            matches!(likeness, Likeness::Accents | Likeness::Beginning)
        };
        let unasked = who.suggested.iter().take_while(is_taken_unasked).count();
        let mut choices = Vec::from_iter(who.suggested.into_iter().map(|(_, name)| Some(name)));
        if who.is_known {
            choices.insert(0, Some(who.name));
        } else {
            choices.insert(unasked, None);
        }
        choices
    }

    /// The person who has no place here, and whose name is one slip from this new one.
    pub fn one_slip_from(&self, name: &Name) -> Option<Name> {
        let who = self.people.who_besides(name, self.respelt);
        let (likeness, known) = who.suggested.into_iter().next().filter(|_| !who.is_known)?;
        (likeness == Likeness::Slip && !self.is_seated(&known)).then_some(known)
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
        if self.movable.iter().any(|seated| seated.is(&name)) {
            return Some(lang.moves_here(&shown));
        }
        if self.is_seated(&name) {
            return Some(lang.is_seated(&shown));
        }
        if field.text().trim().is_empty() {
            return None;
        }
        if self.named_in(field).is_some_and(|named| named == name) {
            return Some(lang.is_one_person(&shown));
        }
        let next = self.next(field);
        let next = next.as_ref().map(|next| clip(next.as_str(), LONGEST_NAME));
        match (&field.completion, next) {
            (Some(_), Some(next)) => Some(lang.are_known(&shown, &next)),
            (Some(_), None) => Some(lang.is_known(&shown)),
            (None, next) => Some(lang.looks_like(&next?)),
        }
    }
}
