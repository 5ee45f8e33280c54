//! A game counts once, for the people who played it, and only if they meant it.

use std::{collections::BTreeMap, fs, mem};

use fastrand::Rng;

use super::rig::*;
use crate::{
    rules::{Colour, Position, Slot},
    series::{Name, Seat, Tally, Terms, TimeLimit},
    settings::Lang,
    ui::app::App,
};

const PEOPLE: [&str; 3] = ["Ana", "Bo", "Cy"];
/// Longer than any clock here.
const A_DAY: Duration = Duration::from_secs(24 * 3600);

/// A real game, as someone who watches the players would note it down.
struct Watched {
    red: String,
    white: String,
    first: Colour,
    moves: Vec<Slot>,
    has_resigned: bool,
    is_out_of_time: bool,
}

impl Watched {
    fn position(&self) -> Position {
        let mut position = Position::new(self.first);
        for &slot in &self.moves {
            position.play(slot).unwrap();
        }
        position
    }

    fn has_ended(&self) -> bool {
        self.has_resigned || self.is_out_of_time || self.position().outcome().is_some()
    }

    fn winner(&self) -> Option<Colour> {
        let is_full = self.moves.len() == 2 * Position::BOX;
        let is_drawn = is_full && self.position().evidence().is_none();
        (!is_drawn).then(|| !self.position().mover())
    }
}

struct Club {
    rng: Rng,
    rig: Rig,
    /// The last is the one on the table.
    games: Vec<Watched>,
    /// What the people with names last agreed.
    agreed: Terms,
    /// Windows that were left open on a match, which has gone on in another since.
    forgotten: Vec<App>,
    /// The number of games that had been watched when a save was last copied.
    copied: usize,
    seen: BTreeMap<&'static str, usize>,
}

impl Club {
    fn game(&mut self) -> &mut Watched {
        self.games.last_mut().unwrap()
    }

