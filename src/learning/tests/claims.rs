//! Each test takes one kind of sentence, and checks what it says of the position. A win in N takes N
//! more of the winner's pieces against the best defence.
//!
//! - "j6 let Bo force a win. Bo then wins." Bo has a win in four, or in five at a turning point of that
//!   size. The line is Bo's quickest.
//! - "j6 let Bo win quickly." The same, where even the better move only buys time.
//! - "f6 kept a forced win, but f2 was quicker." f6 begins a win in five, and f2 one in four or fewer.
//! - "j6 missed a win. h6 wins." The mover had a win in four, which h6 begins and j6 does not.
//! - "i9 would have held." The opponent then has no win of any length.
//! - "i9 stops the attack." The same, or else the opponent has no win in five, and i9 is not a threat
//!   that only gains a move.
//! - "g7 buys time." The opponent then has no win in four. Either g7 is a threat, or a win in five
//!   remains.
//! - "e3 takes a slot that the attack needs." With the same moves on the board as played, e3 wins.
//! - "b10 begins a faster attack." It threatens a win, and after the attacker's same move it has one.
//! - "If Ana still plays d2, Bo answers e3." d2 wins on the board as played. After the better move and
//!   e3, Ana has no win in four, unless "Ana still wins, but later".
//! - "Red was not lost. e7 would have won." The loser's own move is proven to win, or to draw.
//! - "Bo had to block at e5." Any other move loses at once.
//! - "Bo answers c3, and you cannot win in four." Counting the try, no win in four is left. The try
//!   does not lose in four, or it would be shown losing.
//! - "e3 forces a block." Only the reply shown does not lose at once.
//! - "After b4, no defence holds. Later, …" b4 begins a win in five. What follows is true further along
//!   the line shown.
//! - "e3 makes two threats at once." Each wins at once, and neither did before e3.
//! - "i9 threatens a ring at k9, on White's edge." k9 wins at once, and only White may play there.
//! - "e7 threatens to win at e5, and Bo does not block it." That was the only threat, and could be
//!   blocked.
//! - A hint that blocks, threatens or gives no quick win: It does so, and the opponent then has no win
//!   in four.
//! - "Nothing can stop White's win in two." After any move White wins in two, and after the hint in no
//!   fewer.
//! - A nudge: It is true of the puzzle's answer.
//! - The net's warning, and its `OK`: The move loses in one or two pieces, and an `OK` does not. An
//!   `OK` may still lose in three.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::referee::Referee;
use crate::{
    engine::{self, Budget, Level, Verdict, forced},
    learning::{
        finding::{HORIZON, makes_a_threat},
        *,
    },
    rules::{Colour, Outcome, Position, Slot},
    settings::Lang,
};

const GAME_A: &str = "f6 b6 f8 j4 f4 e3 f10 f2 g3 h2 i3 j2 h4 g5 j6 d4 d8 b4";
/// Before so many moves, the board is too open for a plain search to be quick.
const LATE: usize = 16;

fn slots(names: &str) -> Vec<Slot> {
    names
        .split([' ', ','])
        .map(|name| name.parse().unwrap())
        .collect()
}

fn after(mut position: Position, moves: &[Slot]) -> Position {
    for &slot in moves {
        position.play(slot).unwrap();
    }
    position
}

fn start() -> Position {
    Position::new(Colour::Red)
}

fn review(moves: &[Slot]) -> Review {
    let loser = match after(start(), moves).outcome() {
        Some(Outcome::Won(winner, _)) => Some(!winner),
        _ => None,
    };
    Transcript::new(Colour::Red, moves, loser).review(Budget::default())
}

