//! Who is at an evening of games.

use super::{Mode, Player};
use crate::engine::Level;

/// The people as they stand at the end of one game, and so those from whom the next is chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Evening {
    pub rotation: Rotation,
    /// When winners stay on, this is the queue, behind those who are playing.
    pub guests: Vec<Guest>,
    /// Those who left during this game. Without this, a record would have no trace of someone who
    /// came and went within one game.
    pub departed: Vec<Player>,
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Rotation {
    /// Everyone meets everyone, or in doubles partners everyone.
    #[default]
    Round,
    /// The winners stay on.
    Stay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Guest {
    pub player: Player,
    /// Whether they sit this game out.
    pub rests_now: bool,
    /// Whether they will sit the next game out.
    pub rests_next: bool,
}

/// Why a change to the people of a match or an evening is refused.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GuestError {
    NoEvening,
    /// Fewer than this many could play.
    TooFew(usize),
    TooMany,
    NoName,
    Twice(Player),
    /// Someone else has the name of this player.
    NameTaken(Player),
    Unknown(Player),
}

impl Rotation {
    pub const ALL: [Self; 2] = [Self::Round, Self::Stay];
}

impl From<Player> for Guest {
    fn from(player: Player) -> Self {
        Self {
            player,
            rests_now: false,
            rests_next: false,
        }
    }
}

impl Evening {
    pub const FEWEST: usize = 3;
    pub const MOST: usize = 12;
    /// Of more who leave during one game, the first are forgotten.
    pub const MOST_DEPARTED: usize = 48;
    /// The level of the computer that makes up a four.
    const STAND_IN: Level = Level::Medium;

    pub fn new(rotation: Rotation, players: Vec<Player>) -> Result<Self, GuestError> {
        let guests = players.into_iter().map(Guest::from).collect();
        let evening = Self {
            rotation,
            guests,
            ..Self::default()
        };
        evening.check(Self::FEWEST)?;
        Ok(evening)
    }

    /// Once it has begun, two can go on with singles.
    pub fn fewest(mode: Mode) -> usize {
        mode.seats().len().min(Self::FEWEST)
    }

    /// Refuses a list from which the next game could not be chosen.
    pub(super) fn check(&self, fewest: usize) -> Result<(), GuestError> {
        for (index, guest) in self.guests.iter().enumerate().take(Self::MOST) {
            let player = &guest.player;
            if player.name.is_none() && player.computer.is_none() {
                return Err(GuestError::NoName);
            }
            if self.place_of(player) != Some(index) {
                return Err(GuestError::Twice(player.clone()));
            }
        }
        if self.guests.len() > Self::MOST {
            return Err(GuestError::TooMany);
        }
        if self.ready_for_next_game() < fewest {
            return Err(GuestError::TooFew(fewest));
        }
        Ok(())
    }

    pub fn ready_for_next_game(&self) -> usize {
        self.guests.iter().filter(|guest| !guest.rests_next).count()
    }

    pub(super) fn ready_now(&self) -> usize {
        self.guests.iter().filter(|guest| !guest.rests_now).count()
    }

    pub fn place_of(&self, player: &Player) -> Option<usize> {
        self.guests.iter().position(|guest| guest.player.is(player))
    }

    pub fn guest(&self, player: &Player) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.player.is(player))
    }

    /// The evening as the next game finds it.
    pub(super) fn for_next_game(&self) -> Self {
        let mut next = self.afresh();
        for (guest, before) in next.guests.iter_mut().zip(&self.guests) {
            guest.rests_now = before.rests_next;
        }
        next
    }

    /// The same guests, all ready to play.
    pub(super) fn afresh(&self) -> Self {
        let guests = self
            .guests
            .iter()
            .map(|guest| guest.player.clone().into())
            .collect();
        Self {
            rotation: self.rotation,
            guests,
            ..Self::default()
        }
    }

    /// The guests, with a computer if they are one short for this game of doubles.
    pub(super) fn pool(&self, mode: Mode) -> Vec<Guest> {
        let mut pool = self.guests.clone();
        if self.ready_now() >= mode.seats().len() {
            return pool;
        }
        let levels = [Self::STAND_IN].into_iter().chain(Level::ALL);
        let mut computers = levels.map(Player::computer);
        if let Some(stand_in) = computers.find(|computer| self.place_of(computer).is_none()) {
            pool.push(stand_in.into());
        } else if let Some(guest) = pool.iter_mut().find(|guest| guest.is_a_resting_computer()) {
            // Every level is a guest already, so one of them goes without its rest.
            guest.rests_now = false;
        }
        pool
    }
}

impl Guest {
    fn is_a_resting_computer(&self) -> bool {
        self.rests_now && self.player.computer.is_some()
    }
}
