//! The computer's levels.

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Takes a win and blocks a threat, and sees no further.
    Easy,
    /// Sees wins of two pieces, such as a double threat.
    Medium,
    /// Sees wins of up to four pieces.
    Hard,
    /// Plays by proof, and never loses a game that it starts.
    Master,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// The level's name in records and on the command line.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }

    pub(crate) fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|level| level.keyword().eq_ignore_ascii_case(word))
    }
}
