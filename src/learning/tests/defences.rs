//! The claims about a better defence, and about what a loser had in place of giving up.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{games::*, lines::check_forced_line, referee::Referee};
use crate::{
    engine::{self, Budget, Verdict},
    learning::{
        outlook::{HORIZON, makes_a_threat},
        *,
    },
    rules::{Colour, Position},
    settings::Lang,
};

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
    let mut still_wins = false;
    for &[attack, reply] in &defence.exchanges {
        assert!(wins_as_played(referee, &as_played, attack), "{defence:?}");
        as_played = after(as_played, &[attack]);
        // The move that was gained stands in for a reply that the defender had to make in the game.
        let is_gained = reply == defence.extra;
        let _ = as_played.play(if is_gained { defence.better } else { reply });
        defended = after(defended, &[attack, reply]);
        still_wins |= referee.quickest_win(&defended, HORIZON).is_some();
    }
    assert_eq!(defence.is_put_off, still_wins);
    match defence.failure {
        Failure::NoLongerWins(ref win) => {
            assert_eq!(
                (defence.method, win[0]),
                (Method::PreparesAReply, defence.extra)
            );
            check_forced_line(referee, as_played, win);
            "no longer wins"
        }
        Failure::SlotIsTaken => {
            let is_the_better_move = defence.extra == defence.better;
            assert_eq!(defence.method == Method::TakesASlot, is_the_better_move);
            assert!(wins_as_played(referee, &as_played, defence.extra));
            "taken"
        }
        Failure::Loses(attack, ref win) => {
            assert!(wins_as_played(referee, &as_played, attack), "{defence:?}");
            check_forced_line(referee, after(defended, &[attack]), win);
            "loses"
        }
        Failure::MustBlock { threat, win, then } => {
            assert_eq!(defended.win_at(threat, defence.defender), Some(win));
            assert!(as_played.win_at(threat, defence.defender).is_none());
            let blocked = after(defended, &[threat]);
            assert!(then.is_none_or(|then| referee.allows(&blocked, then, HORIZON).is_none()));
            "must block"
        }
        Failure::RunsOut => {
            assert_eq!(defence.exchanges.last().unwrap()[1], finding.played);
            "runs out"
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
    let threat = defence.threat_it_makes_possible(&finding.before).unwrap();
    assert!(defence.win().contains(&threat));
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
