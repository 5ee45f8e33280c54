//! Bringing the data folder of an earlier release up to date.
//!
//! The plan only reads. Its steps each write or delete one file, and none deletes what a later one
//! needs. So if they stop anywhere, the next plan comes to the same end.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use super::{
    Entry, FileError, IfChanged, Memory, SaveError, SaveFile, Stamp, Store,
    archive::read_entries,
    data::SETTINGS,
    load::load,
    order::{Order, Played},
};
use crate::{
    people::{ProfileChange, Profiles},
    record::Record,
    series::{Mode, Seat, Seating, Series, Terms},
    settings::Setting,
};

/// A line of the settings. A folder in which this release has played needs none.
const UP_TO_DATE: &str = "upgraded = 1";
/// The whole paths of the matches last played, latest first.
const OLD_ORDER: &str = "unfinished.txt";
/// An empty game for each kind of match, on the terms to offer next.
const LAST_TERMS: &str = "last-terms.cgn";

pub(crate) struct Upgrade {
    pub(super) steps: Vec<Step>,
    /// As it will be afterwards, but for the nets.
    pub memory: Memory,
}

pub(super) enum Step {
    Save(Box<Record>),
    NoteIfElsewhere(PathBuf),
    WriteSettings(Order, Vec<ProfileChange>),
    Delete(PathBuf),
}

impl Store {
    pub fn upgrade(&self) -> Result<(), SaveError> {
        for step in self
            .plan_upgrade()
            .iter()
            .flat_map(|upgrade| &upgrade.steps)
        {
            self.take_step(step)?;
        }
        Ok(())
    }

    pub(super) fn take_step(&self, step: &Step) -> Result<(), SaveError> {
        match step {
            Step::Save(record) => _ = SaveFile::default().save(self, record, IfChanged::GiveWay)?,
            Step::NoteIfElsewhere(path) => self.note_if_elsewhere(path)?,
            Step::WriteSettings(order, nets) => self.edit_lines(SETTINGS, |lines| {
                lines.retain(|line| line != UP_TO_DATE && !Setting::is_of_old_terms(line));
                lines.push(UP_TO_DATE.into());
                for net in nets {
                    Setting::Profile(net.clone()).put_in(lines);
                }
                order.write(lines);
            })?,
            Step::Delete(path) => {
                fs::remove_file(path).map_err(|error| FileError::new(path, error))?;
            }
        }
        Ok(())
    }

    /// `None` if there is nothing to do.
    pub fn plan_upgrade(&self) -> Option<Upgrade> {
        let root = self.root.as_ref()?;
        let lines = self.lines(SETTINGS);
        let mut order = Order::read(&lines);
        let is_first_time =
            order.files().next().is_none() && !lines.iter().any(|line| line == UP_TO_DATE);
        let last_terms = load(&root.join(LAST_TERMS)).ok();
        let mut old_files = Vec::from_iter(last_terms.as_ref().map(|_| root.join(LAST_TERMS)));
        old_files.extend(Some(root.join(OLD_ORDER)).filter(|path| path.is_file()));
        let has_old_terms = lines.iter().any(|line| Setting::is_of_old_terms(line));
        let may_have_nets = is_first_time && self.paths().chain(self.elsewhere()).next().is_some();
        if old_files.is_empty() && !has_old_terms && !may_have_nets {
            return None;
        }

        let listed = Vec::from_iter(
            self.lines(OLD_ORDER)
                .iter()
                .filter_map(|line| self.find(line)),
        );
        for entry in read_entries(listed.clone(), &|| false) {
            order.push(Played::new(&entry.stamp.id, &entry.path));
        }
        let paths: HashSet<PathBuf> = self
            .paths()
            .chain(self.elsewhere())
            .chain(listed.clone())
            .collect();
        let before = Memory::new(
            read_entries(paths.clone(), &|| false),
            &order,
            Profiles::default(),
        );
        let mut entries = read_entries(paths, &|| false);
        let mut steps = Vec::from_iter(listed.into_iter().rev().map(Step::NoteIfElsewhere));
        for series in self.terms_to_keep(last_terms, &before) {
            // An upgrade that was stopped may have saved it already.
            let saved = entries
                .iter()
                .position(|entry| entry.series() == Some(&series));
            let place = saved.unwrap_or(entries.len());
            if saved.is_none() {
                let record = record_of(series);
                entries.push(Entry::new(PathBuf::new(), Ok(record.clone())));
                steps.push(Step::Save(record.into()));
            }
            order.put_first(Played::new(&entries[place].stamp.id, &entries[place].path));
        }

        let memory = Memory::new(entries, &order, self.profiles());
        let nets = if is_first_time {
            latest_nets(&memory)
        } else {
            Vec::new()
        };
        steps.push(Step::WriteSettings(order, nets));
        steps.extend(old_files.into_iter().map(Step::Delete));
        Some(Upgrade { steps, memory })
    }

