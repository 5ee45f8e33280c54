//! Reading a list of format 2, in which a comma within a name looks like one between names.
//!
//! A seat's tag holds a name whole, so parts that make up such a name are put together again. Parts
//! that cannot stand alone are joined to a neighbour, so that the games open in any case.

use std::{cell::OnceCell, collections::HashSet};

use super::{ListedGuest, Roster};
use crate::{
    record::{Tag, tag},
    series::{Evening, Name},
};

/// A list that is longer, in bytes or in parts, is read as it stands. Mending is slow.
const LONGEST_LIST: usize = 16 << 10;
const MOST_PARTS: usize = 64;

/// The names in the seats of all a record's games, found when they are first needed.
pub(in crate::record) struct SeatedNames<'a> {
    record: &'a str,
    found: OnceCell<NameSets>,
}

#[derive(Default)]
struct NameSets {
    with_commas: HashSet<String>,
    others: HashSet<String>,
}

impl<'a> SeatedNames<'a> {
    pub fn new(record: &'a str) -> Self {
        Self {
            record,
            found: OnceCell::new(),
        }
    }

    fn found(&self) -> &NameSets {
        self.found.get_or_init(|| find_names(self.record))
    }

    fn has(&self, entry: &ListedGuest) -> bool {
        let NameSets {
            with_commas,
            others,
        } = self.found();
        let name = entry.name().map_or("", Name::as_str);
        with_commas.contains(name) || others.contains(name)
    }
}

/// The program writes each tag on a line of its own.
fn find_names(record: &str) -> NameSets {
    let mut found = NameSets::default();
    for (tag, _) in record.lines().filter_map(tag::parse) {
        if !matches!(Tag::named(tag.name), Some(Tag::Name(_))) {
            continue;
        }
        let names = if tag.value.contains(',') {
            &mut found.with_commas
        } else {
            &mut found.others
        };
        names.insert(tag.value.into_owned());
    }
    found
}

/// Mends the list if it needs it, and if that leaves at least `fewest` guests for the next game.
pub(super) fn read(text: &str, seated: &SeatedNames, fewest: usize) -> Option<Roster> {
    let as_written = Roster::read(text.split(','));
    let parts: Vec<&str> = text.split(',').take(MOST_PARTS + 1).collect();
    let is_too_long = text.len() > LONGEST_LIST || parts.len() > MOST_PARTS;
    if is_too_long || (as_written.is_some() && seated.found().with_commas.is_empty()) {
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
    Roster::read(texts.iter().map(String::as_str))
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
