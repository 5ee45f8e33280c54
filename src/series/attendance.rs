//! Coming, going and resting during an evening.

use std::collections::HashSet;

use super::{Evening, Game, Guest, GuestError, Identity, Player, Series, turns};

#[derive(Clone, Debug)]
pub(crate) enum Attendance {
    /// Arrives, or comes back with the options that they had. Any options given are added, also
    /// for someone who is here already.
    Join(Player),
    Leave(Player),
    /// Sits the next game out, or changes their mind.
    SitOut(Player),
    /// Exactly these are here.
    Only(Vec<Player>),
    End,
}

impl Series {
    /// Changes who is at the evening. A game that has not begun gets its players afresh.
    pub fn attend(&mut self, change: Attendance) -> Result<(), GuestError> {
        let mut evening = self.evening().ok_or(GuestError::NoEvening)?.clone();
        let has_begun = !self.current.is_untouched();
        evening.is_over = false;
        match change {
            Attendance::Join(player) => self.join(&mut evening, &player)?,
            Attendance::Leave(player) => evening.leave(&player)?,
            Attendance::SitOut(player) => evening.toggle_rest(&player, has_begun)?,
            Attendance::Only(players) => evening.keep_only(players)?,
            Attendance::End => {
                evening.is_over = true;
                self.current.set_evening(evening);
                return Ok(());
            }
        }
        let fewest = Evening::fewest(self.terms().seating.mode);
        evening.check(fewest)?;
        if has_begun {
            self.update_nets(&evening);
            self.current.set_evening(evening);
        } else if evening.ready_now() < fewest {
            return Err(GuestError::TooFew(fewest));
        } else {
            self.seat_again(&evening);
        }
        Ok(())
    }

    /// Whether this guest has asked to sit out the coming game: this one, if it has not begun.
    pub fn is_resting(&self, guest: &Guest) -> bool {
        guest.rests_next || (guest.rests_now && self.current.is_untouched())
    }

    /// Everyone who has been on the evening's list, which a stand-in has not.
    pub fn guests_ever(&self) -> HashSet<Identity> {
        self.games()
            .filter_map(|game| game.terms().evening.as_deref())
            .flat_map(Evening::everyone)
            .map(Player::identity)
            .collect()
    }

    /// Playing on takes back the end of an evening.
    pub(super) fn reopen_evening(&mut self) {
        if let Some(evening) = self.evening().filter(|evening| evening.is_over) {
            self.current.set_evening(Evening {
                is_over: false,
                ..evening.clone()
            });
        }
    }

    fn join(&self, evening: &mut Evening, arrival: &Player) -> Result<(), GuestError> {
        let options = arrival.chosen_options();
        let known = self
            .people()
            .into_iter()
            .find(|person| person.player.is(arrival));
        let mut player = known.map_or_else(|| arrival.clone(), |person| person.player);
        for &option in &options {
            player.set(option);
        }
        if player.computer.is_some() {
            player.has_net = false;
        }
        if evening
            .guest(&player)
            .is_some_and(|guest| guest.player == player)
        {
            return Err(GuestError::Twice(player));
        }
        evening.put(player);
        Ok(())
    }

    /// A net that is given or taken away counts at once. A clock waits for the next game.
    fn update_nets(&mut self, evening: &Evening) {
        if self.current.ending().is_some() {
            return;
        }
        let seating = &mut self.current.terms_mut().seating;
        for seat in seating.seats() {
            if let Some(guest) = evening.guest(&seating[seat]) {
                seating[seat].has_net = guest.player.has_net;
            }
        }
    }

    fn seat_again(&mut self, evening: &Evening) {
        let earlier: Vec<&Game> = self.earlier.iter().collect();
        let game = turns::seat_game(&earlier, evening, self.terms());
        if game.terms().seating != self.terms().seating || game.first() != self.current.first() {
            self.undone.clear();
        }
        self.current = game;
    }
}

impl Evening {
    /// The guests, and then those who left during this game.
    pub fn everyone(&self) -> impl Iterator<Item = &Player> {
        self.guests
            .iter()
            .map(|guest| &guest.player)
            .chain(&self.departed)
    }

    /// Adds a player at the back, or gives new options to one who is here.
    fn put(&mut self, player: Player) {
        self.departed.retain(|departed| !departed.is(&player));
        match self.place_of(&player) {
            Some(place) => self.guests[place].player = player,
            None => self.guests.push(player.into()),
        }
    }

    fn known_place_of(&self, player: &Player) -> Result<usize, GuestError> {
        self.place_of(player)
            .ok_or_else(|| GuestError::Unknown(player.clone()))
    }

    fn leave(&mut self, player: &Player) -> Result<(), GuestError> {
        let guest = self.guests.remove(self.known_place_of(player)?);
        if self.departed.len() >= Self::MOST_DEPARTED {
            self.departed.remove(0);
        }
        self.departed.push(guest.player);
        Ok(())
    }

    fn toggle_rest(&mut self, player: &Player, game_has_begun: bool) -> Result<(), GuestError> {
        let place = self.known_place_of(player)?;
        let guest = &mut self.guests[place];
        if game_has_begun || guest.rests_next {
            guest.rests_next = !guest.rests_next;
        } else {
            guest.rests_now = !guest.rests_now;
        }
        Ok(())
    }

    /// Those who stay keep their places in the queue, and their rests.
    fn keep_only(&mut self, players: Vec<Player>) -> Result<(), GuestError> {
        for guest in self.guests.clone() {
            if !players.iter().any(|player| player.is(&guest.player)) {
                self.leave(&guest.player)?;
            }
        }
        for (index, player) in players.iter().enumerate() {
            if players[..index].iter().any(|earlier| earlier.is(player)) {
                return Err(GuestError::Twice(player.clone()));
            }
            self.put(player.clone());
        }
        Ok(())
    }
}
