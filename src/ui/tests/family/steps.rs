//! What the family does in a sitting, to the game and to the model alike.

use std::{collections::BTreeSet, fs};

use super::{
    Family,
    model::{Noted, Saved, Stage},
    noted,
};
use crate::ui::tests::rig::*;

const PEOPLE: [&str; 5] = ["Mum", "Dad", "Zoé", "Tom", "Gran"];
/// Each stray name, and whom it was meant for.
const STRAYS: [(&str, &str); 2] = [("M", "Mum"), ("Zoe", "Zoé")];

impl Family {
    fn count(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn some_people(&mut self) -> Vec<String> {
        let mut people = PEOPLE.map(String::from);
        self.rng.shuffle(&mut people);
        people.into()
    }

    /// Types a name in one of the ways that people do, in a seat that is empty. Returns who is seated.
    fn type_a_name(&mut self, name: &str) -> String {
        let known = self.model.people();
        let stray = STRAYS
            .iter()
            .find(|(_, meant)| *meant == name)
            .map(|(stray, _)| *stray);
        let has_a_stray = stray.is_some_and(|stray| known.contains(stray));
        match (self.rng.u8(..4), stray) {
            (0 | 1, Some(stray)) if !self.model.merged.contains_key(stray) => {
                self.rig.keys(stray);
                if !known.contains(stray) {
                    self.rig.keys(if known.contains(name) { "⌫" } else { "" });
                    self.rig.shows(&format!("{stray} (new)"));
                }
                self.count("strays");
                return stray.into();
            }
            (0..=2, _) if known.contains(name) && !has_a_stray => {
                let length = self.rng.usize(1..=3);
                self.rig
                    .keys(&name.replace('é', "e").to_lowercase()[..length]);
                self.count("completions");
            }
            _ => {
                // A known stray is shown in place of a new name that only its accent tells apart.
                let is_shadowed = name == "Zoé" && has_a_stray && !known.contains(name);
                self.rig.keys(name).keys(if is_shadowed { "⌫" } else { "" });
            }
        }
        name.into()
    }

    /// Says whether the person has the net in this match.
    fn choose_a_net(&mut self, person: &str) -> bool {
        match (self.rng.u8(..6), self.model.has_net(person)) {
            (0 | 1, false) => {
                self.rig.keys("→");
                self.model.nets.insert(person.into(), true);
                true
            }
            (0 | 1, true) => {
                self.rig.keys("→").shows("this time");
                self.count("games without the net");
                false
            }
            (2, true) => {
                self.rig.keys("→→").shows("from now on");
                self.model.nets.insert(person.into(), false);
                false
            }
            (_, has_net) => has_net,
        }
    }

    fn fill_in_the_form(&mut self) {
        let seats = if self.rng.u8(..4) == 0 { 4 } else { 2 };
        self.rig.start_again().click("Set up a match");
        if self.rig.text().contains("doubles (4)") != (seats == 4) {
            self.rig.keys("↑→↓");
        }
        self.rig.keys(&"⌧↓".repeat(seats)).keys(&"↑".repeat(seats));
        let mut people = Vec::new();
        let mut nets = BTreeSet::new();
        for name in &self.some_people()[..seats] {
            let person = self.type_a_name(name);
            self.rig.keys(self.rng.choice(["↓↑", "⇥↑"]).unwrap());
            if self.choose_a_net(&person) {
                nets.insert(person.clone());
            }
            self.rig.keys("↓");
            people.push(person);
        }
        let mut earlier = (0..self.model.matches.len()).map(|place| self.model.sequel(place));
        let known = earlier.find(|next| next.table() == people.iter().collect());
        let is_by_hand = known.is_none() || self.rng.u8(..3) == 0;
        let length = self.rng.u8(3..9).to_string();
        let minutes = self.rng.u8(30..60).to_string();
        if is_by_hand {
            self.rig.keys(&format!("↓↓{length}⏎{minutes}⏎"));
        }
        let given = noted(self.rig.keys("⇲⏎").series());
        let mut terms = known.unwrap_or(given.clone());
        let starter = people
            .iter()
            .position(|name| *name == terms.people[terms.starter]);
        terms.starter = starter.unwrap();
        terms.people = people;
        terms.nets = nets;
        if is_by_hand {
            terms.length = length;
            terms.minutes = minutes;
        }
        assert_eq!(given, terms);
        self.add_match(terms);
        if self.rng.u8(..4) > 0 {
            self.play_on(0);
        }
    }

    fn add_match(&mut self, terms: Noted) {
        let nets = terms.nets.clone();
        let stage = Stage::SetUp;
        self.model.matches.insert(0, Saved { terms, stage });
        self.model.note_nets(0, &nets);
    }

    /// In the match at this place, which is on the table.
    fn play_on(&mut self, place: usize) {
        let nets = self.model.resumed(place).nets;
        let mut saved = self.model.matches.remove(place);
        match saved.stage {
            Stage::SetUp => _ = self.rig.place("f6"),
            Stage::Begun => _ = self.rig.keys("u").place("f6"),
            Stage::Won => {
                if self.rig.keys("u").text().contains("Yes: take it back") {
                    self.rig.keys("y");
                }
                self.rig.keys("u").place("f6");
            }
        }
        saved.stage = Stage::Begun;
        if self.rng.u8(..3) > 0 {
            self.rig.keys("⎋").click("Resign").keys("y");
            saved.stage = Stage::Won;
        }
        self.model.matches.insert(0, saved);
        self.model.note_nets(0, &nets);
    }

    /// Selects the table that is so many steps back on the start screen.
    pub(super) fn go_to_table(&mut self, seats: usize, steps: usize) -> &mut Rig {
        self.rig.start_again();
        if self
            .model
            .half_played(0..self.model.matches.len())
            .is_some()
        {
            self.rig.shows("› Continue").keys("↓");
        }
        if seats == 4 {
            self.rig.keys("↓");
        }
        self.rig.keys(&"→".repeat(steps))
    }

    fn play_from_the_start_screen(&mut self) {
        let tables = self.model.tables(2);
        let Some(steps) = self.rng.choice(0..tables.len().min(8)) else {
            return;
        };
        let latest = tables[steps][0];
        let half_played = self.model.half_played(tables[steps].clone());
        let is_anew = half_played.is_some() && self.rng.bool();
        self.go_to_table(2, steps)
            .keys(if is_anew { "n" } else { "⏎" });
        match half_played {
            Some(place) if !is_anew => self.play_on(place),
            _ if self.model.matches[latest].stage == Stage::SetUp => self.play_on(latest),
            _ => {
                self.add_match(self.model.sequel(latest));
                self.play_on(0);
            }
        }
    }

    /// Opens the menu of a past match, and returns its place.
    fn open_a_past_match(&mut self) -> Option<usize> {
        let place = self.rng.choice(0..self.model.matches.len())?;
        self.rig.start_again().click("Past matches");
        self.rig.keys(&"↓".repeat(place)).keys("⏎");
        Some(place)
    }

    /// Red was really someone else, who is known.
    fn correct_a_name(&mut self) {
        let Some(place) = self.open_a_past_match() else {
            return;
        };
        let mut terms = self.model.resumed(place);
        let is_seated = |name: &String| {
            let is_as_a_stray = |(stray, meant): &(&str, &str)| {
                meant == name && terms.people.contains(&stray.to_string())
            };
            terms.people.contains(name) || STRAYS.iter().any(is_as_a_stray)
        };
        let known = self.model.people();
        let mut people = self.some_people().into_iter();
        let Some(new) = people.find(|name| known.contains(name) && !is_seated(name)) else {
            return;
        };
        self.rig.click("Resume").keys("⎋").click("Correct a name");
        self.rig
            .keys(&new)
            .keys(&"⏎".repeat(terms.people.len() + 1));
        terms.nets.remove(&terms.people[0]);
        if self.model.has_net(&new) {
            terms.nets.insert(new.clone());
        }
        terms.people[0] = new.clone();
        assert_eq!(noted(self.rig.series()), terms);
        self.model.matches[place].terms.people[0] = new;
        self.model.note_nets(place, &terms.nets);
        self.count("corrections");
    }

    /// Says whether the person is in the standings of singles.
    fn open_the_page_of(&mut self, person: &str) -> bool {
        if !self.model.standings(2).contains_key(person) {
            return false;
        }
        self.rig.start_again().keys("s").think();
        self.rig.click(&format!(". {person} "));
        true
    }

    fn merge_or_separate(&mut self) {
        let (stray, person) = self.rng.choice(STRAYS).unwrap();
        let saves = files_in(&self.rig.start_again().root().join("matches"));
        if self.model.merged.contains_key(stray) {
            if self.open_the_page_of(person) {
                self.rig.click(&format!("separate {stray}")).keys("y");
                self.model.merged.remove(stray);
                self.count("merges undone");
            }
        } else if self.model.people().contains(person) && self.open_the_page_of(stray) {
            self.rig.click("Correct the name").keys(person).keys("⏎");
            if self.model.have_met(&stray.into(), &person.into()) {
                self.rig.shows("have been in one match");
                return;
            }
            self.rig.shows("one person?").keys("y");
            self.model.merged.insert(stray.into(), person.into());
            self.count("merges");
        }
        assert_eq!(
            files_in(&self.rig.start_again().root().join("matches")),
            saves
        );
    }

    /// Gives every save a date within a month of another's, as a clock that keeps jumping would have.
    fn jumble_the_dates(&mut self) {
        let root = self.rig.start_again().root();
        for (file, contents) in files_in(&root) {
            let text = String::from_utf8(contents).unwrap();
            if let Some((before, after)) = text.split_once("[LastPlayed \"") {
                let day = format!("{}-01-{}", self.rng.u16(2020..2040), self.rng.u8(10..28));
                let text = format!("{before}[LastPlayed \"{day}{}", &after[day.len()..]);
                fs::write(root.join(file), text).unwrap();
            }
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
                let saves = Vec::from_iter(files.keys().filter(|file| file.starts_with("matches")));
                if let Some(file) = self.rng.choice(saves) {
                    let name = format!("matches/2099-01-01_000000_000 {}.cgn", self.rng.u64(..));
                    fs::rename(root.join(file), root.join(name)).unwrap();
                }
            }
        }
    }

    pub(super) fn step(&mut self) {
        match self.rng.u8(..16) {
            0..6 => self.fill_in_the_form(),
            6 | 7 => self.play_from_the_start_screen(),
            8 => self.handle_the_files(),
            9 => self.jumble_the_dates(),
            10 => self.correct_a_name(),
            11..15 => self.merge_or_separate(),
            _ => {
                if let Some(place) = self.open_a_past_match() {
                    self.rig.click("Delete").keys("y");
                    self.model.matches.remove(place);
                }
            }
        }
    }
}
