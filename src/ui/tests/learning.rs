//! Lessons and puzzles.

use super::rig::*;
use crate::{
    engine::{Exercise, Puzzle, PuzzleId, PuzzleSize, Reply},
    lessons::Lesson,
    session::{Job, Subject},
    settings::Settings,
};

impl Rig {
    pub fn solve(&mut self, exercise: Exercise) -> &mut Self {
        let slot = exercise.solution().unwrap();
        self.place(&slot.to_string());
        match exercise.attempt(slot) {
            Some(Reply::GoesOn(_, rest)) => self.solve(rest),
            _ => self,
        }
    }

    fn stored(&self) -> Settings {
        let mut settings = Settings::default();
        self.store.settings().into_iter().for_each(|it| settings.apply(it));
        settings
    }
}

#[test]
fn each_lesson_explains_a_wrong_try_and_is_ticked_once_solved() {
    let mut rig = Rig::home();
    rig.click("Learn").keys("⏎").place("f5").shows("red square").place("f6").shows("Yes");
    for &lesson in &Lesson::ALL[1..] {
        rig.keys("⏎").place("i9").shows("Not i9");
        if rig.text().contains("try again") {
            rig.keys("⏎");
        }
        assert!(!rig.stored().progress.has_finished(lesson));
        rig.solve(lesson.exercise()).shows("Yes");
        assert!(rig.stored().progress.has_finished(lesson));
    }
    rig.keys("⏎").click("Learn").shows("✓  Close a ring").shows("› Puzzles");
    assert!(rig.saved().is_empty());
}

#[test]
fn the_list_keeps_its_place() {
    Rig::home().click("Learn").keys("↓↓⏎").shows("Lesson 3").keys("⎋").shows("› 3.");
}

#[test]
fn puzzles_follow_the_results_and_the_next_is_ready() {
    let [two, three, ..] = PuzzleSize::ALL;
    let exercise =
        |size, seed| Puzzle::generate(PuzzleId { size, seed }, &|| false).unwrap().exercise;
    let mut rig =
        Rig::open(&[], |_, _| Opening::Practice(Subject::Puzzle(PuzzleId { size: two, seed: 1 })));
    rig.shows("Making a puzzle");
    for seed in 1..=4 {
        rig.think()
            .shows("win in 2")
            .solve(exercise(two, seed))
            .shows("Yes")
            .keys("⏎")
            .lacks("Making");
    }
    assert_eq!(rig.stored().progress.skill.size(), three);
    rig.think().shows("win in 3").keys("i").solve(exercise(three, 5)).keys("⏎").shows("win in 2");
    assert_eq!((rig.stored().progress.puzzles_solved, rig.saved().len()), (5, 0));
}

#[test]
fn the_puzzle_of_the_day_is_ticked() {
    let mut rig = Rig::home();
    let Some(Job::Puzzle(id)) = rig.click("Learn").click("of the day").app.job() else { panic!() };
    rig.think()
        .solve(Puzzle::generate(id, &|| false).unwrap().exercise)
        .keys("⎋")
        .shows("of the day ✓");
}
