//! Whether the time to resume an evening grows faster than its file.
//!
//! `[BASELINE=another/connections] cargo bench --bench evenings`

use std::{
    env,
    fmt::Write as _,
    fs,
    io::Write as _,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_connections");
const HEADER: &str = "[Format \"2\"]\n[EveningRotation \"round\"]\n";
/// Shows the standings and the line-up, begins a game, saves, and ends the evening.
const LINES: &str = "\nf6\nresign\nend\n";
const RUNS: usize = 3;

/// In each game, one of two regulars plays someone who comes for that game alone.
fn evening_with_visitors(visitors: usize) -> String {
    let mut text = HEADER.to_owned();
    for visitor in 0..visitors {
        let regular = ["Ana", "Bo"][visitor % 2];
        writeln!(
            text,
            "[First \"Red\"]\n[Red \"{regular}\"]\n[White \"V{visitor}\"]"
        )
        .unwrap();
        writeln!(text, "[EveningPlayers \"Ana, Bo, V{visitor}\"]\nf6 resign").unwrap();
    }
    text
}

/// The name is written once, in the list, and every game inherits it.
fn evening_with_a_name(name: &str, comment: &str) -> String {
    let mut text = format!("{HEADER}[Red \"Ana\"]\n[White \"Bo\"]\n");
    writeln!(text, "[EveningPlayers \"Ana, Bo, Cy, {name}=out\"]").unwrap();
    writeln!(text, "[First \"Red\"]\n# {comment}\nf6 resign").unwrap();
    text + &"[First \"Red\"]\nf6 resign\n".repeat(1999)
}

fn time_to_resume(program: &str, record: &str, folder: &Path) -> Duration {
    let file = folder.join("evening.cgn");
    fs::write(&file, record).unwrap();
    let mut command = Command::new(program);
    command
        .args(["resume", "--plain"])
        .arg(&file)
        .env("XDG_DATA_HOME", folder);
    let start = Instant::now();
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(LINES.as_bytes())
        .unwrap();
    assert!(child.wait().unwrap().success());
    start.elapsed()
}

/// Resumes the two records in turn, and prints the best time of each.
fn compare(title: &str, program: &str, records: [&str; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let mut best = [Duration::MAX; 2];
    for _ in 0..RUNS {
        for (best, record) in best.iter_mut().zip(records) {
            *best = time_to_resume(program, record, folder.path()).min(*best);
        }
    }
    let [first, second] = best;
    let size = records[1].len() as f64 / records[0].len() as f64;
    let time = second.div_duration_f64(first);
    println!(
        "{title}: {first:.0?} and {second:.0?}; {time:.1} times the time for {size:.1} times the file"
    );
}

fn main() {
    let few = evening_with_visitors(1_000);
    let many = evening_with_visitors(10_000);
    let short = evening_with_a_name(&"x".repeat(800_000), "");
    let long = evening_with_a_name(&"x".repeat(8_000_000), "");
    let comment = evening_with_a_name("Di", &"x".repeat(8_000_000));
    for program in [PROGRAM.to_owned()].into_iter().chain(env::var("BASELINE")) {
        println!("{program}");
        compare("1,000 and 10,000 visitors", &program, [&few, &many]);
        compare(
            "a name of 0.8 MB and of 8 MB, in 2,000 games",
            &program,
            [&short, &long],
        );
        compare(
            "8 MB as a comment and as a name",
            &program,
            [&comment, &long],
        );
    }
}