    fn count(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn watch(&mut self, [red, white]: [String; 2], first: Colour) {
        let moves = Vec::new();
        self.games.push(Watched {
            red,
            white,
            first,
            moves,
            has_resigned: false,
            is_out_of_time: false,
        });
        // No clock runs yet.
        self.rig.wait(A_DAY);
        // Continue has nothing to open until there is a move.
        self.play(1);
    }

    fn set_up(&mut self) {
        let mut people = PEOPLE;
        self.rng.shuffle(&mut people);
        let [red, white, _] = people;
        let mut terms = Terms::default();
        self.rig.start_again().click("Set up a match");
        for (seat, name) in [(Seat::Red, red), (Seat::White, white)] {
            terms.seating[seat].name = Name::new(name);
            terms.seating[seat].has_net = name == "Cy";
            self.rig.keys(name).keys("↓↑");
            if name == "Cy" && !self.rig.text().contains("‹ safety net ›") {
                self.rig.keys("→");
            }
            self.rig.keys("↓");
        }
        let minutes = self.rng.u8(30..60).to_string();
        terms.clock = TimeLimit::parse(&minutes);
        self.rig.keys(&format!("↓↓↓{minutes}⏎⇲⏎"));
        self.agreed = terms;
        self.watch_the_agreed_match();
    }

    fn watch_the_agreed_match(&mut self) {
        let series = self.rig.series();
        let first = series.game().first().colour();
        assert_eq!(*series.terms(), self.agreed);
        let names = [Seat::Red, Seat::White].map(|seat| series.game().name(seat).unwrap().into());
        self.watch(names, first);
    }

    fn quick_match(&mut self, for_guests: bool) {
        self.rig.start_again().keys("↓");
        if !for_guests {
            let is_half_played = self.rig.text().contains("n new match");
            self.rig.keys(if is_half_played { "n" } else { "⏎" });
            return self.watch_the_agreed_match();
        }
        self.rig.keys("←⏎");
        assert_eq!(*self.rig.series().terms(), Terms::default());
        self.watch(["Red".into(), "White".into()], Colour::Red);
    }

    /// Plays on the board in view, and takes any win.
    fn play_from(&mut self, mut position: Position, most: usize) -> Vec<Slot> {
        let mut moves = Vec::new();
        while moves.len() < most && position.outcome().is_none() {
            let legal: Vec<Slot> = position.legal_slots().collect();
            let win = position.threats(position.mover()).next();
            let slot = win.or(self.rng.choice(legal)).unwrap();
            position.play(slot).unwrap();
            self.rig.place(&slot.to_string());
            if self.rig.text().contains("STOP!") {
                self.rig.keys("p");
            }
            moves.push(slot);
        }
        moves
    }

    fn play(&mut self, most: usize) {
        let position = self.game().position();
        let moves = self.play_from(position, most);
        self.game().moves.extend(moves);
    }

    fn undo(&mut self) {
        // A result stands for as long as a copy holds it.
        if self.game().is_out_of_time || self.copied == self.games.len() {
            return;
        }
        if self.game().has_resigned {
            self.game().has_resigned = false;
        } else if self.game().moves.len() > 1 {
            self.game().moves.pop();
        } else {
            return;
        }
        if self.rig.keys("u").text().contains("Yes: take it back") {
            self.rig.keys("y");
        }
    }

    /// From the start of the game, in the screen that this key opens.
    fn what_if(&mut self, key: &str) {
        self.rig.keys(key).think();
        if self.rig.text().contains("Find a better move") {
            self.rig.keys("v");
        }
        self.rig.keys("⇱p").shows("What if?");
        let start = Position::new(self.game().first);
        self.play_from(start, usize::MAX);
        self.count("what-ifs");
        if self.rng.bool() {
            self.rig.keys("⎋⎋");
        } else {
            self.rig.start_again().keys("⏎");
        }
    }

    fn is_timed(&self) -> bool {
        self.rig.series().game().is_timed()
    }

    /// The players go on in a second window. The first one's clock may run out before they move.
    fn change_windows(&mut self) {
        let mut first = self.rig.second_window();
        self.rig.keys("⏎");
        if self.rng.bool() {
            first.update(Event::Elapsed(A_DAY));
            first.save();
        }
        self.play(1);
        self.forgotten.push(first);
    }

    /// Someone comes upon a forgotten window, long after, and closes it.
    fn find_a_window(&mut self) {
        let Some(mut window) = self.forgotten.pop() else {
            return;
        };
        let game = window.table.as_ref().unwrap().current.game();
        let was_running = game.running_clock().is_some();
        let before = files_in(&self.rig.root());
        mem::swap(&mut self.rig.app, &mut window);
        self.rig.wait(A_DAY);
        if was_running {
            self.rig.shows("That match has gone on");
            self.count("forgotten windows");
        }
        self.rig.send(Event::Quit);
        self.rig.app = window;
        assert_eq!(files_in(&self.rig.root()), before);
    }

    fn copy_a_save(&mut self) {
        let entries = self.rig.store.recall(&|| false).saves;
        let path = &self.rng.choice(&entries).unwrap().path;
        let stem = path.file_stem().unwrap().to_string_lossy();
        let names = [
            format!("{stem} (1).cgn"),
            format!("Copy of {stem}.cgn"),
            format!("{stem}.sync-conflict-20261230.cgn"),
            format!("our final {}.cgn", entries.len()),
        ];
        let copy = path.with_file_name(self.rng.choice(names).unwrap());
        if !copy.exists() {
            fs::copy(path, copy).unwrap();
        }
        self.copied = self.games.len();
        self.count("copies");
    }

    fn step(&mut self) {
        let has_ended = self.game().has_ended();
        match self.rng.u8(..19) {
            12 | 13 => self.copy_a_save(),
            14 => self.find_a_window(),
            15 if !has_ended && self.is_timed() => {
                self.rig.wait(A_DAY);
                self.game().is_out_of_time = true;
                self.count("losses on time");
            }
            16.. if !has_ended => self.change_windows(),
            0 => self.set_up(),
            1 => self.quick_match(false),
            2 => self.quick_match(true),
            3 => _ = self.rig.start_again().keys("⏎"),
            4 => self.undo(),
            5 if has_ended => self.what_if("a"),
            6 | 7 if has_ended => self.what_if("v"),
            5 => {
                self.rig.keys("⎋").click("Resign").keys("y");
                self.game().has_resigned = true;
            }
            _ if has_ended => {
                self.rig.wait(SECOND).keys("⏎");
                let last = self.game();
                let (names, first) = ([last.red.clone(), last.white.clone()], !last.first);
                self.watch(names, first);
            }
            6 => self.play(3),
            _ => self.play(usize::MAX),
        }
    }

    /// Each person's results against each other, as they were watched.
    fn watched(&self) -> BTreeMap<(String, String), Tally> {
        let mut results: BTreeMap<_, Tally> = BTreeMap::new();
        for game in self.games.iter().filter(|game| game.has_ended()) {
            for (colour, own, other) in [
                (Colour::Red, &game.red, &game.white),
                (Colour::White, &game.white, &game.red),
            ] {
                let tally = results.entry((own.clone(), other.clone())).or_default();
                match game.winner() {
                    None => tally.drawn += 1,
                    Some(winner) if winner == colour => tally.won += 1,
                    Some(_) => tally.lost += 1,
                }
            }
        }
        results
    }

    /// The same, from the saves.
    fn counted(&self) -> BTreeMap<(String, String), Tally> {
        let standings = self.rig.store.standings();
        let name = |standing| Lang::English.entrant(standing);
        let mut results = BTreeMap::new();
        for person in &standings.rows {
            let opponents = standings.opponents_of(person);
            let wins: usize = opponents.iter().map(|(_, results)| results.games.won).sum();
            assert_eq!(person.total.won, wins);
            for (opponent, faced) in opponents {
                results.insert((name(person), name(opponent)), faced.games);
            }
        }
        results
    }
}

#[test]
fn the_standings_always_equal_the_results_of_the_real_games() {
    let mut seen = BTreeMap::new();
    for seed in 0..9 {
        let mut club = Club {
            rng: Rng::with_seed(seed),
            rig: Rig::home(),
            games: Vec::new(),
            agreed: Terms::default(),
            forgotten: Vec::new(),
            copied: 0,
            seen,
        };
        club.set_up();
        for step in 0..70 {
            club.step();
            assert_eq!(club.counted(), club.watched(), "seed {seed}, step {step}");
        }
        seen = club.seen;
    }
    assert!(
        seen.len() == 4 && seen.values().all(|&times| times >= 3),
        "{seen:?}"
    );
}
