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
    /// Such as `1-0`, which can only repeat what the moves say. It has the winner, with Red's figure first.
    Result(Option<Colour>),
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
        let (name, direction) = split_direction(bare);
        if let Ok(cell) = name.parse() {
            return Some(Self::Move(cell, direction));
        }
        if matches!(word, ".." | "..." | "…") {
            return Some(Self::Ellipsis);
        }
        Self::keyword(word, bare)
    }

    /// `bare` is the word without the punctuation and the quotes round it.
    fn keyword(word: &str, bare: &str) -> Option<Self> {
        let folded = fold(bare.trim_matches(|c| is_wrapping(c) || matches!(c, ':' | '(' | ')')));
        Some(match folded.as_str() {
            "resign" | "resigns" | "resigned" | "resignation" | "abandon" | "abandonne"
            | "abandonnent" | "abandonner" => Self::Forfeit(Forfeit::Resignation),
            "timeout" => Self::Forfeit(Forfeit::Time),
            "1-0" => Self::Result(Some(Colour::Red)),
            "0-1" => Self::Result(Some(Colour::White)),
            "1/2-1/2" | "½-½" => Self::Result(None),
            "-" | "--" | "–" | "—" | "•" | "/" => Self::Dash,
            "joins" | "relie" => Self::Joins,
            // Nothing but punctuation, such as `*` or `:`.
            "" if !bare.is_empty() || word.starts_with(is_wrapping) => Self::Filler,
            "and" | "then" | "plays" | "played" | "moves" | "move" | "none" | "et" | "puis"
            | "joue" | "coups" | "coup" | "cases" | "jouees" | "aucune" | "les" => Self::Filler,
            // An initial needs its colon, since a lone `b` may be `b2` with its number left out.
            "r" if word.ends_with(':') => Self::Label(Colour::Red),
            "w" | "b" if word.ends_with(':') => Self::Label(Colour::White),
            other => Self::Label(colour(other)?),
        })
    }
}

/// Takes the `v` or `h` off a move such as `f6v`.
fn split_direction(word: &str) -> (&str, Option<Direction>) {
    match word.as_bytes() {
        [.., b'v' | b'V'] => (&word[..word.len() - 1], Some(Direction::Vertical)),
        [.., b'h' | b'H'] => (&word[..word.len() - 1], Some(Direction::Horizontal)),
        _ => (word, None),
    }
}

/// Whether the word is a move or a forfeit, so that dropping it would change the game.
pub(super) fn is_play(word: &str) -> bool {
    matches!(Word::parse(word), Some(Word::Move(..) | Word::Forfeit(_)))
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
