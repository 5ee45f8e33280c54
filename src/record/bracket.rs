//! What something in square brackets is: a tag that the game knows, another tag, or a remark.

use super::{Cause, Format, Tag, chars::fold, prose::play_in, starter, tag::RawTag, word};

/// Tags whose moves were meant to be played, and must not be dropped as text.
const MOVE_LISTS: &[&str] = &["move", "moves", "movetext", "coup", "coups"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    AboveMoves,
    /// Below a game's moves, on a line that holds nothing but brackets.
    OwnLine,
    AmongMoves,
}

pub(super) enum Bracket {
    Known(Tag),
    /// A tag that is only text.
    Unknown,
    Remark,
}

impl Bracket {
    /// `tag` is `None` for text that does not have a tag's form.
    pub fn of(tag: Option<&RawTag>, source: &str, spot: Spot) -> Result<Self, Cause> {
        if tag.is_none_or(may_hold_moves) && play_in(source).is_some() {
            return Err(Cause::PlayInBrackets);
        }
        let Some(tag) = tag else {
            return Ok(Self::Remark);
        };
        let known = Tag::named(tag.name).or_else(|| Tag::typed(tag.name));
        Ok(match (known, spot) {
            (Some(known), _) if tag.is_quoted => Self::Known(known),
            _ if tag.is_quoted => Self::Unknown,
            (_, Spot::AmongMoves) => Self::Remark,
            // `[White starts]` names no player.
            _ if starter::speaks_of_starting(&tag.value) => Self::Remark,
            (Some(known), _) => Self::Known(known),
            (None, Spot::AboveMoves) => Self::Unknown,
            (None, Spot::OwnLine) => Self::Remark,
        })
    }

    /// A tag below a save's `First`. If the save's format did not have it, it was kept as text, and
    /// must stay text in the newest format.
    pub fn in_a_save(tag: &RawTag, format: Format) -> Self {
        match Tag::named(tag.name) {
            None => Self::Unknown,
            Some(known) if known.format() > format => Self::Remark,
            Some(known) => Self::Known(known),
        }
    }
}

/// Quotes make a value text, as in `[Site "Room B2"]`.
fn may_hold_moves(tag: &RawTag) -> bool {
    !tag.is_quoted || word::is_play(tag.name) || MOVE_LISTS.contains(&fold(tag.name).as_str())
}
