//! The games and positions on which claims are checked.

use fastrand::Rng;

use crate::{
    engine::{self, Budget, Level},
    learning::{Finding, Review, Transcript, outlook::HORIZON},
    rules::{Colour, Outcome, Position, Slot},
};

/// Before so many moves, the board is too open for a plain search to be quick.
pub(super) const LATE: usize = 16;

pub(super) fn slots(names: &str) -> Vec<Slot> {
    names
        .split([' ', ','])
        .map(|name| name.parse().unwrap())
        .collect()
}

pub(super) fn after(mut position: Position, moves: &[Slot]) -> Position {
    for &slot in moves {
        position.play(slot).unwrap();
    }
    position
}

pub(super) fn start() -> Position {
    Position::new(Colour::Red)
}

pub(super) fn review(moves: &[Slot]) -> Review {
    let loser = match after(start(), moves).outcome() {
        Some(Outcome::Won(winner, _)) => Some(!winner),
        _ => None,
    };
    Transcript::new(Colour::Red, moves, loser).review(Budget::default())
}

/// Long games between two computers, each of which now and then plays at random.
pub(super) fn games(count: usize) -> impl Iterator<Item = Vec<Slot>> {
    let play = |seed| {
        let mut rng = Rng::with_seed(seed);
        let mut moves = Vec::new();
        let mut position = start();
        while position.outcome().is_none() {
            let level = if moves.len() < LATE {
                Level::Medium
            } else {
                Level::Easy
            };
            let mut slot = engine::advise(&position, level, seed, Budget::default())
                .unwrap()
                .slot;
            if moves.len() >= LATE && rng.u8(..4) == 0 {
                slot = rng
                    .choice(position.legal_slots().collect::<Vec<_>>())
                    .unwrap();
            }
            position.play(slot).unwrap();
            moves.push(slot);
        }
        moves
    };
    (0..)
        .map(play)
        .filter(|moves| moves.len() > LATE + 4)
        .take(count)
}

pub(super) fn late_positions(count: usize) -> Vec<Position> {
    let positions =
        |moves: Vec<Slot>| (LATE..moves.len()).map(move |turn| after(start(), &moves[..turn]));
    games(count).flat_map(positions).collect()
}

pub(super) fn late_findings(count: usize) -> Vec<Finding> {
    let findings = games(count).flat_map(|moves| review(&moves).findings);
    findings
        .filter(|finding| finding.turn >= LATE && finding.pieces <= HORIZON)
        .collect()
}