    /// The list may have been written where this folder was before it was moved or copied.
    fn find(&self, listed: &str) -> Option<PathBuf> {
        let path = Path::new(listed);
        let here = self.matches_folder()?.join(path.file_name()?);
        let was_here = path.parent()?.ends_with("connections/matches");
        let found = if was_here || !path.exists() {
            here
        } else {
            path.into()
        };
        found.is_file().then_some(found)
    }

    /// Terms that were agreed and never played, each as a match that has not begun. The latest is last.
    fn terms_to_keep(&self, last_terms: Option<Record>, memory: &Memory) -> Vec<Series> {
        let mut all = Vec::new();
        for game in last_terms.iter().flat_map(Record::games) {
            let series = Series::from_games(Vec::new(), game.clone());
            let seating = &game.terms().seating;
            let has_empty_seats = game.is_doubles() && seating.has_guest();
            let last = memory
                .tables
                .of(game.terms())
                .and_then(|next| next.last()?.series());
            let follows_a_game =
                last.is_some_and(|last| last.has_begun() && last.sequel() == series);
            if series.evening().is_none()
                && seating.has_named_person()
                && !has_empty_seats
                && !follows_a_game
            {
                all.push(series);
            }
        }
        let in_settings = self.terms_in_settings();
        let is_from_settings = |entry: &Entry| {
            in_settings
                .iter()
                .any(|series| entry.series() == Some(series))
        };
        // The settings' terms were last written before any save that is there now.
        if all.is_empty() && memory.saves.iter().all(|entry| is_from_settings(entry)) {
            return in_settings;
        }
        all
    }

    fn terms_in_settings(&self) -> Vec<Series> {
        let mut terms = Terms::from(Seating::of(Mode::Doubles));
        for setting in self.read_settings().0 {
            match setting {
                Setting::Name(seat, name) => terms.seating[seat].name = name,
                Setting::Clock(clock) => terms.clock = clock,
                Setting::BestOf(best_of) => terms.best_of = best_of,
                _ => {}
            }
        }
        // No one gets two seats.
        for seat in Seat::ALL {
            if terms.seating.seat_of(&terms.seating[seat]) != Some(seat) {
                terms.seating[seat].name = None;
            }
        }
        let mut all = Vec::new();
        let doubles = terms.seating.clone();
        terms.seating = Seating::of(Mode::Singles);
        for seat in terms.seating.seats() {
            terms.seating[seat] = doubles[seat].clone();
        }
        if doubles[Seat::Red2].name.is_some() || doubles[Seat::White2].name.is_some() {
            all.push(Series::new(doubles.into(), Seat::Red));
        }
        if terms.is_personal() {
            all.push(Series::new(terms, Seat::Red));
        }
        all
    }
}

fn record_of(series: Series) -> Record {
    let mut record = Record::new(series);
    let mut stamp = Stamp::begin(&mut record);
    stamp.note_play();
    stamp.put_on(&mut record);
    record
}

/// The nets that people had in their latest matches, which is what earlier releases offered them.
fn latest_nets(memory: &Memory) -> Vec<ProfileChange> {
    let profiles = &memory.people.profiles;
    let mut seen = HashSet::new();
    let mut nets = Vec::new();
    for series in memory.tables.all().filter_map(|next| next.last()?.series()) {
        // The command line saves an evening at once, and gives no net unless asked. That takes none away.
        let is_only_a_list = series.evening().is_some() && !series.has_begun();
        for person in series.people() {
            let has_net = person.player.has_net;
            let is_latest = (has_net || !is_only_a_list) && seen.insert(person.identity);
            if let Some(name) = person.player.persons_name()
                && is_latest
                && has_net
                && profiles.net_of(name).is_none()
            {
                nets.push(ProfileChange::Net(name.clone(), true));
            }
        }
    }
    nets
}
