//! The order in which matches were played here. No clock has a say in it.
//!
//! It has a file of its own, so that playing writes no setting, and a save from elsewhere cannot claim
//! a place in it. Each line is `played = ID/FILE`, the latest first.

use std::path::Path;

use super::{MatchId, SaveError, Store, data::ORDER};
use crate::printable::printable;

const PREFIX: &str = "played = ";
/// Matches from before so many others go by their dates, as do those never played here.
const MOST_MATCHES: usize = 256;

#[derive(Clone, Default)]
pub(super) struct Order(Vec<Played>);

#[derive(Clone, PartialEq)]
pub(super) struct Played {
    id: String,
    /// The name of the file, which tells the copy that was played in from any others.
    file: String,
}

/// The least is that of the latest match, in the copy of it that was played in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    place: usize,
    is_another_copy: bool,
}

impl Played {
    pub fn new(id: &MatchId, path: &Path) -> Self {
        // A record could have any text for an id.
        const LONGEST: usize = 255;
        let on_one_line = |text: &str| {
            text.trim()
                .chars()
                .filter_map(printable)
                .take(LONGEST)
                .collect()
        };
        Self {
            id: on_one_line(id.as_str()),
            file: on_one_line(&path.file_name().unwrap_or_default().to_string_lossy()),
        }
    }
}

impl Order {
    pub fn read(lines: &[String]) -> Self {
        let values = lines.iter().filter_map(|line| line.strip_prefix(PREFIX));
        let all = values.filter_map(|value| value.rsplit_once('/'));
        let all = all.map(|(id, file)| Played {
            id: id.into(),
            file: file.into(),
        });
        Self(all.take(MOST_MATCHES).collect())
    }

    pub fn write(&self, lines: &mut Vec<String>) {
        lines.retain(|line| !line.starts_with(PREFIX));
        for Played { id, file } in self.0.iter().take(MOST_MATCHES) {
            lines.push(format!("{PREFIX}{id}/{file}"));
        }
    }

    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|played| played.file.as_str())
    }

    /// Adds, as the earliest, the matches of that order which have no place in this one.
    pub fn extend(&mut self, earlier: &Self) {
        for played in &earlier.0 {
            self.push(played.clone());
        }
    }

    pub fn push(&mut self, played: Played) {
        if self.place_of(&played.id).is_none() {
            self.0.push(played);
        }
    }

    fn place_of(&self, id: &str) -> Option<usize> {
        self.0.iter().position(|played| played.id == id)
    }

    /// A damaged save has lost its id, and an old one may have none that lasts, so they go by name.
    pub fn rank(&self, id: &MatchId, path: &Path) -> Rank {
        let own = Played::new(id, path);
        let by_name = || self.files().position(|file| file == own.file);
        let place = self
            .place_of(&own.id)
            .or_else(by_name)
            .unwrap_or(usize::MAX);
        let is_another_copy = self
            .0
            .get(place)
            .is_none_or(|played| played.file != own.file);
        Rank {
            place,
            is_another_copy,
        }
    }

    pub fn put_first(&mut self, played: Played) {
        self.0.retain(|other| other.id != played.id);
        self.0.insert(0, played);
    }

    fn change_file(&mut self, played: Played) {
        if let Some(place) = self.place_of(&played.id) {
            self.0[place] = played;
        }
    }
}

impl Store {
    pub(super) fn order(&self) -> Order {
        Order::read(&self.lines(ORDER).unwrap_or_default())
    }

    /// Makes this the latest match.
    pub fn note_played(&self, id: &MatchId, path: &Path) -> Result<(), SaveError> {
        self.change_order(|order| order.put_first(Played::new(id, path)))
    }

    /// Makes this the latest copy of its match, which keeps its place among the others.
    pub fn note_edited(&self, id: &MatchId, path: &Path) -> Result<(), SaveError> {
        self.change_order(|order| order.change_file(Played::new(id, path)))
    }

    /// A file's name tells who played, so that goes with the file. Any copy keeps the match's place.
    pub(super) fn note_deleted(&self, id: &MatchId, path: &Path) -> Result<(), SaveError> {
        self.change_order(|order| {
            if !order.rank(id, path).is_another_copy {
                order.change_file(Played::new(id, Path::new("")));
            }
        })
    }

    pub(super) fn change_order(&self, change: impl Fn(&mut Order)) -> Result<(), SaveError> {
        self.edit_lines(ORDER, |lines| {
            let mut order = Order::read(lines);
            let before = order.clone();
            change(&mut order);
            if order.0 != before.0 {
                order.write(lines);
            }
        })
    }
}
