//! Requests about an evening's guests: who comes, goes or rests.

use std::io;

use super::Dialogue;
use crate::{
    plain::names,
    series::{Attendance, GuestError, Player},
};

impl Dialogue {
    /// Someone who is known comes under their own name, and with their own net.
    pub(super) fn join(&mut self, text: &str) -> io::Result<()> {
        let mut player = match names::arrival(text, self.current.series()) {
            Ok(player) => player,
            Err(error) => return self.refuse(&error),
        };
        let people = self.saves.store.glance().people;
        if let Some(name) = player
            .persons_name()
            .map(|name| people.spelling(name).clone())
        {
            let has_been_here = names::person(name.as_str(), self.current.series()).is_some();
            player.has_net |= !has_been_here && people.profiles.has_net(&name);
            player.name = Some(name);
        }
        let nets = people.profiles.nets_to_keep([&player].into_iter());
        if let Err(error) = self.current.attend(Attendance::Join(player.clone())) {
            return self.refuse(&error);
        }
        self.decide(&nets)?;
        self.say_if_new(&player, &people)?;
        self.narrator.attendance(self.current.series())
    }

    /// Makes a change for the guest whom the text names.
    pub(super) fn attend_as(
        &mut self,
        text: &str,
        change: fn(Player) -> Attendance,
    ) -> io::Result<()> {
        let guest = names::guest(text, self.current.series(), self.narrator.lang);
        if let Err(error) = guest.and_then(|guest| self.current.attend(change(guest))) {
            return self.refuse(&error);
        }
        self.save()?;
        self.narrator.attendance(self.current.series())
    }

    pub(super) fn refuse(&self, error: &GuestError) -> io::Result<()> {
        self.narrator.say(self.narrator.lang.guest_error(error))
    }
}
