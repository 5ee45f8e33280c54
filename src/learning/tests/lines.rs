//! Checking a winning line, and the reason given for it.

use super::{games::after, referee::Referee};
use crate::{
    learning::{DEEP_HORIZON, Finish, LeadUp, Why},
    rules::{Outcome, Position, Slot},
};

/// The line is the mover's quickest win against the longest defence, and its reason is true.
pub(super) fn check_forced_line(referee: &mut Referee, position: Position, line: &[Slot]) {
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

pub(super) fn check_why(referee: &mut Referee, position: Position, line: &[Slot], why: &Why) {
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
        Finish::TwoOpenThreats { by, threat } => {
            let made = threats_made(by);
            assert!(made.len() > 1 && made.contains(&threat), "{line:?}");
            assert!(!made.contains(&line[line.len() - 2]), "{line:?}");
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
