//! Random sittings of a family, whose clock jumps both ways. After each step, a plain model says who
//! exists, who has the net, what the standings are, and what each table is offered.

mod checks;
mod model;
mod steps;

use std::{collections::BTreeMap, path::PathBuf};

use fastrand::Rng;
use model::{Model, Noted};

use super::rig::*;
use crate::series::{Seat, Series};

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
    /// The folders that were copied, and what they held then.
    originals: Vec<(PathBuf, Vec<Vec<u8>>)>,
    seen: BTreeMap<&'static str, usize>,
}

#[test]
fn people_nets_standings_and_tables_are_what_the_family_would_say() {
    let mut seen = BTreeMap::new();
    for seed in 0..8 {
        let mut rig = Rig::home();
        rig.use_a_copy_of(&rig.root());
        let mut family = Family {
            rng: Rng::with_seed(seed),
            rig,
            model: Model::default(),
            originals: Vec::new(),
            seen,
        };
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
        seen.len() == 6 && seen.values().all(|&times| times >= 3),
        "{seen:?}"
    );
}
