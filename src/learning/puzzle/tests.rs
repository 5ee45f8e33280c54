use std::collections::HashSet;

use super::{motif::Motif, *};
use crate::{
    engine::forced,
    learning::{Judgement, Nudge, RightMove},
    rules::{Outcome, Position, Win},
};

fn puzzle(pieces: u8, seed: u64) -> Puzzle {
    let size = PuzzleSize(pieces);
    Puzzle::generate(PuzzleId { size, seed }, &|| false).unwrap()
}

#[test]
fn exactly_one_first_move_wins_in_time_and_none_sooner() {
    for (pieces, seed) in [(2, 1), (2, 2), (3, 1), (3, 2), (4, 1), (5, 1)] {
        let Puzzle {
            first,
            moves,
            exercise,
        } = puzzle(pieces, seed);
        let mut position = Position::new(first);
        for slot in moves {
            position.play(slot).unwrap();
        }
        assert_eq!(position, exercise.position);
        assert_eq!(forced::quickest_win(&position, 5), Some(pieces.into()));
        assert_eq!(forced::winning_moves(&position, pieces.into()).count(), 1);
    }
}

#[test]
fn the_defence_makes_the_solver_use_every_piece() {
    for seed in 0..4 {
        let mut exercise = puzzle(3, seed).exercise;
        let mut used = 1;
        while let Some(Judgement::GoesOn(_, rest)) = exercise.attempt(exercise.solution().unwrap())
        {
            exercise = rest;
            used += 1;
        }
        assert_eq!(used, 3);
        for slot in exercise.position.legal_slots() {
            let wins = exercise
                .position
                .threats(exercise.position.mover())
                .any(|threat| threat == slot);
            assert_eq!(exercise.attempt(slot) == Some(Judgement::Solved), wins);
        }
    }
}

#[test]
fn a_seed_repeats_a_puzzle_and_others_vary_it() {
    let puzzles: Vec<_> = (0..16).map(|seed| puzzle(3, seed)).collect();
    assert_eq!(puzzles[7], puzzle(3, 7));
    let solvers: HashSet<_> = puzzles
        .iter()
        .map(|puzzle| puzzle.exercise.position.mover())
        .collect();
    assert_eq!(solvers.len(), 2);
    let motifs: HashSet<_> = puzzles.iter().map(Motif::of).collect();
    assert!(motifs.len() >= 3);
    assert!(puzzles.iter().any(|puzzle| puzzle.moves.len() < 11));
    assert!(puzzles.iter().any(|puzzle| puzzle.moves.len() > 17));
}

#[test]
fn a_nudge_is_true_of_the_move_that_follows_it() {
    for (pieces, seed) in (0..12)
        .flat_map(|seed| [(2, seed), (3, seed)])
        .chain([(4, 1), (4, 2)])
    {
        let mut exercise = puzzle(pieces, seed).exercise;
        loop {
            let RightMove { nudge, slot } = RightMove::find(&exercise).unwrap();
            assert!(
                is_true(nudge, exercise.position, slot),
                "{nudge:?} in {pieces}, {seed}"
            );
            match exercise.attempt(slot).unwrap() {
                Judgement::GoesOn(_, rest) => exercise = rest,
                judgement => {
                    assert_eq!(judgement, Judgement::Solved);
                    break;
                }
            }
        }
    }
}

fn is_true(nudge: Nudge, before: Position, slot: Slot) -> bool {
    let mover = before.mover();
    let mut after = before;
    after.play(slot).unwrap();
    let threats: Vec<Slot> = after.threats(mover).collect();
    let makes = |slot, win| after.win_at(slot, mover) == Some(win);
    match nudge {
        Nudge::Finish(win) => after.outcome() == Some(Outcome::Won(mover, win)),
        Nudge::EdgeRing => {
            let last = threats.first().copied().unwrap_or(slot);
            last.edge_of() == Some(mover) && makes(last, Win::Enclosure)
        }
        Nudge::Block => before.win_at(slot, !mover).is_some(),
        Nudge::TwoThreats => threats.len() > 1,
        Nudge::Threaten(win) => threats.len() == 1 && makes(threats[0], win),
        Nudge::Prepare => threats.is_empty() && after.outcome().is_none(),
        Nudge::AnySlot | Nudge::Forestall => false,
    }
}
