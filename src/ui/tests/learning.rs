//! Lessons and puzzles.

use std::cell::Cell;

use super::rig::*;
use crate::{
    learning::{
        Day, Exercise, Inquiry, Judgement, Lesson, Milestone, Puzzle, PuzzleId, PuzzleSize, Subject,
    },
    session::Job,
    settings::{Setting, Settings},
};

const TWO: PuzzleSize = PuzzleSize::ALL[0];
const THREE: PuzzleSize = PuzzleSize::ALL[1];

fn exercise(size: PuzzleSize, seed: u64) -> Exercise {
    Puzzle::generate(PuzzleId { size, seed }, &|| false)
        .unwrap()
        .exercise
}

fn practising(subject: Subject) -> Rig {
    Rig::open(&[], |_, _| Opening::Practice(subject))
}

/// At the ladder's first puzzle, on this rung, with the exercise that it sets.
fn on_rung(rung: usize) -> (Rig, Exercise) {
    let mut rig = Rig::home();
    let skill =
        Setting::Progress(Milestone::from_entry("puzzle-skill", &rung.to_string()).unwrap());
    rig.store.remember(std::slice::from_ref(&skill)).unwrap();
    rig.app.settings.apply(skill);
    let exercise = rig.click("Learn").click("Puzzles").puzzle();
    (rig, exercise)
}

impl Rig {
    /// Makes the puzzle that the screen is waiting for.
    fn puzzle(&mut self) -> Exercise {
        let Some(job @ Job::Learning(Inquiry::Puzzle(id))) = self.app.job() else {
            panic!("{}", self.text())
        };
        self.send(Event::JobDone(
            job.clone(),
            job.run(&self.store, None, &|| false).unwrap().into(),
        ));
        exercise(id.size, id.seed)
    }

    fn miss(&mut self, exercise: Exercise) -> &mut Self {
        let wrong = exercise
            .position
            .legal_slots()
            .find(|&slot| Some(slot) != exercise.solution());
        self.place(&wrong.unwrap().to_string())
            .shows("Not ")
            .keys("←")
    }

    /// The rung and the count of solved puzzles, as they are stored.
    fn standing(&self) -> (String, u32) {
        let progress = self.stored().progress;
        (
            Milestone::Skill(progress.skill).entry().1,
            progress.puzzles_solved,
        )
    }

    pub fn solve(&mut self, exercise: Exercise) -> &mut Self {
        let slot = exercise.solution().unwrap();
        self.place(&slot.to_string());
        match exercise.attempt(slot) {
            Some(Judgement::GoesOn(_, rest)) => self.solve(rest),
            _ => self,
        }
    }

    fn stored(&self) -> Settings {
        let mut settings = Settings::default();
        for setting in self.store.settings() {
            settings.apply(setting);
        }
        settings
    }
}

#[test]
fn each_lesson_explains_a_wrong_try_and_is_ticked_once_solved() {
    let mut rig = Rig::home();
    rig.click("Learn")
        .keys("⏎")
        .place("f5")
        .shows("red square")
        .place("f6")
        .shows("Yes");
    for &lesson in &Lesson::ALL[1..] {
        rig.keys("⏎").place("i9").shows("Not i9");
        if rig.text().contains("try again") {
            rig.keys("⏎");
        }
        assert!(!rig.stored().progress.has_finished(lesson));
        rig.solve(lesson.exercise()).shows("Yes");
        assert!(rig.stored().progress.has_finished(lesson));
    }
    rig.shows("last lesson")
        .keys("⏎")
        .think()
        .shows("win in 2  ●○○○");
    rig.keys("⎋").shows("✓  Close a ring").shows("› Puzzles");
    assert!(rig.saved().is_empty());
}

#[test]
fn a_solved_lesson_names_the_key_that_goes_on_in_the_smallest_window() {
    for &lesson in &Lesson::ALL[1..] {
        let mut rig = practising(Subject::Lesson(lesson));
        rig.solve(lesson.exercise())
            .resize(40, 15)
            .shows("Enter next");
    }
}

#[test]
fn the_list_keeps_its_place() {
    Rig::home()
        .click("Learn")
        .keys("↓↓⏎")
        .shows("Lesson 3")
        .keys("⎋")
        .shows("› 3.");
}

#[test]
fn the_ladder_shows_each_step_and_the_next_puzzle_is_ready() {
    let mut rig = practising(Subject::Ladder(PuzzleId { size: TWO, seed: 1 }));
    rig.shows("Making a puzzle");
    for (seed, dots) in (1..).zip(["●○○○", "●●○○", "●●●○", "●●●●"])
    {
        rig.think()
            .shows(&format!("win in 2  {dots}"))
            .solve(exercise(TWO, seed))
            .shows("Yes");
        assert_eq!(rig.text().contains("Moving up"), seed == 4);
        rig.keys("⏎").lacks("Making").lacks("Moving");
    }
    rig.shows("win in 3  ●○○○")
        .keys("⎋")
        .click("Puzzles")
        .keys("⎋");
    rig.shows("win in 3")
        .shows("●○○○ Difficulty 1 of 4")
        .shows("4 solved");
    assert!(rig.saved().is_empty());
}

