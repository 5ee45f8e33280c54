//! The case files in `tests/data`, for tests and benchmarks.
#![allow(dead_code, reason = "each test binary uses its own share")]

pub mod rivals;

use std::{fs, path::PathBuf};

use connections::rules::{Colour, Position, Slot};

pub fn data(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "data", name]
        .iter()
        .collect()
}

/// The rows of a tab-separated file, without its header.
pub fn rows<const N: usize>(name: &str) -> Vec<[String; N]> {
    let text = fs::read_to_string(data(name)).unwrap();
    let fields = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>();
    let rows: Vec<_> = text
        .lines()
        .skip(1)
        .map(|line| fields(line).try_into().unwrap())
        .collect();
    assert!(!rows.is_empty());
    rows
}

pub fn slots(names: &str) -> Vec<Slot> {
    names
        .split_whitespace()
        .map(|name| name.parse().unwrap())
        .collect()
}

pub fn played(first: Colour, moves: &str) -> Position {
    slots(moves).into_iter().fold(Position::new(first), after)
}

pub fn after(mut position: Position, slot: Slot) -> Position {
    position.play(slot).unwrap();
    position
}

pub fn random_slot(position: &Position, rng: &mut fastrand::Rng) -> Slot {
    rng.choice(position.legal_slots().collect::<Vec<_>>())
        .unwrap()
}
