//! The repairs that open evenings saved in format 2. Nothing else needs them.
//!
//! - A comma within a name looked like one between names. `read_list` puts together the parts that
//!   make up a name from a seat's tag, and joins to a neighbour any that cannot stand alone.
//! - `=out` also stood for `=resting`. `move_rests` tells them apart.
//! - Two spellings of one name could be two people. `number_namesakes` keeps them so.

use std::{cell::OnceCell, collections::HashSet};

use super::{
    Tag,
    guests::{ListedGuest, Roster},
    tag,
    who::is_same_name,
};
use crate::series::{Evening, Game, Identity, Name, Series};

/// A list that is longer, in bytes or in parts, is read as it stands. Mending is slow.
const LONGEST_LIST: usize = 16 << 10;
const MOST_PARTS: usize = 64;

/// The names in the seats of all a record's games, found when they are first needed.
pub(super) struct SeatedNames<'a> {
    record: &'a str,
    found: OnceCell<HashSet<String>>,
    has_a_comma: OnceCell<bool>,
}

impl<'a> SeatedNames<'a> {
    pub fn new(record: &'a str) -> Self {
        Self {
            record,
            found: OnceCell::new(),
            has_a_comma: OnceCell::new(),
        }
    }

    /// The program writes each tag on a line of its own.
    fn found(&self) -> &HashSet<String> {
        self.found.get_or_init(|| {
            let tags = self.record.lines().filter_map(tag::parse);
            tags.filter(|(tag, _)| matches!(Tag::named(tag.name), Some(Tag::Name(_))))
                .map(|(tag, _)| tag.value.into_owned())
                .collect()
        })
    }

    fn has(&self, entry: &ListedGuest) -> bool {
        self.found().contains(entry.name().map_or("", Name::as_str))
    }

    fn has_a_comma(&self) -> bool {
        let search = || self.found().iter().any(|name| name.contains(','));
        *self.has_a_comma.get_or_init(search)
    }
}

/// Mends the list if it needs it, and if that leaves at least `fewest` guests for the next game.
pub(super) fn read_list(text: &str, seated: &SeatedNames, fewest: usize) -> Option<Roster> {
    let as_written = Roster::read(text.split(','));
    let parts: Vec<&str> = text.split(',').take(MOST_PARTS + 1).collect();
    let is_too_long = text.len() > LONGEST_LIST || parts.len() > MOST_PARTS;
    if is_too_long || (as_written.is_some() && !seated.has_a_comma()) {
        return as_written;
    }
    if let Some(mended) = mend(&parts, seated, as_written.is_some()) {
        let ready = mended.guests.iter().filter(|guest| !guest.rests_next);
        if ready.count() >= fewest {
            return Some(mended);
        }
    }
    as_written
}

fn mend(parts: &[&str], seated: &SeatedNames, reads_as_written: bool) -> Option<Roster> {
    // The text of each person found so far.
    let mut texts: Vec<String> = Vec::new();
    let mut rest = parts;
    while !rest.is_empty() {
        let Some(length) = length_of_next_person(rest, &texts, seated, reads_as_written) else {
            // What is left cannot be a person, so it is the end of the last one's name.
            let last = texts.pop()?;
            texts.push(join_as_one_name(&last, &rest.join(",")));
            break;
        };
        texts.push(rest[..length].join(","));
        rest = &rest[length..];
    }
    // No evening had more guests than this, so the extra parts must belong to a name.
    while texts.len() > Evening::MOST {
        let last = texts.pop()?;
        let before = texts.pop()?;
        texts.push(join_as_one_name(&before, &last));
    }
    Roster::read(texts.iter())
}

/// How many parts, from the first, make up one person: a name that has had a seat, or else as few
/// as will do.
fn length_of_next_person(
    parts: &[&str],
    earlier: &[String],
    seated: &SeatedNames,
    reads_as_written: bool,
) -> Option<usize> {
    if let Some(length) = length_of_seated_name(parts, earlier, seated) {
        // If `Ana` and `Jr` have each had a seat too, `Ana, Jr` may well be two people here.
        let has_sat = |part: &&str| ListedGuest::read(part).is_some_and(|entry| seated.has(&entry));
        let may_be_several = reads_as_written && parts[..length].iter().all(has_sat);
        if !may_be_several {
            return Some(length);
        }
    }
    (1..=parts.len()).find(|&length| new_entry(&parts[..length], earlier).is_some())
}

/// The most parts, from the first, that make up a name that has had a seat.
fn length_of_seated_name(
    parts: &[&str],
    earlier: &[String],
    seated: &SeatedNames,
) -> Option<usize> {
    let is_seated = |&length: &usize| {
        new_entry(&parts[..length], earlier).is_some_and(|entry| seated.has(&entry))
    };
    (2..=parts.len()).rev().find(is_seated)
}

/// The entry that these parts make, unless it is unreadable or has come already.
fn new_entry(parts: &[&str], earlier: &[String]) -> Option<ListedGuest> {
    let entry = ListedGuest::read(&parts.join(","))?;
    let mut earlier = earlier.iter().filter_map(|text| ListedGuest::read(text));
    if earlier.any(|other| other.is_repeated_by(&entry)) {
        return None;
    }
    Some(entry)
}

/// If the two do not read as a name with options, all their text becomes the name.
fn join_as_one_name(first: &str, second: &str) -> String {
    let joined = format!("{first},{second}");
    if ListedGuest::read(&joined).is_some() {
        joined
    } else {
        joined + "="
    }
}

/// On a game that had not begun, `=out` meant that game, and not the next.
pub(super) fn move_rests(game: &mut Game) {
    let evening = game.terms().evening.as_deref();
    let Some(mut evening) = evening.filter(|_| game.is_untouched()).cloned() else {
        return;
    };
    for guest in &mut evening.guests {
        if guest.rests_next && game.terms().seating.seat_of(&guest.player).is_none() {
            guest.rests_now = true;
            guest.rests_next = false;
        }
    }
    game.set_evening(evening);
}

/// Two guests with one person's name could not take turns, so the second becomes such as `Zoé (2)`.
pub(crate) fn number_namesakes(series: &mut Series) {
    while let Some(namesake) = second_namesake(series) {
        let people = series.people();
        let taken: HashSet<Identity> = people.iter().map(|person| person.identity).collect();
        let numbered = (2..)
            .filter_map(|number| Name::new(&format!("{} ({number})", namesake.as_str())))
            .find(|name| !taken.contains(&Identity::Named(name.key())));
        series.change_players(0, |_, player| {
            if let Some(name) = &player.name
                && is_same_name(name, &namesake)
            {
                player.name.clone_from(&numbered);
            }
        });
    }
}

fn second_namesake(series: &Series) -> Option<Name> {
    let guests = series.evening()?.guests.iter();
    let names: Vec<&Name> = guests
        .filter_map(|guest| guest.player.name.as_ref())
        .collect();
    Name::given_twice(&names).cloned()
}
