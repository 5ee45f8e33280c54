use super::*;
use crate::{
    engine::forced::{self, showing},
    learning::{Fault, Finding},
    rules::{Colour, Outcome},
};

fn after(position: Position, moves: &[Slot]) -> Position {
    let mut position = position;
    for &slot in moves {
        position.play(slot).unwrap();
    }
    position
}

fn slots(names: &str) -> Vec<Slot> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

/// Each win that a finding of the reviewed games shows, with the position that it starts from.
fn wins() -> Vec<(Position, Vec<Slot>)> {
    let mut wins = Vec::new();
    for row in include_str!("../../../tests/data/reviews.tsv")
        .lines()
        .skip(1)
    {
        let moves = slots(row.split_once('\t').unwrap().1);
        let start = Position::new(Colour::Red);
        let positions: Vec<_> = (0..moves.len())
            .map(|turn| after(start, &moves[..turn]))
            .collect();
        for finding in Finding::all(&positions, &moves, crate::engine::Budget::default()) {
            let (mistake, win) = match finding.fault {
                Fault::Allows => finding.allowed.as_ref().unwrap().split_at(1),
                Fault::Misses => finding.missed.as_ref().unwrap().split_at(0),
            };
            assert_eq!(win.len(), 2 * finding.pieces - 1);
            wins.push((after(finding.before, mistake), win.to_vec()));
        }
    }
    wins
}

fn check_finish(start: Position, line: &[Slot], finish: Finish) {
    let winner = start.mover();
    match finish {
        Finish::AtOnce(slot, win) => {
            assert_eq!(
                after(start, &[slot]).outcome(),
                Some(Outcome::Won(winner, win))
            );
        }
        Finish::TwoThreats { by, threats } => {
            assert_ne!(threats[0], threats[1]);
            check_unstoppable(start, line, by, &threats);
        }
        Finish::Edge { by, threat } => {
            assert_eq!(threat.edge_of(), Some(winner));
            check_unstoppable(start, line, by, &[threat]);
        }
        Finish::Unblocked { .. } | Finish::TwoOpenThreats { .. } => {
            panic!("the defence shown must block: {line:?}")
        }
    }
}

/// The move `by` makes these threats, and no reply stops them all.
fn check_unstoppable(start: Position, line: &[Slot], by: Slot, threats: &[Slot]) {
    let winner = start.mover();
    let turn = line.iter().position(|&slot| slot == by).unwrap();
    let before = after(start, &line[..turn]);
    assert_eq!(before.mover(), winner);
    assert_eq!(before.threats(winner).count(), 0);
    let position = after(before, &[by]);
    for reply in position.legal_slots() {
        let left = after(position, &[reply]);
        let wins: Vec<_> = left.threats(winner).collect();
        assert!(
            threats
                .iter()
                .all(|threat| *threat == reply || wins.contains(threat))
        );
        assert!(!wins.is_empty());
    }
}

fn check_lead_up(start: Position, line: &[Slot], lead_up: &LeadUp) {
    match lead_up {
        LeadUp::None => assert!(line.len() <= 3),
        LeadUp::Quiet(first) => assert!(forced::wins_with(&start, *first, line.len().div_ceil(2))),
        LeadUp::Forcing(attacks) => {
            assert_eq!(line.len(), 2 * attacks.len() + 3);
            for (index, attack) in attacks.iter().enumerate() {
                assert_eq!(line[2 * index], *attack);
                let position = after(start, &line[..=2 * index]);
                let mut survivable = position.legal_slots().filter(|&reply| {
                    after(position, &[reply])
                        .threats(start.mover())
                        .next()
                        .is_none()
                });
                assert_eq!(survivable.next(), Some(line[2 * index + 1]));
                assert_eq!(survivable.next(), None);
            }
        }
    }
}

/// Each defence lasts longest. It blocks a threat if it can, and is never further from a threat
/// on the edge than another that is off the edge.
fn check_defences(start: Position, line: &[Slot]) {
    for turn in (1..line.len()).step_by(2) {
        let position = after(start, &line[..turn]);
        let left = (line.len() - turn) / 2;
        assert_eq!(forced::allows(&position, line[turn], left), Some(left));
        let threats: Vec<_> = position.threats(start.mover()).collect();
        if threats.iter().any(|threat| threat.edge_of().is_none()) {
            assert!(threats.contains(&line[turn]));
        } else if !threats.is_empty() {
            let distance = |slot| showing::distance(slot, line[turn - 1]);
            let inner = position
                .legal_slots()
                .filter(|slot| slot.edge_of().is_none());
            assert!(
                inner
                    .map(distance)
                    .all(|other| other >= distance(line[turn]))
            );
        }
    }
}

#[test]
fn every_reason_is_true_and_every_defence_is_one_to_try() {
    let mut kinds = std::collections::HashSet::new();
    for (start, line) in wins() {
        let why = Why::of_win(&start, &line).unwrap();
        assert!(matches!(
            after(start, &line).outcome(),
            Some(Outcome::Won(..))
        ));
        check_finish(start, &line, why.finish);
        check_lead_up(start, &line, &why.lead_up);
        check_defences(start, &line);
        kinds.insert((
            std::mem::discriminant(&why.lead_up),
            std::mem::discriminant(&why.finish),
        ));
    }
    // A win at once, and each of two finishes after each of three lead-ups.
    assert_eq!(kinds.len(), 7);
}

#[test]
fn a_threat_on_the_edge_gets_no_stray_defence() {
    let start = after(Position::new(Colour::White), &slots("d10 f6 j10 f8 j8"));
    let line = showing::refutation(&start, slots("f4")[0], 2).unwrap();
    assert_eq!(line, slots("f4 i9 h8 k9"));
    let why = Why::of_refutation(&start, &line).unwrap();
    assert_eq!(
        why.finish,
        Finish::Edge {
            by: line[1],
            threat: line[3]
        }
    );
}
