//! Sitting down and playing, in the game and in the model alike.

use super::{
    Family, STRAYS,
    by_ear::heard,
    model::{Noted, Stage},
    noted,
};
use crate::{people::NetChoice, ui::tests::rig::*};

impl Family {
    /// Who is noted in this person's seat: now and then, a stray name of theirs.
    fn or_a_stray(&mut self, person: &str) -> String {
        match STRAYS.iter().find(|(_, meant)| *meant == person) {
            Some((stray, _)) if self.rng.bool() => {
                self.count("strays");
                self.model.holders(stray).pop().unwrap()
            }
            _ => person.into(),
        }
    }

    /// Types a name in one of the ways that people do, in a seat that is empty.
    fn type_a_name(&mut self, name: &str) {
        let loosely = |name: &str| name.replace('é', "e").to_lowercase();
        let known = self.model.known();
        let start = &loosely(name)[..2.min(name.len())];
        let alike = known
            .iter()
            .filter(|other| loosely(other).starts_with(start));
        if name.len() > 2 && alike.eq([name]) && self.rng.bool() {
            self.rig.keys(start);
            return self.count("completions");
        }
        self.rig.keys(name);
        let is_shadowed = |other: &String| match name {
            "M" => other == "Mum" && self.model.holders(name).len() == 1,
            _ => loosely(other) == loosely(name),
        };
        if !known.contains(name) {
            let keys = if known.iter().any(is_shadowed) {
                "⌫"
            } else {
                ""
            };
            self.rig.keys(keys).shows(&format!("{name} (new)"));
        }
    }

    /// `None` if the person keeps what they came with.
    fn choose_a_net(&mut self, person: &str) -> Option<NetChoice> {
        let choice = match (self.rng.u8(..6), self.model.has_net(person)) {
            (0 | 1, false) => NetChoice::On,
            (0 | 1, true) => {
                self.count("games without the net");
                return Some(NetChoice::OffThisTime);
            }
            (2, true) => NetChoice::Off,
            _ => return None,
        };
        self.model.set_net(person, choice == NetChoice::On);
        Some(choice)
    }

    fn some_terms(&mut self) -> Noted {
        let seats = if self.rng.u8(..4) == 0 { 4 } else { 2 };
        let people = self.some_people().into_iter().take(seats);
        Noted {
            people: people.map(|person| self.or_a_stray(&person)).collect(),
            nets: [].into(),
            minutes: self.rng.u8(30..60).to_string(),
            length: self.rng.u8(5..10).to_string(),
            starter: 0,
        }
    }

    pub(super) fn fill_in_the_form(&mut self) {
        let mut terms = self.some_terms();
        let seats = terms.people.len();
        self.start_again().click("Set up a match");
        if self.rig.text().contains("doubles (4)") != (seats == 4) {
            self.rig.keys("↑→↓");
        }
        self.rig.keys(&"⌧↓".repeat(seats)).keys(&"↑".repeat(seats));
        let names = self.model.shown(&terms).people;
        for name in &names {
            self.type_a_name(name);
            self.rig.keys(self.rng.choice(["↓", "⇥"]).unwrap());
        }
        self.rig.keys(&"↑".repeat(seats));
        let mut without = Vec::new();
        for (person, name) in terms.people.iter().zip(&names) {
            match self.choose_a_net(person) {
                Some(NetChoice::On) => _ = self.rig.keys("→"),
                Some(NetChoice::Off) => _ = self.rig.keys("→→").shows("from now on"),
                Some(NetChoice::OffThisTime) => {
                    self.rig.keys("→").shows("this time");
                    without.push(name);
                }
                None => {}
            }
            self.rig.keys("↓");
        }
        let matches =
            (0..self.model.matches.len()).filter(|place| !self.model.is_an_evening(place));
        let earlier = matches.map(|place| self.model.sequel(place));
        let mut earlier = earlier.map(|next| self.model.shown(&next));
        let known = earlier.find(|next| next.table() == names.iter().collect());
        match &known {
            Some(known) if self.rng.u8(..3) > 0 => {
                terms.length.clone_from(&known.length);
                terms.minutes.clone_from(&known.minutes);
            }
            _ => {
                let keys = format!("↓↓{}⏎{}⏎", terms.length, terms.minutes);
                self.rig.keys(&keys);
            }
        }
        let given = noted(self.rig.keys("⇲⏎").series());
        let known = known.unwrap_or(given.clone());
        let starter = names
            .iter()
            .position(|name| *name == known.people[known.starter]);
        terms.starter = starter.unwrap();
        let mut expected = self.model.shown(&terms);
        expected.nets.retain(|name| !without.contains(&name));
        assert_eq!(given, expected);
        self.model.add_match(terms);
        if self.rng.u8(..4) > 0 {
            let lines = self.play_on(0);
            self.on_screen(&lines);
        }
    }

