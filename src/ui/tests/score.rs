//! A game counts once, for the people who played it, and only if they meant it.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::rig::*;
use crate::{
    rules::{Colour, Position, Slot},
    series::{Name, Seat, Tally, Terms, TimeLimit},
    settings::Lang,
};

const PEOPLE: [&str; 3] = ["Ana", "Bo", "Cy"];

/// A real game, as someone who watches the players would note it down.
struct Watched {
    red: String,
    white: String,
    first: Colour,
    moves: Vec<Slot>,
    has_resigned: bool,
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
        self.has_resigned || self.position().outcome().is_some()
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
    what_ifs: usize,
}

impl Club {
    fn game(&mut self) -> &mut Watched {
        self.games.last_mut().unwrap()
    }

    fn watch(&mut self, [red, white]: [String; 2], first: Colour) {
        let moves = Vec::new();
        self.games.push(Watched {
            red,
            white,
            first,
            moves,
            has_resigned: false,
        });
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
            self.rig.keys("⏎");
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
        self.what_ifs += 1;
        if self.rng.bool() {
            self.rig.keys("⎋⎋");
        } else {
            self.rig.start_again().keys("⏎");
        }
    }

    fn step(&mut self) {
        let has_ended = self.game().has_ended();
        match self.rng.u8(..12) {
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
    let mut what_ifs = 0;
    for seed in 0..6 {
        let mut club = Club {
            rng: Rng::with_seed(seed),
            rig: Rig::home(),
            games: Vec::new(),
            agreed: Terms::default(),
            what_ifs: 0,
        };
        club.set_up();
        for step in 0..40 {
            club.step();
            assert_eq!(club.counted(), club.watched(), "seed {seed}, step {step}");
        }
        what_ifs += club.what_ifs;
    }
    assert!(what_ifs >= 6, "only {what_ifs}");
}
