//! A player: who they are, and the options that are saved with them.
//!
//! Whatever reads or writes options goes through [`Player::options`] and matches on every kind, so
//! a new field of `Player` does not compile until each of them handles it.

use super::{Name, Seat, TimeLimit, name::NameKey};
use crate::engine::Level;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    pub name: Option<Name>,
    pub computer: Option<Level>,
    pub has_net: bool,
    /// A time limit for this player's colour, in place of the common one.
    pub clock: Option<TimeLimit>,
}

/// Who a player is. This is the one definition of "the same person".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    Named(NameKey),
    /// A computer with no name is known by its level.
    Computer(Level),
    /// A person with no name is known by their seat.
    Nameless(Seat),
}

/// One field of a player, other than the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayerOption {
    Net(bool),
    Clock(Option<TimeLimit>),
    Computer(Option<Level>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OptionKind {
    Net,
    Clock,
    Computer,
}

impl Player {
    pub fn person(name: Option<Name>) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    pub fn computer(level: Level) -> Self {
        Self {
            computer: Some(level),
            ..Self::default()
        }
    }

    /// Only what says who this is: the name, and a computer's level.
    pub fn identity_only(&self) -> Self {
        Self {
            name: self.name.clone(),
            computer: self.computer,
            ..Self::default()
        }
    }

    /// `None` for a computer, even one with a name.
    pub fn persons_name(&self) -> Option<&Name> {
        self.name.as_ref().filter(|_| self.computer.is_none())
    }

    pub fn is_named_person(&self) -> bool {
        self.persons_name().is_some()
    }

    /// Who this is, in a seat.
    pub fn identity_in(&self, seat: Seat) -> Identity {
        match (&self.name, self.computer) {
            (Some(name), _) => Identity::Named(name.key()),
            (None, Some(level)) => Identity::Computer(level),
            (None, None) => Identity::Nameless(seat),
        }
    }

    /// Who this is, away from the table, where people with no name cannot be told apart.
    pub fn identity(&self) -> Identity {
        self.identity_in(Seat::default())
    }

    /// Whether both are the same player, as far as a record can tell.
    pub fn is(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    /// Every option, whether it is set or not.
    pub fn options(&self) -> [PlayerOption; 3] {
        let Self {
            name: _,
            computer,
            has_net,
            clock,
        } = *self;
        [
            PlayerOption::Net(has_net),
            PlayerOption::Clock(clock),
            PlayerOption::Computer(computer),
        ]
    }

    /// The options that differ from an ordinary person's.
    pub fn chosen_options(&self) -> Vec<PlayerOption> {
        let ordinary = Self::default().options();
        self.options()
            .into_iter()
            .filter(|option| !ordinary.contains(option))
            .collect()
    }

    pub fn set(&mut self, option: PlayerOption) {
        match option {
            PlayerOption::Net(has_net) => self.has_net = has_net,
            PlayerOption::Clock(clock) => self.clock = clock,
            PlayerOption::Computer(computer) => self.computer = computer,
        }
    }
}

impl PlayerOption {
    const NET: &str = "net";

    pub fn kind(self) -> OptionKind {
        match self {
            Self::Net(_) => OptionKind::Net,
            Self::Clock(_) => OptionKind::Clock,
            Self::Computer(_) => OptionKind::Computer,
        }
    }

    /// The word that follows a name and `=`, as in `Zoé=net=5`. An option that is not set has none.
    pub fn keyword(self) -> Option<String> {
        match self {
            Self::Net(true) => Some(Self::NET.into()),
            Self::Clock(Some(limit)) => Some(limit.to_string()),
            Self::Computer(Some(level)) => Some(level.keyword().into()),
            Self::Net(false) | Self::Clock(None) | Self::Computer(None) => None,
        }
    }

    /// Reads such a word, in any letter case.
    pub fn from_keyword(word: &str) -> Option<Self> {
        OptionKind::all()
            .into_iter()
            .find_map(|kind| Self::of_kind(kind, word.trim()))
    }

    fn of_kind(kind: OptionKind, word: &str) -> Option<Self> {
        match kind {
            OptionKind::Net if word.eq_ignore_ascii_case(Self::NET) => Some(Self::Net(true)),
            OptionKind::Net => None,
            OptionKind::Clock => Some(Self::Clock(Some(TimeLimit::parse(word)?))),
            OptionKind::Computer => Some(Self::Computer(Some(Level::from_keyword(word)?))),
        }
    }
}

impl OptionKind {
    pub fn all() -> impl IntoIterator<Item = Self> {
        Player::default().options().map(PlayerOption::kind)
    }
}
