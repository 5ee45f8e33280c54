//! The claims about mistakes, tries, endings, hints and the net.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{
    games::*,
    lines::{check_forced_line, check_why},
    referee::Referee,
};
use crate::{
    engine::{self, Budget, Level, Verdict, forced},
    learning::{outlook::HORIZON, *},
    rules::{Outcome, Slot},
    settings::Lang,
};

const GAME_A: &str = "f6 b6 f8 j4 f4 e3 f10 f2 g3 h2 i3 j2 h4 g5 j6 d4 d8 b4";

#[test]
fn a_finding_shows_each_win_that_was_allowed_or_missed() {
    let referee = &mut Referee::new();
    let mut kinds = BTreeSet::new();
    for finding in late_findings(12) {
        let Finding {
            before,
            played,
            better,
            ..
        } = finding;
        let missed = finding.missed.as_ref().map(|line| line.len().div_ceil(2));
        let allowed = finding.allowed.as_ref().map(|line| line.len() / 2);
        assert_eq!(referee.quickest_win(&before, HORIZON), missed);
        assert_eq!(referee.allows(&before, played, HORIZON), allowed);
        kinds.insert((missed.is_some(), allowed.is_some()));

        if let Some(line) = &finding.allowed {
            assert_eq!(line[0], played);
            check_forced_line(referee, after(before, &[played]), &line[1..]);
        }
        if let Some(line) = &finding.missed {
            assert_eq!(line[0], better);
            assert!(!referee.wins_with(&before, played, HORIZON));
            assert!(!finding.still_wins || referee.wins_with(&before, played, DEEP_HORIZON));
            check_forced_line(referee, before, line);
        } else {
            assert_eq!(referee.allows(&before, better, HORIZON), None);
        }
        if finding.fault == Fault::Allows && finding.pieces == 1 {
            let blocks = before
                .legal_slots()
                .filter(|&slot| referee.allows(&before, slot, 1).is_none());
            assert_eq!(blocks.collect::<Vec<_>>(), [better]);
        }
    }
    assert_eq!(kinds.len(), 3);
}

/// Returns the kind of the reply.
fn check_try(referee: &mut Referee, exercise: Exercise, slot: Slot) -> &'static str {
    let position = exercise.position;
    let reply = exercise.attempt(slot).unwrap();
    let loses = referee.allows(&position, slot, HORIZON).is_some();
    let is_right = match exercise.goal {
        Goal::Win(pieces) => referee.wins_with(&position, slot, pieces),
        _ => !loses,
    };
    match (reply, exercise.goal) {
        (Judgement::Loses(line), _) => {
            assert_eq!(line[0], slot);
            check_forced_line(referee, after(position, &[slot]), &line[1..]);
            "loses"
        }
        (Judgement::TooSlow(line), Goal::Win(pieces)) => {
            assert!(!loses, "{line:?}");
            assert!(!is_right, "{line:?}");
            if line.len() > 1 {
                assert_eq!(
                    referee.quickest_win(&after(position, &line), pieces - 1),
                    None
                );
            }
            "too slow"
        }
        (Judgement::GoesOn(defence, rest), Goal::Win(pieces)) => {
            assert!(is_right);
            assert_eq!(rest.position, after(position, &[slot, defence]));
            assert_eq!(rest.goal, Goal::Win(pieces - 1));
            "right"
        }
        (reply, _) => {
            assert!(is_right, "{reply:?}");
            assert!(
                matches!(reply, Judgement::Solved | Judgement::Defends { .. }),
                "{reply:?}"
            );
            "right"
        }
    }
}

#[test]
fn tries_in_a_review_are_judged_truly_and_those_that_lose_are_shown_losing() {
    let referee = &mut Referee::new();
    let mut rng = Rng::with_seed(1);
    let mut kinds = BTreeSet::new();
    for finding in late_findings(6) {
        let mut tries = rng.choose_multiple(finding.before.legal_slots(), 3);
        tries.extend([finding.played, finding.better]);
        for slot in tries {
            kinds.insert(check_try(referee, finding.exercise(), slot));
        }
    }
    assert_eq!(kinds, BTreeSet::from(["loses", "right", "too slow"]));
}

#[test]
fn so_are_tries_in_a_puzzle_and_its_nudge_is_true_of_its_answer() {
    let referee = &mut Referee::new();
    let mut rng = Rng::with_seed(1);
    let mut kinds = BTreeSet::new();
    let ids = (1..).map(|seed| PuzzleId {
        size: PuzzleSize::ALL[seed as usize % 2],
        seed,
    });
    let puzzles = ids.filter_map(|id| Puzzle::generate(id, &|| false));
    for Puzzle { exercise, .. } in puzzles.filter(|puzzle| puzzle.moves.len() >= LATE).take(6) {
        let RightMove { nudge, slot } = RightMove::find(&exercise).unwrap();
        let mover = exercise.position.mover();
        let answered = after(exercise.position, &[slot]);
        let threats: Vec<Slot> = answered.threats(mover).collect();
        match (nudge, &threats[..]) {
            (Nudge::Prepare, []) | (Nudge::TwoThreats, [_, _, ..]) => {}
            (Nudge::EdgeRing, [threat]) => assert_eq!(threat.edge_of(), Some(mover)),
            (Nudge::Threaten(win), [threat]) => {
                assert_eq!(answered.win_at(*threat, mover), Some(win));
            }
            _ => panic!("{nudge:?} with the threats {threats:?}"),
        }
        assert_eq!(check_try(referee, exercise, slot), "right");
        for slot in rng.choose_multiple(exercise.position.legal_slots(), 4) {
            kinds.insert(check_try(referee, exercise, slot));
        }
    }
    assert!(kinds.contains("loses"));
    assert!(kinds.contains("too slow"));
}

