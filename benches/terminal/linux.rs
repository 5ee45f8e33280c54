//! The measurements, which need Linux.

use std::{env, fs, time::Duration};

use crate::subject::{Subject, context_switches, median, peak_megabytes};

const STARTS: usize = 60;
const KEYS: usize = 400;
const SETTLE: Duration = Duration::from_millis(300);
const IDLE: Duration = Duration::from_secs(10);

struct Game {
    program: String,
    /// Words that the first frame ends with.
    first_frame: &'static str,
    /// The presses of Enter that reach a local board.
    enters: usize,
}

fn row(name: &str, [ours, theirs]: [f64; 2]) {
    println!("{name:<28}{ours:>12.3}{theirs:>12.3}{:>8.2}", ours / theirs);
}

fn milliseconds(times: Vec<Duration>) -> f64 {
    median(times).as_secs_f64() * 1000.0
}

pub fn measure() {
    let Ok(peer) = env::var("CHESS_TUI") else {
        return println!("Set CHESS_TUI to the path of a chess-tui binary.");
    };
    let games = [
        Game {
            program: env!("CARGO_BIN_EXE_connections").into(),
            first_frame: "q quit",
            enters: 1,
        },
        Game {
            program: peer,
            first_frame: "About",
            enters: 3,
        },
    ];
    let home = tempfile::tempdir().unwrap();
    let start = |game: &Game| Subject::start(&game.program, home.path());
    println!(
        "{:<28}{:>12}{:>12}{:>8}",
        "", "connections", "chess-tui", "ratio"
    );

    // The two take turns throughout, so that noise falls on both alike.
    let mut starts = [Vec::new(), Vec::new()];
    for _ in 0..STARTS {
        for (game, times) in games.iter().zip(&mut starts) {
            times.push(start(game).wait_for(game.first_frame));
        }
    }
    row("start to first frame, ms", starts.map(milliseconds));

    let mut boards = games.each_ref().map(|game| {
        let mut subject = start(game);
        subject.wait_for(game.first_frame);
        for _ in 0..game.enters {
            subject.press("\r");
            subject.watch(SETTLE);
        }
        subject
    });
    let mut times = [Vec::new(), Vec::new()];
    let mut sizes = [Vec::new(), Vec::new()];
    for key in ["\x1b[C", "\x1b[D"].into_iter().cycle().take(KEYS) {
        for (index, board) in boards.iter_mut().enumerate() {
            board.press(key);
            let (bytes, changed) = board.watch(Duration::from_millis(15));
            if let Some(time) = changed {
                times[index].push(time);
            }
            sizes[index].push(bytes);
        }
    }
    assert!(
        times.iter().all(|repaints| repaints.len() > KEYS * 9 / 10),
        "the cursor keys must repaint"
    );
    row("key to repaint, ms", times.map(milliseconds));
    row("bytes a key", sizes.map(|sizes| median(sizes) as f64));

    let idle = boards.each_mut().map(|board| {
        board.watch(SETTLE);
        let before = context_switches(&board.child);
        (board.watch(IDLE).0, context_switches(&board.child) - before)
    });
    row("bytes in 10 s idle", idle.map(|(bytes, _)| bytes as f64));
    row(
        "wake-ups in 10 s idle",
        idle.map(|(_, wake_ups)| wake_ups as f64),
    );
    row(
        "peak memory, MB",
        boards.each_ref().map(|board| peak_megabytes(&board.child)),
    );
    row(
        "binary, MB",
        games.map(|game| fs::metadata(game.program).unwrap().len() as f64 / 1e6),
    );
}
