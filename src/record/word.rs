//! The words that can stand among the moves.

use crate::{
    rules::{Cell, Direction},
    series::Forfeit,
};

pub(super) enum Word {
    Move(Cell, Option<Direction>),
    Forfeit(Forfeit),
    /// Such as `1-0`, which can only repeat what the moves say.
    Result,
    /// A dash or a bullet.
    Ornament,
}

impl Word {
    pub fn parse(word: &str) -> Option<Self> {
        let bare = word.trim_end_matches(['.', '!', '?']);
        let (name, direction) = match bare.as_bytes() {
            [.., b'v' | b'V'] => (&bare[..bare.len() - 1], Some(Direction::Vertical)),
            [.., b'h' | b'H'] => (&bare[..bare.len() - 1], Some(Direction::Horizontal)),
            _ => (bare, None),
        };
        if let Ok(cell) = name.parse() {
            return Some(Self::Move(cell, direction));
        }
        match bare.to_ascii_lowercase().as_str() {
            "resign" | "resigns" | "resigned" => Some(Self::Forfeit(Forfeit::Resignation)),
            "timeout" => Some(Self::Forfeit(Forfeit::Time)),
            "1-0" | "0-1" | "1/2-1/2" | "½-½" => Some(Self::Result),
            "-" | "–" | "—" | "*" | "•" | "/" => Some(Self::Ornament),
            _ => None,
        }
    }
}

/// The praise or blame that ends a move, as in `d4!?`.
pub(super) fn mark(word: &str) -> &str {
    let word = word.trim_end_matches('.');
    &word[word.trim_end_matches(['!', '?']).len()..]
}
