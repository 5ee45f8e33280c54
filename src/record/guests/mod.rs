//! The value of an `EveningPlayers` tag, such as `Ana, Zoé=net=5+2, Bo=out, =easy`.

mod listed;
mod mend;

use listed::ListedGuest;
pub(super) use mend::SeatedNames;

use super::Format;
use crate::series::{Evening, Game, Guest, Player};

/// One more than a list may hold, which is enough to have it refused.
const TOO_MANY: usize = Evening::MOST + Evening::MOST_DEPARTED + 1;

/// A list in which everyone has a name or a level, and no one comes twice.
pub(super) struct Roster {
    pub guests: Vec<Guest>,
    pub departed: Vec<Player>,
}

impl Roster {
    fn new(entries: Vec<ListedGuest>) -> Option<Self> {
        let mut list = Self {
            guests: Vec::new(),
            departed: Vec::new(),
        };
        for (index, entry) in entries.iter().enumerate() {
            if entries[..index]
                .iter()
                .any(|earlier| earlier.is_repeated_by(entry))
            {
                return None;
            }
            if entry.has_left {
                list.departed.push(entry.guest.player.clone());
            } else {
                list.guests.push(entry.guest.clone());
            }
        }
        let fits =
            list.guests.len() <= Evening::MOST && list.departed.len() <= Evening::MOST_DEPARTED;
        if !fits {
            return None;
        }
        Some(list)
    }

    fn read<'a>(texts: impl Iterator<Item = &'a str>) -> Option<Self> {
        let entries = texts.take(TOO_MANY).map(ListedGuest::read);
        Self::new(entries.collect::<Option<_>>()?)
    }
}

pub(super) fn write(evening: &Evening) -> String {
    let present = evening.guests.iter().map(|guest| ListedGuest {
        guest: guest.clone(),
        has_left: false,
    });
    let departed = evening.departed.iter().map(|player| ListedGuest {
        guest: player.clone().into(),
        has_left: true,
    });
    let entries: Vec<String> = present
        .chain(departed)
        .map(|entry| entry.write().replace(',', ",,"))
        .collect();
    entries.join(", ")
}

/// The oldest format that can hold this list.
pub(super) fn format_for(evening: &Evening) -> Format {
    let needs_format_3 = !evening.departed.is_empty()
        || evening
            .guests
            .iter()
            .any(|guest| guest.rests_now || has_a_comma(&guest.player));
    if needs_format_3 {
        Format::Three
    } else {
        Format::Two
    }
}

fn has_a_comma(player: &Player) -> bool {
    player
        .name
        .as_ref()
        .is_some_and(|name| name.as_str().contains(','))
}

/// `fewest` is the number of guests that a game needs.
pub(super) fn read(
    text: &str,
    format: Option<Format>,
    seated: &SeatedNames,
    fewest: usize,
) -> Option<Roster> {
    match format {
        Some(Format::Three) => {
            Roster::read(split_at_single_commas(text).iter().map(String::as_str))
        }
        Some(Format::Two) => mend::read(text, seated, fewest),
        Some(Format::One) | None => Roster::read(text.split(',')),
    }
}

/// A doubled comma is part of a name.
fn split_at_single_commas(text: &str) -> Vec<String> {
    let mut entries = Vec::new();
    let mut entry = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next()
        && entries.len() < TOO_MANY
    {
        if c == ',' && chars.next_if_eq(&',').is_none() {
            entries.push(std::mem::take(&mut entry));
        } else {
            entry.push(c);
        }
    }
    entries.push(entry);
    entries
}

/// Before format 3, `out` on a game that had not begun meant that game, and not the next.
pub(super) fn migrate_rests(game: &mut Game) {
    let Some(evening) = game.terms().evening.as_deref() else {
        return;
    };
    if !has_rests_to_migrate(game) {
        return;
    }
    let mut evening = evening.clone();
    for guest in &mut evening.guests {
        if guest.rests_next && game.terms().seating.seat_of(&guest.player).is_none() {
            guest.rests_now = true;
            guest.rests_next = false;
        }
    }
    game.set_evening(evening);
}

/// Whether an older format would mean something else by this last game's rests.
pub(super) fn has_rests_to_migrate(game: &Game) -> bool {
    let Some(evening) = &game.terms().evening else {
        return false;
    };
    let is_seated = |guest: &Guest| game.terms().seating.seat_of(&guest.player).is_some();
    game.is_untouched()
        && evening
            .guests
            .iter()
            .any(|guest| guest.rests_next && !is_seated(guest))
}
