//! The measurements, which need Linux.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use crate::{common, subject};

const PROGRAM: &str = env!("CARGO_BIN_EXE_connections");
const LIMIT: usize = 16 << 20;

/// The games judged, the time taken, and the peak memory.
fn check(program: &str, file: &Path) -> (usize, Duration, f64) {
    let start = Instant::now();
    let mut child = Command::new(program)
        .arg("check")
        .arg(file)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).split(b'\n');
    // By its first line the program has read everything, and the full pipe keeps it alive.
    let first = lines.next();
    let memory = subject::peak_megabytes(&child);
    let games = first.into_iter().chain(lines).count();
    assert!(child.wait().unwrap().success());
    (games, start.elapsed(), memory)
}

/// The peak memory, once the record has been opened, changed and saved.
fn resume(file: &Path) -> f64 {
    let mut command = Command::new(PROGRAM);
    command
        .args(["resume", "--plain", "--lang", "en"])
        .arg(file)
        .env("XDG_DATA_HOME", file.with_file_name(""));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"undo\nj10\nscore\nhelp\n")
        .unwrap();
    assert!(
        BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .any(|line| line.unwrap().starts_with("quit"))
    );
    let memory = subject::peak_megabytes(&child);
    child.kill().and_then(|()| child.wait()).unwrap();
    memory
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

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.cgn");
    let games = common::rows("games.tsv")
        .into_iter()
        .map(|[first, _, _, moves]| {
            let moves: Vec<&str> = moves.split(' ').collect();
            let pairs = moves
                .chunks(2)
                .zip(1..)
                .map(|(pair, number)| format!("{number}. {} ", pair.join(" ")));
            format!("[First \"{first}\"]\n\n{}\n\n", pairs.collect::<String>()).into_bytes()
        });
    for size in [LIMIT / 4, LIMIT] {
        fs::write(&file, filled(size, games.clone().cycle())).unwrap();
        let (count, time, memory) = (0..5)
            .map(|_| check(PROGRAM, &file))
            .min_by_key(|run| run.1)
            .unwrap();
        let speed = count as f64 / time.as_secs_f64();
        if let Ok(other) = std::env::var("BASELINE") {
            let pairs: Vec<_> = (0..7)
                .map(|_| [PROGRAM, &other].map(|program| check(program, &file).1))
                .collect();
            let [ours, theirs] =
                [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).min().unwrap());
            println!(
                "speed beside the baseline: {:.2}",
                theirs.div_duration_f64(ours)
            );
        }
        println!(
            "{} MiB of games: {count} in {time:.0?}, {speed:.0} a second, {memory:.0} MB",
            size >> 20
        );
    }
    let repeated = |part: &[u8]| filled(LIMIT, std::iter::repeat(part.to_vec()));
    let named = |number| {
        format!(
            "[Red 'n{number:x}'][White 'b'][Red2 'c'][White2 'd'][Red2Computer 'hard'] f6!{{}} e5 d4 e3 h8\n"
        )
    };
    // Long enough that the file stays within the limit on games.
    let marked = format!(
        "[First 'Red'] d6!{{}} b2!{{}} f6!{{}} j2!{{}} e5!{{}} b10!{{}} e7!{{}} {}\n",
        "[a b]".repeat(17)
    );
    for (name, text) in [
        (
            "games with new players",
            filled(
                LIMIT,
                (0..).map(|number| named(number).into_bytes()).take(120_000),
            ),
        ),
        ("marked moves", repeated(marked.as_bytes())),
        ("unknown tags", repeated(b"[x y]")),
        ("empty comments", repeated(b"{}")),
        ("short comments", repeated("{é}".as_bytes())),
    ] {
        fs::write(&file, text).unwrap();
        println!("resuming 16 MiB of {name}: {:.0} MB", resume(&file));
    }
    start_screen();
}

fn start_screen() {
    let homes = [100, 10_000].map(|count| {
        let home = tempfile::tempdir().unwrap();
        subject::fill_with_saves(home.path(), count);
        home
    });
    let standings = |_| {
        let start = Instant::now();
        assert!(
            Command::new(PROGRAM)
                .arg("standings")
                .env("XDG_DATA_HOME", homes[1].path())
                .output()
                .unwrap()
                .status
                .success()
        );
        start.elapsed()
    };
    println!(
        "standings of 10,000 saves: {:.0?}",
        subject::median((0..5).map(standings).collect())
    );
    let first = subject::Subject::start(PROGRAM, homes[1].path()).wait_for("Continue");
    println!("start screen with 10,000 saves and no index yet: {first:.0?}");
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..50 {
        for (home, times) in homes.iter().zip(&mut times) {
            times.push(subject::Subject::start(PROGRAM, home.path()).wait_for("Continue"));
        }
    }
    let [few, many] = times.map(subject::median);
    println!(
        "start screen: {few:.2?} with 100 saves, {many:.2?} with 10,000; ratio {:.2}",
        many.div_duration_f64(few)
    );
}
