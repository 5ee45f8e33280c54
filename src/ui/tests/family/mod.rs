//! Random sittings of a family: on screen, by ear and from the command line. After each, a plain model
//! says who exists, who has the net, what the standings are, and what each table is offered.

mod by_ear;
mod checks;
mod corrections;
mod files;
mod matches;
mod model;

use std::{collections::BTreeMap, path::PathBuf};

use fastrand::Rng;
use model::{Model, Noted};

use super::rig::*;
use crate::series::{Seat, Series};

const TEST: &str = "people_nets_standings_and_tables_are_what_the_family_would_say";
const PEOPLE: [&str; 5] = ["Mum", "Dad", "Zoé", "Tom", "Gran"];
/// Each stray name, and whom it was meant for.
const STRAYS: [(&str, &str); 2] = [("M", "Mum"), ("Zoe", "Zoé")];

fn noted(series: &Series) -> Noted {
    let terms = series.terms();
    let name = |seat: Seat| series.game().name(seat).unwrap_or_default().to_owned();
    let seats = terms.seating.seats();
    Noted {
        people: terms.seating.seats().map(name).collect(),
        nets: seats
            .filter(|&seat| terms.seating[seat].has_net)
            .map(name)
            .collect(),
        minutes: terms
            .clock
            .map(|clock| clock.to_string())
            .unwrap_or_default(),
        length: terms
            .best_of
            .map(|games| games.to_string())
            .unwrap_or_default(),
        starter: series.game().first() as usize,
    }
}

struct Family {
    rng: Rng,
    rig: Rig,
    model: Model,
    people: Vec<String>,
    /// The folders that were copied, and what they held then.
    originals: Vec<(PathBuf, Vec<Vec<u8>>)>,
    seen: BTreeMap<&'static str, usize>,
}

impl Family {
    fn count(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn some_people(&mut self) -> Vec<String> {
        let mut people = self.people.clone();
        self.rng.shuffle(&mut people);
        people
    }

    fn start_again(&mut self) -> &mut Rig {
        self.rig.start_again().think()
    }

    fn step(&mut self) {
        match self.rng.u8(..29) {
            0..4 => self.fill_in_the_form(),
            4..8 => self.play_from_the_command_line(),
            8..11 => self.go_back_to_a_table(),
            11 => self.handle_the_files(),
            12 => self.jumble_the_dates(),
            13 => _ = self.correct_a_name(),
            14..17 => _ = self.sit_in_the_wrong_chair(),
            17 | 18 => self.make_room_for_a_namesake(),
            19..23 => self.merge_or_separate(),
            23 => self.begin_an_evening(),
            24..27 => _ = self.bring_back_a_copy(),
            27 => _ = self.sync(),
            _ => self.delete_a_match(),
        }
    }
}

#[test]
fn people_nets_standings_and_tables_are_what_the_family_would_say() {
    by_ear::run_as_the_program_if_asked();
    let mut seen = BTreeMap::new();
    for seed in 0..8 {
        let mut rig = Rig::home();
        rig.use_a_copy_of(&rig.root());
        let mut family = Family {
            rng: Rng::with_seed(seed),
            rig,
            model: Model::default(),
            people: PEOPLE.map(String::from).into(),
            originals: Vec::new(),
            seen,
        };
        if seed % 4 == 0 {
            family.fill_the_folder();
        }
        for step in 0..45 {
            let context = format!("seed {seed}, step {step}");
            family.step();
            family.check_people(&context);
            family.check_tables(&context);
            family.check_files(&context);
        }
        seen = family.seen;
    }
    assert!(
        seen.len() == 12 && seen.values().all(|&times| times >= 3),
        "{seen:?}"
    );
}
