//! The two colours.

use std::{
    fmt,
    ops::{Index, IndexMut, Not},
    str::FromStr,
};

/// A side in the game. `!colour` is its opponent.
///
/// It prints as `Red` or `White`, and reads in any letter case.
///
/// ```
/// use connections::rules::Colour;
///
/// let colour: Colour = "red".parse()?;
/// assert_eq!((!colour).to_string(), "White");
/// # Ok::<(), connections::rules::ParseColourError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Joins row 1 to row 11.
    Red,
    /// Joins column a to column k.
    White,
}

/// The text is neither `red` nor `white`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a colour: expected red or white")]
pub struct ParseColourError;

impl Colour {
    /// Red, then White.
    pub const ALL: [Self; 2] = [Self::Red, Self::White];

    /// In English, for the library's own errors.
    pub(crate) fn name(self) -> &'static str {
        ["Red", "White"][self as usize]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Colour {
    type Err = ParseColourError;

    fn from_str(word: &str) -> Result<Self, ParseColourError> {
        let is_named = |colour: &Self| colour.name().eq_ignore_ascii_case(word);
        Self::ALL.into_iter().find(is_named).ok_or(ParseColourError)
    }
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Red => Self::White,
            Self::White => Self::Red,
        }
    }
}

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ByColour<T>([T; 2]);

impl<T> ByColour<T> {
    pub const fn new(red: T, white: T) -> Self {
        Self([red, white])
    }

    pub fn from_fn(value: impl FnMut(Colour) -> T) -> Self {
        Self(Colour::ALL.map(value))
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        &self.0[colour as usize]
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour as usize]
    }
}
