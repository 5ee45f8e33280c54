//! One person in an evening's list: a name, and words that each follow an equals sign.

use crate::{
    record::who::is_same_name,
    series::{Guest, Name, OptionKind, Player, PlayerOption},
};

const RESTS_NOW: &str = "resting";
const RESTS_NEXT: &str = "out";
const HAS_LEFT: &str = "left";

#[derive(Clone)]
pub(in crate::record) struct ListedGuest {
    pub guest: Guest,
    pub has_left: bool,
}

impl ListedGuest {
    pub fn write(&self) -> String {
        let Guest {
            player,
            rests_now,
            rests_next,
        } = &self.guest;
        let name = player.name.as_ref().map_or("", Name::as_str);
        let mut words = vec![name.to_owned()];
        // An empty word ends a name that has an equals sign of its own.
        if name.contains('=') {
            words.push(String::new());
        }
        let mut options = player.options();
        // A level comes first, since it may stand in place of a name.
        options.sort_by_key(|option| option.kind() != OptionKind::Computer);
        words.extend(options.into_iter().filter_map(PlayerOption::keyword));
        if *rests_now {
            words.push(RESTS_NOW.into());
        }
        if *rests_next {
            words.push(RESTS_NEXT.into());
        }
        if self.has_left {
            words.push(HAS_LEFT.into());
        }
        words.join("=")
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut entry = Self {
            guest: Player::default().into(),
            has_left: false,
        };
        let mut name = text;
        while let Some((before, word)) = name.rsplit_once('=') {
            name = before;
            match word.trim() {
                "" => break,
                RESTS_NOW => entry.guest.rests_now = true,
                RESTS_NEXT => entry.guest.rests_next = true,
                HAS_LEFT => entry.has_left = true,
                word => entry.guest.player.set(PlayerOption::from_keyword(word)?),
            }
        }
        let player = &mut entry.guest.player;
        player.name = Name::new(name);
        if player.name.is_none() && player.computer.is_none() {
            return None;
        }
        Some(entry)
    }

    pub fn name(&self) -> Option<&Name> {
        self.guest.player.name.as_ref()
    }

    /// Two spellings that format 2 took for two people are let through, so that its saves open.
    pub fn is_repeated_by(&self, other: &Self) -> bool {
        match (self.name(), other.name()) {
            (Some(name), Some(other_name)) => is_same_name(name, other_name),
            _ => self.guest.player.is(&other.guest.player),
        }
    }
}
