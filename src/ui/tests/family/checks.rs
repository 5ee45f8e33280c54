//! Comparing the game with the model.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use super::{Family, model::Stage, noted};
use crate::{
    series::Mode,
    session::{Job, JobResult},
    ui::tests::rig::*,
};

impl Family {
    pub(super) fn check_people(&mut self, context: &str) {
        let store = &self.rig.start_again().store;
        let Some(JobResult::AllTime(results)) = Job::AllTime.run(store, None, &|| false) else {
            unreachable!();
        };
        let people =
            BTreeSet::from_iter(results.people.names().map(|name| name.as_str().to_owned()));
        assert_eq!(people, self.model.people(), "{context}");
        for name in results.people.names() {
            let has_net = results.people.profiles.has_net(name);
            assert_eq!(has_net, self.model.has_net(name.as_str()), "{context}");
        }
        for mode in [Mode::Singles, Mode::Doubles] {
            let mut standings = BTreeMap::new();
            let mut margins = Vec::new();
            for row in &results.of(mode).rows {
                let name = row.player.name.as_ref().unwrap().as_str();
                standings.insert(name.to_owned(), (row.total.won, row.total.lost));
                margins.push(row.total.lost as i64 - row.total.won as i64);
            }
            assert_eq!(
                standings,
                self.model.standings(mode.seats().len()),
                "{context}"
            );
            assert!(margins.is_sorted(), "{context}");
        }
    }

    /// Every table is opened and left, which must itself change nothing.
    pub(super) fn check_tables(&mut self, context: &str) {
        for seats in [2, 4] {
            let mut tables = self.model.tables(seats);
            tables.truncate(8);
            for (steps, places) in tables.iter().enumerate() {
                let mut anew = "⏎";
                if let Some(place) = self.model.half_played(places.clone()) {
                    let series = self.go_to_table(seats, steps).keys("⏎").series().clone();
                    assert!(series.has_begun(), "{context}");
                    assert_eq!(noted(&series), self.model.resumed(place), "{context}");
                    anew = "n";
                }
                let offered = noted(self.go_to_table(seats, steps).keys(anew).series());
                let expected = match self.model.matches[places[0]].stage {
                    Stage::SetUp => self.model.resumed(places[0]),
                    _ => self.model.sequel(places[0]),
                };
                assert_eq!(offered, expected, "{context}");
            }
            let guests = self.go_to_table(seats, tables.len()).keys("⏎").series();
            assert!(!guests.terms().is_personal(), "{context}");
        }
        if let Some(last) = self.model.half_played(0..self.model.matches.len()) {
            let continued = noted(self.rig.start_again().keys("⏎").series());
            assert_eq!(continued, self.model.resumed(last), "{context}");
        }
    }

    /// One save a match, and no other file than the settings that could hold a memory.
    pub(super) fn check_files(&self, context: &str) {
        let mut files = files_in(&self.rig.root());
        files.remove(&PathBuf::from("settings.txt"));
        assert_eq!(files.len(), self.model.matches.len(), "{context}");
        for (root, files) in &self.originals {
            assert!(files_in(root).values().eq(files), "{context}");
        }
    }
}
