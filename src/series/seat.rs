//! The seats round the table, and who is in them.

use std::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use super::{Identity, Name, Player};
use crate::{engine::Level, rules::Colour};

/// A place at the table, in the order of play. Singles use the first two.
///
/// It prints as in a record, such as `White2`, and reads in any letter case.
///
/// ```
/// use connections::{Seat, rules::Colour};
///
/// let seat: Seat = "white2".parse()?;
/// assert_eq!(seat.colour(), Colour::White);
/// assert_eq!(Seat::ALL.map(|seat| seat.to_string()), ["Red", "White", "Red2", "White2"]);
/// # Ok::<(), connections::ParseSeatError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Red, facing row 1.
    #[default]
    Red,
    /// White, on Red's left.
    White,
    /// Red's partner, opposite Red.
    Red2,
    /// White's partner, opposite White.
    White2,
}

/// The text names no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a seat: expected red, white, red2 or white2")]
pub struct ParseSeatError;

impl Seat {
    /// In the order of play.
    pub const ALL: [Self; 4] = [Self::Red, Self::White, Self::Red2, Self::White2];

    /// The colour that the seat plays.
    pub fn colour(self) -> Colour {
        match self {
            Self::Red | Self::Red2 => Colour::Red,
            Self::White | Self::White2 => Colour::White,
        }
    }

    /// The seat's name in records and, in any letter case, on the command line.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Red => "Red",
            Self::White => "White",
            Self::Red2 => "Red2",
            Self::White2 => "White2",
        }
    }

    pub(crate) fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|seat| seat.keyword().eq_ignore_ascii_case(word))
    }

    pub(crate) fn is_partner(self) -> bool {
        matches!(self, Self::Red2 | Self::White2)
    }
}

/// A colour's seat in singles.
impl From<Colour> for Seat {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Red => Self::Red,
            Colour::White => Self::White,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.keyword())
    }
}

impl FromStr for Seat {
    type Err = ParseSeatError;

    fn from_str(word: &str) -> Result<Self, ParseSeatError> {
        Self::from_keyword(word).ok_or(ParseSeatError)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Singles,
    Doubles,
}

impl Mode {
    pub fn seats(self) -> &'static [Seat] {
        match self {
            Self::Singles => &Seat::ALL[..2],
            Self::Doubles => &Seat::ALL,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Singles => Self::Doubles,
            Self::Doubles => Self::Singles,
        }
    }

    /// The seat that is so many turns on from `seat`.
    pub fn seat_after(self, seat: Seat, turns: usize) -> Seat {
        let seats = self.seats();
        seats[(seat as usize + turns % seats.len()) % seats.len()]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seating {
    pub mode: Mode,
    players: [Player; 4],
}

impl Seating {
    /// People with no names.
    pub fn of(mode: Mode) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.mode.seats().iter().copied()
    }

    /// In the order of their seats.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().take(self.mode.seats().len())
    }

    pub fn team(&self, colour: Colour) -> impl Iterator<Item = Seat> + use<> {
        self.seats().filter(move |seat| seat.colour() == colour)
    }

    pub fn has_person(&self) -> bool {
        self.players().any(|player| player.computer.is_none())
    }

    pub fn computers(&self) -> usize {
        self.players()
            .filter(|player| player.computer.is_some())
            .count()
    }

    pub fn has_a_name_in(&self, colour: Colour) -> bool {
        self.team(colour).any(|seat| self[seat].name.is_some())
    }

    pub fn has_named_person(&self) -> bool {
        self.players().any(Player::is_named_person)
    }

    /// Whether a person with no name has a seat.
    pub fn has_guest(&self) -> bool {
        self.players()
            .any(|player| player.name.is_none() && player.computer.is_none())
    }

    /// In singles between a person and the computer, the computer's seat.
    pub fn lone_computer(&self) -> Option<Seat> {
        if self.mode != Mode::Singles || !self.has_person() {
            return None;
        }
        self.seats().find(|&seat| self[seat].computer.is_some())
    }

    /// The level of that computer.
    pub fn lone_level(&self) -> Option<Level> {
        self[self.lone_computer()?].computer
    }

    /// Gives someone a seat. Whoever had it takes the one that they leave, if there is one.
    pub fn seat(&mut self, seat: Seat, player: Player) {
        if player.name.is_some()
            && let Some(old_seat) = self.seat_of(&player)
        {
            self.players.swap(old_seat as usize, seat as usize);
        }
        self[seat] = player;
    }

    pub fn name_given_twice(&self) -> Option<&Name> {
        let names = Vec::from_iter(self.players().flat_map(|player| &player.name));
        Name::given_twice(&names)
    }

    /// Who is in a seat. The second of two namesakes is known by their seat, so that one of them can be renamed.
    pub fn identity_at(&self, seat: Seat) -> Identity {
        let player = &self[seat];
        if player.name.is_some() && self.seat_of(player) != Some(seat) {
            return Identity::Nameless(seat);
        }
        player.identity_in(seat)
    }

    pub fn seat_of(&self, player: &Player) -> Option<Seat> {
        self.seats().find(|&seat| self[seat].is(player))
    }

    /// Red stays, and the others move round. Three changes give everyone each partner.
    pub fn change_partners(&mut self) {
        self.players[1..].rotate_left(1);
    }

    pub fn swap_colours(&mut self) {
        self.players.swap(Seat::Red as usize, Seat::White as usize);
        self.players
            .swap(Seat::Red2 as usize, Seat::White2 as usize);
    }

    /// The colour that the people who played `colour` at an earlier table have at this one, if
    /// they are here together.
    pub(super) fn colour_now(&self, earlier: &Self, colour: Colour) -> Option<Colour> {
        let now_plays = |colour_then, colour_now| {
            earlier.is_team_within(colour_then, self, colour_now)
                && self.is_team_within(colour_now, earlier, colour_then)
        };
        if earlier == self || now_plays(colour, colour) {
            return Some(colour);
        }
        // People with no names all look alike, so they are taken to have changed colours only if
        // their opponents have too.
        let have_names = earlier
            .team(colour)
            .all(|seat| earlier[seat].name.is_some());
        if now_plays(colour, !colour) && (have_names || now_plays(!colour, colour)) {
            return Some(!colour);
        }
        None
    }

    /// Whether everyone of one colour here is in the team of `other_colour` at the other table.
    fn is_team_within(&self, colour: Colour, other: &Self, other_colour: Colour) -> bool {
        let is_there =
            |player: &Player| other.team(other_colour).any(|seat| other[seat].is(player));
        self.team(colour).all(|seat| is_there(&self[seat]))
    }
}

impl Index<Seat> for Seating {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.players[seat as usize]
    }
}

impl IndexMut<Seat> for Seating {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat as usize]
    }
}
