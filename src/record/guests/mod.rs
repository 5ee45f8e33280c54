//! The value of an `EveningPlayers` tag, such as `Ana, Zoé=net=5+2, Bo=out, =easy`.

mod listed;

pub(super) use listed::ListedGuest;

use crate::series::{Evening, Guest, Player};

/// A list in which everyone has a name or a level, and no one comes twice.
#[derive(Default)]
pub(super) struct Roster {
    pub guests: Vec<Guest>,
    pub departed: Vec<Player>,
}

impl Roster {
    pub fn read(texts: impl Iterator<Item = impl AsRef<str>>) -> Option<Self> {
        let mut list = Self::default();
        let mut earlier: Vec<ListedGuest> = Vec::new();
        for text in texts {
            let entry = ListedGuest::read(text.as_ref())?;
            if entry.has_left {
                list.departed.push(entry.guest.player.clone());
            } else {
                list.guests.push(entry.guest.clone());
            }
            let fits =
                list.guests.len() <= Evening::MOST && list.departed.len() <= Evening::MOST_DEPARTED;
            if !fits || earlier.iter().any(|other| other.is_repeated_by(&entry)) {
                return None;
            }
            earlier.push(entry);
        }
        Some(list)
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

/// The other way. A doubled comma is part of a name.
pub(super) fn read(text: &str) -> Option<Roster> {
    // No value has a line end, so one can stand for it.
    let text = text.replace(",,", "\n");
    Roster::read(text.split(',').map(|entry| entry.replace('\n', ",")))
}
