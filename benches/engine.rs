//! The engine's speed, its share of proofs, and its matches.
//!
//! `cargo bench --bench engine -- [proofs] [levels] [starter] [uct3000] [uct20000]`

#[path = "../tests/common/mod.rs"]
mod common;

use std::{
    env,
    time::{Duration, Instant},
};

use common::{
    after, played, random_slot,
    rivals::{duel, greedy, points, uct},
    rows, slots,
};
use connections::{
    engine::{Advice, Budget, Level, Verdict, advise},
    rules::{Colour, Position, Slot},
};
use fastrand::Rng;

const GAMES: u64 = 100;

/// Asks the engine, and remembers its slowest answer.
#[derive(Default)]
struct Stopwatch {
    slowest: Duration,
}

impl Stopwatch {
    fn ask(&mut self, position: &Position, level: Level, seed: u64) -> Advice {
        let start = Instant::now();
        let advice = advise(position, level, seed, Budget::default()).unwrap();
        self.slowest = self.slowest.max(start.elapsed());
        advice
    }

    fn report(&self, result: &str) {
        println!("{result}; slowest answer {:.2?}", self.slowest);
    }
}

fn prove(name: &str, positions: impl Iterator<Item = Position>) -> Vec<Advice> {
    let mut watch = Stopwatch::default();
    let advice: Vec<_> = positions
        .map(|position| watch.ask(&position, Level::Master, 0))
        .collect();
    let proven = advice
        .iter()
        .filter(|advice| advice.verdict != Verdict::Unclear)
        .count();
    watch.report(&format!("{name}: {proven} of {} proven", advice.len()));
    advice
}

/// Only won positions count, since a lost one spends its time on playouts and not on nodes.
fn speed() {
    let mut nodes = 0;
    let mut time = Duration::ZERO;
    for [moves] in rows("positions.tsv") {
        let start = Instant::now();
        let advice = advise(
            &played(Colour::Red, &moves),
            Level::Master,
            0,
            Budget::default(),
        )
        .unwrap();
        if advice.verdict == Verdict::Win {
            nodes += advice.nodes;
            time += start.elapsed();
        }
    }
    println!(
        "{:.1} million nodes a second",
        nodes as f64 / time.as_secs_f64() / 1e6
    );
}

/// The position after so many moves, unless one of them ends the game.
fn open_position(moves: usize, mut choose: impl FnMut(&Position) -> Slot) -> Option<Position> {
    let mut position = Position::new(Colour::Red);
    for _ in 0..moves {
        position = after(position, choose(&position));
        if position.outcome().is_some() {
            return None;
        }
    }
    Some(position)
}

fn proofs() {
    speed();
    let wins = rows("forced-wins.tsv");
    let advice = prove(
        "forced-wins.tsv",
        wins.iter().map(|[_, _, moves]| played(Colour::Red, moves)),
    );
    let fastest = wins
        .iter()
        .zip(advice)
        .filter(|([_, best, _], advice)| slots(best).contains(&advice.slot));
    println!(
        "forced-wins.tsv: a fastest move in {} of {}",
        fastest.count(),
        wins.len()
    );
    for file in ["positions.tsv", "hard.tsv"] {
        prove(
            file,
            rows(file).iter().map(|[moves]| played(Colour::Red, moves)),
        );
    }
    let mut rng = Rng::with_seed(1);
    let openings = std::iter::repeat_with(|| {
        let moves = rng.usize(2..=10);
        open_position(moves, |position| random_slot(position, &mut rng))
    });
    prove("random openings", openings.flatten().take(100));
    for (name, edges) in [("random, inner slots", false), ("random, any slot", true)] {
        let mut rng = Rng::with_seed(1);
        let is_wanted = |slot: Slot| (edges || slot.edge_of().is_none()).into();
        let positions = std::iter::repeat_with(|| {
            let moves = rng.usize(6..=24);
            open_position(moves, |position| greedy(position, &mut rng, is_wanted))
        });
        prove(name, positions.flatten().take(200));
    }
}

fn levels() {
    for pair in Level::ALL.windows(2) {
        let mut watch = Stopwatch::default();
        let mut total = 0.0;
        for seed in 0..GAMES {
            let strong = &mut |position: &Position| watch.ask(position, pair[1], seed).slot;
            let weak = &mut |position: &Position| {
                advise(position, pair[0], seed, Budget::default())
                    .unwrap()
                    .slot
            };
            total += match seed % 2 {
                0 => points(&duel(strong, weak), Colour::Red),
                _ => points(&duel(weak, strong), Colour::White),
            };
        }
        watch.report(&format!(
            "{:?} against {:?}: {total} of {GAMES}",
            pair[1], pair[0]
        ));
    }
}

fn against_uct(colour: Colour, playouts: u32) {
    let mut watch = Stopwatch::default();
    let mut wins = 0;
    for seed in 0..GAMES {
        let mut rng = Rng::with_seed(seed);
        let master = &mut |position: &Position| watch.ask(position, Level::Master, seed).slot;
        let rival = &mut |position: &Position| uct(position, playouts, &mut rng);
        let end = if colour == Colour::Red {
            duel(master, rival)
        } else {
            duel(rival, master)
        };
        wins += u64::from(points(&end, colour) == 1.0);
    }
    let turn = if colour == Colour::Red {
        "first"
    } else {
        "second"
    };
    watch.report(&format!(
        "Master {turn} against UCT {playouts}: {wins} wins in {GAMES}"
    ));
}

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("proofs", proofs),
        ("levels", levels),
        ("starter", || against_uct(Colour::Red, 20_000)),
        ("uct3000", || against_uct(Colour::White, 3000)),
        ("uct20000", || against_uct(Colour::White, 20_000)),
    ];
    let chosen: Vec<String> = env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|arg| arg == name) {
            part();
        }
    }
}
