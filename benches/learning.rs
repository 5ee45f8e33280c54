//! The time to review a game and to make a puzzle, beside the time that a player will wait.
//!
//! `cargo bench --bench learning`

#[path = "../tests/common/mod.rs"]
mod common;

use std::{
    fs,
    process::Command,
    time::{Duration, Instant},
};

fn time(args: &[&str]) -> Duration {
    let start = Instant::now();
    assert!(
        Command::new(env!("CARGO_BIN_EXE_connections"))
            .args(args)
            .output()
            .unwrap()
            .status
            .success()
    );
    start.elapsed()
}

fn report(what: &str, limit: u64, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<_> = times.collect();
    times.sort();
    let count = times.len();
    let median = times[times.len() / 2];
    let worst = times[times.len() - 1];
    let share = worst.div_duration_f64(Duration::from_secs(limit));
    println!(
        "{what}, {count} times: median {median:.0?}, worst {worst:.0?}, {share:.2} of {limit} s"
    );
}

fn main() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let review = |[_, moves]: [String; 2]| {
        fs::write(&file, moves).unwrap();
        time(&["review", &file.path().to_string_lossy()])
    };
    report(
        "a review",
        1,
        common::rows("reviews.tsv").into_iter().map(review),
    );
    for (pieces, limit) in [("2", 1), ("3", 1), ("4", 1), ("5", 3)] {
        let make = |seed: u32| {
            time(&[
                "puzzle",
                "--print",
                "--pieces",
                pieces,
                "--seed",
                &seed.to_string(),
            ])
        };
        report(&format!("a win in {pieces}"), limit, (1..=100).map(make));
    }
}
