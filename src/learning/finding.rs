//! A move that allowed or missed a short win.

use super::{Exercise, Goal};
use crate::{
    engine::forced::{self, showing},
    rules::{Position, Slot},
};

/// Wins of more pieces than this are too long to learn from.
pub(super) const HORIZON: usize = 4;
/// How far to look when the horizon is not enough: to explain a loss, or to tell whether a defence
/// only puts one off.
pub(crate) const DEEP_HORIZON: usize = HORIZON + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The mover had no win. Now the opponent has one, and after the better move would have none.
    Allows,
    /// The mover had a win, and now cannot force one within the horizon. The opponent may have one too.
    Misses,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    /// The index of the move, and the position before it.
    pub turn: usize,
    pub before: Position,
    pub played: Slot,
    pub fault: Fault,
    /// The fewest pieces that the win of that fault takes.
    pub pieces: usize,
    pub better: Slot,
    /// Whether the better move is a defence that only buys time.
    pub only_delays: bool,
    /// Whether a move that missed a win still forces one, just beyond the horizon.
    pub still_wins: bool,
    /// The move that was played, and then the opponent's win.
    pub allowed: Option<Vec<Slot>>,
    /// The mover's own win, from the better move on.
    pub missed: Option<Vec<Slot>>,
}

impl Finding {
    /// `positions` has the one before each move.
    pub fn all(positions: &[Position], moves: &[Slot]) -> Vec<Self> {
        (0..moves.len())
            .filter_map(|turn| Self::of(turn, positions[turn], moves, HORIZON))
            .collect()
    }

    /// The fault of the move with this index, if it has one within a win of `horizon` pieces.
    pub(super) fn of(
        turn: usize,
        before: Position,
        moves: &[Slot],
        horizon: usize,
    ) -> Option<Self> {
        let played = moves[turn];
        let own_win = forced::quickest_win(&before, horizon);
        if own_win.is_some() && forced::wins_with(&before, played, horizon) {
            return None;
        }
        let opponents_win = forced::allows(&before, played, horizon);
        let (fault, pieces, better) = match own_win {
            Some(pieces) => (
                Fault::Misses,
                pieces,
                forced::winning_moves(&before, pieces).next()?,
            ),
            None => (Fault::Allows, opponents_win?, defence(&before, horizon)?),
        };
        let reply = moves.get(turn + 1).copied();
        Some(Self {
            turn,
            before,
            played,
            fault,
            pieces,
            better,
            only_delays: false,
            still_wins: false,
            allowed: opponents_win.and_then(|pieces| punishment(before, played, reply, pieces)),
            missed: own_win.and_then(|pieces| showing::win_from(&before, better, pieces)),
        })
    }

    /// Looks one piece further, for a win that was only put off, or a defence that does more than buy time.
    pub(super) fn look_further(&mut self) {
        // On an open board each can take a few tenths of a second.
        const MOST_DEEP_SEARCHES: usize = 3;
        if self.fault == Fault::Misses {
            self.still_wins = self.allowed.is_none()
                && forced::wins_with(&self.before, self.played, DEEP_HORIZON);
            return;
        }
        let before = &self.before;
        let horizon = self.horizon();
        let holds = |&slot: &Slot| {
            !makes_a_threat(*before, slot) && forced::allows(before, slot, horizon).is_none()
        };
        let others = before.legal_slots().filter(|&slot| slot != self.better);
        let mut candidates = [self.better]
            .into_iter()
            .chain(others)
            .filter(holds)
            .take(MOST_DEEP_SEARCHES);
        match candidates.find(|&slot| !only_delays(before, slot)) {
            Some(firm) => self.better = firm,
            None => self.only_delays = true,
        }
    }

    fn horizon(&self) -> usize {
        HORIZON.max(self.pieces)
    }

    /// The same position, where any move that would not be a finding is right.
    pub fn exercise(&self) -> Exercise {
        let pieces = self.horizon();
        let goal = match self.fault {
            Fault::Allows => Goal::Better { pieces },
            Fault::Misses => Goal::Win(pieces),
        };
        Exercise::new(self.before, goal)
    }
}

/// A move after which the opponent has no win of so many pieces.
fn defence(position: &Position, pieces: usize) -> Option<Slot> {
    match forced::best_defence(position, pieces)? {
        (defence, None) => Some(defence),
        (_, Some(_)) => None,
    }
}

/// This move, and the win of so many pieces that it allows. That begins with the reply which was
/// really played, if it is as quick as any.
fn punishment(
    before: Position,
    played: Slot,
    reply: Option<Slot>,
    pieces: usize,
) -> Option<Vec<Slot>> {
    let mut after = before;
    after.play(played).ok()?;
    let Some(reply) = reply.filter(|&reply| forced::wins_with(&after, reply, pieces)) else {
        return showing::refutation(&before, played, pieces);
    };
    let mut line = showing::win_from(&after, reply, pieces)?;
    line.insert(0, played);
    Some(line)
}

/// Whether a defence may only put the attack off. The attacker can answer a threat and then carry on,
/// or may have a win just beyond the horizon.
pub(super) fn only_delays(position: &Position, defence: Slot) -> bool {
    makes_a_threat(*position, defence) || forced::allows(position, defence, DEEP_HORIZON).is_some()
}

/// Whether the mover would then threaten to win at once.
pub(crate) fn makes_a_threat(mut position: Position, slot: Slot) -> bool {
    let mover = position.mover();
    position.play(slot).is_ok() && position.threats(mover).next().is_some()
}
