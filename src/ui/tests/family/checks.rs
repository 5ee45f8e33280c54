//! Comparing the game with the model.

use std::collections::{BTreeMap, BTreeSet};

use super::{Family, model::Stage, noted};
use crate::{
    series::{Mode, Name, Page},
    session::{Job, JobResult},
    ui::tests::rig::*,
};

impl Family {
    pub(super) fn check_people(&mut self, context: &str) {
        let store = &self.start_again().store;
        let Some(JobResult::AllTime(results)) = Job::AllTime.run(store, None, &|| false) else {
            unreachable!();
        };
        let text = |name: &Name| name.as_str().to_owned();
        let people = &results.people;
        let known = BTreeSet::from_iter(people.names().map(text));
        assert_eq!(known, self.model.known(), "{context}");
        let with_nets = people.names().filter(|name| people.has_net(name));
        let with_nets = BTreeSet::from_iter(with_nets.map(text));
        assert_eq!(with_nets, self.model.with_nets(), "{context}");
        let listed = Page::ALL
            .into_iter()
            .flat_map(|page| results.names_on(page));
        assert_eq!(BTreeSet::from_iter(listed.map(text)), known, "{context}");
        for mode in [Mode::Singles, Mode::Doubles] {
            let mut standings = BTreeMap::new();
            let mut margins = Vec::new();
            for row in results
                .of(mode)
                .rows
                .iter()
                .filter(|row| row.place.is_some())
            {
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
                    _ => self.model.shown(&self.model.sequel(places[0])),
                };
                assert_eq!(offered, expected, "{context}");
            }
            let guests = self.go_to_table(seats, tables.len()).keys("⏎").series();
            assert!(!guests.terms().is_personal(), "{context}");
        }
        if let Some(place) =
            (0..self.model.matches.len()).find(|place| self.model.is_an_evening(place))
        {
            let series = self.start_again().click("An evening").series().clone();
            assert!(
                series.has_begun() && series.evening().is_some(),
                "{context}"
            );
            assert_eq!(noted(&series), self.model.resumed(place), "{context}");
        }
        if let Some(last) = self.model.half_played(0..self.model.matches.len()) {
            let continued = noted(self.start_again().keys("⏎").series());
            assert_eq!(continued, self.model.resumed(last), "{context}");
        }
    }

    /// One save a match, and nothing written in a folder that was copied.
    pub(super) fn check_files(&mut self, context: &str) {
        assert_eq!(self.saves().len(), self.model.matches.len(), "{context}");
        for (root, files) in &self.originals {
            assert!(files_in(root).values().eq(files), "{context}");
        }
    }
}
