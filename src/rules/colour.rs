//! The two colours.

use std::ops::{Index, IndexMut, Not};

/// A side in the game. `!colour` is its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Joins row 1 to row 11.
    Red,
    /// Joins column a to column k.
    White,
}

impl Colour {
    /// Red, then White.
    pub const ALL: [Self; 2] = [Self::Red, Self::White];

    /// In English, for the library's own errors.
    pub(crate) fn name(self) -> &'static str {
        ["Red", "White"][self as usize]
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
