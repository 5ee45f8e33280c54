//! The tags that the writer gives a game: whatever differs from the game before.

use std::time::Duration;

use super::{
    Format, Tag, guests,
    options::{self, or_none},
    setup::OVER,
};
use crate::{
    rules::Colour,
    series::{Evening, Game, Series, Terms},
};

pub(super) struct WrittenTag {
    pub tag: Tag,
    pub value: String,
    /// The oldest format that has both the tag and this value of it.
    format: Format,
}

impl WrittenTag {
    pub fn new(tag: Tag, value: impl Into<String>) -> Self {
        Self {
            tag,
            value: value.into(),
            format: tag.format(),
        }
    }

    fn needing(self, format: Format) -> Self {
        Self { format, ..self }
    }
}

/// Each game, with the terms that carry over to it. There are none where the file starts afresh.
pub(super) fn games_with_terms_before(
    series: &Series,
) -> impl Iterator<Item = (&Game, Option<&Terms>)> {
    let mut previous: Option<&Terms> = None;
    series.games().map(move |game| {
        let before = previous.filter(|terms| can_carry_over(terms, game.terms()));
        previous = Some(game.terms());
        (game, before)
    })
}

/// No tag takes the partners' seats away, so singles after doubles must start afresh.
fn can_carry_over(before: &Terms, terms: &Terms) -> bool {
    before.seating.mode.seats().len() <= terms.seating.mode.seats().len()
}

/// The oldest format that can hold the series.
pub(super) fn format_for(series: &Series) -> Format {
    if guests::has_rests_to_migrate(series.game()) {
        return Format::Three;
    }
    let tags =
        games_with_terms_before(series).flat_map(|(game, before)| changes(game.terms(), before));
    tags.map(|tag| tag.format).max().unwrap_or(Format::One)
}

pub(super) fn changes(terms: &Terms, before: Option<&Terms>) -> Vec<WrittenTag> {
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
        tags.push(WrittenTag::new(Tag::BestOf, or_none(*best_of)));
    }
    if *clock != before.clock {
        let has_increment = clock.is_some_and(|limit| !limit.increment().is_zero());
        let format = if has_increment {
            Format::Two
        } else {
            Format::One
        };
        tags.push(WrittenTag::new(Tag::Clock, or_none(*clock)).needing(format));
    }
    tags
}

fn seat_changes(terms: &Terms, before: &Terms) -> Vec<WrittenTag> {
    let mut tags = Vec::new();
    for seat in terms.seating.seats() {
        let name = &terms.seating[seat].name;
        let is_a_new_seat = !before.seating.mode.seats().contains(&seat);
        if is_a_new_seat || *name != before.seating[seat].name {
            let name = name.as_ref().map_or("", |name| name.as_str());
            // A reader of format 2 would look for such a name in the evening's list.
            let is_ambiguous = terms.evening.is_some() && name.contains(',');
            let format = if is_ambiguous {
                Format::Three
            } else {
                Format::One
            };
            tags.push(WrittenTag::new(Tag::Name(seat), name).needing(format));
        }
    }
    for seat in terms.seating.seats() {
        let earlier_options = before.seating[seat].options();
        for option in terms.seating[seat].options() {
            if !earlier_options.contains(&option) {
                tags.push(WrittenTag::new(
                    Tag::Option(seat, option.kind()),
                    options::write(option),
                ));
            }
        }
    }
    tags
}

fn evening_changes(evening: Option<&Evening>, before: Option<&Evening>) -> Vec<WrittenTag> {
    let mut tags = Vec::new();
    let rotation = evening.map(rotation_value);
    if rotation != before.map(rotation_value) {
        tags.push(WrittenTag::new(Tag::Evening, or_none(rotation)));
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
        let list = WrittenTag::new(Tag::Guests, guests::write(evening));
        tags.push(list.needing(guests::format_for(evening)));
    }
    tags
}

fn rotation_value(evening: &Evening) -> String {
    let ending = if evening.is_over { OVER } else { "" };
    format!("{}{ending}", evening.rotation.keyword())
}

/// The time that each colour has left, and any that it owes.
pub(super) fn clocks(game: &Game) -> Vec<WrittenTag> {
    let mut tags = Vec::new();
    for colour in Colour::ALL {
        if let Some(left) = game.time_left(colour) {
            tags.push(WrittenTag::new(Tag::TimeLeft(colour), seconds(left)));
        }
        let owed = game.time_owed(colour);
        if !owed.is_zero() {
            tags.push(WrittenTag::new(Tag::TimeOwed(colour), seconds(owed)));
        }
    }
    tags
}

fn seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}
