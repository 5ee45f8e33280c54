//! What a save says of itself: which match it is, and when that was last played.
//!
//! Both are tags in the record, so they go wherever the file goes, under whatever name.

use std::{
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, RandomState},
    path::Path,
    time::SystemTime,
};

use chrono::{DateTime, Local, NaiveDate, NaiveDateTime, SecondsFormat, TimeDelta, Utc};

use crate::{record::Record, series::Series};

const DATE: &str = "Date";
const MATCH_ID: &str = "MatchId";
const LAST_PLAYED: &str = "LastPlayed";
/// The tags that the program adds to a save.
pub(super) const OWN_TAGS: [&str; 3] = [DATE, MATCH_ID, LAST_PLAYED];

/// How the name of a save begins.
pub(super) const TIME_IN_A_NAME: &str = "%Y-%m-%d_%H%M%S_%3f";
const DAY: &str = "%Y-%m-%d";
/// The least difference between two times in a record.
const INSTANT: TimeDelta = TimeDelta::microseconds(1);

pub(crate) type Time = DateTime<Utc>;

/// The same in every copy of a match, and in no other match.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct MatchId(String);

impl MatchId {
    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stamp {
    pub id: MatchId,
    /// `None` for a match that is still to be played, and for a typed record that does not say.
    pub played: Option<Time>,
}

impl Stamp {
    /// Makes the record that of a new match, begun today.
    pub fn begin(record: &mut Record) -> Self {
        record.set_tag(DATE, &Local::now().format(DAY).to_string());
        let random = RandomState::new().hash_one(());
        Self {
            id: MatchId(format!("{random:016x}")),
            played: None,
        }
    }

    /// `path` must be resolved. It speaks for a record without the tags, or one that cannot be read.
    pub(super) fn read(record: Option<&Record>, path: &Path) -> Self {
        let id = match record.and_then(|record| record.tag(MATCH_ID)) {
            Some(id) => MatchId(id.into()),
            None => id_of_file(path),
        };
        let played = record
            .and_then(|record| record.tag(LAST_PLAYED)?.parse().ok())
            .or_else(|| in_this_zone(time_in_name(path)?))
            .or_else(|| time_written(record?, path));
        Self { id, played }
    }

    /// The matches of a record in which saves have been joined, each from its `MatchId` to the next.
    pub(super) fn parts_of(&self, record: &Record) -> Vec<(MatchId, Series)> {
        let mut starts = vec![(0, self.id.clone())];
        starts.extend(
            record
                .later_tags(MATCH_ID)
                .map(|(game, id)| (game, MatchId(id.into()))),
        );
        if starts.len() == 1 {
            return Vec::new();
        }
        let mut parts = Vec::new();
        let mut end = record.series.number();
        for (start, id) in starts.into_iter().rev() {
            parts.push((id, record.series.part(start..end)));
            end = start;
        }
        parts
    }

    pub fn note_play(&mut self) {
        self.played = Some(Utc::now());
    }

    /// Puts the match ahead of its own older copies, and of no other match.
    pub fn note_edit(&mut self) {
        self.played = self.played.map(just_after);
    }

    pub fn put_on(&self, record: &mut Record) {
        record.set_tag(MATCH_ID, &self.id.0);
        if let Some(time) = self.played {
            let time = time.to_rfc3339_opts(SecondsFormat::Micros, true);
            record.set_tag(LAST_PLAYED, &time);
        }
    }
}

pub(super) fn just_after(time: Time) -> Time {
    time.checked_add_signed(INSTANT).unwrap_or(time)
}

/// A record with no id is known by the time that begins its name, or else as that very file.
fn id_of_file(path: &Path) -> MatchId {
    if let Some(time) = time_in_name(path) {
        return MatchId(time.format(TIME_IN_A_NAME).to_string());
    }
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    MatchId(format!("{:016x}", hasher.hash_one((path, modified(path)))))
}

fn time_in_name(path: &Path) -> Option<NaiveDateTime> {
    let name = path.file_name()?.to_string_lossy();
    let (time, _rest) = NaiveDateTime::parse_and_remainder(&name, TIME_IN_A_NAME).ok()?;
    Some(time)
}

/// A copy has a new file time, so that counts only up to the end of the day in the record.
fn time_written(record: &Record, path: &Path) -> Option<Time> {
    let day = NaiveDate::parse_from_str(&record.tag(DATE)?, DAY).ok()?;
    let end_of_day = in_this_zone(day.and_hms_opt(23, 59, 59)?)?;
    Some(end_of_day.min(modified(path)?.into()))
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

fn in_this_zone(time: NaiveDateTime) -> Option<Time> {
    Some(time.and_local_timezone(Local).earliest()?.into())
}
