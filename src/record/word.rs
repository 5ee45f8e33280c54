//! The words that can stand among the moves, in English and French.

use super::chars::{fold, is_wrapping};
use crate::{
    rules::{Cell, Colour, Direction},
    series::Forfeit,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    Move(Cell, Option<Direction>),
    Forfeit(Forfeit),
    /// Whose moves follow.
    Label(Colour),
    /// Stands for the first move of a pair, as in `1. ... e5`.
    Ellipsis,
    /// A dash or a bullet, which in a table is an empty cell.
    Dash,
    /// Such as `1-0`, which can only repeat what the moves say.
    Result,
    /// Leads to the two squares that the last piece joins, as plain mode says them.
    Joins,
    /// Such as `and` or `Moves:`.
    Filler,
}

impl Word {
    pub fn parse(word: &str) -> Option<Self> {
        let bare = word
            .trim_end_matches(['.', '!', '?'])
            .trim_matches(is_wrapping)
            .trim_end_matches(['!', '?']);
        let (name, direction) = match bare.as_bytes() {
            [.., b'v' | b'V'] => (&bare[..bare.len() - 1], Some(Direction::Vertical)),
            [.., b'h' | b'H'] => (&bare[..bare.len() - 1], Some(Direction::Horizontal)),
            _ => (bare, None),
        };
        if let Ok(cell) = name.parse() {
            return Some(Self::Move(cell, direction));
        }
        if matches!(word, ".." | "..." | "…") {
            return Some(Self::Ellipsis);
        }
        let folded = fold(bare.trim_matches(|c| is_wrapping(c) || matches!(c, ':' | '(' | ')')));
        Some(match folded.as_str() {
            "resign" | "resigns" | "resigned" | "resignation" | "abandon" | "abandonne"
            | "abandonnent" | "abandonner" => Self::Forfeit(Forfeit::Resignation),
            "timeout" => Self::Forfeit(Forfeit::Time),
            "1-0" | "0-1" | "1/2-1/2" | "½-½" => Self::Result,
            "-" | "--" | "–" | "—" | "•" | "/" => Self::Dash,
            "joins" | "relie" => Self::Joins,
            "" if !bare.is_empty() || word.starts_with(is_wrapping) => Self::Filler,
            "and" | "then" | "plays" | "played" | "moves" | "move" | "none" | "et" | "puis"
            | "joue" | "coups" | "coup" | "cases" | "jouees" | "aucune" | "les" => Self::Filler,
            // A letter alone may be a move that lost its number.
            "r" if word.ends_with(':') => Self::Label(Colour::Red),
            "w" | "b" if word.ends_with(':') => Self::Label(Colour::White),
            word => Self::Label(colour(word)?),
        })
    }

    /// Whether dropping it would change the game.
    pub fn is_play(self) -> bool {
        matches!(self, Self::Move(..) | Self::Forfeit(_))
    }
}

/// The word must be folded.
pub(super) fn colour(word: &str) -> Option<Colour> {
    match word {
        "red" | "reds" | "rouge" | "rouges" => Some(Colour::Red),
        "white" | "whites" | "blanc" | "blancs" => Some(Colour::White),
        _ => None,
    }
}

/// The praise or blame that ends a move, as in `d4!?`.
pub(super) fn mark(word: &str) -> &str {
    let word = word.trim_end_matches(|c| c == '.' || is_wrapping(c));
    &word[word.trim_end_matches(['!', '?']).len()..]
}