#[test]
fn a_smaller_size_is_announced_whether_the_puzzle_is_solved_or_skipped() {
    let (mut rig, exercise) = on_rung(4);
    rig.miss(exercise).miss(exercise).shows("win in 3  ○○○○");
    rig.solve(exercise)
        .shows("Moving down")
        .keys("⏎")
        .think()
        .shows("win in 2  ●●●●");
    assert_eq!(rig.standing(), ("3".into(), 1));
    let (mut rig, exercise) = on_rung(4);
    rig.miss(exercise)
        .keys("n")
        .think()
        .shows("Moving down")
        .shows("win in 2  ●●●●");
}

#[test]
fn a_nudge_names_no_move_and_costs_only_the_step_up() {
    let (mut rig, exercise) = on_rung(2);
    let answer = exercise.solution().unwrap().to_string();
    rig.keys("i")
        .think()
        .shows("Look for")
        .lacks(&answer)
        .shows("i answer");
    rig.keys("←")
        .shows("Look for")
        .solve(exercise)
        .shows("You found the win");
    assert_eq!(rig.standing(), ("2".into(), 1));
}

#[test]
fn a_puzzle_whose_move_was_given_is_not_solved() {
    let (mut rig, exercise) = on_rung(2);
    let answer = exercise.solution().unwrap();
    rig.keys("i")
        .think()
        .keys("i")
        .shows(&format!("try {answer}"));
    rig.solve(exercise)
        .shows("That wins, but")
        .lacks("You found");
    assert_eq!(rig.standing(), ("1".into(), 0));

    let exercise = rig.keys("⎋").click("of the day").puzzle();
    rig.keys("i")
        .think()
        .keys("i")
        .solve(exercise)
        .keys("⎋")
        .lacks("of the day ✓");
    assert_eq!(rig.standing(), ("1".into(), 0));
}

#[test]
fn each_lesson_nudges_towards_its_own_idea() {
    let nudges = [
        "Any slot",
        "the gap",
        "a threat to block",
        "a ring to close",
        "an edge ring",
        "two threats",
        "First threaten",
        "Where would",
    ];
    for (lesson, nudge) in Lesson::ALL.iter().copied().zip(nudges) {
        let mut rig = practising(Subject::Lesson(lesson));
        rig.resize(40, 15)
            .keys("i")
            .think()
            .shows(nudge)
            .lacks("Hint: try");
        rig.keys("i")
            .shows("Hint: try")
            .keys("⏎")
            .think()
            .lacks("Not ")
            .lacks(nudge);
    }
}

#[test]
fn a_try_shows_at_once_and_only_its_own_answer_counts() {
    let (mut rig, exercise) = on_rung(0);
    let stocking = rig.app.job().unwrap();
    let hint = rig.keys("i").shows("Looking").app.job().unwrap();
    assert_eq!(hint, Job::Learning(Inquiry::RightMove(exercise)));
    let slot = exercise.solution().unwrap();
    let middle = |rig: &Rig| {
        let frame = rig.frame().0;
        rig.places(&slot.to_string())
            .into_iter()
            .map(|at| frame[at].clone())
            .collect::<Vec<_>>()
    };
    let empty = middle(&rig);
    rig.keys(&format!(":{slot}⏎"));
    assert_ne!(middle(&rig), empty);
    for stale in [stocking.clone(), hint] {
        rig.send(Event::JobDone(
            stale.clone(),
            stale
                .run(&rig.store.clone(), None, &|| false)
                .unwrap()
                .into(),
        ))
        .lacks("Look");
    }
    assert_eq!(
        rig.keys("⏎in").app.job(),
        Some(Job::Learning(Inquiry::Attempt(exercise, slot)))
    );
    assert_eq!(rig.judge().shows("Good.").app.job(), Some(stocking));
}

#[test]
fn enter_alone_never_plays_a_move_at_any_stage() {
    let lessons = Lesson::ALL[1..]
        .iter()
        .map(|&lesson| Subject::Lesson(lesson));
    let ids = (1..=20).flat_map(|seed| [TWO, THREE].map(|size| PuzzleId { size, seed }));
    for subject in lessons.chain(ids.map(Subject::Puzzle)) {
        let mut rig = practising(subject.clone());
        let mut exercise = match subject {
            Subject::Lesson(lesson) => lesson.exercise(),
            _ => rig.puzzle(),
        };
        loop {
            assert!(
                !matches!(
                    rig.keys("⏎").app.job(),
                    Some(Job::Learning(Inquiry::Attempt(..)))
                ),
                "{subject:?}"
            );
            let slot = exercise.solution().unwrap();
            rig.place(&slot.to_string());
            let Some(Judgement::GoesOn(_, rest)) = exercise.attempt(slot) else {
                break;
            };
            exercise = rest;
        }
        rig.shows("Yes");
    }
}

#[test]
fn the_puzzle_of_the_day_is_ticked_until_midnight() {
    thread_local!(static DATE: Cell<&'static str> = const { Cell::new("20261231") });
    fn today() -> Day {
        let Some(Milestone::Daily(day)) = Milestone::from_entry("daily-puzzle", DATE.get()) else {
            unreachable!()
        };
        day
    }
    let mut rig = Rig::home();
    rig.app.today = today;
    let exercise = rig.click("Learn").click("of the day").puzzle();
    rig.solve(exercise).keys("⎋").shows("of the day ✓");
    assert_eq!(rig.app.next_tick(), None);
    DATE.set("20270101");
    let job = rig.lacks("of the day ✓").keys("⏎").app.job();
    assert_eq!(
        job,
        Some(Job::Learning(Inquiry::Puzzle(PuzzleId {
            size: THREE,
            seed: 20_270_101
        })))
    );
}