    pub(super) fn play_from_the_command_line(&mut self) {
        let terms = self.some_terms();
        let known = self.model.known();
        let mut typed = self.model.shown(&terms).people;
        let mut arguments = vec!["play".to_owned()];
        let mut lines = Vec::new();
        let mut without = Vec::new();
        let are_known = typed.iter().all(|name| known.contains(name));
        for (person, typed) in terms.people.iter().zip(&mut typed) {
            let name = typed.clone();
            if name == "Gran" && are_known {
                *typed = "Grann".into();
                lines.insert(0, "yes".into());
                self.count("slips");
            }
            match self.choose_a_net(person) {
                Some(NetChoice::On) => arguments.push(format!("--safety-net={typed}")),
                Some(NetChoice::Off) => lines.push(format!("net {name} off")),
                Some(NetChoice::OffThisTime) => {
                    lines.push(format!("net {name} off this time"));
                    without.push(name);
                }
                None => {}
            }
        }
        arguments.push(format!("--names={}", typed.join(",")));
        arguments.push(format!("--best-of={}", terms.length));
        arguments.push(format!("--clock={}", terms.minutes));
        let mut expected = self.model.shown(&terms);
        expected.nets.retain(|name| !without.contains(name));
        self.model.add_match(terms);
        lines.push("record".into());
        lines.extend(self.play_on(0));
        assert_eq!(heard(&self.by_ear(&arguments, &lines)), expected);
    }

    /// It is left during its first game, or just after.
    pub(super) fn begin_an_evening(&mut self) {
        let mut people = self.some_people();
        people.truncate(3);
        let names = Vec::from_iter(people.iter().map(|person| self.model.name(person)));
        let waiting = people.pop();
        self.model.add_match(Noted {
            people,
            nets: [].into(),
            minutes: String::new(),
            length: String::new(),
            starter: 0,
        });
        self.model.matches[0].waiting = waiting;
        let mut lines = vec!["record".into()];
        lines.extend(self.play_on(0));
        let arguments = ["evening".into(), format!("--names={}", names.join(","))];
        assert_eq!(
            heard(&self.by_ear(&arguments, &lines)),
            self.model.resumed(0)
        );
        self.count("evenings");
    }

    /// Plays in the match at this place of the model. Returns the lines that do that by ear.
    pub(super) fn play_on(&mut self, place: usize) -> Vec<String> {
        let mut saved = self.model.matches.remove(place);
        let mut lines = vec!["undo"; saved.stage as usize];
        lines.push("f6");
        saved.stage = Stage::Begun;
        if self.rng.u8(..3) > 0 {
            lines.push("resign");
            saved.stage = Stage::Won;
        }
        self.model.matches.insert(0, saved);
        lines.into_iter().map(String::from).collect()
    }

    /// Does at the board what those lines do by ear.
    pub(super) fn on_screen(&mut self, lines: &[String]) {
        for line in lines {
            match line.as_str() {
                "undo" if self.rig.keys("u").text().contains("Yes: take it") => self.rig.keys("y"),
                "undo" => &mut self.rig,
                "resign" => self.rig.keys("⎋").click("Resign").keys("y"),
                slot => self.rig.place(slot),
            };
        }
    }

    /// Selects the table that is so many steps back on the start screen.
    pub(super) fn go_to_table(&mut self, seats: usize, steps: usize) -> &mut Rig {
        let all = 0..self.model.matches.len();
        self.start_again();
        if self.model.half_played(all).is_some() {
            self.rig.shows("› Continue").keys("↓");
        }
        if seats == 4 {
            self.rig.keys("↓");
        }
        self.rig.keys(&"→".repeat(steps))
    }

    /// The line that goes to the table of the match at this place.
    pub(super) fn table_line(&mut self, place: usize) -> String {
        let between = self.rng.choice([", ", " v ", " and "]).unwrap();
        format!("table {}", self.model.resumed(place).people.join(between))
    }

    pub(super) fn go_back_to_a_table(&mut self) {
        let tables = self.model.tables(2);
        let Some(steps) = self.rng.choice(0..tables.len().min(8)) else {
            return;
        };
        let latest = tables[steps][0];
        let is_by_ear = self.rng.bool();
        let half_played = self.model.half_played(tables[steps].clone());
        let is_anew = !is_by_ear && half_played.is_some() && self.rng.bool();
        if !is_by_ear {
            self.go_to_table(2, steps)
                .keys(if is_anew { "n" } else { "⏎" });
        }
        let place = match half_played {
            Some(place) if !is_anew => place,
            _ if self.model.matches[latest].stage == Stage::SetUp => latest,
            _ => {
                self.model.add_match(self.model.sequel(latest));
                0
            }
        };
        let expected = self.model.resumed(place);
        let mut lines = vec![self.table_line(place), "record".into()];
        let moves = self.play_on(place);
        if is_by_ear {
            lines.extend(moves);
            assert_eq!(heard(&self.by_ear(&[], &lines)), expected);
        } else {
            assert_eq!(noted(self.rig.series()), expected);
            self.on_screen(&moves);
        }
    }

    /// Opens the menu of a past match.
    pub(super) fn open_past_match(&mut self, place: usize) -> &mut Rig {
        self.start_again().click("Past matches").think();
        self.rig.keys(&"↓".repeat(place)).keys("⏎")
    }
}
