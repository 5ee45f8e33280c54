//! The computer's levels.

use std::{fmt, str::FromStr};

/// How well the computer plays.
///
/// It prints as `easy`, `medium`, `hard` or `master`, and reads in any letter case.
///
/// ```
/// use connections::engine::Level;
///
/// let level: Level = "Hard".parse()?;
/// assert!(level > Level::Medium);
/// assert_eq!(level.to_string(), "hard");
/// # Ok::<(), connections::engine::ParseLevelError>(())
/// ```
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

/// The text names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a level: expected easy, medium, hard or master")]
pub struct ParseLevelError;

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

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.keyword())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(word: &str) -> Result<Self, ParseLevelError> {
        Self::from_keyword(word).ok_or(ParseLevelError)
    }
}