#[test]
fn a_won_game_is_explained_by_its_own_last_moves() {
    let referee = &mut Referee::new();
    let mut kinds = BTreeSet::new();
    for moves in games(16).filter(|moves| after(start(), moves).outcome() != Some(Outcome::Draw)) {
        let victory = review(&moves).victory.unwrap();
        assert_eq!(victory.line, moves[victory.turn..]);
        let direct_line = victory.put_off.unwrap_or(victory.line);
        assert_eq!(direct_line[..2], moves[victory.turn..][..2]);
        check_why(referee, victory.start, &direct_line, &victory.why);
        kinds.insert(matches!(victory.why.finish, Finish::Unblocked { .. }));
    }
    assert_eq!(kinds.len(), 2);
}

#[test]
fn a_hint_is_true_however_poor_the_engines_advice() {
    let referee = &mut Referee::new();
    let mut lost = 0;
    for (position, level) in late_positions(5)
        .into_iter()
        .zip([Level::Easy, Level::Master].into_iter().cycle())
    {
        let advice = engine::advise(&position, level, 0, Budget::default()).unwrap();
        let Hint {
            slot,
            reason,
            pieces,
        } = Hint::new(&position, advice);
        let mover = position.mover();
        let played = after(position, &[slot]);
        assert_eq!(pieces, referee.quickest_win(&position, HORIZON));
        assert!(pieces.is_none_or(|pieces| referee.wins_with(&position, slot, pieces)));
        match reason {
            Reason::Lost { winner, pieces, at } => {
                assert_eq!(at.is_some(), pieces == 1);
                assert!(at.is_none_or(|at| referee.wins_with(&played, at, 1)));
                assert_eq!(winner, !mover);
                assert_eq!(referee.allows(&position, slot, pieces), Some(pieces));
                assert!(
                    position
                        .legal_slots()
                        .all(|other| referee.allows(&position, other, pieces).is_some())
                );
                lost += 1;
                continue;
            }
            Reason::Wins => assert!(referee.wins_with(&position, slot, 1)),
            Reason::Blocks => assert!(position.win_at(slot, !mover).is_some()),
            Reason::TwoThreats => assert!(played.threats(mover).count() > 1),
            Reason::EdgeThreat => assert!(
                played
                    .threats(mover)
                    .any(|threat| threat.edge_of().is_some())
            ),
            Reason::Keeps(verdict) => assert!(verdict == advice.verdict || verdict == Verdict::Win),
        }
        assert_eq!(referee.allows(&position, slot, HORIZON), None);
    }
    assert!(lost > 0);
}

#[test]
fn the_net_holds_just_the_moves_that_lose_to_two_pieces_needlessly() {
    let referee = &mut Referee::new();
    let mut held = 0;
    for position in late_positions(4) {
        let safe: Vec<Slot> = position
            .legal_slots()
            .filter(|&slot| referee.allows(&position, slot, 2).is_none())
            .collect();
        assert_eq!(forced::safe_slots(&position).collect::<Vec<_>>(), safe);
        for slot in position.legal_slots() {
            let is_held = !safe.is_empty() && !safe.contains(&slot);
            assert_eq!(forced::is_needless_danger(&position, slot), is_held);
            if is_held {
                let line =
                    forced::showing::refutation(&position, slot, forced::NET_PIECES).unwrap();
                check_forced_line(referee, after(position, &[slot]), &line[1..]);
                held += 1;
            }
        }
    }
    assert!(held > 0);
}

#[test]
fn a_move_that_both_misses_a_win_and_allows_one_is_known_for_both() {
    for row in include_str!("../../../tests/data/turning.tsv")
        .lines()
        .skip(1)
    {
        let [number, missed, better, allowed, winning, moves] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}");
        };
        let turn = number.parse::<usize>().unwrap() - 1;
        let review = review(&slots(moves));
        assert_eq!(review.turning_point, TurningPoint::Mistake(turn), "{row}");
        let finding = review.finding(turn).unwrap();
        let missed_line = finding.missed.as_ref().unwrap();
        let allowed_line = finding.allowed.as_ref().unwrap();
        assert_eq!(missed_line.len().div_ceil(2).to_string(), missed, "{row}");
        assert_eq!((allowed_line.len() / 2).to_string(), allowed, "{row}");
        assert!(slots(better).contains(&missed_line[0]), "{row}");
        assert!(slots(winning).contains(&allowed_line[1]), "{row}");
    }
}

#[test]
fn a_block_that_comes_too_late_is_not_offered_as_a_defence() {
    let position = after(start(), &slots(GAME_A)[..16]);
    let advice = engine::advise(&position, Level::Master, 0, Budget::default()).unwrap();
    let words = Lang::English.hint(Hint::new(&position, advice));
    assert!(
        words.ends_with("but nothing can stop White's win in one, at c5."),
        "{words}"
    );
}
