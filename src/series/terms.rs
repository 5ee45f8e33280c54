//! What players agree before a match.

use std::{fmt, num::NonZeroU16, sync::Arc};

use super::{Evening, Name, Player, Seating, TimeLimit};
use crate::rules::Colour;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terms {
    pub seating: Seating,
    pub best_of: Option<BestOf>,
    /// For each colour whose players have none of their own.
    pub clock: Option<TimeLimit>,
    pub evening: Option<Arc<Evening>>,
}

impl From<Seating> for Terms {
    fn from(seating: Seating) -> Self {
        Self {
            seating,
            ..Self::default()
        }
    }
}

impl Terms {
    /// Everyone at the evening, or else those in the seats.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        let seated = self.seating.players().filter(|_| self.evening.is_none());
        seated.chain(self.evening.iter().flat_map(|evening| evening.everyone()))
    }

    /// The names of the people among them.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.players().filter_map(Player::persons_name)
    }

    /// Whether anyone has a name or a net, or there is a length or a clock.
    pub fn is_personal(&self) -> bool {
        let has_clock = Colour::ALL
            .iter()
            .any(|&colour| self.clock_of(colour).is_some());
        let has_net = self.seating.seats().any(|seat| self.seating[seat].has_net);
        self.seating.has_named_person() || has_net || self.best_of.is_some() || has_clock
    }

    /// If partners each have a clock of their own, the longer counts.
    pub fn clock_of(&self, colour: Colour) -> Option<TimeLimit> {
        self.seating
            .team(colour)
            .filter_map(|seat| self.seating[seat].clock)
            .max()
            .or(self.clock)
    }
}

/// The most games that a match can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BestOf(NonZeroU16);

impl BestOf {
    pub fn parse(games: &str) -> Option<Self> {
        games.trim().parse().ok().map(Self)
    }

    pub fn games(self) -> usize {
        self.0.get().into()
    }
}

impl fmt::Display for BestOf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
