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
        let who = player.persons_name().map(|name| self.everyone().who(name));
        let mut nets = self.current.nets();
        if let Some(who) = &who {
            nets.recognise(&mut player, who);
        }
        if let Err(error) = self.current.attend(Attendance::Join(player)) {
            return self.refuse(&error);
        }
        self.choose_nets(nets)?;
        self.announce(who.as_slice())?;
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
