//! Random sittings of five people. After each step, a plain model says what each table is offered.

use std::{collections::BTreeSet, fs, path::PathBuf};

use fastrand::Rng;

use super::rig::*;
use crate::series::{Seat, Series};

const PEOPLE: [&str; 5] = ["Mum", "Dad", "Zoe", "Max", "Gran"];

/// The next match of some people, as someone who watches them would note it down.
#[derive(Clone, Debug, PartialEq)]
struct Noted {
    /// In the order of the seats.
    people: Vec<String>,
    nets: BTreeSet<String>,
    minutes: String,
    length: String,
    starter: String,
}

impl Noted {
    fn of(series: &Series) -> Self {
        let terms = series.terms();
        let name = |seat: Seat| series.game().name(seat).unwrap_or_default().to_owned();
        let with_nets = terms
            .seating
            .seats()
            .filter(|&seat| terms.seating[seat].has_net);
        Self {
            people: terms.seating.seats().map(name).collect(),
            nets: with_nets.map(name).collect(),
            minutes: terms
                .clock
                .map(|clock| clock.to_string())
                .unwrap_or_default(),
            length: terms
                .best_of
                .map(|games| games.to_string())
                .unwrap_or_default(),
            starter: name(series.game().first()),
        }
    }

    fn table(&self) -> BTreeSet<&String> {
        self.people.iter().collect()
    }

    fn pass_the_start(&mut self) {
        let place = self.people.iter().position(|name| *name == self.starter);
        self.starter = self.people[(place.unwrap() + 1) % self.people.len()].clone();
    }
}

struct Saved {
    next: Noted,
    has_begun: bool,
}

struct Family {
    rng: Rng,
    rig: Rig,
    /// The last played first.
    matches: Vec<Saved>,
    /// The folders that were copied, and what they held then.
    originals: Vec<(PathBuf, Vec<Vec<u8>>)>,
}

