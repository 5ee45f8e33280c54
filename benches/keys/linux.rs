//! The measurements, which need Linux.

use std::{env, fs, path::Path, process::Command, time::Duration};

use crate::{
    common,
    subject::{Subject, fill_with_saves, median},
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_connections");
/// At 60 frames a second.
const FRAME: Duration = Duration::from_micros(16_667);
/// A key that draws nothing in this time is taken to mean nothing.
const PATIENCE: Duration = Duration::from_millis(1500);
/// The best of so many runs counts for each key, so that a busy machine is not taken for a slow key.
const RUNS: usize = 3;

const ENTER: &str = "\r";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const END: &str = "\x1b[F";

/// One run of the program.
struct Visit {
    args: Vec<String>,
    /// The record in `game.cgn`.
    record: String,
    /// The time before each key, in which any job must end, or its answer would be timed as the key's.
    pause: Duration,
    keys: Vec<&'static str>,
}

impl Visit {
    fn new(args: &str, keys: &[&'static str]) -> Self {
        let args = args.split_whitespace().map(String::from).collect();
        Self {
            args,
            record: String::new(),
            pause: Duration::from_millis(60),
            keys: keys.into(),
        }
    }

    fn resuming(record: &str, keys: &[&'static str]) -> Self {
        Self {
            record: record.into(),
            ..Self::new("resume game.cgn", keys)
        }
    }

    /// The time for each key that drew something.
    fn time(&self, program: &str, home: &Path) -> Vec<Duration> {
        let mut best = vec![Duration::MAX; self.keys.len()];
        for _ in 0..RUNS {
            fs::write(home.join("game.cgn"), &self.record).unwrap();
            _ = fs::remove_file(home.join("connections/elsewhere.txt"));
            let mut game = Subject::start_with(program, &self.args, home);
            game.wait_for("help");
            game.watch(self.pause);
            for (key, best) in self.keys.iter().zip(&mut best) {
                game.press(key);
                if let Some(time) = game.first_output(PATIENCE) {
                    *best = time.min(*best);
                }
                game.watch(self.pause);
            }
        }
        best.retain(|&time| time != Duration::MAX);
        best
    }
}

fn reviews() -> Vec<Visit> {
    let games = common::rows("reviews.tsv").into_iter().step_by(3);
    games
        .map(|[_, moves]| Visit::resuming(&moves, &["a", "?"]))
        .collect()
}

fn puzzles() -> Vec<Visit> {
    let puzzle = |seed| Visit {
        pause: Duration::from_millis(1000),
        ..Visit::new(
            &format!("puzzle --pieces 5 --seed {seed}"),
            &["i", "i", ENTER, RIGHT],
        )
    };
    (1..=3).map(puzzle).collect()
}

fn play() -> Vec<Visit> {
    let evening = "[EveningRotation 'round'] [EveningPlayers \"A, B, C\"] [Red 'A'] [White 'B']";
    let twelve = "[EveningRotation 'round'] [EveningPlayers \"A,B,C,D,E,F,G,H,I,J,K,L\"]";
    let long_evening = format!("{evening} {}", "[First 'Red'] f6 resign ".repeat(500));
    vec![
        Visit::resuming(
            &format!("{twelve} [Red 'A'] [White 'B'] f6 resign"),
            &["s", "x", ENTER],
        ),
        Visit::resuming(&long_evening, &["s", ENTER, "v"]),
        Visit::resuming(
            "[RedSafetyNet 'on'] f6 f8 g7 h8 i7 j8 e7 d8",
            &[":c7\r", ":c5\r", "d"],
        ),
        Visit::resuming(
            "[WhiteComputer 'master'] f6 e5",
            &[":d4\r", "u", "i", RIGHT, "v"],
        ),
        Visit::new(
            "evening --names A,B,C,D,E,F,G,H,I,J,K,L --players 4",
            &["s", "x", ENTER],
        ),
    ]
}

/// Evenings that the program has seated itself, each left just after a game.
fn doubles_for_twelve(home: &Path) -> Vec<Visit> {
    let evening_of = |games: usize| {
        let typed = home.join("typed.txt");
        let record = home.join(format!("{games}.cgn"));
        fs::write(&typed, vec!["f6\nresign\n"; games].join("\n")).unwrap();
        let played = Command::new(PROGRAM)
            .args("--plain evening --players 4 --seed 1".split(' '))
            .args(["--names", "A,B,C,D,E,F,G,H,I,J,K,L", "--save"])
            .arg(&record)
            .env("XDG_DATA_HOME", home)
            .stdin(fs::File::open(typed).unwrap())
            .output()
            .unwrap();
        assert!(played.status.success());
        Visit::resuming(&fs::read_to_string(record).unwrap(), &["s", "x", ENTER])
    };
    [5, 20, 100, 500].map(evening_of).into()
}

/// The start screen's last items are the evening, the set-up, Learn, Past matches and Settings.
fn menus() -> Vec<Visit> {
    vec![
        Visit::new("", &[DOWN, RIGHT, RIGHT, DOWN, DOWN, "p", ENTER]),
        Visit::new("", &[END, UP, UP, UP, ENTER, "P", "\t"]),
        Visit::new("", &[END, UP, ENTER, DOWN, "s", "?"]),
        Visit::new("", &[END, UP, UP, UP, UP, ENTER, "A", DOWN]),
    ]
}

/// The first save of a match, a win that could earn the computer's next level, and a win between the
/// two rivals of all those saves.
fn play_beside_many_saves() -> Vec<Visit> {
    vec![
        Visit::new("play", &[":f6\r", ":e5\r"]),
        Visit::resuming(
            "[WhiteComputer 'easy'] d6 b2 f6 j2 e5 b10",
            &[":e7\r", "u", "r"],
        ),
        Visit::resuming(
            "[Red 'Ana'] [White 'Bo'] d6 b2 f6 j2 e5 b10",
            &[":e7\r", "u", "r"],
        ),
    ]
}

fn report(title: &str, visits: &[Visit], program: &str, home: &Path) {
    let times: Vec<Duration> = visits
        .iter()
        .flat_map(|visit| visit.time(program, home))
        .collect();
    let slowest = *times.iter().max().unwrap();
    let frames = slowest.div_duration_f64(FRAME);
    let count = times.len();
    println!(
        "{title}, {count} keys: median {:.1?}, slowest {slowest:.1?}, {frames:.2} of a frame",
        median(times)
    );
}

pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    let full_home = tempfile::tempdir().unwrap();
    fill_with_saves(full_home.path(), 10_000);
    let doubles = doubles_for_twelve(tempfile::tempdir().unwrap().path());
    for program in [PROGRAM.to_owned()].into_iter().chain(env::var("BASELINE")) {
        println!("{program}");
        report("reviews", &reviews(), &program, home.path());
        report("wins in 5", &puzzles(), &program, home.path());
        report("play", &play(), &program, home.path());
        report("doubles for twelve", &doubles, &program, home.path());
        report(
            "menus over 10,000 saves",
            &menus(),
            &program,
            full_home.path(),
        );
        report(
            "play beside 10,000 saves",
            &play_beside_many_saves(),
            &program,
            full_home.path(),
        );
    }
}
