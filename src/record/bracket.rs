//! What something in square brackets is: a tag, a line of a header, or a remark.

use super::{
    Cause, Tag,
    chars::{fold, is_separator},
    prose::play_in,
    starter,
    tag::Parsed,
    word::Word,
};

/// Tags of free text that belong in a header, however they are quoted.
const HEADERS: &str = "event site date round game match time place room table title lieu evenement partie manche ronde tournoi titre";
const RESULTS: &str = "result resultat score winner vainqueur";
const REMARKS: &str = "note comment remark annotation commentaire remarque nb";
const MOVE_LISTS: &str = "move moves movetext coup coups";

pub(super) enum Bracket {
    Known(Tag),
    /// A tag that means nothing to the game. After moves, it begins another if more moves follow.
    Header,
    /// The same, but it tells of the game above it.
    Result,
    Remark,
}

impl Bracket {
    /// `tag` is `None` for text that does not have a tag's form.
    pub fn of(tag: Option<&Parsed>, source: &str, after_moves: bool) -> Result<Self, Cause> {
        let Some(tag) = tag else {
            return play_in(source).map_or(Ok(Self::Remark), |_| Err(Cause::PlayInBrackets));
        };
        if let Some(known) = Tag::named(tag.name).or_else(|| Tag::translated(tag.name)) {
            // `[White resigns]`, `[White starts]` and `[Red is lost]` name no players.
            let is_sentence = matches!(known, Tag::Name(_) | Tag::First)
                && !tag.is_quoted
                && (play_in(&tag.value).is_some()
                    || (known != Tag::First && starter::may_name_one(&tag.value))
                    || (known != Tag::First
                        && after_moves
                        && tag.value.starts_with(char::is_lowercase)));
            if !is_sentence {
                return Ok(Self::Known(known));
            }
        }
        let name = fold(tag.name);
        let is = |list: &str| list.split(' ').any(|it| it == name);
        let kind = match () {
            () if is(HEADERS) => return Ok(Self::Header),
            () if is(RESULTS) => return Ok(Self::Result),
            () if tag.is_quoted && !is(REMARKS) => Self::Header,
            () => Self::Remark,
        };
        let is_a_list = || {
            let moves = tag
                .value
                .split(is_separator)
                .filter_map(Word::parse)
                .filter(|it| it.is_play());
            is(MOVE_LISTS) || after_moves || moves.count() > 1 || play_in(tag.name).is_some()
        };
        if play_in(source).is_some() && (!tag.is_quoted || is_a_list()) {
            Err(Cause::PlayInBrackets)
        } else {
            Ok(kind)
        }
    }
}
