//! Putting names right, in the game and in the model alike.

use super::{Family, STRAYS, by_ear::heard, model::Stage, noted};
use crate::ui::tests::rig::*;

impl Family {
    /// Someone who is known, and has no part in the match at this place.
    fn someone_else(&mut self, place: usize) -> Option<String> {
        let in_it = self.model.names_in(&self.model.matches[place]);
        let known = self.model.known();
        self.some_people().into_iter().find(|person| {
            let name = self.model.name(person);
            let is_in_as_a_stray =
                |&(stray, meant): &(&str, &str)| meant == name && in_it.contains(stray);
            known.contains(&name) && !in_it.contains(&name) && !STRAYS.iter().any(is_in_as_a_stray)
        })
    }

    fn type_over_red(&mut self, name: &str) -> &mut Rig {
        self.rig
            .keys("⎋")
            .click("Correct a name")
            .keys(name)
            .keys("⏎⇲⏎")
    }

    /// Red was really someone else, from the start.
    pub(super) fn correct_a_name(&mut self) -> Option<()> {
        let place = self.rng.choice(0..self.model.matches.len())?;
        let new = self
            .someone_else(place)
            .filter(|_| !self.model.is_an_evening(&place))?;
        let name = self.model.name(&new);
        self.open_past_match(place).click("Resume");
        self.type_over_red(&name);
        let saved = &mut self.model.matches[place];
        let old = std::mem::replace(&mut saved.terms.people[0], new.clone());
        let mut has_earlier_games = saved.stage == Stage::Won;
        for game in saved
            .earlier
            .iter_mut()
            .filter(|game| game.people[0] == old)
        {
            game.people[0].clone_from(&new);
            has_earlier_games = true;
        }
        if has_earlier_games {
            self.rig.click("Move the earlier ones too");
        }
        assert_eq!(noted(self.rig.series()), self.model.resumed(place));
        self.count("corrections");
        Some(())
    }

    /// Someone sits in Red's chair at a match that has had a game, and plays the next.
    pub(super) fn sit_in_the_wrong_chair(&mut self) -> Option<()> {
        let table = self.rng.choice(self.model.tables(2))?;
        let place = self.model.half_played(table)?;
        let sitter = self.someone_else(place)?;
        let name = self.model.name(&sitter);
        let old = self.model.resumed(place).people.swap_remove(0);
        let mut lines = vec![self.table_line(place)];
        let saved = &mut self.model.matches[place];
        if saved.stage != Stage::Won || !saved.earlier.is_empty() {
            return None;
        }
        saved.earlier.push(saved.terms.clone());
        saved.stage = Stage::SetUp;
        saved.terms.people[0] = sitter;
        saved.terms.starter = 1 - saved.terms.starter;
        let is_noticed_first = self.rng.bool();
        let moves = self.play_on(place);
        let (before, after) = moves.split_at(if is_noticed_first { 0 } else { moves.len() });
        let given = if self.rng.bool() {
            lines.extend(before.iter().cloned());
            lines.extend([format!("rename {old} to {name} this time"), "record".into()]);
            lines.extend(after.iter().cloned());
            heard(&self.by_ear(&[], &lines))
        } else {
            self.open_past_match(place).click("Resume");
            if !is_noticed_first {
                self.rig.wait(SECOND).keys("⏎");
            }
            self.on_screen(before);
            self.type_over_red(&name).shows("1 finished game").keys("⏎");
            self.on_screen(after);
            noted(self.rig.series())
        };
        assert_eq!(given, self.model.resumed(0));
        self.count("wrong sitters");
        Some(())
    }

    fn open_the_page_of(&mut self, name: &str) -> &mut Rig {
        self.start_again().resize(80, 40).keys("s").think();
        for _ in 0..2 {
            if !self.rig.text().contains(&format!(" {name}   ")) {
                self.rig.keys("→");
            }
        }
        self.rig.click(&format!(" {name}   ")).resize(80, 24)
    }

    /// Says whether it was refused.
    fn rename_everywhere(&mut self, old: &str, new: &str) -> bool {
        let said = if self.rng.bool() {
            self.by_ear(&[], &[format!("rename {old} to {new} everywhere")])
        } else {
            self.open_the_page_of(old).click("Correct the name");
            let said = self.rig.keys(new).keys("⏎").text();
            if said.contains("one person?") {
                self.rig.keys("y");
            }
            said
        };
        said.contains("have been in one match")
    }

    /// Tom gives up his name, because a second Tom is coming.
    pub(super) fn make_room_for_a_namesake(&mut self) {
        if self.model.renamed.is_empty() && self.model.known().contains("Tom") {
            assert!(!self.rename_everywhere("Tom", "Tommy"));
            self.model.renamed.insert("Tom".into(), "Tommy".into());
            self.people.extend(self.model.holders("Tom").pop());
            self.count("namesakes");
        }
    }

    pub(super) fn merge_or_separate(&mut self) {
        let (stray, person) = self.rng.choice(STRAYS).unwrap();
        let saves = self.saves();
        let known = self.model.known();
        let mut holders = self.model.holders(stray);
        let holder = holders.pop().unwrap();
        if !known.contains(person) {
            return;
        }
        if known.contains(stray) {
            let have_met = self.model.have_met(stray, person);
            assert_eq!(self.rename_everywhere(stray, person), have_met);
            if !have_met {
                self.model.merged.insert(holder, person.into());
                self.count("merges");
            }
        } else if let Some(merged) = holders.pop() {
            if self.rng.bool() {
                self.by_ear(&[], &[format!("separate {merged}")]);
            } else {
                let row = format!("separate {merged} again");
                self.open_the_page_of(person).click(&row).keys("y");
            }
            self.model.merged.remove(&merged);
            self.count("merges undone");
        }
        assert_eq!(self.saves(), saves);
    }
}
