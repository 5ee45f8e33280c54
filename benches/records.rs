//! The speed and memory of `check`, and the start screen's indifference to the number of saves.
//!
//! `cargo bench --bench records`

#[path = "../tests/common/mod.rs"]
mod common;
mod subject;

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_connections");
const LIMIT: usize = 16 << 20;

/// The games judged, the time taken, and the peak memory.
fn check(file: &Path, text: &[u8]) -> (usize, Duration, f64) {
    fs::write(file, text).unwrap();
    let start = Instant::now();
    let mut child =
        Command::new(PROGRAM).arg("check").arg(file).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).split(b'\n');
    // By its first line the program has read everything, and the full pipe keeps it alive.
    let first = lines.next();
    let memory = subject::peak_megabytes(&child);
    let games = first.into_iter().chain(lines).count();
    assert!(child.wait().unwrap().success());
    (games, start.elapsed(), memory)
}

fn filled(size: usize, parts: impl Iterator<Item = Vec<u8>>) -> Vec<u8> {
    let mut text = Vec::new();
    for part in parts {
        if text.len() + part.len() > size {
            break;
        }
        text.extend(part);
    }
    text
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.cgn");
    let games = common::rows("games.tsv").into_iter().map(|[first, _, _, moves]| {
        let moves: Vec<&str> = moves.split(' ').collect();
        let pairs =
            moves.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {} ", pair.join(" ")));
        format!("[First \"{first}\"]\n\n{}\n\n", pairs.collect::<String>()).into_bytes()
    });
    for size in [LIMIT / 4, LIMIT] {
        let text = filled(size, games.clone().cycle());
        let (count, time, memory) =
            (0..5).map(|_| check(&file, &text)).min_by_key(|run| run.1).unwrap();
        let speed = count as f64 / time.as_secs_f64();
        println!(
            "{} MiB of games: {count} in {time:.0?}, {speed:.0} a second, {memory:.0} MB",
            size >> 20
        );
    }
    let repeated = |part: &[u8]| filled(LIMIT, std::iter::repeat(part.to_vec()));
    // A few empty games at the end keep the program alive while its memory is read.
    let ending = b"[x y]".repeat(10_000);
    let tags =
        filled(LIMIT - ending.len(), (0..).map(|number| format!("[t{number:x} v]").into_bytes()));
    let comments = filled(LIMIT - ending.len(), std::iter::repeat(b"{\x80}".to_vec()));
    for (name, text) in [
        ("empty games", repeated(b"[x y]")),
        ("different tags", [tags, ending.clone()].concat()),
        ("Windows-1252 comments", [comments, ending].concat()),
    ] {
        let (_, time, memory) = check(&file, &text);
        println!("16 MiB of {name}: {time:.0?}, {memory:.0} MB");
    }
    start_screen();
}

fn start_screen() {
    let homes = [10, 10_000].map(|count| {
        let home = tempfile::tempdir().unwrap();
        let mut game = subject::Subject::start(PROGRAM, home.path());
        game.wait_for("Quit");
        game.press("\r:f6\r");
        game.wait_for("played");
        let matches = home.path().join("connections/matches");
        (1..count)
            .for_each(|number| fs::write(matches.join(format!("{number}.cgn")), "f6").unwrap());
        home
    });
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..50 {
        for (home, times) in homes.iter().zip(&mut times) {
            times.push(subject::Subject::start(PROGRAM, home.path()).wait_for("Continue"));
        }
    }
    let [few, many] = times.map(subject::median);
    println!(
        "start screen: {few:.2?} with 10 saves, {many:.2?} with 10,000; ratio {:.2}",
        many.div_duration_f64(few)
    );
}