impl Family {
    /// The latest match of each table of so many people.
    fn tables(&self, seats: usize) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        let mut places = Vec::from_iter(0..self.matches.len());
        places.retain(|&place| {
            let next = &self.matches[place].next;
            next.people.len() == seats && seen.insert(next.table())
        });
        places
    }

    fn has_net(&self, name: &String) -> bool {
        let mut all = self.matches.iter().map(|saved| &saved.next);
        all.find(|next| next.people.contains(name))
            .is_some_and(|next| next.nets.contains(name))
    }

    fn some_people(&mut self, count: usize) -> Vec<String> {
        let mut people = PEOPLE.map(String::from);
        self.rng.shuffle(&mut people);
        people[..count].into()
    }

    fn fill_in_the_form(&mut self) {
        let seats = if self.rng.u8(..4) == 0 { 4 } else { 2 };
        let people = self.some_people(seats);
        self.rig.start_again().click("Set up a match");
        if self.rig.text().contains("doubles (4)") != (seats == 4) {
            self.rig.keys("↑→↓");
        }
        let mut nets = BTreeSet::new();
        for name in &people {
            let had_net = self.has_net(name);
            let changes = self.rng.u8(..4) == 0;
            self.rig.keys(name).keys("↓↑");
            if changes {
                self.rig.keys(if had_net { "←" } else { "→" });
            }
            if had_net != changes {
                nets.insert(name.clone());
            }
            self.rig.keys("↓");
        }
        let table: BTreeSet<&String> = people.iter().collect();
        let mut earlier = self.matches.iter().map(|saved| &saved.next);
        let known = earlier.find(|next| next.table() == table).cloned();
        let is_by_hand = known.is_none() || self.rng.u8(..3) == 0;
        let length = self.rng.u8(3..9).to_string();
        let minutes = self.rng.u8(30..60).to_string();
        if is_by_hand {
            self.rig.keys(&format!("↓↓{length}⏎{minutes}⏎"));
        }
        let given = Noted::of(self.rig.keys("⇲⏎").series());
        let mut next = Noted {
            people,
            nets,
            ..known.unwrap_or(given.clone())
        };
        if is_by_hand {
            next.length = length;
            next.minutes = minutes;
        }
        assert_eq!(given, next);
        self.matches.insert(
            0,
            Saved {
                next,
                has_begun: false,
            },
        );
        if self.rng.bool() {
            self.make_the_first_move();
        }
    }

    fn make_the_first_move(&mut self) {
        self.rig.place("f6");
        self.matches[0].next.pass_the_start();
        self.matches[0].has_begun = true;
    }

    /// Sits down at the table that is so many steps back on the start screen.
    fn sit_down(&mut self, seats: usize, steps: usize) {
        self.rig.start_again();
        if self.matches.iter().any(|saved| saved.has_begun) {
            self.rig.shows("› Continue").keys("↓");
        }
        if seats == 4 {
            self.rig.keys("↓");
        }
        self.rig.keys(&"→".repeat(steps)).keys("⏎");
    }

    fn play_from_the_start_screen(&mut self) {
        let tables = self.tables(2);
        let Some(steps) = self.rng.choice(0..tables.len().min(8)) else {
            return;
        };
        self.sit_down(2, steps);
        let last = &self.matches[tables[steps]];
        let next = last.next.clone();
        if !last.has_begun {
            self.matches.remove(tables[steps]);
        }
        self.matches.insert(
            0,
            Saved {
                next,
                has_begun: false,
            },
        );
        self.make_the_first_move();
    }

    /// Opens the menu of a past match, and returns its place.
    fn open_a_past_match(&mut self) -> Option<usize> {
        let place = self.rng.choice(0..self.matches.len())?;
        self.rig.start_again().click("Past matches").think();
        self.rig.keys(&"↓".repeat(place)).keys("⏎");
        Some(place)
    }

    fn correct_a_name(&mut self, place: usize) {
        let people = self.some_people(PEOPLE.len());
        let next = &mut self.matches[place].next;
        let new = people
            .iter()
            .find(|name| !next.people.contains(name))
            .unwrap();
        self.rig.click("Resume").keys("⎋").click("Correct a name");
        self.rig.keys(new).keys(&"⏎".repeat(next.people.len() + 1));
        let old = std::mem::replace(&mut next.people[0], new.clone());
        if next.nets.remove(&old) {
            next.nets.insert(new.clone());
        }
        if next.starter == old {
            next.starter = new.clone();
        }
    }

    fn handle_the_files(&mut self) {
        let root = self.rig.start_again().root();
        let files = files_in(&root);
        match self.rng.u8(..3) {
            0 => {
                self.rig.use_a_copy_of(&root);
                self.originals.push((root, files.into_values().collect()));
            }
            1 => {
                let moved = root.with_file_name(self.rng.u64(..).to_string());
                fs::rename(root, &moved).unwrap();
                self.rig.store.root = Some(moved);
            }
            _ => {
                if let Some(file) = self.rng.choice(files.keys()) {
                    let name = format!("matches/our final {}.cgn", self.rng.u64(..));
                    fs::rename(root.join(file), root.join(name)).unwrap();
                }
            }
        }
    }

    fn step(&mut self) {
        match self.rng.u8(..10) {
            0..4 => self.fill_in_the_form(),
            4 | 5 => self.play_from_the_start_screen(),
            6 | 7 => self.handle_the_files(),
            kind => {
                let Some(place) = self.open_a_past_match() else {
                    return;
                };
                if kind == 8 {
                    return self.correct_a_name(place);
                }
                self.rig.click("Delete").keys("y");
                self.matches.remove(place);
            }
        }
    }

    /// Every table is opened and left, which must itself change nothing.
    fn check(&mut self, context: &str) {
        for seats in [2, 4] {
            let mut tables = self.tables(seats);
            tables.truncate(8);
            for (steps, &place) in tables.iter().enumerate() {
                self.sit_down(seats, steps);
                let offered = Noted::of(self.rig.series());
                assert_eq!(offered, self.matches[place].next, "{context}");
            }
            self.sit_down(seats, tables.len());
            assert!(!self.rig.series().terms().is_personal(), "{context}");
        }
        if let Some(last) = self.matches.iter().find(|saved| saved.has_begun) {
            let continued = self.rig.start_again().keys("⏎").series().sequel();
            assert_eq!(Noted::of(&continued), last.next, "{context}");
        }
        // One save a match, and no other file that could hold a memory.
        assert_eq!(files_in(&self.rig.root()).len(), self.matches.len());
        for (root, files) in &self.originals {
            assert!(files_in(root).values().eq(files), "{context}");
        }
    }
}

#[test]
fn every_table_is_offered_the_terms_of_its_latest_match() {
    let mut most_tables = 0;
    for seed in 0..6 {
        let mut rig = Rig::home();
        rig.use_a_copy_of(&rig.root());
        let mut family = Family {
            rng: Rng::with_seed(seed),
            rig,
            matches: Vec::new(),
            originals: Vec::new(),
        };
        for step in 0..45 {
            family.step();
            family.check(&format!("seed {seed}, step {step}"));
            most_tables = most_tables.max(family.tables(2).len());
        }
    }
    assert!(most_tables >= 8, "only {most_tables}");
}
