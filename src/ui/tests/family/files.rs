//! What happens to the family's files between sittings.

use std::{collections::BTreeMap, fs, path::PathBuf};

use super::{Family, model::Stage};
use crate::ui::tests::rig::*;

/// The name of each save that only fills the folder has this in it.
const FILLER: &str = "filler";

impl Family {
    /// The family's own. The clocks are left out, since they run whenever a match is open by ear.
    pub(super) fn saves(&mut self) -> BTreeMap<PathBuf, String> {
        let mut saves = BTreeMap::new();
        for (file, contents) in files_in(&self.start_again().root()) {
            let name = file.to_string_lossy();
            if name.ends_with(".cgn") && !name.contains(FILLER) {
                let text = String::from_utf8(contents).unwrap();
                let lines = text
                    .lines()
                    .filter(|line| !line.contains("Seconds") && !line.contains("SafetyNet"));
                saves.insert(file, Vec::from_iter(lines).join("\n"));
            }
        }
        saves
    }

    /// Makes the folder too large to be read at a glance.
    pub(super) fn fill_the_folder(&mut self) {
        for number in 0..130 {
            let name = format!("matches/2001-01-01_120000_{number:03}_{FILLER}.cgn");
            fs::write(self.rig.root().join(name), "[BestOf '1'] f6 resign").unwrap();
        }
    }

    /// The last match is carried to another computer, won there, and brought back beside its old self.
    pub(super) fn bring_back_a_copy(&mut self) -> Option<()> {
        let last = self.model.matches.first_mut()?;
        if last.stage != Stage::Begun {
            return None;
        }
        last.stage = Stage::Won;
        let here = self.start_again().root();
        let old = self.rig.store.recall(&|| false).saves[0].path.clone();
        self.rig.use_a_copy_of(&here).think().keys("⏎");
        self.on_screen(&["resign".into()]);
        let there = self
            .start_again()
            .root()
            .join("matches")
            .join(old.file_name()?);
        fs::copy(
            there,
            here.join(format!("matches/{} (1).cgn", self.rng.u64(..))),
        )
        .unwrap();
        self.rig.store.root = Some(here);
        self.check_people("with both copies");
        self.check_tables("with both copies");
        fs::remove_file(old).unwrap();
        self.count("copies brought back");
        Some(())
    }

    /// A net is switched here while a match is played on another computer. Then the newest of each file wins.
    pub(super) fn sync(&mut self) -> Option<()> {
        let known = self.model.known();
        let person = self
            .some_people()
            .into_iter()
            .find(|person| known.contains(&self.model.name(person)))?;
        let here = self.start_again().root();
        let before = files_in(&here);
        self.rig.use_a_copy_of(&here);
        self.go_back_to_a_table();
        let there = files_in(&self.start_again().root());
        self.rig.store.root = Some(here.clone());
        let is_on = !self.model.has_net(&person);
        let line = format!(
            "net {} {}",
            self.model.name(&person),
            if is_on { "on" } else { "off" }
        );
        self.by_ear(&["play".into(), "--names=,".into()], &[line]);
        self.model.set_net(&person, is_on);
        for (file, contents) in there {
            if before.get(&file) != Some(&contents) {
                fs::write(here.join(file), contents).unwrap();
            }
        }
        self.count("syncs");
        Some(())
    }

    pub(super) fn delete_a_match(&mut self) {
        if let Some(place) = self.rng.choice(0..self.model.matches.len()) {
            self.open_past_match(place).click("Delete").keys("y");
            self.model.matches.remove(place);
        }
    }

    /// Gives every save a date within a month of another's, as a clock that keeps jumping would have.
    pub(super) fn jumble_the_dates(&mut self) {
        let root = self.start_again().root();
        for (file, contents) in files_in(&root) {
            let text = String::from_utf8(contents).unwrap();
            if let Some((before, after)) = text.split_once("[LastPlayed \"") {
                let day = format!("{}-01-{}", self.rng.u16(2020..2040), self.rng.u8(10..28));
                let text = format!("{before}[LastPlayed \"{day}{}", &after[day.len()..]);
                fs::write(root.join(file), text).unwrap();
            }
        }
    }

    pub(super) fn handle_the_files(&mut self) {
        let root = self.start_again().root();
        let files = files_in(&root);
        match self.rng.u8(..3) {
            0 => {
                self.rig.use_a_copy_of(&root);
                self.originals.push((root, files.into_values().collect()));
            }
            1 => {
                let home = root.parent().unwrap();
                let moved = home.with_file_name(self.rng.u64(..).to_string());
                fs::rename(home, &moved).unwrap();
                self.rig.store.root = Some(moved.join("connections"));
            }
            _ => {
                let saves = self.saves();
                if let Some(file) = self.rng.choice(saves.keys()) {
                    let name = format!("matches/2099-01-01_000000_000 {}.cgn", self.rng.u64(..));
                    fs::rename(root.join(file), root.join(name)).unwrap();
                }
            }
        }
    }
}
