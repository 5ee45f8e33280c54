//! The value on a player's row, which reads the same in every form.

use super::contents::Row;
use crate::{series::Player, settings::Lang};

/// A row whose value is a person's safety net, or a computer's level.
pub(super) fn player_row<'a>(player: &Player, lang: Lang) -> Row<'a> {
    if let Some(level) = player.computer {
        return Row::choice("", lang.level(level));
    }
    if player.has_net {
        return Row {
            is_marked: true,
            offers_net: true,
            ..Row::choice("", lang.safety_net())
        };
    }
    Row {
        offers_net: true,
        short_value: Some(lang.no_net()),
        ..Row::choice("", lang.no_safety_net())
    }
}
