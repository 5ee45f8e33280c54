//! Random keys, clicks and resizes, on every screen.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::rig::*;
use crate::{
    learning::{Day, Milestone},
    session::{Job, JobResult},
};

const ROUNDS: usize = 60;
const STEPS: usize = 300;

/// The types of the screens. A form goes by the type of its contents.
const SCREENS: [&str; 16] = [
    "AllTime",
    "Archive",
    "Finale",
    "GuestList",
    "Help",
    "Home",
    "Lobby",
    "Menu",
    "NameEverywhere",
    "Names",
    "PersonPage",
    "Practice",
    "Replay",
    "ReviewScreen",
    "SetUp",
    "Table",
];

/// What no screen's keymap holds: text for its fields, and the key for help.
const OTHER_KEYS: [&str; 9] = ["A", "é", "5", ",", " ", "f6", "e7", "Zoé⏎", "?"];

const EVENING: &str = "[EveningRotation 'round'] [EveningPlayers \"Ana, Bo, Cy\"] \
    [Red 'Ana'] [White 'Bo'] [First 'Red'] resign [Red 'Cy'] [White 'Ana'] [First 'Red']";

struct Monkey {
    rng: Rng,
    /// The same reviews and puzzles are asked for often, and are slow to make.
    answers: Vec<(Job, JobResult)>,
    screens_reached: BTreeSet<&'static str>,
    letters_pressed: BTreeSet<char>,
}

impl Monkey {
    /// Random keys seldom finish a game, so most rounds begin near the end of one, or after it.
    fn opening(&mut self) -> Rig {
        let mut rig = match self.rng.u8(..11) {
            0 => Rig::playing(MIDDLE),
            1 => Rig::playing(&format!("{SINGLES} {RING}")),
            2 => Rig::playing("[WhiteComputer 'easy'] [RedSafetyNet 'on'] b2 d6 j2 f6 b10 e5"),
            3 => Rig::playing(&format!("{EVENING} {RING}")),
            // These screens lie too deep for luck.
            4 => {
                let mut rig = Rig::playing(&format!("{SINGLES} {RING}"));
                self.finish_job(rig.keys("a"));
                rig
            }
            5 => {
                let mut rig = Rig::playing(&format!("{EVENING} {RING}"));
                rig.keys(self.rng.choice(["e", "ey"]).unwrap());
                rig
            }
            6 => {
                let mut rig =
                    Rig::with_saves(&[&format!("{SINGLES} {RING}"), "[Red 'A'] f6 resign"]);
                rig.keys("s")
                    .think()
                    .keys(self.rng.choice(["⏎", "⏎↓⏎"]).unwrap());
                rig
            }
            7 => {
                let mut rig = Rig::home();
                rig.click("Learn").keys("⏎");
                rig
            }
            _ => {
                let mut rig = Rig::with_saves(&[&format!("{DOUBLES} {RING}")]);
                // The first items of the start screen lead to the board, so begin on any of them.
                rig.keys(&"↓".repeat(self.rng.usize(..9)));
                rig
            }
        };
        // The puzzle of the day must not change with the real date.
        rig.app.today = fixed_day;
        rig
    }

    fn step(&mut self, rig: &mut Rig) {
        let at = Position::new(self.rng.u16(..90), self.rng.u16(..30));
        match self.rng.u8(..20) {
            0 => _ = rig.resize(at.x + 30, at.y + 10),
            1..4 => _ = rig.send(Event::Click(at)),
            4 => _ = rig.send(Event::Hover(at)),
            5 => _ = rig.keys(self.rng.choice(OTHER_KEYS).unwrap()),
            _ => self.press_a_bound_key(rig),
        }
        // Some input comes in a hurry, and some while the engine is still at work.
        if self.rng.u8(..4) > 0 {
            self.finish_job(rig.wait(SECOND));
        }
        rig.frame();
    }

    fn press_a_bound_key(&mut self, rig: &mut Rig) {
        let Some((screen, keys)) = rig.app.name_and_keys() else {
            // The window is too small to show a screen.
            rig.keys("⏎").resize(80, 24);
            return;
        };
        self.screens_reached.insert(without_path(screen));
        // A letter that has never been pressed goes first, so that luck need only reach its screen.
        let is_new =
            |key: &Key| matches!(key, Key::Char(letter) if !self.letters_pressed.contains(letter));
        let new_letter = keys.iter().copied().find(is_new);
        let key = new_letter
            .or_else(|| self.rng.choice(keys))
            .expect("every screen binds a key");
        if let Key::Char(letter) = key {
            self.letters_pressed.insert(letter);
        }
        rig.send(Event::Key(key));
    }

    fn finish_job(&mut self, rig: &mut Rig) {
        let Some(job) = rig.app.job() else {
            return;
        };
        if let Some((_, answer)) = self.answers.iter().find(|(done, _)| *done == job) {
            rig.send(Event::JobDone(job, answer.clone().into()));
            return;
        }
        // These jobs answer even when told to stop at once, and any legal move will do here.
        let is_hurried = matches!(job, Job::Move { .. } | Job::Hint(_));
        let answer = job.run(&rig.store, None, &|| is_hurried).unwrap();
        // The other answers depend on what has been saved since, or are quick.
        if matches!(job, Job::Learning(_) | Job::Review(_)) {
            self.answers.push((job.clone(), answer.clone()));
        }
        rig.send(Event::JobDone(job, answer.into()));
    }
}

fn fixed_day() -> Day {
    let Some(Milestone::Daily(day)) = Milestone::from_entry("daily-puzzle", "20261231") else {
        unreachable!()
    };
    day
}

/// `SetUp`, from `forms::Form<forms::SetUp>`.
fn without_path(type_name: &str) -> &str {
    type_name.trim_end_matches('>').rsplit("::").next().unwrap()
}

#[test]
fn random_input_reaches_every_screen_and_never_panics() {
    let mut monkey = Monkey {
        rng: Rng::with_seed(2),
        answers: Vec::new(),
        screens_reached: BTreeSet::new(),
        letters_pressed: BTreeSet::new(),
    };
    for _ in 0..ROUNDS {
        let mut rig = monkey.opening();
        for _ in 0..STEPS {
            monkey.step(&mut rig);
            if rig.app.is_over() {
                rig = monkey.opening();
            }
        }
    }
    assert_eq!(monkey.screens_reached, BTreeSet::from(SCREENS));
    for letter in "adeinprstuvxy".chars() {
        let pressed = &monkey.letters_pressed;
        assert!(pressed.contains(&letter), "no {letter} in {pressed:?}");
    }
}
