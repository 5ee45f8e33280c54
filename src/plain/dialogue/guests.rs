//! Requests about people: who comes, goes or rests, and what they are called.

use std::io;

use super::Dialogue;
use crate::{
    plain::people,
    series::{Attendance, GuestError, Name, Person, Player},
};

impl Dialogue {
    pub(super) fn attend(&mut self, change: Result<Attendance, GuestError>) -> io::Result<()> {
        if let Err(error) = change.and_then(|change| self.current.attend(change)) {
            return self.refuse(&error);
        }
        self.save()?;
        self.narrator.attendance(self.current.series())
    }

    pub(super) fn refuse(&self, error: &GuestError) -> io::Result<()> {
        self.narrator.say(self.narrator.lang.guest_error(error))
    }

    pub(super) fn rename(&mut self, text: &str) -> io::Result<()> {
        let readings = people::old_and_new_names(text);
        for (old, new) in &readings {
            if let Some(person) = people::person(old, self.current.series()) {
                return self.give_name(&person, old, new);
            }
        }
        match readings.first().and_then(|(old, _)| Name::new(old)) {
            Some(old) => self.refuse(&GuestError::Unknown(Player::person(Some(old)))),
            None => self.narrator.say(self.narrator.lang.plain_how_to_rename()),
        }
    }

    /// `called` is what the line called the person.
    fn give_name(&mut self, person: &Person, called: &str, new: &Name) -> io::Result<()> {
        if let Err(error) = self.current.rename(&[(person.identity, new.clone())]) {
            return self.refuse(&error);
        }
        self.save()?;
        self.narrator
            .say(self.narrator.lang.plain_renamed(called, new.as_str()))
    }
}
