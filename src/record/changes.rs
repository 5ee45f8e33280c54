//! The tags that the writer gives a game: whatever differs from the game before.

use std::time::Duration;

use super::{
    Tag, guests,
    options::{self, or_none},
    setup::OVER,
};
use crate::{
    rules::Colour,
    series::{Evening, Game, Terms},
};

/// Tags with their values.
pub(super) type Tags = Vec<(Tag, String)>;

pub(super) fn changes(terms: &Terms, before: Option<&Terms>) -> Tags {
    let nothing = Terms::default();
    let before = before.unwrap_or(&nothing);
    // Every field is named, so that a new one does not compile until it is written here.
    let Terms {
        seating: _,
        best_of,
        clock,
        evening,
    } = terms;
    let mut tags = seat_changes(terms, before);
    tags.extend(evening_changes(
        evening.as_deref(),
        before.evening.as_deref(),
    ));
    if *best_of != before.best_of {
        tags.push((Tag::BestOf, or_none(*best_of)));
    }
    if *clock != before.clock {
        tags.push((Tag::Clock, or_none(*clock)));
    }
    tags
}

fn seat_changes(terms: &Terms, before: &Terms) -> Tags {
    let mut tags = Vec::new();
    for seat in terms.seating.seats() {
        let name = &terms.seating[seat].name;
        let is_a_new_seat = !before.seating.mode.seats().contains(&seat);
        if is_a_new_seat || *name != before.seating[seat].name {
            let name = name.as_ref().map_or("", |name| name.as_str());
            tags.push((Tag::Name(seat), name.into()));
        }
    }
    for seat in terms.seating.seats() {
        let earlier_options = before.seating[seat].options();
        for option in terms.seating[seat].options() {
            if !earlier_options.contains(&option) {
                tags.push((Tag::Option(seat, option.kind()), options::write(option)));
            }
        }
    }
    tags
}

fn evening_changes(evening: Option<&Evening>, before: Option<&Evening>) -> Tags {
    let mut tags = Vec::new();
    let rotation = evening.map(rotation_value);
    if rotation != before.map(rotation_value) {
        tags.push((Tag::Evening, or_none(rotation)));
    }
    let Some(evening) = evening else { return tags };
    let Evening {
        rotation: _,
        is_over: _,
        guests,
        departed,
    } = evening;
    let is_unchanged =
        before.is_some_and(|before| before.guests == *guests && before.departed == *departed);
    if !is_unchanged {
        tags.push((Tag::Guests, guests::write(evening)));
    }
    tags
}

fn rotation_value(evening: &Evening) -> String {
    let ending = if evening.is_over { OVER } else { "" };
    format!("{}{ending}", <&str>::from(evening.rotation))
}

/// The time that each colour has left, and any that it owes.
pub(super) fn clocks(game: &Game) -> Tags {
    let mut tags = Vec::new();
    for colour in Colour::ALL {
        if let Some(left) = game.time_left(colour) {
            tags.push((Tag::TimeLeft(colour), seconds(left)));
        }
        let owed = game.time_owed(colour);
        if !owed.is_zero() {
            tags.push((Tag::TimeOwed(colour), seconds(owed)));
        }
    }
    tags
}

fn seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}
