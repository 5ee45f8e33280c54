//! What something in square brackets is: a tag, a line of a header, or a remark.

use super::{
    Cause, Tag,
    chars::{fold, is_separator},
    prose::play_in,
    starter,
    tag::RawTag,
    word,
};

/// Tags of free text that belong in a header, however they are quoted.
const HEADERS: &[&str] = &[
    "event",
    "site",
    "date",
    "round",
    "game",
    "match",
    "time",
    "place",
    "room",
    "table",
    "title",
    "lieu",
    "evenement",
    "partie",
    "manche",
    "ronde",
    "tournoi",
    "titre",
];
const RESULTS: &[&str] = &["result", "resultat", "score", "winner", "vainqueur"];
const REMARKS: &[&str] = &[
    "note",
    "comment",
    "remark",
    "annotation",
    "commentaire",
    "remarque",
    "nb",
];
const MOVE_LISTS: &[&str] = &["move", "moves", "movetext", "coup", "coups"];

pub(super) enum Bracket {
    Known(Tag),
    /// A tag that means nothing to the game. After moves, it begins another if more moves follow.
    Header,
    /// Like `Header`, but it is kept with the game above it.
    Result,
    Remark,
}

impl Bracket {
    /// `tag` is `None` for text that does not have a tag's form.
    pub fn of(tag: Option<&RawTag>, source: &str, after_moves: bool) -> Result<Self, Cause> {
        let Some(tag) = tag else {
            if play_in(source).is_some() {
                return Err(Cause::PlayInBrackets);
            }
            return Ok(Self::Remark);
        };
        let known = Tag::named(tag.name).or_else(|| Tag::translated(tag.name));
        if let Some(known) = known
            && !is_a_sentence(known, tag, after_moves)
        {
            return Ok(Self::Known(known));
        }
        let name = fold(tag.name);
        let name = name.as_str();
        if HEADERS.contains(&name) {
            return Ok(Self::Header);
        }
        if RESULTS.contains(&name) {
            return Ok(Self::Result);
        }
        if play_in(source).is_some() {
            // Above the moves, a quoted value such as "Room B2" is harmless.
            let may_be_played =
                !tag.is_quoted || after_moves || MOVE_LISTS.contains(&name) || lists_moves(tag);
            if may_be_played {
                return Err(Cause::PlayInBrackets);
            }
        }
        if tag.is_quoted && !REMARKS.contains(&name) {
            Ok(Self::Header)
        } else {
            Ok(Self::Remark)
        }
    }
}

/// Whether the text only happens to begin with a tag's name. `[White resigns]`, `[White starts]`
/// and `[Red is lost]` name no players.
fn is_a_sentence(known: Tag, tag: &RawTag, after_moves: bool) -> bool {
    if tag.is_quoted {
        return false;
    }
    match known {
        Tag::First => play_in(&tag.value).is_some(),
        Tag::Name(_) => {
            play_in(&tag.value).is_some()
                || starter::speaks_of_starting(&tag.value)
                || (after_moves && tag.value.starts_with(char::is_lowercase))
        }
        _ => false,
    }
}

/// Whether the tag has a move for a name, or several in its value.
fn lists_moves(tag: &RawTag) -> bool {
    let plays = tag
        .value
        .split(is_separator)
        .filter(|word| word::is_play(word));
    plays.count() > 1 || play_in(tag.name).is_some()
}
