//! Who is at an evening of games.

use super::{Mode, Name, Player};
use crate::engine::Level;

/// The people as they stand after a game, and so those from whom the next is chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Evening {
    pub rotation: Rotation,
    /// When winners stay on, this is the queue, behind those who are playing.
    pub guests: Vec<Guest>,
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub sits_out: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Attendance {
    Join(Player),
    Leave(Player),
    /// Sits the next game out, or changes their mind.
    SitOut(Player),
    /// Exactly these are here.
    Only(Vec<Player>),
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GuestError {
    NoEvening,
    /// Fewer than this many could play.
    TooFew(usize),
    TooMany,
    NoName,
    Twice(Player),
    Unknown(Player),
}

impl Rotation {
    pub const ALL: [Self; 2] = [Self::Round, Self::Stay];

    pub fn keyword(self) -> &'static str {
        ["round", "stay"][self as usize]
    }

    pub fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.keyword().eq_ignore_ascii_case(word))
    }
}

impl From<Player> for Guest {
    fn from(player: Player) -> Self {
        Self { player, sits_out: false }
    }
}

impl Evening {
    pub const FEWEST: usize = 3;
    pub const MOST: usize = 12;
    /// The level of the computer that makes up a four.
    const STAND_IN: Level = Level::Medium;

    pub fn new(rotation: Rotation, players: Vec<Player>) -> Result<Self, GuestError> {
        let evening = Self {
            rotation,
            guests: players.into_iter().map(Guest::from).collect(),
            is_over: false,
        };
        evening.check(Self::FEWEST).map(|()| evening)
    }

    /// Once it has begun, two can go on with singles.
    pub fn fewest(mode: Mode) -> usize {
        mode.seats().len().min(Self::FEWEST)
    }

    pub fn check(&self, fewest: usize) -> Result<(), GuestError> {
        for (index, Guest { player, .. }) in self.guests.iter().enumerate().take(Self::MOST) {
            if player.name.is_none() && player.computer.is_none() {
                return Err(GuestError::NoName);
            } else if self.place_of(player) != Some(index) {
                return Err(GuestError::Twice(player.clone()));
            }
        }
        match self.guests.iter().filter(|guest| !guest.sits_out).count() {
            _ if self.guests.len() > Self::MOST => Err(GuestError::TooMany),
            ready if ready < fewest => Err(GuestError::TooFew(fewest)),
            _ => Ok(()),
        }
    }

    pub fn place_of(&self, player: &Player) -> Option<usize> {
        self.guests.iter().position(|guest| guest.player.is(player))
    }

    pub(super) fn changed(&self, change: Attendance, mode: Mode) -> Result<Self, GuestError> {
        let mut evening = Self { is_over: false, ..self.clone() };
        let place = |player: Player| self.place_of(&player).ok_or(GuestError::Unknown(player));
        match change {
            Attendance::Join(player) => evening.guests.push(player.into()),
            Attendance::Leave(player) => _ = evening.guests.remove(place(player)?),
            Attendance::SitOut(player) => evening.guests[place(player)?].sits_out ^= true,
            Attendance::Only(players) => {
                let sits_out = |player: &Player| {
                    self.place_of(player).is_some_and(|at| self.guests[at].sits_out)
                };
                evening.guests = players
                    .into_iter()
                    .map(|player| Guest { sits_out: sits_out(&player), player })
                    .collect();
                evening
                    .guests
                    .sort_by_key(|guest| self.place_of(&guest.player).unwrap_or(usize::MAX));
            }
            Attendance::End => evening.is_over = true,
        }
        evening.check(Self::fewest(mode)).map(|()| evening)
    }

    /// The same people, all ready to play.
    pub(super) fn resumed(&self) -> Self {
        let guests = self.guests.iter().map(|guest| guest.player.clone().into()).collect();
        Self { rotation: self.rotation, guests, is_over: false }
    }

    /// The guests, with a computer if they are one short for doubles.
    pub(super) fn pool(&self, mode: Mode) -> Vec<Guest> {
        let is_short =
            self.guests.iter().filter(|guest| !guest.sits_out).count() < mode.seats().len();
        let mut stand_ins = [Self::STAND_IN].into_iter().chain(Level::ALL).map(Player::computer);
        let stand_in = stand_ins.find(|it| is_short && self.place_of(it).is_none());
        self.guests.iter().cloned().chain(stand_in.map(Guest::from)).collect()
    }
}

impl Name {
    /// A guest's name has no comma, since lists of them are parted by commas.
    pub fn list(text: &str) -> Vec<Option<Self>> {
        text.split(',').map(Self::new).collect()
    }
}