/// Long games between two computers, each of which now and then plays at random.
fn games(count: usize) -> impl Iterator<Item = Vec<Slot>> {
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

fn late_positions(count: usize) -> Vec<Position> {
    let positions =
        |moves: Vec<Slot>| (LATE..moves.len()).map(move |turn| after(start(), &moves[..turn]));
    games(count).flat_map(positions).collect()
}

fn late_findings(count: usize) -> Vec<Finding> {
    let findings = games(count).flat_map(|moves| review(&moves).findings);
    findings
        .filter(|finding| finding.turn >= LATE && finding.pieces <= HORIZON)
        .collect()
}

/// The line is the mover's quickest win against the longest defence, and its reason is true.
fn check_forced_line(referee: &mut Referee, position: Position, line: &[Slot]) {
    for turn in (0..line.len()).step_by(2) {
        let pieces = (line.len() - turn).div_ceil(2);
        let now = after(position, &line[..turn]);
        assert_eq!(referee.quickest_win(&now, pieces), Some(pieces), "{line:?}");
        assert!(referee.wins_with(&now, line[turn], pieces), "{line:?}");
    }
    check_why(
        referee,
        position,
        line,
        &Why::of_win(&position, line).unwrap(),
    );
}

fn check_why(referee: &mut Referee, position: Position, line: &[Slot], why: &Why) {
    let winner = position.mover();
    assert!(
        matches!(after(position, line).outcome(), Some(Outcome::Won(colour, _)) if colour == winner)
    );
    let turn_of = |slot| line.iter().position(|&played| played == slot).unwrap();
    let threats_made = |by| {
        let before = after(position, &line[..turn_of(by)]);
        assert_eq!(before.threats(winner).count(), 0, "{line:?}");
        after(before, &[by]).threats(winner).collect::<Vec<_>>()
    };
    match &why.lead_up {
        LeadUp::None => assert!(line.len() <= 3, "{line:?}"),
        LeadUp::Quiet(first) => assert!(
            referee.wins_with(&position, *first, DEEP_HORIZON),
            "{line:?}"
        ),
        LeadUp::Forcing(attacks) => {
            for &attack in attacks {
                let attacked = after(position, &line[..=turn_of(attack)]);
                let mut saving = attacked
                    .legal_slots()
                    .filter(|&reply| referee.allows(&attacked, reply, 1).is_none());
                assert_eq!(saving.next(), Some(line[turn_of(attack) + 1]), "{line:?}");
                assert_eq!(saving.next(), None, "{line:?}");
            }
        }
    }
    match why.finish {
        Finish::AtOnce(slot, win) => assert_eq!(position.win_at(slot, winner), Some(win)),
        Finish::TwoThreats { by, threats } => {
            let made = threats_made(by);
            assert_ne!(threats[0], threats[1]);
            assert!(
                threats.iter().all(|threat| made.contains(threat)),
                "{line:?}"
            );
        }
        Finish::Edge { by, threat } => {
            assert!(threats_made(by).contains(&threat), "{line:?}");
            assert_eq!(threat.edge_of(), Some(winner));
        }
        Finish::Unblocked { by, threat } => {
            assert_eq!(threats_made(by), [threat]);
            assert_eq!(threat.edge_of(), None);
        }
    }
}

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

#[test]
fn a_defence_that_is_said_to_hold_does_more_than_buy_time() {
    let referee = &mut Referee::new();
    let mut kinds = BTreeSet::new();
    for finding in late_findings(12)
        .iter()
        .filter(|finding| finding.fault == Fault::Allows && finding.turn >= LATE + 6)
    {
        let Finding { before, better, .. } = *finding;
        let verdict =
            |position| engine::judge(&position, Budget::default()).map(|advice| advice.verdict);
        let can_hold = matches!(verdict(before), Some(Verdict::Win | Verdict::Draw));
        let is_lost = verdict(after(before, &[better])) == Some(Verdict::Win);
        assert!(!(can_hold && is_lost));
        let delays = !can_hold
            && (makes_a_threat(before, better)
                || referee.allows(&before, better, DEEP_HORIZON).is_some());
        assert_eq!(finding.outlook == Outlook::Delays, delays);
        let words = Lang::English.better_move(finding) + &Lang::English.remedy(finding, "Ana");
        assert!(can_hold || !words.contains("held"), "{words}");
        assert!(!delays || !words.contains("stop"), "{words}");
        assert_eq!(finding.exercise().solution(), Some(better));
        assert!(matches!(
            finding.exercise().attempt(better),
            Some(Judgement::Defends { only_delays, .. }) if only_delays == delays
        ));
        kinds.insert(delays);
    }
    assert!(!kinds.is_empty());
}

/// Plays the attack out on both boards. Returns the kind of its failure.
fn check_defence(referee: &mut Referee, finding: &Finding, defence: &Defence) -> &'static str {
    let mut as_played = after(finding.before, &[finding.played]);
    let mut defended = after(finding.before, &[defence.better]);
    let wins_as_played = |referee: &mut Referee, position: &Position, attack| {
        referee.wins_with(position, attack, finding.pieces.max(HORIZON))
    };
    let first_attack = finding.allowed.as_ref().unwrap()[1];
    let shown = defence.opening();
    assert_eq!(*shown.get(1).unwrap_or(&defence.better), first_attack);
    assert_eq!(referee.quickest_win(&defended, HORIZON), None);
    for &[attack, reply] in &defence.exchanges {
        assert!(wins_as_played(referee, &as_played, attack), "{defence:?}");
        as_played = after(as_played, &[attack]);
        let _ = as_played.play(reply);
        defended = after(defended, &[attack, reply]);
        if defence.failure != Failure::IsPutOff {
            assert_eq!(referee.quickest_win(&defended, HORIZON), None);
        }
    }
    match defence.failure {
        Failure::SlotIsTaken => {
            assert_eq!(defence.method, Method::TakesASlot);
            assert!(wins_as_played(referee, &as_played, defence.better));
            "taken"
        }
        Failure::Loses(attack, ref win) => {
            assert!(wins_as_played(referee, &as_played, attack), "{defence:?}");
            check_forced_line(referee, after(defended, &[attack]), win);
            "loses"
        }
        Failure::MustBlock(threat) => {
            assert!(defended.win_at(threat, defence.defender).is_some());
            assert!(as_played.win_at(threat, defence.defender).is_none());
            "must block"
        }
        Failure::RunsOut => "runs out",
        Failure::IsPutOff => {
            assert!(referee.quickest_win(&defended, HORIZON).is_some());
            "put off"
        }
    }
}

#[test]
fn every_defence_that_is_shown_plays_out_as_it_says() {
    let referee = &mut Referee::new();
    let mut rng = Rng::with_seed(1);
    let mut kinds = BTreeSet::new();
    for finding in late_findings(24) {
        if finding.fault == Fault::Misses || finding.pieces == 1 {
            assert_eq!(finding.defence, None);
            continue;
        }
        let defence = finding.defence.as_ref().unwrap();
        assert_eq!(defence.better, finding.better);
        kinds.insert(check_defence(referee, &finding, defence));
        // Any other right answer is explained too.
        for slot in rng.choose_multiple(finding.before.legal_slots(), 8) {
            if let Some(Judgement::Defends { defence, .. }) = finding.exercise().attempt(slot) {
                kinds.insert(check_defence(referee, &finding, &defence.unwrap()));
            }
        }
    }
    assert!(kinds.len() >= 3, "{kinds:?}");
}

#[test]
fn a_defence_far_from_the_attack_is_shown_winning_the_race() {
    let review = review(&slots("d6 h10 b4 i5 e5 c9 d4 i7 c7 j10 b6 c3 c5"));
    let finding = review.turning_mistake().unwrap();
    let defence = finding.defence.as_ref().unwrap();
    assert_eq!(defence.opening(), slots("b10 d2"));
    assert!(matches!(defence.method, Method::Threatens(_)));
    let attacked = after(finding.before, &defence.opening());
    check_forced_line(&mut Referee::new(), attacked, defence.win());
}

#[test]
fn a_loser_who_gave_up_is_told_truly_what_they_had() {
    let referee = &mut Referee::new();
    let mut kinds = BTreeSet::new();
    for game in games(3) {
        for moves in (LATE..game.len()).map(|turn| &game[..turn]) {
            let position = after(start(), moves);
            let loser = position.mover();
            let review = Transcript::new(Colour::Red, moves, Some(loser)).review(Budget::default());
            kinds.insert(match review.turning_point {
                TurningPoint::Forfeit(Prospect::Win(line)) => {
                    check_forced_line(referee, position, &line);
                    "wins"
                }
                TurningPoint::Forfeit(Prospect::Move(slot, _)) => {
                    assert_eq!(referee.quickest_win(&position, HORIZON), None);
                    assert_eq!(referee.allows(&position, slot, HORIZON), None);
                    "holds"
                }
                _ => {
                    let mut slots = position.legal_slots();
                    assert!(slots.all(|slot| referee.allows(&position, slot, HORIZON).is_some()));
                    let mistake = review.turning_mistake();
                    assert!(mistake.is_none_or(|finding| finding.before.mover() == loser));
                    "lost"
                }
            });
        }
    }
    assert_eq!(kinds, BTreeSet::from(["holds", "lost", "wins"]));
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
        let mut direct_line = victory.line.clone();
        if victory.was_put_off {
            direct_line.truncate(2);
            direct_line.push(match victory.why.finish {
                Finish::TwoThreats {
                    threats: [_, threat],
                    ..
                }
                | Finish::Edge { threat, .. }
                | Finish::Unblocked { threat, .. } => threat,
                Finish::AtOnce(..) => panic!("{moves:?}"),
            });
        }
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
